# Makes the static library ferrule_<name> from src/<name>. Its headers are reached through a
# folder of its own, so a layer can include only the layers that it links. A COLD layer spends its
# time waiting for a model or a file, and is optimised less so that it builds faster.
function(ferrule_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "COLD" "" "SOURCES;PUBLIC;PRIVATE")
  set(headers "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${headers}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${name}" "${headers}/${name}" SYMBOLIC)
  add_library(ferrule_${name} STATIC ${layer_SOURCES})
  target_include_directories(ferrule_${name} PUBLIC "$<BUILD_INTERFACE:${ferrule_engine_SOURCE_DIR}/include>"
                                                    "$<BUILD_INTERFACE:${headers}>")
  target_link_libraries(ferrule_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
  if(layer_COLD)
    target_compile_options(ferrule_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()
