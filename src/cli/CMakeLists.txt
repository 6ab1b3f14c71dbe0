ferrule_find_package(CLI11 libcli11-dev 2.1)

ferrule_add_layer(cli COLD
  SOURCES
    check.cpp
    command_line.cpp
    completion.cpp
    dataset.cpp
    eval.cpp
    extract.cpp
    generate.cpp
    options.cpp
    progress.cpp
    review.cpp
    score_text.cpp
    serve.cpp
    serve_catalog.cpp
    serve_options.cpp
    study.cpp
    tokens.cpp
    train.cpp
    tuning_options.cpp
  PUBLIC ferrule_setup ferrule_review ferrule_server ferrule_study
  PRIVATE CLI11::CLI11)
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS FERRULE_VERSION="${PROJECT_VERSION}")

add_executable(ferrule_command main.cpp)
target_link_libraries(ferrule_command PRIVATE ferrule_cli)
set_target_properties(ferrule_command PROPERTIES OUTPUT_NAME ferrule)
