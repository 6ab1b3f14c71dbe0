#include "apps/server/replies/wire.h"

#include <ctime>
#include <random>
#include <utility>

#include "extract/result_row.h"

namespace ferrule::server {
namespace {

Wire logprob_of(const chat::Odds& odds) {
  return {{"token", odds.bytes},
          {"logprob", odds.logprob},
          {"bytes", std::vector<unsigned char>(odds.bytes.begin(), odds.bytes.end())}};
}

}  // namespace

std::string dump(const Wire& value) {
  return value.dump(-1, ' ', false, Wire::error_handler_t::replace);
}

std::string random_id(std::string_view prefix) {
  std::random_device random;
  std::string id(prefix);
  for (int word = 0; word < 3; ++word) {
    const std::uint32_t bits = random();
    for (int shift = 0; shift < 32; shift += 4) id += "0123456789abcdef"[bits >> shift & 15];
  }
  return id;
}

std::int64_t unix_time() { return std::time(nullptr); }

void append_logprobs(std::span<const chat::TokenNote> notes, Wire& list) {
  for (const chat::TokenNote& note : notes) {
    Wire& top = list.emplace_back(logprob_of(note.token))["top_logprobs"] = Wire::array();
    for (const chat::Odds& odds : note.likeliest) top.push_back(logprob_of(odds));
  }
}

void append_text(Wire& text, std::string_view more) {
  if (text.is_null()) text = "";
  text.get_ref<std::string&>() += more;
}

bool is_incomplete(const model::Result& result) {
  return !result.cut_short.empty() || !result.altered.empty();
}

void add_cuts(const model::Result& result, Wire& to) {
  const std::vector<extract::Cut> cuts = extract::cuts_of(result);
  if (!cuts.empty()) to["cut"] = Wire::parse(extract::cuts_as_json(cuts).text());
}

ChoicesFormat::ChoicesFormat(const ReplyContext& context, const Names& names)
    : names_(names),
      streams_usage_(context.request.stream_usage),
      heading_{{"id", random_id(names.id_prefix)},
               {"object", ""},
               {"created", unix_time()},
               {"model", context.model}} {
  for (std::size_t index = 0; index < context.echoes.size(); ++index)
    choices_.push_back({{"index", index}});
}

Wire ChoicesFormat::with_heading(const char* object, Wire choices) const {
  Wire reply = heading_;
  reply["object"] = object;
  reply["choices"] = std::move(choices);
  if (streams_usage_ || !usage_.is_null()) reply["usage"] = usage_;
  return reply;
}

void ChoicesFormat::send_chunk(std::size_t index, const Wire& members) {
  Wire only{{"index", index}, {"logprobs", nullptr}, {"finish_reason", nullptr}};
  only.update(members);
  send_event(dump(with_heading(names_.chunk, Wire::array({std::move(only)}))));
}

void ChoicesFormat::end_choice(std::size_t index, const model::Result& result, const char* reason,
                               Wire members) {
  Wire ending{{"finish_reason", is_incomplete(result) ? "length" : reason}};
  add_cuts(result, ending);
  choice(index).update(ending);
  members.update(ending);
  send_chunk(index, members);
}

void ChoicesFormat::on_end(const Usage& usage) {
  usage_ = {{"prompt_tokens", usage.prompt_tokens},
            {"completion_tokens", usage.completion_tokens},
            {"total_tokens", usage.prompt_tokens + usage.completion_tokens},
            {"prompt_tokens_details", {{"cached_tokens", usage.cached_tokens}}},
            {"completion_tokens_details", {{"reasoning_tokens", usage.reasoning_tokens}}}};
  if (streams_usage_) send_event(dump(with_heading(names_.chunk, Wire::array())));
  send_event("[DONE]");
}

void ChoicesFormat::on_error(const ApiError& error) { send_event(error.json()); }

std::string ChoicesFormat::whole() const { return dump(with_heading(names_.whole, choices_)); }

}  // namespace ferrule::server
