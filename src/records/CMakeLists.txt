ferrule_find_package(utf8cpp libutfcpp-dev)
ferrule_find_package(OpenSSL libssl-dev 3)
ferrule_find_module(GMime libgmime-3.0-dev gmime-3.0>=3.2.7)
ferrule_find_module(Gumbo libgumbo-dev gumbo)
find_library(FERRULE_LIBCSV csv)
if(NOT FERRULE_LIBCSV)
  message(FATAL_ERROR "Ferrule needs libcsv. On Debian: apt-get install libcsv-dev")
endif()

ferrule_add_layer(records
  SOURCES
    charset.cpp
    child_process.cpp
    conversion.cpp
    csv_rows.cpp
    digest.cpp
    email_body.cpp
    email_reader.cpp
    email_text.cpp
    flowed_text.cpp
    formats.cpp
    html_element.cpp
    html_layout.cpp
    html_reader.cpp
    html_text.cpp
    inputs.cpp
    json_text.cpp
    json_value.cpp
    jsonl_reader.cpp
    labelled.cpp
    labelled_table.cpp
    line_reader.cpp
    line_writer.cpp
    pdf_reader.cpp
    splits.cpp
    spreadsheet.cpp
    storage.cpp
    stored_json.cpp
    table_reader.cpp
    text.cpp
    text_flow.cpp
    text_reader.cpp
  PUBLIC ferrule_schema nlohmann_json::nlohmann_json
  PRIVATE OpenSSL::Crypto PkgConfig::GMime PkgConfig::Gumbo utf8cpp "${FERRULE_LIBCSV}")
