ferrule_find_package(utf8cpp libutfcpp-dev)

ferrule_add_layer(
  grammar
  SOURCES byte_automaton.cpp
          chart.cpp
          completions.cpp
          grammar.cpp
          lexer.cpp
          network.cpp
          productions.cpp
          recognizer.cpp
          syntax/gbnf_lowering.cpp
          syntax/gbnf_reader.cpp
          syntax/lark_common.cpp
          syntax/lark_lowering.cpp
          syntax/lark_reader.cpp
          syntax/scanner.cpp
          syntax/term.cpp
  PUBLIC ferrule_json
  PRIVATE $<BUILD_INTERFACE:utf8::cpp>)
