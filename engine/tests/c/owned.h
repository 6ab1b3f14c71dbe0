#pragma once

#include <memory>

#include "ferrule/ferrule.h"

namespace ferrule::c {

struct Free {
  void operator()(FerruleError* error) const { ferrule_error_free(error); }
  void operator()(FerruleVocabulary* vocabulary) const { ferrule_vocabulary_free(vocabulary); }
  void operator()(FerruleConstraint* constraint) const { ferrule_constraint_free(constraint); }
  void operator()(FerruleMatcher* matcher) const { ferrule_matcher_free(matcher); }
};

template <typename T>
using Owned = std::unique_ptr<T, Free>;

template <typename T>
Owned<T> owned(T* pointer) {
  return Owned<T>(pointer);
}

/// Frees the constraint, which the matcher must not need.
inline Owned<FerruleMatcher> matcher_of(FerruleConstraint* constraint,
                                        const FerruleMatcherOptions& options = {}) {
  return owned(ferrule_matcher_new(owned(constraint).get(), &options, nullptr));
}

}  // namespace ferrule::c
