ferrule_add_layer(
  json
  SOURCES completion.cpp frames.cpp inspect.cpp numbers.cpp place.cpp recognizer.cpp
          spans.cpp string_decoder.cpp strings.cpp
  PUBLIC ferrule_schema)
