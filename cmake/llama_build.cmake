# Builds llama.cpp's shared libraries into ferrule_llama_libraries, a folder outside the checkout.
#
# The build takes minutes, so every checkout, preset and wheel with the same options shares one.

include("${CMAKE_CURRENT_LIST_DIR}/llama_source.cmake")

option(FERRULE_THIS_CPU "Build llama.cpp for this CPU alone, and not for every generation" OFF)

# Sets <variable> to the options for llama.cpp's CPU back end. Either way it is a library that loads
# at run time. The extensions are spelled out, where GGML_NATIVE would hide them, so that machines
# which share a cache get a build each.
function(ferrule_cpu_options variable)
  if(NOT FERRULE_THIS_CPU OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    set(${variable} -DGGML_CPU_ALL_VARIANTS=ON PARENT_SCOPE)
    return()
  endif()
  file(STRINGS /proc/cpuinfo present REGEX "^flags" LIMIT_COUNT 1)
  set(names SSE42 AVX F16C FMA AVX2 BMI2 AVX_VNNI AVX512 AVX512_VBMI AVX512_VNNI AVX512_BF16
            AMX_TILE AMX_INT8)
  set(flags sse4_2 avx f16c fma avx2 bmi2 avx_vnni avx512bw avx512vbmi avx512_vnni avx512_bf16
            amx_tile amx_int8)
  set(options)
  foreach(name flag IN ZIP_LISTS names flags)
    if("${present} " MATCHES " ${flag} ")
      list(APPEND options -DGGML_${name}=ON)
    else()
      list(APPEND options -DGGML_${name}=OFF)
    endif()
  endforeach()
  set(${variable} ${options} PARENT_SCOPE)
endfunction()

function(ferrule_build_llama)
  ferrule_cpu_options(cpu_options)
  set(options
      -DCMAKE_BUILD_TYPE=Release
      -DBUILD_SHARED_LIBS=ON
      -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON
      -DCMAKE_INSTALL_RPATH=$ORIGIN
      -DCMAKE_PLATFORM_NO_VERSIONED_SONAME=ON # A wheel cannot hold symbolic links.
      -DGGML_BACKEND_DL=ON
      ${cpu_options}
      -DGGML_NATIVE=OFF
      -DGGML_CCACHE=OFF
      -DLLAMA_BUILD_COMMON=ON
      -DLLAMA_BUILD_APP=OFF
      -DLLAMA_BUILD_EXAMPLES=OFF
      -DLLAMA_BUILD_SERVER=OFF
      -DLLAMA_BUILD_TESTS=OFF
      -DLLAMA_BUILD_TOOLS=OFF
      -DLLAMA_OPENSSL=OFF
      -DLLAMA_USE_PREBUILT_UI=OFF)

  # GGML_CUDA, GGML_VULKAN and the other back-end options pass straight through.
  get_cmake_property(variables CACHE_VARIABLES)
  list(FILTER variables INCLUDE REGEX "^(GGML_|CMAKE_CUDA_ARCHITECTURES$)")
  foreach(variable IN LISTS variables)
    string(REPLACE ";" "\\;" value "${${variable}}")
    list(APPEND options "-D${variable}=${value}")
  endforeach()

  set(trim "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/llama_trim.cmake")
  file(SHA256 "${trim}" trim_digest)
  string(SHA256 key "${FERRULE_LLAMA_SOURCE} ${options} ${trim_digest}")
  string(SUBSTRING "${key}" 0 12 key)
  set(build "${ferrule_cache}/llama-build-${key}")
  set(ferrule_llama_libraries "${build}/bin" PARENT_SCOPE)

  file(LOCK "${build}.lock" GUARD FUNCTION)
  if(ferrule_llama_is_pinned AND EXISTS "${build}/complete")
    return()
  endif()

  message(STATUS "Building llama.cpp in ${build}; this happens once")
  ferrule_require_program(Ninja ninja-build ninja ninja-build)
  set(jobs "$ENV{CMAKE_BUILD_PARALLEL_LEVEL}")
  if(NOT jobs)
    cmake_host_system_information(RESULT jobs QUERY NUMBER_OF_LOGICAL_CORES)
  endif()
  if(ferrule_llama_is_pinned)
    list(APPEND options "-DCMAKE_PROJECT_llama.cpp_INCLUDE=${trim}")
  endif()
  # Ninja may live in a temporary build environment, so each attempt configures afresh.
  file(REMOVE "${build}/CMakeCache.txt")
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -G Ninja -S "${FERRULE_LLAMA_SOURCE}" -B "${build}"
            --log-level=ERROR ${options}
    RESULT_VARIABLE failed ERROR_VARIABLE errors)
  # Outside a git repository, even a run that succeeds prints "fatal" errors.
  if(failed)
    message(FATAL_ERROR "llama.cpp does not configure:\n${errors}")
  endif()
  execute_process(COMMAND "${CMAKE_COMMAND}" -E env "NINJA_STATUS=[llama.cpp %f/%t] "
                          "${CMAKE_COMMAND}" --build "${build}" --parallel ${jobs}
                  COMMAND_ERROR_IS_FATAL ANY)
  file(TOUCH "${build}/complete")
endfunction()

ferrule_build_llama()
