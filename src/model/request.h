#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/schema.h"
#include "ferrule/constraint.h"
#include "ferrule/matcher.h"
#include "model/prompt/prompt.h"

namespace ferrule::model {

struct Sampling {
  /// Zero always takes the likeliest allowed token.
  float temperature = 0;
  /// Draw from the likeliest allowed tokens that together hold this share of the probability.
  float top_p = 1;
  /// Draw from at most this many of them. Zero sets no limit.
  std::size_t top_k = 0;
  /// Draw no token with less than this share of the likeliest one's probability.
  float min_p = 0;
  /// Without one, each request draws its own.
  std::optional<std::uint64_t> seed{};
};

/// Takes a JSON value that is closed after the latest item of a list, and says whether that item is
/// one too many.
using SurplusTest = std::function<bool(std::string_view)>;

struct GenerationOptions {
  /// The most tokens in the answer, counting reasoning and the stop token. The default leaves
  /// `default_spare_tokens` beyond the schema's shortest answer, and `default_reasoning_tokens`
  /// more for a model that thinks. Either shrinks to the room that the prompt leaves.
  std::optional<std::size_t> max_tokens{};
  Sampling sampling{};
  /// Fills in `OutputToken::probabilities`.
  bool probabilities = false;
  /// Samples a new answer if the first spends the default budget on repeating itself.
  bool escapes_loops = false;
  /// If set, a list that goes round is closed, and is among the result's `bounds_reached`.
  SurplusTest is_surplus{};
};

inline constexpr std::size_t default_spare_tokens = 2048;
inline constexpr std::size_t default_reasoning_tokens = 6144;

enum class Decoding : std::uint8_t {
  mask,
  /// The program writes the structure, and the model only the values. It does not reason first.
  key_by_key,
  /// No constraint, for comparison. The answer need not be JSON.
  free,
};

struct Request {
  Prompt prompt;
  Constraint constraint;
  GenerationOptions options{};
  Decoding decoding = Decoding::mask;
  /// The constraint's. Only `key_by_key` needs it.
  std::optional<base::Schema> schema{};
  /// The document, or whatever else the user wrote, which the answer's values may come from.
  std::string source{};
};

/// Numbers requests from zero, in the order of their submission.
enum class RequestId : std::uint64_t {};

/// A token that the model might have written.
struct Rival {
  TokenId id = 0;
  float probability = 0;
  bool is_allowed = false;
};

/// From the model's distribution before the mask, the temperature and top-p.
struct TokenProbabilities {
  float chosen = 0;
  /// The sum over all tokens that the mask allowed.
  float allowed = 0;
  /// The other tokens with at least `min_rival_probability`.
  std::vector<Rival> rivals{};
};

inline constexpr float min_rival_probability = 0.001F;

struct OutputToken {
  TokenId id = 0;
  TokenPlace place{};
  /// The schema left no choice, so the model was not asked.
  bool forced = false;
  /// Only on request. A forced token has them if it was written in place of the model's choice.
  std::optional<TokenProbabilities> probabilities{};
  /// The model's favourite, if the schema forbade it here.
  std::optional<TokenId> forbidden{};
  /// The choice that the budget refused here.
  std::optional<TokenId> overruled{};
};

/// What the model's probabilities say of one value.
struct Belief {
  /// That it would write this value, given that it keeps to the schema.
  double confidence = 1;
  /// That it would have left the schema somewhere in this value.
  double pressure = 0;
  /// The budget chose this value, and the model none of it.
  bool is_filled = false;
  /// That it would have opened an object in this value's place, which the schema forbids.
  double refused_object = 0;
};

struct Result {
  RequestId id{};
  /// Why there is no answer, such as a prompt that is too long. Empty on success.
  std::string error{};
  /// In the model's own spacing, so it may span lines. It fits, unless the decoding is free.
  std::string text{};
  /// The whole answer: reasoning, value and stop token.
  std::vector<OutputToken> tokens{};
  /// From a `Backend`: one for each scalar and empty container of a value.
  std::vector<Belief> beliefs{};

  /// The JSON pointers, without repeats, at which the budget overruled the model. The root's is "".
  std::vector<std::string> cut_short{};
  /// Those of the values that the model wanted to continue past `maxLength` or another bound.
  std::vector<std::string> bounds_reached{};
  /// Those of the values that the schema made into others, as a `maximum` of 100 makes 25 of 250.
  std::vector<std::string> altered{};
  /// The first answer looped, and this one was sampled in its place.
  bool is_sampled = false;

  std::size_t prompt_tokens = 0;
  /// Those of `prompt_tokens` that an earlier request had computed.
  std::size_t reused_tokens = 0;
  /// Those of `tokens` that were spent on reasoning.
  std::size_t reasoning_tokens = 0;
  /// The budget that applied.
  std::size_t max_tokens = 0;
};

}  // namespace ferrule::model
