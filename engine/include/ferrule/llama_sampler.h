// A llama_sampler for a C or C++ program that has its own llama.cpp. It is all in this header, so
// that it is compiled against that program's llama.h and the engine needs none.

#pragma once

#include <ferrule/ferrule.h>
#include <llama.h>
#include <math.h>
#include <stdlib.h>

// NOLINTBEGIN(modernize-use-*): this is C.

/// The tokens of `vocab`. Control tokens are never text, and each that ends generation is a stop.
static inline FerruleVocabulary* ferrule_llama_vocabulary(const struct llama_vocab* vocab,
                                                          const FerruleVocabularyOptions* options,
                                                          FerruleError** error);

/// A sampler that starts from a fork of `matcher`, and goes back there when it is reset.
static inline struct llama_sampler* ferrule_llama_sampler(const FerruleMatcher* matcher,
                                                          FerruleError** error);

/// The sampler's own matcher, to ask or to roll back. It lasts until the next reset or copy.
static inline FerruleMatcher* ferrule_llama_sampler_matcher(const struct llama_sampler* sampler);

/// The first failure since the last reset, or NULL: llama.cpp gives a sampler no way to report one.
/// It belongs to the sampler.
static inline const FerruleError* ferrule_llama_sampler_error(const struct llama_sampler* sampler);

// The rest is private.

typedef struct FerruleLlamaState {
  FerruleMatcher* start;
  FerruleMatcher* matcher;
  uint32_t* mask;
  size_t words;
  FerruleError* error;
} FerruleLlamaState;

static inline void ferrule_llama_free_state(FerruleLlamaState* state) {
  if (!state) return;
  ferrule_matcher_free(state->start);
  ferrule_matcher_free(state->matcher);
  ferrule_error_free(state->error);
  free(state->mask);
  free(state);
}

static inline FerruleLlamaState* ferrule_llama_new_state(const FerruleMatcher* start,
                                                         const FerruleMatcher* matcher,
                                                         FerruleError** error) {
  FerruleLlamaState* state = (FerruleLlamaState*)calloc(1, sizeof *state);
  if (state) {
    state->start = ferrule_matcher_fork(start, error);
    state->matcher = ferrule_matcher_fork(matcher, error);
    state->words = ferrule_vocabulary_mask_words(ferrule_matcher_vocabulary(matcher));
    state->mask = (uint32_t*)calloc(state->words, sizeof *state->mask);
    if (state->start && state->matcher && state->mask) return state;
  }
  ferrule_llama_free_state(state);
  ferrule_error_set(error, FERRULE_ERROR_MEMORY, "out of memory");
  return NULL;
}

static inline bool ferrule_llama_allows(const FerruleLlamaState* state, llama_token token) {
  const uint32_t id = (uint32_t)token;
  return id / 32 < state->words && (state->mask[id / 32] >> id % 32 & 1) != 0;
}

/// An allowed token, chosen without the model. After a failure none is allowed, and it is a stop.
static inline llama_token ferrule_llama_stand_in(const FerruleLlamaState* state) {
  const FerruleVocabulary* vocabulary = ferrule_matcher_vocabulary(state->matcher);
  const llama_token stop = *ferrule_vocabulary_stop_ids(vocabulary, NULL);
  if (ferrule_llama_allows(state, stop)) return stop;
  for (llama_token token = 0; (size_t)token < 32 * state->words; ++token) {
    if (ferrule_llama_allows(state, token)) return token;
  }
  return stop;
}

static inline void ferrule_llama_apply(struct llama_sampler* sampler,
                                       llama_token_data_array* candidates) {
  FerruleLlamaState* state = (FerruleLlamaState*)sampler->ctx;
  if (candidates->size == 0) return;
  if (!ferrule_matcher_fill_mask(state->matcher, state->mask, state->words, &state->error))
    memset(state->mask, 0, state->words * sizeof *state->mask);

  llama_token_data* const data = candidates->data;
  int64_t best = -1;
  float highest = -INFINITY;
  for (size_t i = 0; i < candidates->size; ++i) {
    if (!ferrule_llama_allows(state, data[i].id)) {
      data[i].logit = -INFINITY;
      data[i].p = 0;
      candidates->sorted = false;
    } else if (data[i].logit > highest) {
      highest = data[i].logit;
      best = (int64_t)i;
    }
  }

  // An earlier sampler has dropped every allowed token. A later one takes a lone candidate whatever
  // its logit, and a caller that was only testing its own token still reads a refusal there.
  if (best < 0) {
    data[0].id = ferrule_llama_stand_in(state);
    data[0].logit = -INFINITY;
    data[0].p = 1;
    candidates->size = 1;
    best = 0;
  }
  const int64_t selected = candidates->selected;
  if (selected >= 0 &&
      ((size_t)selected >= candidates->size || !ferrule_llama_allows(state, data[selected].id)))
    candidates->selected = best;
}

static inline void ferrule_llama_accept(struct llama_sampler* sampler, llama_token token) {
  FerruleLlamaState* state = (FerruleLlamaState*)sampler->ctx;
  ferrule_matcher_accept(state->matcher, token, &state->error);
}

