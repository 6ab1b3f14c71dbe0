ferrule_find_package(hwy libhwy-dev)

ferrule_add_tests(mask SOURCES grammar_test.cpp kernels_test.cpp matcher_test.cpp oracle_test.cpp
                  LINK ferrule_mask hwy::hwy)
