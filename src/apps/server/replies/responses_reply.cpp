// A response is a list of items: reasoning, a message and function calls. One is open at a time,
// and a piece of another kind closes it.

#include <optional>
#include <utility>

#include "apps/server/replies/wire.h"
#include "base/json_value.h"

namespace ferrule::server {
namespace {

using Kind = chat::Piece::Kind;

Wire empty_response(const ReplyContext& context) {
  return {{"id", random_id("resp_")},
          {"object", "response"},
          {"created_at", unix_time()},
          {"status", "in_progress"},
          {"error", nullptr},
          {"incomplete_details", nullptr},
          {"model", context.model},
          {"output", Wire::array()},
          {"usage", nullptr},
          {"store", false},
          {"previous_response_id", nullptr},
          {"truncation", "disabled"}};
}

/// A response repeats the request's settings. They stay text, since they may be large.
std::string settings_of(const ReplyContext& context) {
  std::vector<base::Member> settings{{"instructions", nullptr},
                                     {"max_output_tokens", nullptr},
                                     {"metadata", base::JsonValue::object()},
                                     {"parallel_tool_calls", true},
                                     {"reasoning", nullptr},
                                     {"temperature", context.sampling.temperature},
                                     {"top_p", context.sampling.top_p},
                                     {"text", {{"format", {{"type", "text"}}}}},
                                     {"tool_choice", "auto"},
                                     {"tools", base::JsonValue::array()}};
  for (auto& [name, json] : settings) {
    const base::Json* given = context.body.find(name);
    if (given != nullptr && !given->is(base::Json::Kind::null))
      json = base::JsonValue::raw(base::spaced_json(*given));
  }
  return base::JsonValue(settings).text();
}

/// Neither object is empty.
std::string join_objects(std::string first, std::string_view second) {
  first.back() = ',';
  return first.append(second.substr(1));
}

Wire empty_item(const chat::Piece& first) {
  if (first.kind == Kind::call) {
    return {{"id", random_id("fc_")},        {"type", "function_call"}, {"status", "in_progress"},
            {"call_id", random_id("call_")}, {"name", first.text},      {"arguments", ""}};
  }
  if (first.kind == Kind::reasoning) {
    return {{"id", random_id("rs_")},
            {"type", "reasoning"},
            {"status", "in_progress"},
            {"summary", Wire::array()},
            {"content", Wire::array()}};
  }
  return {{"id", random_id("msg_")},
          {"type", "message"},
          {"status", "in_progress"},
          {"role", "assistant"},
          {"content", Wire::array()}};
}

Wire empty_part(Kind kind) {
  if (kind == Kind::reasoning) return {{"type", "reasoning_text"}, {"text", ""}};
  return {{"type", "output_text"},
          {"text", ""},
          {"annotations", Wire::array()},
          {"logprobs", Wire::array()}};
}

class ResponsesReply final : public ReplyFormat {
 public:
  explicit ResponsesReply(const ReplyContext& context)
      : response_(empty_response(context)), settings_(settings_of(context)) {}

  void on_start() override {
    send_response("created");
    send_response("in_progress");
  }

  void on_piece(std::size_t /*choice*/, const chat::Piece& piece) override {
    if (piece.kind == Kind::call || (piece.kind != Kind::arguments && piece.kind != open_))
      open(piece);
    if (piece.kind == Kind::arguments) {
      append_text(item()["arguments"], piece.text);
      send_of_item("function_call_arguments.delta", {{"delta", piece.text}});
    } else if (piece.kind != Kind::call) {
      add_text(piece);
    }
  }

  void on_choice_end(std::size_t /*choice*/, const model::Result& result) override {
    if (!open_) open({.kind = Kind::content});
    const char* status = is_incomplete(result) ? "incomplete" : "completed";
    close(status);
    response_["status"] = status;
    if (is_incomplete(result)) response_["incomplete_details"] = {{"reason", "max_output_tokens"}};
    add_cuts(result, response_);
  }

  void on_end(const Usage& usage) override {
    response_["usage"] = {{"input_tokens", usage.prompt_tokens},
                          {"input_tokens_details",
                           {{"cached_tokens", usage.cached_tokens},
                            {"cache_write_tokens", usage.prompt_tokens - usage.cached_tokens}}},
                          {"output_tokens", usage.completion_tokens},
                          {"output_tokens_details", {{"reasoning_tokens", usage.reasoning_tokens}}},
                          {"total_tokens", usage.prompt_tokens + usage.completion_tokens}};
    send_response(response_["status"].get<std::string>());
  }

  void on_error(const ApiError& error) override {
    response_["status"] = "failed";
    response_["error"] = {{"code", "server_error"}, {"message", error.what()}};
    send_response("failed");
  }

  [[nodiscard]] std::string whole() const override {
    return join_objects(dump(response_), settings_);
  }

 private:
  Wire& item() { return response_["output"].back(); }
  Wire& part() { return item()["content"].back(); }

  void open(const chat::Piece& first) {
    if (open_) close("completed");
    open_ = first.kind;
    response_["output"].push_back(empty_item(first));
    send("output_item.added", {{"output_index", response_["output"].size() - 1}, {"item", item()}});
    if (first.kind == Kind::call) return;
    item()["content"].push_back(empty_part(first.kind));
    send_of_item("content_part.added", {{"content_index", 0}, {"part", part()}});
  }

  void add_text(const chat::Piece& piece) {
    append_text(part()["text"], piece.text);
    Wire delta{{"content_index", 0}, {"delta", piece.text}};
    if (piece.kind == Kind::content) {
      append_logprobs(piece.notes, part()["logprobs"]);
      append_logprobs(piece.notes, delta["logprobs"] = Wire::array());
    }
    send_of_item(part()["type"].get<std::string>() + ".delta", std::move(delta));
  }

  void close(const char* status) {
    if (open_ == Kind::call) {
      send_of_item("function_call_arguments.done",
                   {{"name", item()["name"]}, {"arguments", item()["arguments"]}});
    } else {
      Wire done{{"content_index", 0}, {"text", part()["text"]}};
      if (open_ == Kind::content) done["logprobs"] = part()["logprobs"];
      send_of_item(part()["type"].get<std::string>() + ".done", std::move(done));
      send_of_item("content_part.done", {{"content_index", 0}, {"part", part()}});
    }
    item()["status"] = status;
    send("output_item.done", {{"output_index", response_["output"].size() - 1}, {"item", item()}});
  }

  void send_of_item(const std::string& name, Wire members) {
    members["item_id"] = item()["id"];
    members["output_index"] = response_["output"].size() - 1;
    send(name, members);
  }

  void send_response(const std::string& name) {
    send_text(name, base::JsonValue{{"response", base::JsonValue::raw(whole())}}.text());
  }
  void send(const std::string& name, const Wire& members) { send_text(name, dump(members)); }

  void send_text(const std::string& name, std::string_view members) {
    const Wire heading{{"type", "response." + name}, {"sequence_number", sent_++}};
    send_event(join_objects(dump(heading), members), "response." + name);
  }

  Wire response_;
  std::string settings_;
  std::optional<Kind> open_;
  std::size_t sent_ = 0;
};

}  // namespace

std::unique_ptr<ReplyFormat> responses_reply(const ReplyContext& context) {
  return std::make_unique<ResponsesReply>(context);
}

}  // namespace ferrule::server
