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

std::vector<Engine::Choice> make_turns(const Plan& plan, std::size_t choices,
                                       const model::Model& model, const Exchange& exchange) {
  std::vector<Engine::Choice> turns;
  for (const auto& [prompt, sharing] : plan.prompts) {
    model::ReplyOptions options = plan.turn;
    for (std::size_t i = 0; i < choices; ++i) {
      exchange.check_wanted();
      auto turn = std::make_unique<model::ReplyGenerator>(prompt, options, model.tokenizer(),
                                                          model.context_limit(),
                                                          exchange.sink_for(turns.size()));
      turns.push_back({std::move(turn), sharing});
      // Adding one would give the next seed's first choice.
      if (auto& seed = options.generation.sampling.seed) seed = std::mt19937_64(~*seed)();
    }
  }
  return turns;
}

std::vector<std::string> echoes_of(const ApiRequest& order, const model::Tokenizer& tokenizer) {
  std::vector<std::string> echoes(std::max<std::size_t>(order.prompts.size(), 1) * order.choices);
  for (std::size_t i = 0; order.echo && i < echoes.size(); ++i) {
    const RawPrompt& prompt = order.prompts[i / order.choices];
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
  const ApiRequest order = api.read(json);
  is_streamed_ = order.stream;
  const std::size_t model = catalog.find_model(order.model);
  const ServedModel& served = catalog.models[model];
  exchange_->expect_choices(std::max<std::size_t>(order.prompts.size(), 1) * order.choices);
  try {
    const Planner planner{.catalog = catalog,
                          .served = served,
                          .schemas = schemas,
                          .scope = exchange_->cache_scope(order.cache_salt),

                          .check_wanted = [&] { exchange_->check_wanted(); }};
    const Plan plan = planner.plan(order);
    auto turns = make_turns(plan, order.choices, served.model, *exchange_);
    format_ = api.format({json, order, served.name, plan.turn.generation.sampling,
                          echoes_of(order, served.model.tokenizer())});
    exchange_->start(model, std::move(turns), order.choices);
  } catch (const BudgetError& error) {
    throw bad_param(order.budget_param, error.what(), "budget_too_small");
  } catch (const model::ContextError& error) {
    throw bad_param(order.input_param, error.what(), "context_length_exceeded");
  } catch (const model::PromptError& error) {
    throw bad_param(order.input_param, error.what());
  } catch (const std::invalid_argument& error) {
    // The shortest value is too long for any budget.
    throw bad_param(order.schema ? order.schema->param : "tools", error.what(),
                    "invalid_json_schema");
  }
}

std::string Generation::next_events() {
  std::string events;
  for (const auto& [choice, content] : exchange_->receive()) {
    const auto* piece = std::get_if<chat::Piece>(&content);
    events += piece ? format_->on_piece(choice, *piece)
                    : format_->on_choice_end(choice, std::get<model::Result>(content));
  }
  if (exchange_->is_done()) events += format_->on_end(exchange_->usage());
  return events;
}

void Generation::stream(const std::function<void(std::string_view)>& send) {
  send(format_->on_start());
  try {
    for (auto last_sent = std::chrono::steady_clock::now(); !exchange_->is_done();) {
      const std::string events = next_events();
      const auto now = std::chrono::steady_clock::now();
      if (events.empty() && now - last_sent < heartbeat_interval) continue;
      send(events.empty() ? ": waiting\n\n" : events);
      last_sent = now;
    }
  } catch (const ApiError& error) {
    send(format_->on_error(error));
  }
}

std::string Generation::whole() {
  format_->on_start();
  while (!exchange_->is_done()) next_events();
  return format_->whole();
}

}  // namespace ferrule::server
