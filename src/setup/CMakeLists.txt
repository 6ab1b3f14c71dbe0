ferrule_add_layer(setup COLD
  SOURCES label_arguments.cpp model_arguments.cpp schema_argument.cpp schema_folder.cpp
          text_argument.cpp
  PUBLIC ferrule_dataset ferrule_eval)
