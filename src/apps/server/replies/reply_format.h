#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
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

/// One reply in one API's words. Each event both adds to the whole reply and writes what a stream
/// would send for it, so the two cannot differ.
class ReplyFormat {
 public:
  virtual ~ReplyFormat() = default;

  virtual void on_start() = 0;
  virtual void on_piece(std::size_t choice, const chat::Piece& piece) = 0;
  virtual void on_choice_end(std::size_t choice, const model::Result& result) = 0;
  virtual void on_end(const Usage& usage) = 0;
  virtual void on_error(const ApiError& error) = 0;

  /// The server-sent events since the last call.
  std::string take_events() { return std::exchange(events_, {}); }
  /// The body of a reply that is not streamed, after `on_end`.
  [[nodiscard]] virtual std::string whole() const = 0;

 protected:
  void send_event(std::string_view data, const std::string& name = "") {
    if (!name.empty()) events_ += "event: " + name + "\n";
    events_.append("data: ").append(data).append("\n\n");
  }

 private:
  std::string events_;
};

/// None of it need outlive the format.
struct ReplyContext {
  const base::Json& body;
  const ApiRequest& request;
  std::string model;
  model::Sampling sampling;
  /// One for each choice: the text that it starts with.
  std::vector<std::string> echoes;
};

std::unique_ptr<ReplyFormat> chat_reply(const ReplyContext& context);
std::unique_ptr<ReplyFormat> completion_reply(const ReplyContext& context);
std::unique_ptr<ReplyFormat> responses_reply(const ReplyContext& context);

}  // namespace ferrule::server
