#include "apps/cli/options.h"
#include "apps/cli/serve.h"

namespace ferrule::cli {
namespace {

constexpr const char* example = R"(Example:
  ferrule serve -m HuggingFaceTB/SmolLM2-360M-Instruct \
    --task 'listing={item: string, price: number?}')";

void add_access(CLI::App& command, ServeArguments& arguments) {
  server::Access& access = arguments.server.access;
  command.add_option("--host", access.host, "The address to listen on (default: 127.0.0.1)")
      ->type_name("ADDRESS");
  add_number<std::uint16_t>(command, "--port", arguments.server.port,
                            {0, UINT16_MAX, "a whole number from 0 to 65535"},
                            "0 takes a free one (default: 8080)");
  CLI::Option* key = add_list(command, "--api-key", access.api_keys, "KEY",
                              "What a client must send (default: each line of FERRULE_API_KEY, "
                              "which other users cannot see)");
  command
      .add_flag("--no-api-key", arguments.without_key, "Serve without a key, even beyond loopback")
      ->excludes(key);
  add_list(command, "--allow-host", access.allowed_hosts, "NAME",
           "A Host header to take on loopback, from a proxy");
  add_list(command, "--allow-origin", access.allowed_origins, "URL",
           "A site whose pages may call the server");
}

void add_limits(CLI::App& command, ServeArguments& arguments) {
  model::DecoderOptions& decoder = arguments.model.decoder;
  add_number<std::size_t>(command, "--parallel", decoder.max_sequences,
                          {1, 256, "a whole number from 1 to 256"},
                          "Replies that run at once (default: 16)");
  add_number<std::size_t>(command, "--queue", arguments.server.max_queue,
                          {0, 4096, "a whole number from 0 to 4096"},
                          "Replies that may wait; more get 429 (default: 64)");
  add_number(command, "--context", arguments.max_context, counts,
             "The most tokens in a prompt and its reply (default: the model's)");
  add_number(command, "--cache-tokens", decoder.shared_context, counts,
             "The KV cache that running replies share (default: 8192)");
  add_number(command, "--cache-step", arguments.cache_step, counts,
             "Inside a message, prompts are reused in steps of N tokens (default: 64)");
  add_number<std::size_t>(command, "--arrival-timeout", arguments.server.arrival_timeout,
                          {1, 3600, "a whole number from 1 to 3600"},
                          "The seconds in which a whole request must arrive (default: 30)");
  add_number<std::size_t>(command, "--max-body", arguments.server.max_body_mib,
                          {1, 16, "a whole number from 1 to 16"},
                          "The largest request, in MiB (default: 4)");
}

}  // namespace

void add_serve(CLI::App& app, Command& chosen) {
  auto [command, arguments] =
      add_command(app, "serve", "Serve a model behind an OpenAI-compatible API", run_serve, chosen);
  add_model_name(command, arguments.model.name);
  command
      .add_option("--name", arguments.served_name,
                  "What the API calls the model (default: its id, or its file's name)")
      ->type_name("NAME");
  add_list(command, "--adapter", arguments.adapters, "[NAME=]PATH",
           "A LoRA adapter, served as a further model");
  add_list(command, "--task", arguments.tasks, "NAME=SCHEMA",
           "Adds POST /tasks/NAME, which extracts from a document");
  add_access(command, arguments);
  add_limits(command, arguments);
  add_schema_settings(command, arguments.schemas);
  add_chunk_tokens(command, arguments.model.chunk_tokens);
  add_generation_options(command, arguments.model);
  command.get_option("--max-tokens")
      ->description("The budget of a task, and of a request that sets none");
  command.get_option("--temperature")
      ->description("Of a task (default: 0), and of a request that sets none (default: 1)");
  command.footer(example);
}

}  // namespace ferrule::cli
