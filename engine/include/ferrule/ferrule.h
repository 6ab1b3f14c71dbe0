// The engine's C API. The C++ headers beside this one say more about each call.
//
// No exception leaves it. A call that fails returns NULL or false, and stores a new FerruleError in
// `*error` unless `error` is NULL or `*error` is already set. Options may be NULL, and zero is the
// default of each. Every call copies what it keeps, so objects may be freed in any order.

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef _WIN32
#define FERRULE_API
#else
#define FERRULE_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(modernize-use-*, performance-enum-size): this is C.

/// Bytes, which need no terminator and may hold zeros.
typedef struct FerruleText {
  const char* data;
  size_t size;
} FerruleText;

static inline FerruleText ferrule_text(const char* terminated) {
  const FerruleText text = {terminated, terminated ? strlen(terminated) : 0};
  return text;
}

typedef enum FerruleErrorKind {
  FERRULE_ERROR_ARGUMENT = 1,
  /// A schema, pattern or grammar that is malformed, or that cannot be enforced exactly.
  FERRULE_ERROR_SCHEMA,
  FERRULE_ERROR_UNSATISFIABLE,
  /// `max_tokens` is too small for any output.
  FERRULE_ERROR_BUDGET,
  /// The matcher does not allow the token.
  FERRULE_ERROR_TOKEN,
  FERRULE_ERROR_MEMORY,
  FERRULE_ERROR_INTERNAL
} FerruleErrorKind;

typedef struct FerruleError {
  FerruleErrorKind kind;
  const char* message;
  /// The keyword at fault and its JSON pointer, or else empty strings.
  const char* keyword;
  const char* pointer;
  /// With FERRULE_ERROR_BUDGET, the smallest budget that would do.
  size_t needed_tokens;
} FerruleError;

/// Reports a failure of code that is built on this API, in the same way.
FERRULE_API void ferrule_error_set(FerruleError** error, FerruleErrorKind kind,
                                   const char* message);
/// Each `_free` takes NULL.
FERRULE_API void ferrule_error_free(FerruleError* error);

/// A model's tokens, indexed for masking. Thread-safe.
typedef struct FerruleVocabulary FerruleVocabulary;

typedef struct FerruleVocabularyOptions {
  /// The width of the logits, if that is more than the number of tokens.
  size_t size;
  /// The most memory that cached masks may hold; 128 MiB by default.
  size_t cache_bytes;
} FerruleVocabularyOptions;

/// An empty token, such as a control token, is never text. There must be a stop id.
FERRULE_API FerruleVocabulary* ferrule_vocabulary_new(const FerruleText* tokens, size_t token_count,
                                                      const int32_t* stop_ids, size_t stop_count,
                                                      const FerruleVocabularyOptions* options,
                                                      FerruleError** error);
FERRULE_API void ferrule_vocabulary_free(FerruleVocabulary* vocabulary);
FERRULE_API size_t ferrule_vocabulary_size(const FerruleVocabulary* vocabulary);
FERRULE_API size_t ferrule_vocabulary_mask_words(const FerruleVocabulary* vocabulary);
/// These two results last as long as the vocabulary. A token that is not text has no bytes.
FERRULE_API FerruleText ferrule_vocabulary_bytes(const FerruleVocabulary* vocabulary,
                                                 int32_t token);
FERRULE_API const int32_t* ferrule_vocabulary_stop_ids(const FerruleVocabulary* vocabulary,
                                                       size_t* count);

/// A compiled schema or grammar for one vocabulary. Thread-safe.
typedef struct FerruleConstraint FerruleConstraint;

typedef struct FerruleSchemaOptions {
  /// Keys may come in any order, and not only the schema's.
  bool any_key_order;
  /// No undeclared keys unless the schema asks for them, and no fraction on an integer.
  bool declared_style;
  /// For a schema without `$schema`: "2020-12", "2019-09", "7", "6", "4" or "openapi-3.0".
  const char* dialect;
} FerruleSchemaOptions;

typedef enum FerruleGrammarSyntax {
  FERRULE_SYNTAX_DETECT,
  FERRULE_SYNTAX_GBNF,
  FERRULE_SYNTAX_LARK
} FerruleGrammarSyntax;

