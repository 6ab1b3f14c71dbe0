#include "c/arguments.h"
#include "c/errors.h"
#include "c/handles.h"
#include "ferrule/logits.h"

using namespace ferrule;
using namespace ferrule::c;

namespace {

MatcherOptions converted(const FerruleMatcherOptions& given) {
  MatcherOptions options;
  if (given.max_tokens != 0) options.max_tokens = given.max_tokens;
  if (given.document.data) options.document = view_of(given.document, "document");
  if (given.reasoning_end.data && given.reasoning_end_token)
    throw std::invalid_argument("give reasoning_end or reasoning_end_token, not both");
  if (given.reasoning_end.data)
    options.reasoning_end = std::string(view_of(given.reasoning_end, "reasoning_end"));
  if (given.reasoning_end_token) options.reasoning_end = *given.reasoning_end_token;
  return options;
}

}  // namespace

FerruleMatcher* ferrule_matcher_new(const FerruleConstraint* constraint,
                                    const FerruleMatcherOptions* options, FerruleError** error) {
  return guarded(error, [&] {
    const auto& [value, vocabulary] = required(constraint, "constraint");
    return new FerruleMatcher{value.matcher(converted(or_defaults(options))), vocabulary};
  });
}

FerruleMatcher* ferrule_matcher_fork(const FerruleMatcher* matcher, FerruleError** error) {
  return guarded(error, [&] {
    const auto& [value, vocabulary] = required(matcher, "matcher");
    return new FerruleMatcher{value.fork(), vocabulary};
  });
}

void ferrule_matcher_free(FerruleMatcher* matcher) { delete matcher; }

const FerruleVocabulary* ferrule_matcher_vocabulary(const FerruleMatcher* matcher) {
  return matcher ? &matcher->vocabulary : nullptr;
}

bool ferrule_matcher_fill_mask(FerruleMatcher* matcher, uint32_t* mask, size_t words,
                               FerruleError** error) {
  return guarded(error, [&] {
    required(matcher, "matcher").value.fill_mask(span_of(mask, words, "mask"));
    return true;
  });
}

bool ferrule_matcher_accept(FerruleMatcher* matcher, int32_t token, FerruleError** error) {
  return guarded(error, [&] {
    if (required(matcher, "matcher").value.accept(token)) return true;
    const std::string message = "token " + std::to_string(token) + " is not allowed here";
    ferrule_error_set(error, FERRULE_ERROR_TOKEN, message.c_str());
    return false;
  });
}

bool ferrule_matcher_rollback(FerruleMatcher* matcher, size_t count, FerruleError** error) {
  return guarded(error, [&] {
    required(matcher, "matcher").value.rollback(count);
    return true;
  });
}

bool ferrule_matcher_is_stopped(const FerruleMatcher* matcher) {
  return matcher && matcher->value.is_stopped();
}

bool ferrule_matcher_is_reasoning(const FerruleMatcher* matcher) {
  return matcher && matcher->value.is_reasoning();
}

bool ferrule_matcher_is_complete(const FerruleMatcher* matcher, FerruleError** error) {
  return guarded(error, [&] { return required(matcher, "matcher").value.is_complete(); });
}

bool ferrule_matcher_was_cut_short(FerruleMatcher* matcher, FerruleError** error) {
  return guarded(error, [&] { return required(matcher, "matcher").value.was_cut_short(); });
}

bool ferrule_apply_mask(float* logits, size_t count, const uint32_t* mask, size_t words,
                        FerruleError** error) {
  return guarded(error, [&] {
    apply_mask(span_of(logits, count, "logits"), span_of(mask, words, "mask"));
    return true;
  });
}
