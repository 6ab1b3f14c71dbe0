ferrule_add_tests(records
  SOURCES
    child_process_test.cpp
    email_reader_test.cpp
    html_reader_test.cpp
    inputs_test.cpp
    json_text_test.cpp
    jsonl_reader_test.cpp
    line_writer_test.cpp
    pdf_reader_test.cpp
    splits_test.cpp
    table_reader_test.cpp
    text_reader_test.cpp
  LINK ferrule_records)
