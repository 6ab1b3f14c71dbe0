# ICU is needed only to build: its property tables are written out as source.
ferrule_find_package(ICU libicu-dev COMPONENTS uc)
add_executable(write_unicode_tables write_unicode_tables.cpp)
target_link_libraries(write_unicode_tables PRIVATE ICU::uc)
add_custom_command(OUTPUT unicode_tables.inc COMMAND write_unicode_tables unicode_tables.inc
                   DEPENDS write_unicode_tables)

ferrule_add_layer(
  regex
  SOURCES anchored.cpp automata.cpp char_set.cpp determinize.cpp dfa.cpp fits.cpp language.cpp
          minimize.cpp nfa.cpp parser.cpp unicode_properties.cpp
          "${CMAKE_CURRENT_BINARY_DIR}/unicode_tables.inc"
  PUBLIC ferrule_support)
target_include_directories(ferrule_regex PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
