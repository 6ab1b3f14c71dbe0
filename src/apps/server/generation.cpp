#include "apps/server/generation.h"

#include <random>
#include <utility>

#include "apps/server/planner.h"
#include "apps/server/requests/fields.h"
#include "model/errors.h"

namespace ferrule::server {
namespace {

/// Proxies drop a connection that is silent for long, as one in the queue is.
constexpr std::chrono::seconds heartbeat_interval{15};

std::vector<Engine::Choice> make_choices(const Plan& plan, std::size_t count,
                                         const model::Model& model, const Exchange& exchange) {
  std::vector<Engine::Choice> choices;
  for (const auto& [prompt, sharing] : plan.prompts) {
    model::ReplyOptions options = plan.reply;
    for (std::size_t i = 0; i < count; ++i) {
      exchange.check_wanted();
      auto generator = std::make_unique<model::ReplyGenerator>(prompt, options, model.tokenizer(),
                                                               model.context_limit(),
                                                               exchange.sink_for(choices.size()));
      choices.push_back({std::move(generator), sharing});
      // Adding one would give the next seed's first choice.
      if (auto& seed = options.generation.sampling.seed) seed = std::mt19937_64(~*seed)();
    }
  }
  return choices;
}

std::vector<std::string> echoes_of(const ApiRequest& request, const model::Tokenizer& tokenizer) {
  std::vector<std::string> echoes(std::max<std::size_t>(request.prompts.size(), 1) *
                                  request.choices);
  for (std::size_t i = 0; request.echo && i < echoes.size(); ++i) {
    const RawPrompt& prompt = request.prompts[i / request.choices];
    if (const auto* text = std::get_if<std::string>(&prompt)) {
      echoes[i] = *text;
    } else {
      for (const TokenId token : std::get<1>(prompt)) echoes[i] += tokenizer.spelling(token);
    }
  }
  return echoes;
}

}  // namespace

Generation::Generation(const Api& api, std::string_view body, const Catalog& catalog,
                       SchemaCache& schemas, std::unique_ptr<Exchange> exchange)
    : exchange_(std::move(exchange)) {
  support::Arena arena;
  const Json& json = parse_body(body, arena);
  const ApiRequest request = api.read(json);
  is_streamed_ = request.stream;
  const std::size_t model = catalog.find_model(request.model);
  const ServedModel& served = catalog.models[model];
  exchange_->expect_choices(std::max<std::size_t>(request.prompts.size(), 1) * request.choices);
  try {
    const Planner planner{.catalog = catalog,
                          .served = served,
                          .schemas = schemas,
                          .scope = exchange_->cache_scope(request.cache_salt),

                          .check_wanted = [&] { exchange_->check_wanted(); }};
    const Plan plan = planner.plan(request);
    auto choices = make_choices(plan, request.choices, served.model, *exchange_);
    format_ = api.format({json, request, served.name, plan.reply.generation.sampling,
                          echoes_of(request, served.model.tokenizer())});
    format_->on_start();
    exchange_->start(model, std::move(choices), request.choices);
  } catch (const BudgetError& error) {
    throw bad_param(request.budget_param, error.what(), "budget_too_small");
  } catch (const model::ContextError& error) {
    throw bad_param(request.input_param, error.what(), "context_length_exceeded");
  } catch (const model::PromptError& error) {
    throw bad_param(request.input_param, error.what());
  } catch (const std::invalid_argument& error) {
    // The shortest value is too long for any budget.
    throw bad_param(request.schema ? request.schema->param : "tools", error.what(),
                    "invalid_json_schema");
  }
}

std::string Generation::next_events() {
  for (const auto& [choice, content] : exchange_->receive()) {
    if (const auto* piece = std::get_if<chat::Piece>(&content)) {
      format_->on_piece(choice, *piece);
    } else {
      format_->on_choice_end(choice, std::get<model::Result>(content));
    }
  }
  if (exchange_->is_done()) format_->on_end(exchange_->usage());
  return format_->take_events();
}

void Generation::stream(const std::function<void(std::string_view)>& send) {
  send(format_->take_events());
  try {
    for (auto last_sent = std::chrono::steady_clock::now(); !exchange_->is_done();) {
      const std::string events = next_events();
      const auto now = std::chrono::steady_clock::now();
      if (events.empty() && now - last_sent < heartbeat_interval) continue;
      send(events.empty() ? ": waiting\n\n" : events);
      last_sent = now;
    }
  } catch (const ApiError& error) {
    format_->on_error(error);
    send(format_->take_events());
  }
}

std::string Generation::whole() {
  while (!exchange_->is_done()) next_events();
  return format_->whole();
}

}  // namespace ferrule::server
