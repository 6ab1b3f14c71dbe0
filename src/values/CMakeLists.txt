find_library(FERRULE_UTF8PROC utf8proc)
if(NOT FERRULE_UTF8PROC)
  ferrule_report_missing(utf8proc libutf8proc-dev)
endif()

ferrule_add_layer(values
  SOURCES
    characters.cpp
    dates.cpp
    equality.cpp
    iso_8601.cpp
    locator.cpp
    lone_number.cpp
    moments.cpp
    month_names.cpp
    null_words.cpp
    number_words.cpp
    numbers.cpp
    numerals.cpp
    speller.cpp
    text_numbers.cpp
    text_search.cpp
    times.cpp
    tokens.cpp
  PUBLIC ferrule_mask ferrule_records
  PRIVATE "${FERRULE_UTF8PROC}")
