#pragma once

#include <algorithm>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include "model/decode/decoder.h"

namespace ferrule::model {

/// `count` tokens, of which no two neighbours are alike.
inline std::vector<TokenId> run_of(TokenId first, std::size_t count) {
  std::vector<TokenId> tokens(count);
  std::iota(tokens.begin(), tokens.end(), first);
  return tokens;
}

/// Writes a set number of tokens whatever the model says, and leaves its last logits in `logits`.
class ScriptedGenerator final : public Generator {
 public:
  ScriptedGenerator(std::vector<TokenId> prompt, std::size_t count,
                    std::vector<float>* logits = nullptr)
      : tokens_(std::move(prompt)), left_(count), logits_(logits) {}

  [[nodiscard]] std::span<const TokenId> tokens() const override { return tokens_; }
  [[nodiscard]] std::size_t tokens_left() const override { return left_; }
  [[nodiscard]] bool is_finished() const override { return left_ == 0; }
  [[nodiscard]] const ValueWriter* open_value() const override { return nullptr; }
  [[nodiscard]] Result take_result() override { return {}; }
  void advance(std::span<const float> logits) override {
    if (logits_ != nullptr) logits_->assign(logits.begin(), logits.end());
    tokens_.push_back(static_cast<TokenId>(500 + left_--));
  }

 private:
  std::vector<TokenId> tokens_;
  std::size_t left_;
  std::vector<float>* logits_;
};

/// The results in the order in which they came.
inline std::vector<Result> drain(Decoder& decoder) {
  std::vector<Result> results;
  while (!decoder.is_idle()) std::ranges::move(decoder.step(), std::back_inserter(results));
  return results;
}

}  // namespace ferrule::model
