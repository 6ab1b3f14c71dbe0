#include "apps/server/exchange.h"

#include <iostream>
#include <utility>

namespace ferrule::server {
namespace {

/// How soon a client that has left is noticed.
constexpr std::chrono::milliseconds poll_interval{50};

}  // namespace

Exchange::Exchange(Admission& admission, Engine& engine, Metrics& metrics, std::size_t key,
                   std::function<bool()> client_has_left)
    : ticket_(admission),
      engine_(engine),
      metrics_(metrics),
      key_(key),
      client_has_left_(std::move(client_has_left)) {}

Exchange::~Exchange() {
  mailbox_->abandon();
  if (!is_done() && !has_failed_) metrics_.count_disconnect();
}

void Exchange::check_wanted() const {
  if (client_has_left_()) throw ClientLeft();
}

chat::Sink Exchange::sink_for(std::size_t choice) const {
  return [mailbox = mailbox_, choice](chat::Piece piece) {
    mailbox->post({choice, std::move(piece)});
  };
}

void Exchange::start(std::size_t model, std::vector<Engine::Choice> choices,
                     std::size_t choices_per_prompt) {
  open_choices_ = choices.size();
  choices_per_prompt_ = choices_per_prompt;
  engine_.submit({model, std::move(choices), mailbox_});
}

std::vector<Mailbox::Letter> Exchange::receive() {
  std::vector<Mailbox::Letter> letters = take_letters();
  if (is_done()) count_reply();
  return letters;
}

model::Result Exchange::ask(std::size_t model, Engine::Choice choice) {
  std::vector<Engine::Choice> choices;
  choices.push_back(std::move(choice));
  start(model, std::move(choices), 1);
  std::vector<Mailbox::Letter> letters;
  while (letters.empty()) letters = take_letters();
  return std::get<model::Result>(std::move(letters.back().content));
}

void Exchange::count_reply() {
  metrics_.count_reply(usage_, cut_short_, std::chrono::steady_clock::now() - arrival_);
}

std::vector<Mailbox::Letter> Exchange::take_letters() {
  check_wanted();
  std::vector<Mailbox::Letter> letters = mailbox_->take(poll_interval);
  const Metrics::Seconds elapsed = std::chrono::steady_clock::now() - arrival_;
  for (const auto& [choice, content] : letters) {
    if (const auto* result = std::get_if<model::Result>(&content)) {
      count(choice, *result);
    } else if (!std::exchange(has_output_, true)) {
      metrics_.count_first_token(elapsed);
    }
  }
  return letters;
}

void Exchange::count(std::size_t choice, const model::Result& result) {
  if (!result.error.empty()) {
    has_failed_ = true;
    std::cerr << "ferrule: a request failed: " + result.error + "\n";
    throw ApiError(Status::internal_error, "model_error", result.error);
  }
  --open_choices_;
  if (choice % choices_per_prompt_ == 0) {
    usage_.prompt_tokens += result.prompt_tokens;
    usage_.cached_tokens += result.reused_tokens;
  }
  usage_.completion_tokens += result.tokens.size();
  usage_.reasoning_tokens += result.reasoning_tokens;
  cut_short_ += result.cut_short.empty() ? 0 : 1;
}

}  // namespace ferrule::server
