# Lays out the wheel:
#
#   ferrule/*.py            engine/python/ferrule, to which pip adds python/ferrule
#   ferrule/_native.*.so    the extension
#   ferrule/bin/ferrule     the command
#   ferrule/lib/            llama.cpp
#   ferrule/llama.cpp/      llama.cpp's converters
#
# auditwheel then adds the system's libraries in ferrule.libs/; see engine/build_backend.

get_target_property(llama_source ferrule_llama FERRULE_SOURCE)
get_target_property(llama_libraries ferrule_llama FERRULE_LIBRARIES)

set_target_properties(_native PROPERTIES INSTALL_RPATH "$ORIGIN/lib")
set_target_properties(ferrule_command PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
# RPATH, unlike RUNPATH, is searched before LD_LIBRARY_PATH, which may hold another llama.cpp.
target_link_options(_native PRIVATE LINKER:--disable-new-dtags)
target_link_options(ferrule_command PRIVATE LINKER:--disable-new-dtags)
install(TARGETS _native LIBRARY DESTINATION ferrule COMPONENT wheel)
install(DIRECTORY engine/python/ferrule DESTINATION . COMPONENT wheel PATTERN __pycache__ EXCLUDE)
install(TARGETS ferrule_command RUNTIME DESTINATION ferrule/bin COMPONENT wheel)
install(DIRECTORY "${llama_libraries}/" DESTINATION ferrule/lib COMPONENT wheel
        USE_SOURCE_PERMISSIONS FILES_MATCHING PATTERN "*.so")

set(converters ferrule/llama.cpp)
install(FILES "${llama_source}/convert_hf_to_gguf.py" "${llama_source}/convert_lora_to_gguf.py"
        DESTINATION ${converters} COMPONENT wheel)
install(DIRECTORY "${llama_source}/conversion" DESTINATION ${converters} COMPONENT wheel
        PATTERN __pycache__ EXCLUDE)
install(DIRECTORY "${llama_source}/gguf-py/gguf" DESTINATION ${converters}/gguf-py COMPONENT wheel
        PATTERN __pycache__ EXCLUDE PATTERN scripts EXCLUDE)
# The converter gives these to models that come without a usable template.
install(DIRECTORY "${llama_source}/models/templates" DESTINATION ${converters}/models
        COMPONENT wheel FILES_MATCHING REGEX "/(deepseek-ai-DeepSeek-V4|Kimi-K3|llama-cpp-rwkv)"
        REGEX "/MiniMax-M1")

set(licenses "${SKBUILD_METADATA_DIR}/licenses/licenses")
install(FILES "${llama_source}/LICENSE" DESTINATION "${licenses}" RENAME llama.cpp.txt
        COMPONENT wheel)
install(FILES "${llama_source}/gguf-py/LICENSE" DESTINATION "${licenses}" RENAME gguf-py.txt
        COMPONENT wheel)
install(FILES "${llama_source}/vendor/cpp-httplib/LICENSE" DESTINATION "${licenses}"
        RENAME cpp-httplib.txt COMPONENT wheel)