typedef struct FerruleGrammarOptions {
  FerruleGrammarSyntax syntax;
  /// For the schemas after `%json`.
  FerruleSchemaOptions schemas;
} FerruleGrammarOptions;

FERRULE_API FerruleConstraint* ferrule_constraint_json_schema(FerruleText schema,
                                                              const FerruleVocabulary* vocabulary,
                                                              const FerruleSchemaOptions* options,
                                                              FerruleError** error);
/// An ECMA-262 pattern, which must match the whole output.
FERRULE_API FerruleConstraint* ferrule_constraint_regex(FerruleText pattern,
                                                        const FerruleVocabulary* vocabulary,
                                                        FerruleError** error);
FERRULE_API FerruleConstraint* ferrule_constraint_choice(const FerruleText* texts, size_t count,
                                                         const FerruleVocabulary* vocabulary,
                                                         FerruleError** error);
FERRULE_API FerruleConstraint* ferrule_constraint_grammar(FerruleText grammar,
                                                          const FerruleVocabulary* vocabulary,
                                                          const FerruleGrammarOptions* options,
                                                          FerruleError** error);
FERRULE_API void ferrule_constraint_free(FerruleConstraint* constraint);

/// The state of one output. Use it from one thread at a time; forks are independent.
typedef struct FerruleMatcher FerruleMatcher;

typedef struct FerruleMatcherOptions {
  /// The most tokens in the output, counting reasoning and the stop token; zero for no budget.
  size_t max_tokens;
  /// The UTF-8 text that verbatim fields copy from, unless its `data` is NULL.
  FerruleText document;
  /// With one of these, the output begins with free text: up to that text, or up to that token.
  FerruleText reasoning_end;
  const int32_t* reasoning_end_token;
} FerruleMatcherOptions;

FERRULE_API FerruleMatcher* ferrule_matcher_new(const FerruleConstraint* constraint,
                                                const FerruleMatcherOptions* options,
                                                FerruleError** error);
/// A copy, in constant time.
FERRULE_API FerruleMatcher* ferrule_matcher_fork(const FerruleMatcher* matcher,
                                                 FerruleError** error);
FERRULE_API void ferrule_matcher_free(FerruleMatcher* matcher);
/// It belongs to the matcher.
FERRULE_API const FerruleVocabulary* ferrule_matcher_vocabulary(const FerruleMatcher* matcher);

/// Token `t` is allowed when bit `t & 31` of word `t >> 5` is set.
FERRULE_API bool ferrule_matcher_fill_mask(FerruleMatcher* matcher, uint32_t* mask, size_t words,
                                           FerruleError** error);
/// Fails with FERRULE_ERROR_TOKEN, and changes nothing, if the token is not allowed.
FERRULE_API bool ferrule_matcher_accept(FerruleMatcher* matcher, int32_t token,
                                        FerruleError** error);
FERRULE_API bool ferrule_matcher_rollback(FerruleMatcher* matcher, size_t count,
                                          FerruleError** error);

/// Whether a stop token was accepted.
FERRULE_API bool ferrule_matcher_is_stopped(const FerruleMatcher* matcher);
/// Whether the end of the free text is still to come.
FERRULE_API bool ferrule_matcher_is_reasoning(const FerruleMatcher* matcher);
/// Whether a stop token is allowed. Only `error` tells a failure from a no.
FERRULE_API bool ferrule_matcher_is_complete(const FerruleMatcher* matcher, FerruleError** error);
/// Whether the budget narrowed the mask before any accepted token. It fails in the same way.
FERRULE_API bool ferrule_matcher_was_cut_short(FerruleMatcher* matcher, FerruleError** error);

/// Sets to minus infinity each logit that `mask` forbids, and any that lie past its end.
FERRULE_API bool ferrule_apply_mask(float* logits, size_t count, const uint32_t* mask, size_t words,
                                    FerruleError** error);

// NOLINTEND(modernize-use-*, performance-enum-size)

#ifdef __cplusplus
}
#endif
