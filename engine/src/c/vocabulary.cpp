#include "c/arguments.h"
#include "c/errors.h"
#include "c/handles.h"

using namespace ferrule;
using namespace ferrule::c;

FerruleVocabulary* ferrule_vocabulary_new(const FerruleText* tokens, size_t token_count,
                                          const int32_t* stop_ids, size_t stop_count,
                                          const FerruleVocabularyOptions* options,
                                          FerruleError** error) {
  return guarded(error, [&] {
    const auto stops = span_of(stop_ids, stop_count, "stop_ids");
    const FerruleVocabularyOptions given = or_defaults(options);
    VocabularyOptions converted{.stop_ids = {stops.begin(), stops.end()}};
    if (given.size != 0) converted.size = given.size;
    if (given.cache_bytes != 0) converted.cache_bytes = given.cache_bytes;
    return new FerruleVocabulary{{strings_of(tokens, token_count, "tokens"), converted}};
  });
}

void ferrule_vocabulary_free(FerruleVocabulary* vocabulary) { delete vocabulary; }

size_t ferrule_vocabulary_size(const FerruleVocabulary* vocabulary) {
  return vocabulary ? vocabulary->value.size() : 0;
}

size_t ferrule_vocabulary_mask_words(const FerruleVocabulary* vocabulary) {
  return vocabulary ? vocabulary->value.mask_words() : 0;
}

FerruleText ferrule_vocabulary_bytes(const FerruleVocabulary* vocabulary, int32_t token) {
  const std::string_view bytes = vocabulary ? vocabulary->value.bytes(token) : "";
  // memcpy and fwrite take no null, even with a size of zero.
  return {bytes.empty() ? "" : bytes.data(), bytes.size()};
}

const int32_t* ferrule_vocabulary_stop_ids(const FerruleVocabulary* vocabulary, size_t* count) {
  const auto stops = vocabulary ? vocabulary->value.stop_ids() : std::span<const TokenId>();
  if (count) *count = stops.size();
  return stops.data();
}
