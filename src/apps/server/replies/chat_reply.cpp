#include <array>
#include <cmath>

#include "apps/server/replies/wire.h"
#include "model/names.h"

namespace ferrule::server {
namespace {

using Kind = chat::Piece::Kind;

constexpr auto sources =
    std::to_array<model::Named<chat::Source>>({{"model", chat::Source::model},
                                               {"forced", chat::Source::forced},
                                               {"mask", chat::Source::mask},
                                               {"budget", chat::Source::budget}});

void append_trace(std::span<const chat::TokenNote> notes, Wire& list) {
  for (const chat::TokenNote& note : notes) {
    Wire& entry = list.emplace_back(Wire{{"text", note.text},
                                         {"source", name_in(sources, note.source)},
                                         {"probability", nullptr},
                                         {"wanted", nullptr}});
    if (note.source != chat::Source::forced) entry["probability"] = std::exp(note.token.logprob);
    if (note.wanted)
      entry["wanted"] = {{"text", note.wanted->bytes},
                         {"probability", std::exp(note.wanted->logprob)}};
  }
}

class ChatReply final : public ChoicesFormat {
 public:
  explicit ChatReply(const ReplyContext& context)
      : ChoicesFormat(context, {"chatcmpl-", "chat.completion", "chat.completion.chunk"}),
        count_(context.echoes.size()),
        has_tools_(!context.request.conversation.tools.empty()),
        has_logprobs_(context.request.reply.logprobs.has_value()),
        has_trace_(context.request.reply.trace) {}

  void on_start() override {
    const Wire message{
        {"role", "assistant"}, {"content", has_tools_ ? Wire() : Wire("")}, {"refusal", nullptr}};
    for (std::size_t index = 0; index < count_; ++index) {
      choice(index).update({{"message", message}, {"logprobs", nullptr}});
      add_notes({}, choice(index));
      send_chunk(index, {{"delta", message}});
    }
  }

  void on_piece(std::size_t index, const chat::Piece& piece) override {
    Wire members{{"delta", add_to(choice(index)["message"], piece)}};
    if (piece.kind == Kind::content) {
      add_notes(piece.notes, choice(index));
      add_notes(piece.notes, members);
    }
    send_chunk(index, members);
  }

  void on_choice_end(std::size_t index, const model::Result& result) override {
    Wire& message = choice(index)["message"];
    const bool has_calls = message.contains("tool_calls");
    if (!has_calls) append_text(message["content"], "");
    end_choice(index, result, has_calls ? "tool_calls" : "stop", {{"delta", Wire::object()}});
  }

 private:
  /// Returns the delta.
  static Wire add_to(Wire& message, const chat::Piece& piece) {
    if (piece.kind == Kind::content || piece.kind == Kind::reasoning) {
      const char* key = piece.kind == Kind::content ? "content" : "reasoning_content";
      append_text(message[key], piece.text);
      return {{key, piece.text}};
    }
    Wire& calls = message["tool_calls"];
    Wire delta;
    if (piece.kind == Kind::call) {
      delta = calls.emplace_back(Wire{{"id", random_id("call_")},
                                      {"type", "function"},
                                      {"function", {{"name", piece.text}, {"arguments", ""}}}});
    } else {
      append_text(calls.back()["function"]["arguments"], piece.text);
      delta["function"]["arguments"] = piece.text;
    }
    delta["index"] = calls.size() - 1;
    return {{"tool_calls", Wire::array({delta})}};
  }

  void add_notes(std::span<const chat::TokenNote> notes, Wire& to) const {
    if (has_logprobs_) {
      if (to["logprobs"].is_null())
        to["logprobs"] = {{"content", Wire::array()}, {"refusal", nullptr}};
      append_logprobs(notes, to["logprobs"]["content"]);
    }
    if (has_trace_) append_trace(notes, *to.emplace("token_trace", Wire::array()).first);
  }

  std::size_t count_;
  bool has_tools_;
  bool has_logprobs_;
  bool has_trace_;
};

}  // namespace

std::unique_ptr<ReplyFormat> chat_reply(const ReplyContext& context) {
  return std::make_unique<ChatReply>(context);
}

}  // namespace ferrule::server
