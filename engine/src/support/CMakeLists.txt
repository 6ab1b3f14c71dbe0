ferrule_add_layer(support SOURCES arena.cpp)