static inline void ferrule_llama_reset(struct llama_sampler* sampler) {
  FerruleLlamaState* state = (FerruleLlamaState*)sampler->ctx;
  ferrule_error_free(state->error);
  state->error = NULL;
  FerruleMatcher* fresh = ferrule_matcher_fork(state->start, &state->error);
  if (!fresh) return;
  ferrule_matcher_free(state->matcher);
  state->matcher = fresh;
}

static inline struct llama_sampler* ferrule_llama_clone(const struct llama_sampler* sampler) {
  const FerruleLlamaState* state = (const FerruleLlamaState*)sampler->ctx;
  FerruleLlamaState* copy = ferrule_llama_new_state(state->start, state->matcher, NULL);
  if (!copy) return NULL;
  if (state->error) ferrule_error_set(&copy->error, state->error->kind, state->error->message);
  return llama_sampler_init(sampler->iface, copy);
}

static inline void ferrule_llama_free(struct llama_sampler* sampler) {
  ferrule_llama_free_state((FerruleLlamaState*)sampler->ctx);
}

static inline const char* ferrule_llama_name(const struct llama_sampler* sampler) {
  (void)sampler;
  return "ferrule";
}

static inline struct llama_sampler* ferrule_llama_sampler(const FerruleMatcher* matcher,
                                                          FerruleError** error) {
  // The later members vary with llama.cpp's version, and are all optional.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
  static struct llama_sampler_i calls = {ferrule_llama_name,  ferrule_llama_accept,
                                         ferrule_llama_apply, ferrule_llama_reset,
                                         ferrule_llama_clone, ferrule_llama_free};
#pragma GCC diagnostic pop
  FerruleLlamaState* state = ferrule_llama_new_state(matcher, matcher, error);
  return state ? llama_sampler_init(&calls, state) : NULL;
}

static inline FerruleMatcher* ferrule_llama_sampler_matcher(const struct llama_sampler* sampler) {
  return ((const FerruleLlamaState*)sampler->ctx)->matcher;
}

static inline const FerruleError* ferrule_llama_sampler_error(const struct llama_sampler* sampler) {
  return ((const FerruleLlamaState*)sampler->ctx)->error;
}

/// With no room for it, llama.cpp gives a piece's size negated.
static inline int32_t ferrule_llama_piece_size(const struct llama_vocab* vocab, llama_token token) {
  char none = 0;
  return -llama_token_to_piece(vocab, token, &none, 0, /*lstrip=*/0, /*special=*/false);
}

static inline void ferrule_llama_read_pieces(const struct llama_vocab* vocab, char* bytes,
                                             FerruleText* tokens) {
  for (llama_token id = 0; id < llama_vocab_n_tokens(vocab); ++id) {
    const int32_t size = ferrule_llama_piece_size(vocab, id);
    llama_token_to_piece(vocab, id, bytes, size, /*lstrip=*/0, /*special=*/false);
    tokens[id].data = bytes;
    tokens[id].size = (size_t)size;
    bytes += size;
  }
#ifndef FERRULE_LLAMA_LACKS_SUPPRESS_TOKENS
  int32_t count = 0;
  const llama_token* suppressed = llama_vocab_get_suppress_tokens(vocab, &count);
  for (int32_t i = 0; i < count; ++i) {
    if (suppressed[i] >= 0 && suppressed[i] < llama_vocab_n_tokens(vocab))
      tokens[suppressed[i]].size = 0;
  }
#endif
}

static inline FerruleVocabulary* ferrule_llama_vocabulary(const struct llama_vocab* vocab,
                                                          const FerruleVocabularyOptions* options,
                                                          FerruleError** error) {
  if (!vocab || llama_vocab_type(vocab) == LLAMA_VOCAB_TYPE_NONE) {
    ferrule_error_set(error, FERRULE_ERROR_ARGUMENT, "the model has no tokenizer");
    return NULL;
  }
  const size_t count = (size_t)llama_vocab_n_tokens(vocab);
  size_t total = 1;
  for (llama_token id = 0; (size_t)id < count; ++id)
    total += (size_t)ferrule_llama_piece_size(vocab, id);

  char* bytes = (char*)malloc(total);
  FerruleText* tokens = (FerruleText*)calloc(count, sizeof *tokens);
  int32_t* stop_ids = (int32_t*)calloc(count, sizeof *stop_ids);
  FerruleVocabulary* vocabulary = NULL;
  if (bytes && tokens && stop_ids) {
    ferrule_llama_read_pieces(vocab, bytes, tokens);
    size_t stop_count = 0;
    for (llama_token id = 0; (size_t)id < count; ++id) {
      if (llama_vocab_is_eog(vocab, id)) stop_ids[stop_count++] = id;
    }
    vocabulary = ferrule_vocabulary_new(tokens, count, stop_ids, stop_count, options, error);
  } else {
    ferrule_error_set(error, FERRULE_ERROR_MEMORY, "out of memory");
  }
  free(bytes);
  free(tokens);
  free(stop_ids);
  return vocabulary;
}

// NOLINTEND(modernize-use-*)
