# Compiles the sources of each folder of src/ as one file, which parses their headers and optimises
# their templates once. The engine is left out, so that its inlining is the same in every build.

# Each of these has a private name that clashes with a neighbour's.
set(ferrule_compiled_alone
    apps/cli/completion.cpp
    documents/charset.cpp
    documents/html_text.cpp
    documents/jsonl_reader.cpp
    model/decode/own_spelling.cpp
    model/decode/respeller.cpp)

function(ferrule_merge_sources part)
  set(target ferrule_${part})
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    if(NOT IS_ABSOLUTE "${source}" AND NOT "${part}/${source}" IN_LIST ferrule_compiled_alone)
      cmake_path(GET source PARENT_PATH folder)
      string(MAKE_C_IDENTIFIER "in/${folder}" group)
      set_source_files_properties("src/${part}/${source}" TARGET_DIRECTORY ${target}
                                  PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # These would take one source's private names for those of a header.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-shadow>
                                           $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

foreach(part IN LISTS ferrule_parts)
  ferrule_merge_sources(${part})
endforeach()
