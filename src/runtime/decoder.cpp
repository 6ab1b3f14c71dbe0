// Continuous batching. A request is a list of tokens, of which its slot holds a prefix; a batch
// takes what it can of the rest of each list. So prompts, chosen tokens and forced text all
// go the same way, and a request that loses its slot loses only computation. A draft may
// follow the list; the slot then forgets whatever part of it the model did not choose.
//
// Room in the KV cache is not reserved for whole budgets, which few answers use. When it runs out,
// the cache drops finished requests, then grows, then sends the youngest request in the batch back
// to wait. The last one never waits, so every request ends.
//
// An isolated request chooses on another thread. If the batch cannot wait for it, it stands aside
// with its slot, and nothing reads its writer until the choice is made.

#include "runtime/decoder.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <deque>
#include <list>
#include <numeric>
#include <optional>
#include <string>
#include <utility>

#include "runtime/answer.h"
#include "runtime/backend.h"
#include "runtime/choices.h"
#include "runtime/context.h"
#include "runtime/draft.h"
#include "runtime/guesser.h"
#include "runtime/slots.h"

namespace ferrule::runtime {
namespace {

using namespace std::chrono_literals;

/// The room for its answer that a request needs before it starts.
constexpr std::size_t answer_headroom = 64;
/// A shorter prefix is cheaper to compute twice than to wait a step for.
constexpr std::size_t prefix_worth_waiting_for = 8;
/// What a pass through the model costs beyond its tokens, in tokens: it reads all the weights.
constexpr double pass_cost = 2;
constexpr std::size_t max_choices_in_a_draft = 8;
/// Bounds the memory for logits.
constexpr std::size_t max_drafted_choices = 64;

/// The longest that a batch waits for its requests to choose.
constexpr auto patience = 50ms;
/// A request whose choices take longer on average gets no patience, and no drafts.
constexpr auto fair_time_to_choose = 5ms;

/// Isolated requests have someone waiting for their first token. So prompts that have this little
/// left get a batch to themselves, which costs the others only a pass.
constexpr std::size_t prompt_that_goes_first = 128;

struct Job {
  RequestId id;
  std::unique_ptr<Writer> writer;
  SlotId slot{};
  Draft draft{};
  std::optional<std::size_t> reused_tokens{};
  /// Its part of the last batch, and the choices that come of it.
  BatchPart part{};
  std::future<Choices> choices{};
  std::chrono::nanoseconds time_in_hand = patience;
  bool is_cancelled = false;

  [[nodiscard]] bool is_slow() const { return time_in_hand < 0ns; }
};

/// The last token always goes through the model, since its logits are needed.
std::span<const TokenId> reusable_part(const Job& job) {
  return job.writer->tokens().first(job.writer->tokens().size() - 1);
}

std::size_t longest_shared_prefix(std::span<const TokenId> tokens, std::span<const Job> jobs) {
  std::size_t longest = 0;
  for (const Job& job : jobs) {
    longest = std::max(longest, common_prefix(tokens, job.writer->tokens()));
  }
  return longest;
}

/// Adds as much of `draft` as fits, and returns the number of its choices that did.
std::size_t add_draft(BatchPart& part, const Draft& draft, std::size_t max_tokens,
                      std::size_t max_choices) {
  const std::size_t last = part.tokens.size() - 1;
  std::size_t added = 0;
  for (; added < std::min(draft.choices.size(), max_choices); ++added) {
    if (draft.choices[added] > max_tokens) break;
    part.outputs.push_back(last + draft.choices[added]);
  }
  const std::span<const TokenId> tokens = std::span(draft.tokens).first(part.outputs.back() - last);
  part.tokens.insert(part.tokens.end(), tokens.begin(), tokens.end());
  return added;
}

}  // namespace

class Decoder::Loop {
 public:
  Loop(const Model& model, const DecoderOptions& options)
      : model_(model),
        options_(options),
        context_(model, {.slots = options.max_sequences,
                         .threads = options.threads > 0 ? options.threads : usable_cores(),
                         .max_outputs = options.max_sequences + max_drafted_choices}),
        slots_(context_, options.max_sequences),
        largest_context_(model.context_limit()) {
    if (options.feed_drafts && context_.can_drop_tails()) guesser_.emplace();
  }

  RequestId submit(Request request) {
    const std::size_t prompt_tokens = request.prompt.tokens.size();
    try {
      return submit(
          std::make_unique<Answer>(std::move(request), model_.tokenizer(),
                                   AnswerOptions{.context_limit = model_.context_limit(),
                                                 .feed_forced_text = options_.feed_forced_text}));
    } catch (const std::exception& error) {
      const RequestId id{submitted_++};
      ended_.push_back({.id = id, .error = error.what(), .prompt_tokens = prompt_tokens});
      return id;
    }
  }

