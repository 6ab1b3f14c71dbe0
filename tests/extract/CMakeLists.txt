ferrule_add_tests(extract
  SOURCES
    chunks_test.cpp
    document_feed_test.cpp
    evidence_test.cpp
    mender_test.cpp
    merge_test.cpp
    row_format_test.cpp
    row_output_test.cpp
    surplus_test.cpp
  LINK ferrule_extract)
