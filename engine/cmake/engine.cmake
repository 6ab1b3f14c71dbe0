# Defines ferrule::ferrule, the engine as other projects link it, and installs it for find_package
# and pkg-config.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(ferrule INTERFACE)
add_library(ferrule::ferrule ALIAS ferrule)
target_link_libraries(ferrule INTERFACE ferrule_c)
target_compile_features(ferrule INTERFACE cxx_std_20)

list(TRANSFORM ferrule_engine_layers PREPEND ferrule_ OUTPUT_VARIABLE libraries)
install(TARGETS ferrule ferrule_shared ${libraries} EXPORT ferrule-targets
        ARCHIVE COMPONENT engine LIBRARY COMPONENT engine
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/ferrule TYPE INCLUDE COMPONENT engine)

set(config "${CMAKE_INSTALL_LIBDIR}/cmake/ferrule")
write_basic_package_version_file(ferrule-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT ferrule-targets NAMESPACE ferrule:: DESTINATION "${config}" COMPONENT engine)
install(FILES cmake/ferrule-config.cmake "${PROJECT_BINARY_DIR}/ferrule-config-version.cmake"
        DESTINATION "${config}" COMPONENT engine)

# Each path is relative to the file's own folder, so that the installed tree can move.
file(RELATIVE_PATH includes_from_libraries "${CMAKE_INSTALL_FULL_LIBDIR}"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
# A static library must come before those that it uses.
list(TRANSFORM libraries PREPEND -l OUTPUT_VARIABLE link_flags)
list(REVERSE link_flags)
list(JOIN link_flags " " link_flags)
foreach(module IN ITEMS ferrule ferrule-c)
  configure_file(cmake/${module}.pc.in ${module}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${module}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig"
          COMPONENT engine)
endforeach()
