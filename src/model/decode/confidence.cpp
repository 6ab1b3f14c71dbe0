// A value's stretch of the answer runs from its key's colon, or else from the value before it, to
// its end. So it holds the choice of null, and that of one more item. The value's probability is a
// product over the tokens that touch the stretch. On the approach to the colon, all that counts is
// the chance that the model would have closed a bracket instead.
//
// A model spreads its probability over tokens that say the same of a value: `"` and `",`, or `null`
// with and without a space. So a rival counts for the chosen token if, apart from white space, it
// reads alike up to the end of the stretch.

#include "model/decode/confidence.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "support/white_space.h"

namespace ferrule::model {
namespace {

using support::white_space;

constexpr std::string_view outside_words = " \t\n\r,:[]{}\"";

struct Stretch {
  std::size_t approach = 0;
  std::size_t from = 0;
  std::size_t to = 0;
};

std::size_t end_of_string(std::string_view json, std::size_t quote) {
  std::size_t end = quote + 1;
  while (json[end] != '"') end += json[end] == '\\' ? 2 : 1;
  return end + 1;
}

std::vector<Stretch> stretches_of(std::string_view json) {
  const auto next_from = [&](std::size_t at) {
    return std::min(json.find_first_not_of(white_space, at), json.size());
  };
  const auto is_at = [&](std::size_t at, std::string_view bytes) {
    return at < json.size() && bytes.find(json[at]) != std::string_view::npos;
  };
  std::vector<Stretch> stretches;
  for (std::size_t at = next_from(0), approach = 0, from = 0; at < json.size();) {
    std::size_t end = at + 1;
    bool is_leaf = true;
    if (json[at] == '"') {
      end = end_of_string(json, at);
      is_leaf = !is_at(next_from(end), ":");
    } else if (is_at(at, "[{") && is_at(next_from(end), "]}")) {
      end = next_from(end) + 1;
    } else if (is_at(at, outside_words)) {
      is_leaf = false;
    } else {
      end = std::min(json.find_first_of(outside_words, at), json.size());
    }
    if (is_leaf) stretches.push_back({std::exchange(approach, end), from, end});
    if (is_leaf || json[at] == ':') from = end;
    at = next_from(end);
  }
  return stretches;
}

/// Reads JSON without its white space, and with one space for whatever ends a number or a word.
class Reading {
 public:
  std::string read(std::string_view bytes) {
    std::string read;
    for (const char byte : bytes) {
      const bool is_word = !in_string_ && outside_words.find(byte) == std::string_view::npos;
      if (in_word_ && !is_word) read += ' ';
      if (in_string_ || white_space.find(byte) == std::string_view::npos) read += byte;
      if (byte == '"' && !is_escaped_) in_string_ = !in_string_;
      is_escaped_ = byte == '\\' && !is_escaped_;
      in_word_ = is_word;
    }
    return read;
  }

  [[nodiscard]] bool is_in_string() const { return in_string_; }

 private:
  bool in_string_ = false;
  bool is_escaped_ = false;
  bool in_word_ = false;
};

/// A token, and where it starts in the answer's text. That is negative before the text.
struct Placed {
  const OutputToken* token;
  std::ptrdiff_t start;
};

enum class Part : std::uint8_t { approach, value };

/// Follows one part of a stretch, token by token.
class Weigher {
 public:
  Weigher(std::string_view stretch, Part part, const Vocabulary& vocabulary)
      : vocabulary_(vocabulary),
        part_(part),
        left_(Reading().read(std::string(stretch) + " ").size()) {}

  [[nodiscard]] bool is_done() const { return left_ == 0; }
  [[nodiscard]] const Belief& belief() const { return belief_; }

  /// The first `lead` bytes of the token lie before the stretch.
  void add(const OutputToken& token, std::size_t lead) {
    const std::string_view bytes = bytes_of(token.id);
    lead_ = bytes.substr(0, lead);
    said_ = says(token.id);
    if (token.probabilities && part_ == Part::value) weigh(*token.probabilities);
    if (token.probabilities && part_ == Part::approach) weigh_going_on(*token.probabilities);
    if (token.overruled && !has_own_text_) {
      const std::optional<std::string> wanted = says(*token.overruled);
      belief_.is_filled |= wanted && wanted != said_;
    }
    const bool was_in_string = reading_.is_in_string();
    reading_.read(bytes.substr(lead));
    has_own_text_ |= reading_.is_in_string() && (was_in_string || !said_->ends_with('"'));
    left_ -= said_->size();
  }

