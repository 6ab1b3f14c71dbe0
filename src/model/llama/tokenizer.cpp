// llama.cpp tokenizes each run of ordinary text. Special tokens are found here, because it can
// only recognise all of them or, user-defined ones aside, none.

#include "model/llama/tokenizer.h"

#include <common.h>
#include <llama.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "base/text.h"
#include "model/errors.h"
#include "model/llama/gguf_file.h"
#include "model/llama/library.h"
#include "model/llama/special_tokens.h"
#include "support/utf8.h"
#include "support/white_space.h"

namespace ferrule::model {
namespace {

using support::first_character_size;
using support::white_space;

using Tokens = std::vector<TokenId>;

/// Which runs of text SentencePiece puts a space before.
enum class LeadingSpace : std::uint8_t {
  every_run,
  every_run_without_one,
  first_run_without_one,
  none,
};

const llama_vocab* checked_vocab(const llama_model* model) {
  const llama_vocab* vocab = llama_model_get_vocab(model);
  if (llama_vocab_type(vocab) == LLAMA_VOCAB_TYPE_NONE) throw ModelError("it has no tokenizer");
  return vocab;
}

Vocabulary make_vocabulary(const llama_vocab* vocab) {
  std::vector<std::string> tokens(llama_vocab_n_tokens(vocab));
  VocabularyOptions options;
  for (TokenId id = 0; id < std::ssize(tokens); ++id) {
    tokens[id] = common_token_to_piece(vocab, id, /*special=*/false);
    if (llama_vocab_is_eog(vocab, id)) options.stop_ids.push_back(id);
  }
  std::int32_t count = 0;
  const TokenId* suppressed = llama_vocab_get_suppress_tokens(vocab, &count);
  for (const TokenId id : std::span(suppressed, count)) tokens.at(id).clear();
  if (options.stop_ids.empty()) throw ModelError("it has no token that ends a text");
  return {std::move(tokens), options};
}

/// llama.cpp records the tokenizer's Metaspace scheme, but does not follow it for SentencePiece.
LeadingSpace read_leading_space(const llama_model* model) {
  std::array<char, 16> value{};
  llama_model_meta_val_str(model, "tokenizer.ggml.metaspace.prepend_scheme", value.data(),
                           value.size());
  const std::string_view scheme = value.data();
  if (scheme == "always") return LeadingSpace::every_run_without_one;
  if (scheme == "first") return LeadingSpace::first_run_without_one;
  return scheme == "never" ? LeadingSpace::none : LeadingSpace::every_run;
}

/// For some vocabularies llama.cpp finds words with std::regex, which recurses for each character.
/// So a text is cut within any run of white space, or of other bytes, that could overflow the
/// stack.
std::size_t safe_size(std::string_view text) {
  constexpr std::size_t longest_run = 8192;
  const auto is_space = [&](std::size_t at) {
    return white_space.find(text[at]) != std::string_view::npos;
  };
  for (std::size_t at = 0, start = 0; at < text.size();
       at += first_character_size(text.substr(at))) {
    if (is_space(at) != is_space(start)) start = at;
    if (at - start >= longest_run) return at;
  }
  return text.size();
}

}  // namespace

class Tokenizer::State {
 public:
  explicit State(std::shared_ptr<llama_model> loaded)
      : model(std::move(loaded)),
        vocab(checked_vocab(model.get())),
        vocabulary(make_vocabulary(vocab)),
        specials(vocab),
        leading_space_(read_leading_space(model.get())) {
    const Tokens probe = tokenize("a");
    adds_space_ = !probe.empty() && vocabulary.bytes(probe.front()).starts_with(' ');
    byte_tokens_.fill(LLAMA_TOKEN_NULL);
    for (TokenId id = 0; id < llama_vocab_n_tokens(vocab); ++id) {
      const std::string_view bytes = vocabulary.bytes(id);
      if (bytes.size() == 1) byte_tokens_[static_cast<unsigned char>(bytes.front())] = id;
    }
  }

  /// Whether the run of ordinary text at `offset` of a prompt gets a space before it.
  [[nodiscard]] bool starts_with_space(std::string_view run, std::size_t offset) const {
    if (leading_space_ == LeadingSpace::every_run) return true;
    if (leading_space_ == LeadingSpace::none || run.starts_with(' ')) return false;
    return leading_space_ == LeadingSpace::every_run_without_one || offset == 0;
  }

  /// Appends `text` with no special token. It is cut inside each user-defined token's spelling.
  void append_ordinary(std::string_view text, bool leading_space, Tokens& out) const {
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const std::string_view rest = text.substr(at);
      const auto is_here = [&](const SpecialToken& token) {
        return token.user_defined && rest.starts_with(token.spelling);
      };
      if (std::ranges::none_of(specials.starting_with(text[at]), is_here)) continue;
      const std::size_t cut = at + first_character_size(rest);
      append_piece(text.substr(start, cut - start), std::exchange(leading_space, false), out);
      start = cut;
      at = cut - 1;
    }
    append_piece(text.substr(start), leading_space, out);
  }

  std::shared_ptr<llama_model> model;
  const llama_vocab* vocab;
  Vocabulary vocabulary;
  SpecialTokens specials;

 private:
  [[nodiscard]] Tokens tokenize(std::string_view text) const {
    const AssertionsThrow assertions_throw;
    return common_tokenize(vocab, std::string(text), /*add_special=*/false,
                           /*parse_special=*/false);
  }

