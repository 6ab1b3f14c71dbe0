ferrule_add_layer(eval COLD
  SOURCES labels.cpp prediction.cpp score.cpp speller.cpp statistics.cpp summary.cpp trials.cpp
          cell_readings.cpp cell_type.cpp column_reader.cpp row_reader.cpp
  PUBLIC ferrule_extract ferrule_values)
