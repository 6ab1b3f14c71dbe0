#include "server/task.h"

#include <utility>

#include "records/json_text.h"
#include "records/text.h"
#include "runtime/answer.h"
#include "runtime/errors.h"
#include "server/length_guard.h"
#include "server/requests/options.h"

namespace ferrule::server {
namespace {

struct TaskRequest {
  records::Document document;
  std::string cache_salt{};
};

TaskRequest read_request(std::string_view body, bool is_plain_text) {
  if (is_plain_text) {
    if (!records::is_utf8(body)) throw bad_param("", "is not UTF-8");
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (body.starts_with(byte_order_mark)) body.remove_prefix(byte_order_mark.size());
    return {{.id = "null", .text = std::string(body)}};
  }
  support::Arena arena;
  const Json& json = parse_body(body, arena);
  Fields fields(json);
  TaskRequest request{{.id = "null", .text = as_string(fields.require("text"))}};
  if (const Json* salt = fields.take("cache_salt")) request.cache_salt = read_cache_salt(*salt);
  for (const Json* field : json.children) {
    if (field->key == "text" || field->key == "cache_salt") continue;
    if (field->key != "id") throw unsupported(*field, "a task takes only text, id and cache_salt");
    if (!field->is(Json::Kind::null) && !field->is(Json::Kind::number)) as_string(*field);
    request.document.id = records::spaced_json(*field);
  }
  return request;
}

runtime::Result await_result(Exchange& exchange) {
  while (true) {
    std::vector<Mailbox::Letter> letters = exchange.receive();
    if (!letters.empty()) return std::get<runtime::Result>(std::move(letters.back().content));
  }
}

}  // namespace

std::string run_task(const ServedTask& task, std::string_view body, bool is_plain_text,
                     const Catalog& catalog, Exchange& exchange) {
  auto [document, cache_salt] = read_request(body, is_plain_text);
  extract::ResultRow row{.document = std::move(document)};
  const std::string& text = row.document.text;
  if (records::is_blank(text)) throw bad_param("text", "is blank");
  const runtime::Model& model = catalog.models[task.model].model;
  refuse_if_far_too_long(text, model, "text");
  try {
    const extract::Passages passages = task.extractor.split(text);
    runtime::Request request = task.extractor.request(passages, 0);
    std::vector<Engine::Choice> choices(1);
    choices.front().sharing = exchange.cache_scope(cache_salt)
                                  .share(request.prompt.tokens, model.tokenizer(),
                                         catalog.cache_step, std::span(&task.preamble, 1));
    choices.front().writer = std::make_unique<runtime::Answer>(
        std::move(request), model.tokenizer(),
        runtime::AnswerOptions{.context_limit = model.context_limit()});
    exchange.start(task.model, std::move(choices), 1);
    const std::array parts{task.extractor.read(passages.chunks.front(), await_result(exchange))};
    row.value = task.extractor.join(parts, text);
  } catch (const runtime::ContextError& error) {
    throw bad_param("text", error.what(), "context_length_exceeded");
  } catch (const std::invalid_argument& error) {
    // It has no span for a verbatim field, or none that fits the budget.
    throw bad_param("text", error.what());
  }
  return records::json_object(extract::members_of(row));
}

}  // namespace ferrule::server
