ferrule_add_tests(documents
  SOURCES
    email_reader_test.cpp
    html_reader_test.cpp
    inputs_test.cpp
    jsonl_reader_test.cpp
    pdf_reader_test.cpp
    sandbox_test.cpp
    table_reader_test.cpp
    text_reader_test.cpp
    values/equality_test.cpp
    values/locator_test.cpp
  LINK ferrule_documents)