 private:
  [[nodiscard]] std::string_view bytes_of(TokenId token) const {
    return vocabulary_.is_stop(token) ? " " : vocabulary_.bytes(token);
  }

  /// Nothing for a token that does not reach the stretch, and so leaves the value open.
  [[nodiscard]] std::optional<std::string> says(TokenId token) const {
    const std::string_view bytes = bytes_of(token);
    if (!lead_.empty() && (!bytes.starts_with(lead_) || bytes == lead_)) return std::nullopt;
    return Reading(reading_).read(bytes.substr(lead_.size())).substr(0, left_);
  }

  void weigh(const TokenProbabilities& probabilities) {
    double alike = probabilities.chosen;
    double fitting = probabilities.allowed;
    double open = 0;
    for (const Rival& rival : probabilities.rivals) {
      const std::optional<std::string> said = says(rival.id);
      if (said == said_) alike += rival.probability;
      if (said == said_ && !rival.is_allowed) fitting += rival.probability;
      if (said && said->starts_with('{') && !rival.is_allowed)
        belief_.refused_object += rival.probability;
      if (!said && rival.is_allowed) open += rival.probability;
    }
    belief_.confidence *= alike > 0 ? alike / std::max(alike, fitting - open) : 0;
    belief_.pressure += (1 - belief_.pressure) * std::max(0.0, 1 - fitting);
  }

  void weigh_going_on(const TokenProbabilities& probabilities) {
    double closing = 0;
    for (const Rival& rival : probabilities.rivals) {
      const std::string said = says(rival.id).value_or("");
      const auto [other, own] = std::ranges::mismatch(said, *said_);
      const bool differs = other != said.end() && own != said_->end();
      if (rival.is_allowed && differs && (*other == ']' || *other == '}'))
        closing += rival.probability;
    }
    if (closing > 0) belief_.confidence *= std::max(0.0, 1 - closing / probabilities.allowed);
  }

  const Vocabulary& vocabulary_;
  Part part_;
  Reading reading_;
  /// Of the stretch as it reads.
  std::size_t left_;
  std::string_view lead_;
  std::optional<std::string> said_;
  /// Whether the value is a string that has begun.
  bool has_own_text_ = false;
  Belief belief_;
};

std::vector<Placed> place_tokens(const Result& result, const Vocabulary& vocabulary) {
  std::vector<Placed> placed;
  std::string all;
  for (const OutputToken& token : result.tokens) {
    placed.push_back({&token, std::ssize(all)});
    if (!vocabulary.is_stop(token.id)) all += vocabulary.bytes(token.id);
  }
  const auto text_start =
      static_cast<std::ptrdiff_t>(all.find_last_not_of(white_space) + 1 - result.text.size());
  for (Placed& each : placed) each.start -= text_start;
  return placed;
}

}  // namespace

std::vector<Belief> beliefs_in(const Result& result, const Vocabulary& vocabulary) {
  const std::vector<Placed> tokens = place_tokens(result, vocabulary);
  const auto follow = [&](std::size_t from, std::size_t to, Part part) {
    Weigher weigher(std::string_view(result.text).substr(from, to - from), part, vocabulary);
    const auto start = static_cast<std::ptrdiff_t>(from);
    for (auto at = std::ranges::upper_bound(tokens, start, {}, &Placed::start) - 1;
         at != tokens.end() && !weigher.is_done(); ++at) {
      weigher.add(*at->token, std::max<std::ptrdiff_t>(0, start - at->start));
    }
    return weigher.belief();
  };
  std::vector<Belief> beliefs;
  for (const auto& [approach, from, to] : stretches_of(result.text)) {
    beliefs.push_back(follow(from, to, Part::value));
    beliefs.back().confidence *= follow(approach, from, Part::approach).confidence;
  }
  return beliefs;
}

}  // namespace ferrule::model
