#include "apps/server/task.h"

#include <utility>

#include "apps/server/length_guard.h"
#include "apps/server/requests/options.h"
#include "base/text.h"
#include "extract/pipeline.h"
#include "model/decode/confidence.h"
#include "model/decode/reply_generator.h"
#include "model/errors.h"

namespace ferrule::server {
namespace {

struct TaskRequest {
  documents::Document document;
  std::string cache_salt{};
};

TaskRequest read_request(std::string_view body, bool is_plain_text) {
  if (is_plain_text) {
    if (!base::is_utf8(body)) throw bad_param("", "is not UTF-8");
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (body.starts_with(byte_order_mark)) body.remove_prefix(byte_order_mark.size());
    return {{.text = std::string(body)}};
  }
  support::Arena arena;
  const Json& json = parse_body(body, arena);
  Fields fields(json);
  TaskRequest request{{.text = as_string(fields.require("text"))}};
  if (const Json* salt = fields.take("cache_salt")) request.cache_salt = read_cache_salt(*salt);
  for (const Json* field : json.children) {
    if (field->key == "text" || field->key == "cache_salt") continue;
    if (field->key != "id") throw unsupported(*field, "a task takes only text, id and cache_salt");
    if (!field->is(Json::Kind::null) && !field->is(Json::Kind::number)) as_string(*field);
    request.document.id = *field;
  }
  return request;
}

/// Puts one query at a time to the decode loop that all requests share, so a document of many
/// chunks takes no more of the server than any other.
class SharedBackend final : public model::Backend {
 public:
  SharedBackend(const ServedTask& task, CacheScope scope, std::size_t cache_step,
                Exchange& exchange)
      : task_(task),
        requests_(task.checked.requests),
        scope_(std::move(scope)),
        cache_step_(cache_step),
        exchange_(exchange) {}

  [[nodiscard]] std::size_t count_tokens(std::string_view text) const override {
    return requests_.model().tokenizer().encode_continuation(text).size();
  }
  [[nodiscard]] bool wants_more() const override { return !choice_.generator; }

  model::RequestId submit(const model::Query& query) override {
    const model::Model& model = requests_.model();
    refuse_if_far_too_long(query.source, model, "text");
    model::Request request = requests_.build(query);
    const std::array preambles{task_.checked.extractor->preamble()};
    choice_.sharing =
        scope_.share(request.prompt.tokens, model.tokenizer(), cache_step_, preambles);
    try {
      choice_.generator = std::make_unique<model::ReplyGenerator>(
          std::move(request), model.tokenizer(), model.context_limit());
    } catch (const model::ContextError& error) {
      throw bad_param("text", error.what(), "context_length_exceeded");
    } catch (const BudgetError& error) {
      throw bad_param("text", error.what());  // No span for a verbatim field fits the budget.
    }
    return {};
  }

  std::vector<model::Result> step() override {
    model::Result result = exchange_.ask(task_.model, std::exchange(choice_, {}));
    result.id = {};
    result.beliefs = model::beliefs_in(result, requests_.model().vocabulary());
    return {std::move(result)};
  }

 private:
  const ServedTask& task_;
  model::RequestBuilder requests_;
  CacheScope scope_;
  std::size_t cache_step_;
  Exchange& exchange_;
  Engine::Choice choice_{};
};

}  // namespace

std::string run_task(const ServedTask& task, std::string_view body, bool is_plain_text,
                     const Catalog& catalog, Exchange& exchange) {
  auto [document, cache_salt] = read_request(body, is_plain_text);
  if (base::is_blank(document.text)) throw bad_param("text", "is blank");
  extract::Pipeline pipeline(std::make_unique<SharedBackend>(task, exchange.cache_scope(cache_salt),
                                                             catalog.cache_step, exchange));
  pipeline.add(std::move(document), task.checked.extractor);
  std::vector<extract::ResultRow> rows;
  while (rows.empty()) rows = pipeline.step();
  if (const std::string& error = rows.front().document.error; !error.empty())
    throw bad_param("text", error);
  exchange.count_reply();
  return extract::to_json(rows.front()).text();
}

}  // namespace ferrule::server
