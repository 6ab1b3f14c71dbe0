# Cross-compiles for 64-bit Arm Linux with Debian's compiler, and runs what it builds under qemu-user.
# FERRULE_ARM_ROOT is a folder in which the libraries' arm64 packages are unpacked.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES FERRULE_ARM_ROOT)
set(CMAKE_FIND_ROOT_PATH "${FERRULE_ARM_ROOT}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# ICU's library needs its data library, which neither the linker nor the loader would find.
set(ferrule_arm_libraries "${FERRULE_ARM_ROOT}/usr/lib/aarch64-linux-gnu")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-rpath-link,${ferrule_arm_libraries}")
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu
                                  -E "LD_LIBRARY_PATH=${ferrule_arm_libraries}")
