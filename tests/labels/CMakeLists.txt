ferrule_add_tests(labels
  SOURCES
    enum_version_test.cpp
    labels_test.cpp
    splits_test.cpp
  LINK ferrule_labels)
