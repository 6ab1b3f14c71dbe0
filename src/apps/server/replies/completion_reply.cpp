#include "apps/server/replies/wire.h"
#include "base/text.h"

namespace ferrule::server {
namespace {

Wire no_logprobs() {
  return {{"tokens", Wire::array()},
          {"token_logprobs", Wire::array()},
          {"top_logprobs", Wire::array()},
          {"text_offset", Wire::array()}};
}

void append_logprob(const chat::TokenNote& note, std::size_t offset, Wire& lists) {
  lists["tokens"].push_back(note.text);
  lists["token_logprobs"].push_back(note.token.logprob);
  lists["text_offset"].push_back(offset);
  Wire& top = lists["top_logprobs"].emplace_back(Wire::object());
  for (const chat::Odds& odds : note.likeliest)
    top.emplace(base::replace_invalid_utf8(odds.bytes), odds.logprob);
  top.emplace(base::replace_invalid_utf8(note.token.bytes), note.token.logprob);
}

class CompletionReply final : public ChoicesFormat {
 public:
  explicit CompletionReply(const ReplyContext& context)
      : ChoicesFormat(context, {"cmpl-", "text_completion", "text_completion"}),
        echoes_(context.echoes),
        offsets_(echoes_.size()),
        has_logprobs_(context.request.reply.logprobs.has_value()) {}

  void on_start() override {
    for (std::size_t index = 0; index < echoes_.size(); ++index) {
      choice(index).update(
          {{"text", echoes_[index]}, {"logprobs", has_logprobs_ ? no_logprobs() : Wire()}});
      if (!echoes_[index].empty()) send_chunk(index, {{"text", echoes_[index]}});
    }
  }

  void on_piece(std::size_t index, const chat::Piece& piece) override {
    append_text(choice(index)["text"], piece.text);
    Wire logprobs = has_logprobs_ ? no_logprobs() : Wire();
    for (const chat::TokenNote& note : piece.notes) {
      append_logprob(note, offsets_[index], logprobs);
      append_logprob(note, offsets_[index], choice(index)["logprobs"]);
      offsets_[index] += base::count_code_points(note.text);
    }
    send_chunk(index, {{"text", piece.text}, {"logprobs", logprobs}});
  }

  void on_choice_end(std::size_t index, const model::Result& result) override {
    end_choice(index, result, "stop", {{"text", ""}});
  }

 private:
  std::vector<std::string> echoes_;
  std::vector<std::size_t> offsets_;
  bool has_logprobs_;
};

}  // namespace

std::unique_ptr<ReplyFormat> completion_reply(const ReplyContext& context) {
  return std::make_unique<CompletionReply>(context);
}

}  // namespace ferrule::server
