// Decodes greedily from logits that prefer invalid tokens, and prints 42.

#include <ferrule/ferrule.h>
#include <stdio.h>

int main(void) {
  const FerruleText tokens[] = {{"", 0}, {"maybe", 5}, {"9", 1}, {"4", 1}, {"2", 1}};
  const int32_t stop = 0;
  const char* schema = "{\"type\": \"integer\", \"minimum\": 42, \"maximum\": 43}";

  // The first error is kept, and a NULL handle only fails the next call, so one test is enough.
  FerruleError* error = NULL;
  FerruleVocabulary* vocabulary = ferrule_vocabulary_new(tokens, 5, &stop, 1, NULL, &error);
  FerruleConstraint* constraint =
      ferrule_constraint_json_schema(ferrule_text(schema), vocabulary, NULL, &error);
  FerruleMatcher* matcher =
      ferrule_matcher_new(constraint, &(FerruleMatcherOptions){.max_tokens = 8}, &error);

  while (!error && !ferrule_matcher_is_stopped(matcher)) {
    float logits[] = {5, 4, 3, 2, 1};  // Your model's.
    uint32_t mask[1];                  // ferrule_vocabulary_mask_words(vocabulary)
    if (!ferrule_matcher_fill_mask(matcher, mask, 1, &error)) break;
    ferrule_apply_mask(logits, 5, mask, 1, &error);
    int32_t best = 0;
    for (int32_t token = 1; token < 5; ++token) {
      if (logits[token] > logits[best]) best = token;
    }
    ferrule_matcher_accept(matcher, best, &error);
    const FerruleText bytes = ferrule_vocabulary_bytes(vocabulary, best);
    fwrite(bytes.data, 1, bytes.size, stdout);
  }

  const int status = error != NULL;
  if (error) fprintf(stderr, "%s\n", error->message);
  ferrule_error_free(error);
  ferrule_matcher_free(matcher);
  ferrule_constraint_free(constraint);
  ferrule_vocabulary_free(vocabulary);
  return status;
}
