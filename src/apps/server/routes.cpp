#include "apps/server/routes.h"

#include <utility>

#include "apps/server/openapi.h"
#include "apps/server/playground_page.h"
#include "apps/server/replies/wire.h"
#include "apps/server/task.h"
#include "base/digest.h"
#include "base/json_value.h"
#include "base/text.h"

namespace ferrule::server {
namespace {

using base::JsonValue;
using httplib::Request;
using httplib::Response;

constexpr const char* json_type = "application/json";
constexpr std::string_view model_prefix = "/v1/models/";
constexpr const char* model_route = "/v1/models/{model}";

void stream(std::shared_ptr<Generation> generation, Response& response) {
  response.set_header("Cache-Control", "no-cache");
  response.set_header("X-Accel-Buffering", "no");  // Or nginx would collect the events.
  const auto provide = [generation = std::move(generation)](std::size_t, httplib::DataSink& sink) {
    try {
      generation->stream([&](std::string_view events) {
        if (!sink.write(events.data(), events.size())) throw ClientLeft();
      });
    } catch (const ClientLeft&) {
      return false;
    }
    sink.done();
    return true;
  };
  response.set_chunked_content_provider("text/event-stream", provide);
}

}  // namespace

Routes::Routes(Catalog catalog, const ServerOptions& options, Admission& admission,
               Metrics& metrics)
    : catalog_(std::move(catalog)),
      access_(options.access),
      admission_(admission),
      metrics_(metrics),
      schemas_(catalog_.models.front().model.vocabulary()),
      engine_(catalog_.models, options.decoder) {
  add_api("/v1/chat/completions", {read_chat_request, chat_reply});
  add_api("/v1/completions", {read_completion_request, completion_reply});
  add_api("/v1/responses", {read_responses_request, responses_reply});
  for (const ServedTask& task : catalog_.tasks) add_task(task);
  add_models();
  add_pages();
}

const Route* Routes::find(std::string_view path) const {
  // llama-server's clients may leave out the version, or put it before `/health`.
  const std::string with_version = "/v1" + std::string(path);
  for (const std::string_view name : {path.starts_with(model_prefix) ? model_route
                                      : path == "/v1/health"         ? "/health"
                                                                     : path,
                                      std::string_view(with_version)}) {
    if (const auto found = routes_.find(name); found != routes_.end()) return &found->second;
  }
  return nullptr;
}

Route& Routes::add(const std::string& name, const char* method, Route::Handler handle) {
  return routes_[name] = {.name = name, .method = method, .handle = std::move(handle)};
}

Route& Routes::add_get(const std::string& name, const char* type, Content content) {
  return add(name, "GET",
             [type, content = std::move(content)](const Request& request, std::string_view,
                                                  Response& response) {
               response.set_content(content(request), type);
             });
}

std::unique_ptr<Exchange> Routes::admit(const Request& request) {
  const std::size_t key = access_.check_key(request.get_header_value("Authorization"));
  return std::make_unique<Exchange>(admission_, engine_, metrics_, key,
                                    request.is_connection_closed);
}

void Routes::add_api(const std::string& path, const Api& api) {
  add(path, "POST", [this, api](const Request& request, std::string_view body, Response& response) {
    auto generation = std::make_shared<Generation>(api, body, catalog_, schemas_, admit(request));
    if (generation->is_streamed()) return stream(std::move(generation), response);
    response.set_content(generation->whole(), json_type);
  });
}

void Routes::add_task(const ServedTask& task) {
  const auto run = [this, &task](const Request& request, std::string_view body,
                                 Response& response) {
    const bool is_plain_text =
        base::lower_case(request.get_header_value("Content-Type")).starts_with("text/plain");
    response.set_content(run_task(task, body, is_plain_text, catalog_, *admit(request)), json_type);
  };
  add("/tasks/" + task.name, "POST", run);
}

void Routes::add_models() {
  const auto describe = [created = unix_time()](const ServedModel& served) {
    return JsonValue{{"id", served.name},
                     {"object", "model"},
                     {"created", created},
                     {"owned_by", "ferrule"},
                     {"max_model_len", served.model.context_limit()}};
  };
  const JsonValue list{{"object", "list"}, {"data", JsonValue::array(catalog_.models, describe)}};
  add_get("/v1/models", json_type, [list](const Request&) { return list.text(); });
  add_get(model_route, json_type, [this, describe](const Request& request) {
    constexpr std::string_view before = "/models/";
    const std::string name = request.path.substr(request.path.find(before) + before.size());
    return describe(catalog_.models[catalog_.find_model(name)]).text();
  });
}

void Routes::add_pages() {
  const auto health = [this](const Request&) {
    admission_.check_open();
    return R"({"status":"ok"})";
  };
  add_get("/health", json_type, health).needs_key = false;
  add_get("/metrics", "text/plain; version=0.0.4; charset=utf-8",
          [this](const Request&) { return metrics_.render(catalog_.models, engine_.counters()); });
  const std::string document = openapi_document(catalog_.tasks, !access_.api_keys.empty());
  add_get("/openapi.json", json_type, [document](const Request&) { return std::string(document); });

  // The page is fixed and holds no one's text, so its nonce need not be secret.
  const std::string nonce = base::Digest().add(playground_page()).finish();
  const std::string source = "'nonce-" + nonce + "'";
  const std::string policy = "default-src 'none'; script-src " + source + "; style-src " + source +
                             "; connect-src 'self'; img-src data:; base-uri 'none'; form-action "
                             "'none'; frame-ancestors 'none'";
  const auto playground = [policy, page = base::replace_all(playground_page(), "{{nonce}}", nonce)](
                              const Request&, std::string_view, Response& response) {
    response.set_header("Content-Security-Policy", policy);
    response.set_content(page, "text/html; charset=utf-8");
  };
  add("/", "GET", playground).needs_key = false;
}

}  // namespace ferrule::server
