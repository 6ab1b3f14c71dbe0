ferrule_find_package(utf8cpp libutfcpp-dev)
ferrule_find_module(GMime libgmime-3.0-dev gmime-3.0>=3.2.7)
ferrule_find_module(Gumbo libgumbo-dev gumbo)
find_library(FERRULE_LIBCSV csv)
if(NOT FERRULE_LIBCSV)
  ferrule_report_missing(libcsv libcsv-dev)
endif()
find_library(FERRULE_UTF8PROC utf8proc)
if(NOT FERRULE_UTF8PROC)
  ferrule_report_missing(utf8proc libutf8proc-dev)
endif()

ferrule_add_layer(documents
  SOURCES
    charset.cpp
    conversion.cpp
    csv_rows.cpp
    email_body.cpp
    email_reader.cpp
    email_text.cpp
    formats.cpp
    html_element.cpp
    html_layout.cpp
    html_text.cpp
    inputs.cpp
    jsonl_reader.cpp
    line_reader.cpp
    pdf_reader.cpp
    sandbox.cpp
    spreadsheet.cpp
    table_reader.cpp
    text_flow.cpp
    text_reader.cpp
    values/characters.cpp
    values/dates.cpp
    values/equality.cpp
    values/iso_8601.cpp
    values/locator.cpp
    values/moments.cpp
    values/month_names.cpp
    values/null_words.cpp
    values/number_words.cpp
    values/numbers.cpp
    values/numerals.cpp
    values/text_numbers.cpp
    values/text_search.cpp
    values/times.cpp
    values/tokens.cpp
  PUBLIC ferrule_base
  PRIVATE PkgConfig::GMime PkgConfig::Gumbo utf8cpp "${FERRULE_LIBCSV}" "${FERRULE_UTF8PROC}")