  RequestId submit(std::unique_ptr<Writer> writer) {
    const RequestId id{submitted_++};
    Job job{id, std::move(writer)};
    if (job.writer->is_finished()) {
      finish(job);
    } else {
      waiting_.push_back(std::move(job));
    }
    return id;
  }

  void cancel(RequestId id) {
    if (const auto job = std::ranges::find(running_, id, &Job::id); job != running_.end()) {
      retire(*job);
      running_.erase(job);
    }
    for (Job& job : aside_) job.is_cancelled |= job.id == id;
    std::erase_if(waiting_, [&](const Job& job) { return job.id == id; });
    std::erase_if(ended_, [&](const Result& result) { return result.id == id; });
  }

  std::vector<Result> step() {
    collect_choices(running_.empty() ? 1ms : 0ms);
    admit();
    while (!running_.empty()) {
      std::vector<BatchPart> batch = plan_batch();
      if (context_.run(batch)) {
        start_choices(std::move(batch));
        collect_choices(patience);
        break;
      }
      make_room();
    }
    return std::exchange(ended_, {});
  }

  [[nodiscard]] bool wants_more() const {
    return waiting_.size() + slots_in_use() + ended_.size() < options_.max_sequences;
  }

  [[nodiscard]] bool is_idle() const {
    return waiting_.empty() && slots_in_use() == 0 && ended_.empty();
  }

  [[nodiscard]] DecoderCounters counters() const {
    DecoderCounters counters = counters_;
    counters.context_size = context_.size();
    counters.running = slots_in_use();
    counters.waiting = waiting_.size();
    return counters;
  }

 private:
  [[nodiscard]] std::size_t slots_in_use() const { return running_.size() + aside_.size(); }

  /// Starts waiting requests, in order, while there are slots and room.
  void admit() {
    while (!waiting_.empty() && slots_in_use() < options_.max_sequences && !is_crowded_) {
      Job& job = waiting_.front();
      if (prefix_is_on_its_way(job)) return;
      const std::size_t needed = cells_needed_with(job);
      const bool is_alone = slots_in_use() == 0;
      if (!is_alone && needed > shared_limit()) return;
      if (needed > context_.size()) grow(needed, is_alone);
      job.slot = slots_.acquire(reusable_part(job));
      counters_.reused_tokens += slots_.size(job.slot);
      if (!job.reused_tokens) job.reused_tokens = slots_.size(job.slot);
      running_.push_back(std::move(job));
      waiting_.pop_front();
    }
  }

  /// Whether a running request is about to compute more of this one's prompt.
  [[nodiscard]] bool prefix_is_on_its_way(const Job& job) const {
    const std::size_t ready = slots_.reusable(reusable_part(job));
    return std::ranges::any_of(running_, [&](const Job& other) {
      const std::size_t shared = common_prefix(reusable_part(job), other.writer->tokens());
      return shared >= std::max(ready, slots_.size(other.slot)) + prefix_worth_waiting_for &&
             context_.can_reuse(other.slot, shared);
    });
  }

  /// An estimate, which counts each shared prefix once.
  [[nodiscard]] std::size_t cells_needed_with(const Job& newcomer) const {
    const auto cells = [&](const Job& job, std::span<const Job> older) {
      const std::span<const TokenId> tokens = job.writer->tokens();
      const std::size_t shared = longest_shared_prefix(tokens, older);
      return tokens.size() - std::min(shared, slots_.reusable(tokens)) +
             std::min(job.writer->tokens_left(), answer_headroom);
    };
    std::size_t total = cells(newcomer, running_);
    for (std::size_t i = 0; i < running_.size(); ++i) {
      total += cells(running_[i], std::span(running_).first(i));
    }
    for (const Job& job : aside_) total += slots_.size(job.slot);
    return total;
  }

  [[nodiscard]] std::size_t shared_limit() const {
    return std::max(context_.size(), std::min(options_.shared_context, largest_context_));
  }

  /// Sizes are powers of two, since each change copies the cache.
  bool grow(std::size_t needed, bool for_one_request) {
    const std::size_t size =
        std::min(std::bit_ceil(needed), for_one_request ? largest_context_ : shared_limit());
    if (size <= context_.size()) return false;
    if (context_.grow(size)) {
      is_crowded_ = false;
      return true;
    }
    largest_context_ = context_.size();
    return false;
  }

