#include "server/task.h"

#include <utility>

#include "records/json_text.h"
#include "records/text.h"
#include "runtime/answer.h"
#include "runtime/errors.h"
#include "server/length_guard.h"
#include "server/requests/fields.h"

namespace ferrule::server {
namespace {

records::Document read_document(std::string_view body, bool is_plain_text) {
  if (is_plain_text) {
    if (!records::is_utf8(body)) throw bad_param("", "is not UTF-8");
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (body.starts_with(byte_order_mark)) body.remove_prefix(byte_order_mark.size());
    return {.id = "null", .text = std::string(body)};
  }
  support::Arena arena;
  const Json& json = parse_body(body, arena);
  records::Document document{.id = "null", .text = as_string(Fields(json).require("text"))};
  for (const Json* field : json.children) {
    if (field->key == "text") continue;
    if (field->key != "id") throw unsupported(*field, "a task takes only text and id");
    if (!field->is(Json::Kind::null) && !field->is(Json::Kind::number)) as_string(*field);
    document.id = records::spaced_json(*field);
  }
  return document;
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
  extract::ResultRow row{.document = read_document(body, is_plain_text)};
  const std::string& text = row.document.text;
  if (records::is_blank(text)) throw bad_param("text", "is blank");
  const runtime::Model& model = catalog.models[task.model].model;
  refuse_if_far_too_long(text, model, "text");
  try {
    const extract::Passages passages = task.extractor.split(text);
    std::vector<std::unique_ptr<runtime::Writer>> writers;
    writers.push_back(std::make_unique<runtime::Answer>(
        task.extractor.request(passages, 0), model.tokenizer(),
        runtime::AnswerOptions{.context_limit = model.context_limit()}));
    exchange.start(task.model, std::move(writers), 1);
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
