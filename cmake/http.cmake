# Defines ferrule_http: cpp-httplib, from llama.cpp's tree, with HTTPS.
#
# llama.cpp's common library may export its own build of it, which has no TLS and lays its classes
# out differently. As objects, ours joins each part that uses it, so the linker meets it first.

ferrule_find_package(OpenSSL libssl-dev 3)
find_package(Threads REQUIRED)

get_target_property(llama_source ferrule_llama FERRULE_SOURCE)
add_library(ferrule_http OBJECT "${llama_source}/vendor/cpp-httplib/httplib.cpp")
target_include_directories(ferrule_http SYSTEM PUBLIC "${llama_source}/vendor/cpp-httplib")
target_compile_definitions(ferrule_http PUBLIC CPPHTTPLIB_OPENSSL_SUPPORT)
target_compile_options(ferrule_http PRIVATE -w $<$<CONFIG:Release>:-O1>)
target_link_libraries(ferrule_http PUBLIC OpenSSL::SSL Threads::Threads)