  /// A line break takes the added space, and is dropped with it.
  [[nodiscard]] Tokens tokenize_without_space(std::string_view text) const {
    Tokens tokens = tokenize(std::string("\n").append(text));
    std::string dropped;
    auto kept = tokens.begin();
    while (kept != tokens.end() && dropped.size() < 2) dropped += vocabulary.bytes(*kept++);
    // The break may have merged with the start of the text.
    Tokens out;
    append_bytes(std::string_view(dropped).substr(std::min<std::size_t>(dropped.size(), 2)), out);
    out.insert(out.end(), kept, tokens.end());
    return out;
  }

  void append_piece(std::string_view text, bool leading_space, Tokens& out) const {
    while (!text.empty()) {
      const std::size_t size = safe_size(text);
      append_safe_piece(text.substr(0, size), std::exchange(leading_space, false), out);
      text.remove_prefix(size);
    }
  }

  void append_safe_piece(std::string_view text, bool leading_space, Tokens& out) const {
    const bool avoid_space = adds_space_ && !leading_space;
    for (const TokenId token : avoid_space ? tokenize_without_space(text) : tokenize(text)) {
      // Merging pairs can arrive at a special token that was never looked for.
      if (specials.contains(token)) {
        append_bytes(llama_vocab_get_text(vocab, token), out);
      } else {
        out.push_back(token);
      }
    }
  }

  void append_bytes(std::string_view text, Tokens& out) const {
    for (const unsigned char byte : text) {
      if (byte_tokens_[byte] != LLAMA_TOKEN_NULL) out.push_back(byte_tokens_[byte]);
    }
  }

  LeadingSpace leading_space_;
  bool adds_space_ = false;
  std::array<TokenId, 256> byte_tokens_{};
};

Tokenizer Tokenizer::load(const std::filesystem::path& file) {
  std::shared_ptr<llama_model> model = read_vocabulary(file);
  try {
    return Tokenizer(std::move(model));
  } catch (const std::exception& error) {
    throw ModelError("cannot use the vocabulary of " + file.string() + ": " + error.what());
  }
}

Tokenizer::Tokenizer(std::shared_ptr<llama_model> model) {
  const AssertionsThrow assertions_throw;
  state_ = std::make_shared<const State>(std::move(model));
}

const Vocabulary& Tokenizer::vocabulary() const { return state_->vocabulary; }

const SpecialTokens& Tokenizer::special_tokens() const { return state_->specials; }

std::optional<TokenId> Tokenizer::start_token() const {
  const TokenId start = llama_vocab_bos(state_->vocab);
  if (!llama_vocab_get_add_bos(state_->vocab) || start == LLAMA_TOKEN_NULL) return std::nullopt;
  return start;
}

Tokens Tokenizer::encode_plain(std::string_view text) const {
  Tokens tokens;
  if (const std::optional<TokenId> start = start_token()) tokens.push_back(*start);
  state_->append_ordinary(text, state_->starts_with_space(text, 0), tokens);
  return tokens;
}

Tokens Tokenizer::encode_marked_up(std::string_view text,
                                   std::span<const std::size_t> guards) const {
  Tokens tokens;
  std::size_t run_start = 0;
  const auto append_run = [&](std::string_view run) {
    state_->append_ordinary(run, state_->starts_with_space(run, run_start), tokens);
  };
  for (std::size_t at = 0; at < text.size();) {
    while (!guards.empty() && guards.front() < at) guards = guards.subspan(1);
    const std::string_view unguarded =
        text.substr(0, guards.empty() ? text.size() : guards.front()).substr(at);
    const auto candidates = state_->specials.starting_with(text[at]);
    const auto special = std::ranges::find_if(candidates, [&](const SpecialToken& token) {
      return unguarded.starts_with(token.spelling);
    });
    if (special == candidates.end()) {
      ++at;
      continue;
    }
    std::string_view run = text.substr(run_start, at - run_start);
    if (special->strips_left) run = support::trim_end(run);
    append_run(run);
    tokens.push_back(special->id);
    at += special->spelling.size();
    if (special->strips_right) at = std::min(text.find_first_not_of(white_space, at), text.size());
    run_start = at;
  }
  append_run(text.substr(run_start));
  return tokens;
}

Tokens Tokenizer::encode_continuation(std::string_view text) const {
  Tokens tokens;
  state_->append_ordinary(text, /*leading_space=*/false, tokens);
  return tokens;
}

std::vector<TokenId> Tokenizer::encode_exactly(std::string_view text) const {
  if (!base::is_utf8(text)) return {};
  std::vector<TokenId> tokens = encode_continuation(text);
  std::string spelled;
  for (const TokenId token : tokens) spelled += vocabulary().bytes(token);
  if (spelled != text) tokens.clear();
  return tokens;
}

std::string Tokenizer::spelling(TokenId token) const {
  if (token == LLAMA_TOKEN_NULL) return {};
  return common_token_to_piece(state_->vocab, token, /*special=*/true);
}

std::string Tokenizer::start_spelling() const { return spelling(llama_vocab_bos(state_->vocab)); }

std::string Tokenizer::end_spelling() const { return spelling(llama_vocab_eos(state_->vocab)); }

std::optional<std::string> Tokenizer::template_source() const {
  for (const char* name : {static_cast<const char*>(nullptr), "tool_use"}) {
    const char* source = llama_model_chat_template(state_->model.get(), name);
    if (source != nullptr && *source != '\0') return source;
  }
  return std::nullopt;
}

}  // namespace ferrule::model
