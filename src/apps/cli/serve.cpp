#include "apps/cli/serve.h"

#include <semaphore.h>

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "base/text.h"

namespace ferrule::cli {
namespace {

server::ServerOptions server_options(const ServeArguments& arguments) {
  server::ServerOptions options = arguments.server;
  options.decoder = arguments.model.decoder;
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

}  // namespace

Exit run_serve(const ServeArguments& arguments) {
  const server::ServerOptions options = server_options(arguments);
  server::Catalog catalog = load_catalog(arguments);
  for (const server::ServedModel& served : catalog.models)
    std::cerr << "Model " << served.name << '\n';
  for (const server::ServedTask& task : catalog.tasks) {
    std::cerr << "POST /tasks/" << task.name << " runs on " << catalog.models[task.model].name
              << '\n';
  }
  const StopSignal stop;
  const server::Server server(std::move(catalog), options);
  const std::string& host = options.access.host;
  std::cerr << "Listening on http://" +
                   (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" +
                   std::to_string(server.port()) + "\n";
  stop.wait();
  std::cerr << "Finishing the requests in hand; a second signal stops at once\n";
  return Exit::ok;
}

}  // namespace ferrule::cli