  /// How many of its pending tokens each running request puts in the batch. The oldest may take
  /// half, so that it ends. The rest goes to the shortest first, so that no long prompt blocks
  /// them.
  [[nodiscard]] std::vector<std::size_t> share_batch() const {
    const auto pending = [&](std::size_t i) {
      return running_[i].writer->tokens().size() - slots_.size(running_[i].slot);
    };
    std::vector<std::size_t> shares(running_.size());
    for (std::size_t i = 0; options_.isolate_requests && i < running_.size(); ++i) {
      if (running_[i].part.outputs.empty()) shares[i] = pending(i);
    }
    const std::size_t new_tokens = std::reduce(shares.begin(), shares.end());
    if (new_tokens > 0 && new_tokens <= prompt_that_goes_first) return shares;

    std::vector<std::size_t> order(running_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, pending);
    std::ranges::fill(shares, 0);
    shares.front() = std::min(pending(0), Context::max_batch_tokens / 2);
    std::size_t room = Context::max_batch_tokens - shares.front();
    for (const std::size_t i : order) {
      const std::size_t more = std::min(pending(i) - shares[i], room);
      shares[i] += more;
      room -= more;
    }
    return shares;
  }

  /// One part for each running request, which may be empty. Drafts get the room that is left.
  [[nodiscard]] std::vector<BatchPart> plan_batch() const {
    const std::vector<std::size_t> shares = share_batch();
    std::vector<BatchPart> batch;
    std::size_t room = Context::max_batch_tokens - std::reduce(shares.begin(), shares.end());
    std::size_t choices_left = max_drafted_choices;
    for (const Job& job : running_) {
      const std::size_t position = slots_.size(job.slot);
      const std::span<const TokenId> pending = job.writer->tokens().subspan(position);
      const std::span<const TokenId> taken = pending.first(shares[batch.size()]);
      BatchPart part{
          .slot = job.slot, .position = position, .tokens = {taken.begin(), taken.end()}};
      if (taken.size() == pending.size()) {
        part.outputs.push_back(taken.size() - 1);
        choices_left -= add_draft(part, job.draft, room, choices_left);
        room -= part.tokens.size() - taken.size();
      }
      batch.push_back(std::move(part));
    }
    return batch;
  }

  void make_room() {
    if (slots_.clear_unused() || grow(context_.size() + 1, slots_in_use() == 1)) return;
    if (std::ranges::any_of(running_, [](const Job& job) { return !job.draft.tokens.empty(); })) {
      for (Job& job : running_) job.draft = {};
      return;
    }
    if (slots_in_use() == 1) {
      fail(running_.front(), "there is not enough memory for a context of " +
                                 std::to_string(running_.front().writer->tokens().size()) +
                                 " tokens");
      retire(running_.front());
      running_.clear();
      return;
    }
    slots_.release(running_.back().slot);
    waiting_.push_front(std::move(running_.back()));
    running_.pop_back();
    is_crowded_ = true;
  }

  /// Sets aside the requests that have logits.
  void start_choices(std::vector<BatchPart> batch) {
    ++counters_.batches;
    const auto policy = options_.isolate_requests ? std::launch::async : std::launch::deferred;
    std::size_t start = 0;
    auto job = running_.begin();
    for (BatchPart& part : batch) {
      slots_.append(part.slot, part.tokens);
      const std::size_t size = part.tokens.size();
      if (part.outputs.empty()) {
        ++job;
      } else {
        job->choices = take_choices(policy, *job->writer, part, context_, start);
        job->part = std::move(part);
        aside_.push_back(std::move(*job));
        job = running_.erase(job);
      }
      start += size;
    }
    counters_.computed_tokens += start;
  }

  /// Takes back the requests that have chosen by the time that `wait` is up.
  void collect_choices(std::chrono::milliseconds wait) {
    const auto now = std::chrono::steady_clock::now();
    for (auto job = aside_.begin(); job != aside_.end();) {
      const auto deadline = now + (job->is_slow() ? std::min(wait, 1ms) : wait);
      if (job->choices.wait_until(deadline) == std::future_status::timeout) {
        job->time_in_hand = std::min(job->time_in_hand, -1ns);
        ++job;
        continue;
      }
      if (job->is_cancelled || !try_going_on(*job)) {
        retire(*job);
      } else {
        const auto younger = std::ranges::upper_bound(running_, job->id, {}, &Job::id);
        running_.insert(younger, std::move(*job));
      }
      job = aside_.erase(job);
    }
  }

