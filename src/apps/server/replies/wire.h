#pragma once

// What the formats of replies share.

#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>

#include "apps/server/replies/reply_format.h"

namespace ferrule::server {

using Wire = nlohmann::ordered_json;

/// Bytes that are not UTF-8, as a lone token's may be, become U+FFFD.
std::string dump(const Wire& value);
std::string random_id(std::string_view prefix);
std::int64_t unix_time();

/// Appends an entry for each token to `list`, as chat completions and Responses have them.
void append_logprobs(std::span<const chat::TokenNote> notes, Wire& list);

/// Whether the reply is not what the model was writing. A string or a list that only stops at the
/// schema's limit is not counted, since a client would raise an error for it.
bool is_incomplete(const model::Result& result);
/// Adds `cut` to `to`, as in a result row, if anything was cut.
void add_cuts(const model::Result& result, Wire& to);

/// What chat completions and plain ones share: a heading, and choices that stream in chunks.
class ChoicesFormat : public ReplyFormat {
 public:
  void on_end(const Usage& usage) override;
  void on_error(const ApiError& error) override;
  [[nodiscard]] std::string whole() const override;

 protected:
  struct Names {
    const char* id_prefix;
    const char* whole;
    const char* chunk;
  };

  ChoicesFormat(const ReplyContext& context, const Names& names);

  /// A choice as the whole reply has it.
  Wire& choice(std::size_t index) { return choices_[index]; }
  void send_chunk(std::size_t index, const Wire& members);
  /// Ends a choice, and sends its last chunk, which has `members` too.
  void end_choice(std::size_t index, const model::Result& result, const char* reason, Wire members);

 private:
  [[nodiscard]] Wire with_heading(const char* object, Wire choices) const;

  Names names_;
  bool streams_usage_;
  Wire heading_;
  Wire choices_ = Wire::array();
  Wire usage_;
};

/// Adds to a string, which may be null so far.
void append_text(Wire& text, std::string_view more);

}  // namespace ferrule::server
