ferrule_add_layer(labels COLD
  SOURCES
    cell_readings.cpp
    cell_type.cpp
    column_reader.cpp
    dataset_folder.cpp
    enum_version.cpp
    labelled.cpp
    labelled_table.cpp
    labels.cpp
    row_reader.cpp
    splits.cpp
  PUBLIC ferrule_model)