  /// Returns false if the request has ended.
  bool try_going_on(Job& job) {
    try {
      const Choices choices = job.choices.get();
      drop_wrong_draft(job, choices.agreed);
      const std::chrono::nanoseconds started = thread_cpu_time();
      charge(job, choices.cpu_time - static_cast<int>(choices.count) * fair_time_to_choose);
      job.draft = guesser_ && !job.is_slow() ? next_draft(*job.writer, choices) : Draft{};
      charge(job, thread_cpu_time() - started);
      if (!job.writer->is_finished()) return true;
      finish(job);
    } catch (const ModelError&) {
      throw;
    } catch (const std::exception& error) {
      fail(job, error.what());
    }
    return false;
  }

  void charge(Job& job, std::chrono::nanoseconds time) const {
    if (!options_.isolate_requests) return;
    job.time_in_hand = std::min<std::chrono::nanoseconds>(job.time_in_hand - time, patience);
  }

  void drop_wrong_draft(const Job& job, std::size_t agreed) {
    const BatchPart& part = job.part;
    // The last token stays out of the slot, since the next choice needs its logits.
    const std::size_t kept = std::min(agreed, job.writer->tokens().size() - 1);
    slots_.truncate(part.slot, kept);
    const std::size_t first_draft = part.position + part.outputs.front() + 1;
    counters_.drafted_tokens += part.outputs.back() - part.outputs.front();
    counters_.wasted_tokens += part.position + part.tokens.size() - std::max(kept, first_draft);
  }

  Draft next_draft(const Writer& writer, const Choices& choices) {
    const std::span<const TokenId> tokens = writer.tokens();
    for (const auto& [value_start, position, before] : choices.in_values) {
      if (position < tokens.size())
        guesser_->learn(tokens.first(position), value_start, before, tokens[position]);
    }
    const Answer* value = writer.open_value();
    return value != nullptr ? make_draft(*value, *guesser_, draft_limits()) : Draft{};
  }

  /// A right guess saves a request's share of a pass, and a wrong one costs a token. So a lone
  /// request drafts boldly, and one in a full batch only what is nearly sure.
  [[nodiscard]] DraftLimits draft_limits() const {
    const double saving = pass_cost / static_cast<double>(slots_in_use());
    return {.min_chance = 1 / (1 + saving), .max_choices = max_choices_in_a_draft};
  }

  void finish(Job& job) {
    ended_.push_back(job.writer->take_result());
    ended_.back().id = job.id;
    ended_.back().reused_tokens = job.reused_tokens.value_or(0);
  }

  void fail(const Job& job, std::string error) {
    ended_.push_back({.id = job.id, .error = std::move(error)});
  }

  void retire(const Job& job) {
    slots_.release(job.slot);
    is_crowded_ = false;
  }

  Model model_;
  DecoderOptions options_;
  Context context_;
  Slots slots_;
  /// Absent if there are no drafts.
  std::optional<Guesser> guesser_;
  /// The model's limit, or the size at which memory ran out.
  std::size_t largest_context_;
  /// A request was sent back to wait, so none starts until another ends or the cache grows.
  bool is_crowded_ = false;
  std::uint64_t submitted_ = 0;
  std::deque<Job> waiting_;
  std::vector<Job> running_;
  /// Requests that are choosing. A list, since a job must not be assigned to while it does.
  std::list<Job> aside_;
  std::vector<Result> ended_;
  DecoderCounters counters_;
};

Decoder::Decoder(const Model& model, const DecoderOptions& options)
    : loop_(std::make_unique<Loop>(model, options)) {}
Decoder::Decoder(Decoder&& other) noexcept = default;
Decoder& Decoder::operator=(Decoder&& other) noexcept = default;
Decoder::~Decoder() = default;

RequestId Decoder::submit(Request request) { return loop_->submit(std::move(request)); }
RequestId Decoder::submit(std::unique_ptr<Writer> writer) {
  return loop_->submit(std::move(writer));
}
void Decoder::cancel(RequestId id) { loop_->cancel(id); }
std::vector<Result> Decoder::step() { return loop_->step(); }
bool Decoder::wants_more() const { return loop_->wants_more(); }
bool Decoder::is_idle() const { return loop_->is_idle(); }
DecoderCounters Decoder::counters() const { return loop_->counters(); }

Result generate(const Model& model, Request request, const DecoderOptions& options) {
  DecoderOptions alone = options;
  alone.max_sequences = 1;
  Decoder decoder(model, alone);
  decoder.submit(std::move(request));
  std::vector<Result> results;
  while (results.empty()) results = decoder.step();
  return std::move(results.front());
}

}  // namespace ferrule::runtime
