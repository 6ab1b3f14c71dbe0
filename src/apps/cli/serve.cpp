#include <semaphore.h>

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "apps/cli/options.h"
#include "apps/cli/serve_catalog.h"
#include "apps/server/server.h"

namespace ferrule::cli {
namespace {

constexpr const char* serve_example = R"(Example:
  ferrule serve -m HuggingFaceTB/SmolLM2-360M-Instruct \
    --task 'listing={item: string, price: number?}')";

struct ServeArguments {
  CatalogArguments catalog{};
  server::ServerOptions server{};
  bool without_key = false;
};

server::ServerOptions server_options(const ServeArguments& arguments) {
  server::ServerOptions options = arguments.server;
  options.decoder = arguments.catalog.model.decoder;
  server::Access& access = options.access;
  std::vector<std::string>& keys = access.api_keys;
  if (const char* lines = std::getenv("FERRULE_API_KEY");
      lines && keys.empty() && !arguments.without_key) {
    // A file often ends in a line break.
    for (const std::string_view line : base::split(base::trim(lines), '\n'))
      keys.emplace_back(line);
  }
  for (std::string& key : keys) {
    key = std::string(base::trim(key));
    // An empty one is a variable that was not set.
    if (key.empty()) throw std::invalid_argument("the API key is empty");
  }
  if (!access.is_local() && keys.empty() && !arguments.without_key) {
    throw std::invalid_argument("other machines can reach " + access.host +
                                ", so set FERRULE_API_KEY, or pass --no-api-key to let anyone in");
  }
  return options;
}

/// From its construction on, the first SIGTERM or SIGINT only ends `wait`. A second one kills.
class StopSignal {
 public:
  StopSignal() {
    sem_init(&arrival, 0, 0);
    handle_with([](int) {
      handle_with(SIG_DFL);
      sem_post(&arrival);
    });
  }

  void wait() const {
    while (sem_wait(&arrival) != 0) continue;
  }

 private:
  static void handle_with(void (*handler)(int)) {
    std::signal(SIGTERM, handler);
    std::signal(SIGINT, handler);
  }

  static inline sem_t arrival;
};

Exit run_serve(const ServeArguments& arguments) {
  const server::ServerOptions options = server_options(arguments);
  server::Catalog catalog = load_catalog(arguments.catalog);
  for (const server::ServedModel& served : catalog.models)
    std::cerr << "Model " << served.name << '\n';
  for (const server::ServedTask& task : catalog.tasks) {
    std::cerr << "POST /tasks/" << task.name << " runs on " << catalog.models[task.model].name
              << '\n';
  }
  const StopSignal stop;
  const std::string& host = options.access.host;
  const std::string address = host.find(':') == std::string::npos ? host : "[" + host + "]";
  server::serve(std::move(catalog), options, [&](int port) {
    std::cerr << "Listening on http://" + address + ":" + std::to_string(port) + "\n";
    stop.wait();
    std::cerr << "Finishing the requests in hand; a second signal stops at once\n";
  });
  return Exit::ok;
}

void add_access(Command command, ServeArguments& arguments) {
  server::Access& access = arguments.server.access;
  command.text("--host", "ADDRESS", access.host, "The address to listen on (default: 127.0.0.1)");
  command.number("--port", arguments.server.port, between<std::uint16_t>(0, UINT16_MAX),
                 "0 takes a free one (default: 8080)");
  const Option key = command.list("--api-key", "KEY", access.api_keys,
                                  "What a client must send (default: each line of FERRULE_API_KEY, "
                                  "which other users cannot see)");
  command.flag("--no-api-key", arguments.without_key, "Serve without a key, even beyond loopback")
      .exclude(key);
  command.list("--allow-host", "NAME", access.allowed_hosts,
               "A Host header to take on loopback, from a proxy");
  command.list("--allow-origin", "URL", access.allowed_origins,
               "A site whose pages may call the server");
}

void add_limits(Command command, CatalogArguments& catalog, server::ServerOptions& server) {
  model::DecoderOptions& decoder = catalog.model.decoder;
  command.number("--parallel", decoder.max_sequences, between(1, 256),
                 "Replies that run at once (default: 16)");
  command.number("--queue", server.max_queue, between(0, 4096),
                 "Replies that may wait; more get 429 (default: 64)");
  command.number("--context", catalog.model.max_context, counts,
                 "The most tokens in a prompt and its reply (default: the model's)");
  command.number("--cache-tokens", decoder.shared_context, counts,
                 "The KV cache that running replies share (default: 8192)");
  command.number("--cache-step", catalog.cache_step, counts,
                 "Inside a message, prompts are reused in steps of N tokens (default: 64)");
  command.number("--arrival-timeout", server.arrival_timeout, between(1, 3600),
                 "The seconds in which a whole request must arrive (default: 30)");
  command.number("--max-body", server.max_body_mib, between(1, 16),
                 "The largest request, in MiB (default: 4)");
}

}  // namespace

void add_serve(Command parent) {
  auto [command, arguments] = parent.subcommand(
      "serve", "Serve a model behind an OpenAI-compatible API", serve_example, run_serve);
  CatalogArguments& catalog = arguments.catalog;
  add_model_name(command, catalog.model.name);
  command.text("--name", "NAME", catalog.served_name,
               "What the API calls the model (default: its id, or its file's name)");
  command.list("--adapter", "[NAME=]PATH", catalog.adapters,
               "A LoRA adapter, served as a further model");
  command.list("--task", "NAME=SCHEMA", catalog.tasks,
               "Adds POST /tasks/NAME, which extracts from a document");
  add_access(command, arguments);
  add_limits(command, catalog, arguments.server);
  add_schema_settings(command, catalog.schemas);
  add_chunk_tokens(command, catalog.model.chunk_tokens);
  add_generation_options(command, catalog.model);
  command.find("--max-tokens").describe("The budget of a task, and of a request that sets none");
  command.find("--temperature")
      .describe("Of a task (default: 0), and of a request that sets none (default: 1)");
}

}  // namespace ferrule::cli
