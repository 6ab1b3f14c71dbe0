ferrule_add_layer(eval COLD
  SOURCES
    cell_readings.cpp
    cell_type.cpp
    column_reader.cpp
    field_summary.cpp
    labels.cpp
    prediction.cpp
    predictions_file.cpp
    row_reader.cpp
    score.cpp
    statistics.cpp
    summary.cpp
    trials.cpp
  PUBLIC ferrule_extract)
