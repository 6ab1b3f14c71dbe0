find_package(Threads REQUIRED)

ferrule_add_layer(extract COLD
  SOURCES
    chunks.cpp
    document_feed.cpp
    earlier_rows.cpp
    evidence.cpp
    extractor.cpp
    jsonl_format.cpp
    mender.cpp
    merge.cpp
    pipeline.cpp
    result_row.cpp
    row_file.cpp
    row_output.cpp
    stamp.cpp
    table_format.cpp
  PUBLIC ferrule_records ferrule_runtime ferrule_values
  PRIVATE Threads::Threads)
