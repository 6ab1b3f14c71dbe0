#pragma once

// What the C API's opaque types hold.

#include "ferrule/constraint.h"
#include "ferrule/ferrule.h"

struct FerruleVocabulary {
  ferrule::Vocabulary value;
};

struct FerruleConstraint {
  ferrule::Constraint value;
  FerruleVocabulary vocabulary;
};

struct FerruleMatcher {
  ferrule::Matcher value;
  FerruleVocabulary vocabulary;
};
