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

std::vector<model::Model> models_of(const Catalog& catalog) {
  std::vector<model::Model> models;
  models.reserve(catalog.models.size());
  for (const ServedModel& served : catalog.models) models.push_back(served.model);
  return models;
}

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
      engine_(models_of(catalog_), options.decoder) {
  add_api("/v1/chat/completions", {read_chat_request, chat_reply});
  add_api("/v1/completions", {read_completion_request, completion_reply});
  add_api("/v1/responses", {read_responses_request, responses_reply});
  for (const ServedTask& task : catalog_.tasks) add_task(task);
  add_models();
  add_pages(!access_.api_keys.empty());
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

void Routes::add(Route route) {
  const std::string name = route.name;
  routes_.emplace(name, std::move(route));
}

std::unique_ptr<Exchange> Routes::admit(const Request& request) {
  const std::size_t key = access_.check_key(request.get_header_value("Authorization"));
  return std::make_unique<Exchange>(admission_, engine_, metrics_, key,
                                    request.is_connection_closed);
}

void Routes::add_api(const std::string& path, const Api& api) {
  add({path, "POST",
       [this, api](const Request& request, std::string_view body, Response& response) {
         auto generation =
             std::make_shared<Generation>(api, body, catalog_, schemas_, admit(request));
         if (generation->is_streamed()) return stream(std::move(generation), response);
         response.set_content(generation->whole(), json_type);
       }});
}

void Routes::add_task(const ServedTask& task) {
  add({"/tasks/" + task.name, "POST",
       [this, &task](const Request& request, std::string_view body, Response& response) {
         const bool is_plain_text =
             base::lower_case(request.get_header_value("Content-Type")).starts_with("text/plain");
         response.set_content(run_task(task, body, is_plain_text, catalog_, *admit(request)),
                              json_type);
       }});
}

void Routes::add_models() {
  std::vector<JsonValue> entries;
  entries.reserve(catalog_.models.size());
  for (const ServedModel& served : catalog_.models) {
    entries.push_back({{"id", served.name},
                       {"object", "model"},
                       {"created", unix_time()},
                       {"owned_by", "ferrule"},
                       {"max_model_len", served.model.context_limit()}});
  }
  add({"/v1/models", "GET", [entries](const Request&, std::string_view, Response& response) {
         response.set_content(JsonValue{{"object", "list"}, {"data", entries}}.text(), json_type);
       }});
  add({model_route, "GET",
       [this, entries](const Request& request, std::string_view, Response& response) {
         const std::string name = request.path.substr(request.path.find("/models/") +
                                                      std::string_view("/models/").size());
         response.set_content(entries[catalog_.find_model(name)].text(), json_type);
       }});
}

void Routes::add_pages(bool has_key) {
  const auto health = [this](const Request&, std::string_view, Response& response) {
    admission_.check_open();
    response.set_content(R"({"status":"ok"})", json_type);
  };
  add({.name = "/health", .method = "GET", .handle = health, .needs_key = false});
  add({"/metrics", "GET", [this](const Request&, std::string_view, Response& response) {
         response.set_content(metrics_.render(catalog_.models, engine_.counters()),
                              "text/plain; version=0.0.4; charset=utf-8");
       }});
  add({"/openapi.json", "GET",
       [document = openapi_document(catalog_.tasks, has_key)](const Request&, std::string_view,
                                                              Response& response) {
         response.set_content(document, json_type);
       }});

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
  add({.name = "/", .method = "GET", .handle = playground, .needs_key = false});
}

}  // namespace ferrule::server
