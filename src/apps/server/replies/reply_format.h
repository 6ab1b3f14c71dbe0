#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "apps/server/api_error.h"
#include "apps/server/requests/api_request.h"
#include "model/chat/passage.h"

namespace ferrule::server {

struct Usage {
  std::size_t prompt_tokens = 0;
  std::size_t cached_tokens = 0;
  std::size_t completion_tokens = 0;
  std::size_t reasoning_tokens = 0;
};

/// One reply in one API's words. Each event returns what a stream would send for it, so a whole
/// reply and a streamed one cannot differ.
class ReplyFormat {
 public:
  virtual ~ReplyFormat() = default;

  virtual std::string on_start() = 0;
  virtual std::string on_piece(std::size_t choice, const chat::Piece& piece) = 0;
  virtual std::string on_choice_end(std::size_t choice, const model::Result& result) = 0;
  virtual std::string on_end(const Usage& usage) = 0;
  virtual std::string on_error(const ApiError& error) = 0;

  /// The body of a reply that is not streamed, after `on_end`.
  [[nodiscard]] virtual std::string whole() const = 0;
};

/// None of it need outlive the format.
struct ReplyContext {
  const base::Json& body;
  const ApiRequest& order;
  std::string model;
  model::Sampling sampling;
  /// One for each choice: the text that it starts with.
  std::vector<std::string> echoes;
};

std::unique_ptr<ReplyFormat> chat_reply(const ReplyContext& context);
std::unique_ptr<ReplyFormat> completion_reply(const ReplyContext& context);
std::unique_ptr<ReplyFormat> responses_reply(const ReplyContext& context);

}  // namespace ferrule::server
