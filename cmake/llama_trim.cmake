# Runs inside the build of the pinned llama.cpp, to make that shorter. ggml is left as it is, and
# so is the optimisation of the tokenizer, the batches and the KV cache.

# Compiles the sources of a target that match a pattern as one file. Any further arguments are
# patterns of sources to leave out of it.
function(ferrule_merge target group pattern)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "${pattern}.*\\.cpp$")
  foreach(exception IN LISTS ARGN)
    list(FILTER sources EXCLUDE REGEX "${exception}")
  endforeach()
  list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]")
  set_source_files_properties(${sources} TARGET_DIRECTORY ${target}
                              PROPERTIES UNITY_GROUP ${group} SKIP_UNITY_BUILD_INCLUSION OFF)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Ferrule takes chat templates and a few helpers from this library, and none of its command line,
# downloads or HTTP client.
function(ferrule_trim_common)
  get_target_property(sources llama-common SOURCES)
  list(FILTER sources EXCLUDE REGEX
       "^(arg|console|debug|download|file-lock|hf-cache|imatrix-loader|llguidance|preset|subproc)\\.")
  get_target_property(libraries llama-common LINK_LIBRARIES)
  list(REMOVE_ITEM libraries cpp-httplib)
  set_target_properties(llama-common PROPERTIES SOURCES "${sources}" LINK_LIBRARIES "${libraries}")
  set_target_properties(cpp-httplib vendor-hash PROPERTIES EXCLUDE_FROM_ALL ON)
  target_compile_options(llama-common PRIVATE -O1 -w)
  target_link_options(llama-common PRIVATE LINKER:--no-undefined)

  # A later group takes its sources from an earlier one. The exceptions have names that clash.
  ferrule_merge(llama-common helpers "" jinja/caps json-schema tts-norm)
  ferrule_merge(llama-common chat "(^chat|^peg|^json-schema-to|parsers/)" tts-norm)
  ferrule_merge(llama-common jinja "^jinja/" jinja/caps)
endfunction()

function(ferrule_trim_llama)
  target_compile_options(llama PRIVATE -w)
  ferrule_merge(llama memory "^llama-(kv|memory|moe)")
  ferrule_merge(llama loading "^llama-(arch|chat|grammar|mmap|model-|quant)")
  # Each architecture only reads its weights and lists ggml's operations. No names clash in these.
  ferrule_merge(llama models_a "models/[a-d]")
  ferrule_merge(llama models_e "models/[e-l]")
  ferrule_merge(llama models_m "models/[m-z]")
  set(cold loading models_a models_e models_m)
  list(TRANSFORM cold PREPEND "${CMAKE_BINARY_DIR}/src/CMakeFiles/llama.dir/Unity/unity_")
  list(TRANSFORM cold APPEND _cxx.cxx)
  set_source_files_properties(${cold} src/llama-model.cpp TARGET_DIRECTORY llama
                              PROPERTIES COMPILE_OPTIONS -O1)
  # Tables, and nothing else.
  set_source_files_properties(src/unicode-data.cpp TARGET_DIRECTORY llama
                              PROPERTIES COMPILE_OPTIONS -O0)
endfunction()

# The targets exist only once the whole project has been read.
cmake_language(DEFER CALL ferrule_trim_common)
cmake_language(DEFER CALL ferrule_trim_llama)
