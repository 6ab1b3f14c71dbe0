#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_value.h"
#include "model/llama/tokenizer.h"
#include "model/names.h"

namespace ferrule::train {

/// What a model is taught to write.
enum class Target : std::uint8_t {
  json,
  plaintext,
  /// JSON, with the loss taken over only the tokens that the mask allows.
  constraint_aware,
};

inline constexpr auto targets =
    std::to_array<model::Named<Target>>({{"json", Target::json},
                                         {"plaintext", Target::plaintext},
                                         {"constraint_aware", Target::constraint_aware}});

struct RoleToken {
  TokenId id = 0;
  /// It holds part of a string's content, a number, a boolean or null. All else is structure.
  bool is_value = false;
};

/// The tokens of `data`, which is JSON, as `spaced_json` spells it.
std::vector<RoleToken> json_tokens(std::string_view data, const model::Tokenizer& tokenizer);

/// The tokens of `sentence` or, if that is empty, of one that states each field of `data`.
std::vector<RoleToken> plaintext_tokens(std::string_view data, std::string sentence,
                                        const model::Tokenizer& tokenizer);

struct TokenShare {
  std::size_t structure = 0;
  std::size_t value = 0;

  void add(const std::vector<RoleToken>& tokens);
  [[nodiscard]] double structure_share() const;
  [[nodiscard]] base::JsonValue to_stored() const;
};

}  // namespace ferrule::train
