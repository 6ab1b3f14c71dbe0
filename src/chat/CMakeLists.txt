ferrule_add_layer(chat
  SOURCES
    call_format.cpp
    call_reader.cpp
    conversation.cpp
    marker_scanner.cpp
    passage.cpp
    steering.cpp
    token_note.cpp
    turn.cpp
  PUBLIC ferrule_records ferrule_runtime)
