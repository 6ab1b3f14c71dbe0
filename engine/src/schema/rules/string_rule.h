#pragma once

#include <optional>
#include <string>
#include <vector>

#include "regex/language.h"
#include "schema/rules/text_trie.h"

namespace ferrule::schema {

/// How far a text has come under a StringRule.
struct TextPosition {
  regex::State state = regex::dead;
  std::uint64_t written = 0;
  /// The rests of the texts that it may not become: those that the schema rules out, and those
  /// that were used before.
  const TextTrie* excluded = nullptr;
  const TextTrie* used = nullptr;

  /// Whether the text so far begins one that it may not become.
  [[nodiscard]] bool is_guarded() const { return excluded || used; }
};

/// The strings of a language, less a finite set.
class StringRule {
 public:
  StringRule(regex::Language language, const TextTrie* excluded)
      : language_(std::move(language)), excluded_(excluded) {}

  [[nodiscard]] const regex::Language& language() const { return language_; }

  [[nodiscard]] TextPosition start(const TextTrie* used = nullptr) const {
    return {.state = language_.dfa().start(), .excluded = excluded_, .used = used};
  }

  [[nodiscard]] TextPosition next(const TextPosition& at, char32_t code) const {
    return {language_.dfa().next(at.state, code), at.written + 1, after(at.excluded, code),
            after(at.used, code)};
  }

  [[nodiscard]] bool accepts(const TextPosition& at) const {
    return language_.accepts(at.state, at.written) && !(at.excluded && at.excluded->ends_here) &&
           !(at.used && at.used->ends_here);
  }

  /// Whether the text can still be finished.
  [[nodiscard]] bool is_live(const TextPosition& at) const {
    return language_.is_live(at.state, at.written) &&
           (!at.is_guarded() || language_.is_endless(at.state) || has_way_out(at));
  }

  /// Whether the text can be finished after some character in `range`.
  [[nodiscard]] bool can_go_on_with(const TextPosition& at, regex::CharRange range) const;
  /// Such a character, after which it can be finished soon.
  [[nodiscard]] std::optional<char32_t> next_char(const TextPosition& at,
                                                  regex::CharRange range) const;

  /// The first of the shortest ways to finish a live text, in an order that begins with `filler`.
  /// Ruling out a longer text therefore never changes it.
  [[nodiscard]] std::u32string ending(const TextPosition& start, char32_t filler) const;

  /// About the length of the shortest string, with its quotes; `unbounded` if there is none.
  [[nodiscard]] std::uint64_t cost() const;

  /// Every text of the rule, unless there are `limit` or more.
  [[nodiscard]] std::optional<std::vector<std::string>> few_texts(std::uint64_t limit) const;

 private:
  /// Whether characters lead from a guarded position to acceptance or to an unguarded live one.
  [[nodiscard]] bool has_way_out(const TextPosition& start) const;
  [[nodiscard]] bool has_unguarded_char(const TextPosition& at, regex::CharRange range) const;
  [[nodiscard]] std::optional<char32_t> unguarded_char(const TextPosition& at,
                                                       regex::CharRange range) const;

  regex::Language language_;
  const TextTrie* excluded_;
};

}  // namespace ferrule::schema
