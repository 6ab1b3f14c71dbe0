// Continuous batching. A request is a list of tokens, of which its slot holds a prefix; a batch
// takes what it can of the rest of each list. So prompts, chosen tokens and forced text all
// go the same way, and a request that loses its slot loses only computation. A draft may
// follow the list; the slot then forgets whatever part of it the model did not choose.
//
// Room in the KV cache is not reserved for whole budgets, which few answers use. When it runs out,
// the cache drops finished requests, then grows, then sends the youngest request in the batch back
// to wait. The last one never waits, so every request ends.
//
// Requests start in order, except that short isolated ones may pass. Those that have passed stay
// within the room that is set aside for short requests, so they never take what the first in line
// is waiting for.
//
// An isolated request chooses on another thread. If the batch cannot wait for it, it stands aside
// with its slot, and nothing reads its generator until the choice is made.

#include "model/decode/decoder.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <deque>
#include <iterator>
#include <list>
#include <numeric>
#include <optional>
#include <string>
#include <utility>

#include "model/decode/choices.h"
#include "model/decode/draft.h"
#include "model/decode/reply_generator.h"
#include "model/decode/slots.h"
#include "model/decode/speculator.h"
#include "model/llama/context.h"
#include "model/llama/library.h"
#include "model/room.h"

namespace ferrule::model {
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
/// Bounds the memory for scopes, of which clients can make any number.
constexpr std::size_t speculators_for_each_slot = 4;

/// The longest that a batch waits for its requests to choose.
constexpr auto patience = 50ms;
/// A request whose choices take longer on average gets no patience, and no drafts.
constexpr auto fair_time_to_choose = 5ms;

/// Isolated requests have someone waiting for their first token. So prompts that have this little
/// left get a batch to themselves, which costs the others only a pass.
constexpr std::size_t prompt_that_goes_first = 128;
/// While isolated requests are being answered, a prompt that would fill whole batches puts only
/// this much in each, since each of their tokens waits for it.
constexpr std::size_t slice_of_long_prompt = 128;

struct Sequence {
  RequestId id;
  std::unique_ptr<Generator> generator;
  Sharing sharing;
  SlotId slot{};
  Draft draft{};
  std::optional<std::size_t> reused_tokens{};
  /// Its part of the last batch, and the choices that come of it.
  BatchPart part{};
  std::future<Choices> choices{};
  std::chrono::nanoseconds time_in_hand = patience;
  bool is_cancelled = false;

  [[nodiscard]] bool is_slow() const { return time_in_hand < 0ns; }
  [[nodiscard]] SharedTokens tokens() const { return {generator->tokens(), sharing}; }
  /// The room that it needs in the KV cache, if it shares none.
  [[nodiscard]] std::size_t cells() const {
    return generator->tokens().size() + std::min(generator->tokens_left(), answer_headroom);
  }
};

void insert_by_age(auto& sequences, Sequence sequence) {
  const auto younger = std::ranges::upper_bound(sequences, sequence.id, {}, &Sequence::id);
  sequences.insert(younger, std::move(sequence));
}

void add(DecoderCounters& sum, const DecoderCounters& more) {
  using Counters = DecoderCounters;
  for (const auto count : {&Counters::computed_tokens, &Counters::reused_tokens,
                           &Counters::drafted_tokens, &Counters::wasted_tokens, &Counters::batches,
                           &Counters::context_size, &Counters::running, &Counters::waiting}) {
    sum.*count += more.*count;
  }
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
  /// The cache stays within `ceiling`, and requests that outgrow it go to a second loop.
  Loop(const Model& model, const DecoderOptions& options, std::size_t ceiling)
      : model_(model),
        options_(options),
        context_(model, {.slots = options.max_sequences,
                         .threads = options.threads > 0 ? options.threads : usable_cores(),
                         .max_outputs = options.max_sequences + max_drafted_choices}),
        slots_(context_, options.max_sequences),
        room_({.shared = std::max(options.shared_context, Context::max_batch_tokens),
               .largest = model.context_limit(),
               .ceiling = ceiling,
               .favours_short = options.isolate_requests}),
        longest_request_(ceiling) {
    if (options.feed_drafts && context_.can_drop_tails())
      speculators_.emplace(speculators_for_each_slot * options.max_sequences);
    if (longest_request_ < model.context_limit())
      longer_ = std::make_unique<Loop>(model, options, SIZE_MAX);
  }

  RequestId submit(Request request) {
    const std::size_t prompt_tokens = request.prompt.tokens.size();
    try {
      return submit(
          std::make_unique<ReplyGenerator>(std::move(request), model_.tokenizer(),
                                           model_.context_limit(), options_.feed_forced_text),
          {});
    } catch (const std::exception& error) {
      const RequestId id{submitted_++};
      ended_.push_back({.id = id, .error = error.what(), .prompt_tokens = prompt_tokens});
      return id;
    }
  }

  RequestId submit(std::unique_ptr<Generator> generator, Sharing sharing) {
    const RequestId id{submitted_++};
    Sequence sequence{id, std::move(generator), std::move(sharing)};
    if (sequence.generator->is_finished()) {
      finish(sequence);
    } else {
      queue(std::move(sequence));
    }
    return id;
  }

  void cancel(RequestId id) {
    if (const auto sequence = std::ranges::find(running_, id, &Sequence::id);
        sequence != running_.end()) {
      retire(*sequence);
      running_.erase(sequence);
    }
    for (Sequence& sequence : aside_) sequence.is_cancelled |= sequence.id == id;
    std::erase_if(waiting_, [&](const Sequence& sequence) { return sequence.id == id; });
    std::erase_if(ended_, [&](const Result& result) { return result.id == id; });
    if (longer_) longer_->cancel(id);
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
    if (longer_) std::ranges::move(longer_->step(), std::back_inserter(ended_));
    return std::exchange(ended_, {});
  }

  [[nodiscard]] bool wants_more() const { return requests_in_hand() < options_.max_sequences; }

  [[nodiscard]] bool is_idle() const { return requests_in_hand() == 0; }

  [[nodiscard]] DecoderCounters counters() const {
    DecoderCounters counters = counters_;
    counters.context_size = context_.size();
    counters.running = slots_in_use();
    counters.waiting = waiting_.size();
    if (longer_) add(counters, longer_->counters());
    return counters;
  }

 private:
  [[nodiscard]] std::size_t slots_in_use() const { return running_.size() + aside_.size(); }

  [[nodiscard]] std::size_t requests_in_hand() const {
    return waiting_.size() + slots_in_use() + ended_.size() +
           (longer_ ? longer_->requests_in_hand() : 0);
  }

  [[nodiscard]] bool is_too_long(const Sequence& sequence) const {
    return longer_ && sequence.generator->tokens().size() > longest_request_;
  }

  void queue(Sequence sequence) {
    auto& line = is_too_long(sequence) ? longer_->waiting_ : waiting_;
    insert_by_age(line, std::move(sequence));
  }

  /// Starts waiting requests while there are slots and room.
  void admit() {
    auto sequence = waiting_.begin();
    while (sequence != waiting_.end() && slots_in_use() < options_.max_sequences) {
      if (sequence == waiting_.begin()) room_.widen_for(sequence->cells());
      const bool has_its_turn =
          (sequence == waiting_.begin() && !is_crowded_) || may_pass(*sequence);
      sequence =
          has_its_turn && try_starting(*sequence) ? waiting_.erase(sequence) : std::next(sequence);
    }
  }

  [[nodiscard]] bool may_pass(const Sequence& sequence) const {
    const bool was_sent_back = sequence.reused_tokens.has_value();
    const Sequence& first = waiting_.front();
    std::size_t cells = sequence.cells();
    for (const Sequence& other : running_) cells += other.id > first.id ? other.cells() : 0;
    for (const Sequence& other : aside_) cells += other.id > first.id ? slots_.size(other.slot) : 0;
    return !was_sent_back && room_.lets_pass(cells, first.cells());
  }

  bool try_starting(Sequence& sequence) {
    if (prefix_is_on_its_way(sequence)) return false;
    const Room::Demand demand = demand_with(sequence);
    if (slots_in_use() > 0 && !room_.admits(sequence.cells(), demand)) return false;
    if (demand.total() > context_.size()) grow(demand.total(), demand.of_short > 0);
    sequence.slot = slots_.acquire(sequence.tokens());
    counters_.reused_tokens += slots_.size(sequence.slot);
    if (!sequence.reused_tokens) sequence.reused_tokens = slots_.size(sequence.slot);
    insert_by_age(running_, std::move(sequence));
    return true;
  }

  /// Whether a running request is about to compute more of this one's prompt.
  [[nodiscard]] bool prefix_is_on_its_way(const Sequence& sequence) const {
    const std::size_t ready = slots_.reusable(sequence.tokens());
    return std::ranges::any_of(running_, [&](const Sequence& other) {
      const std::size_t shared = std::min(shared_prefix(other.tokens(), sequence.tokens()),
                                          sequence.generator->tokens().size() - 1);
      return shared >= std::max(ready, slots_.size(other.slot)) + prefix_worth_waiting_for &&
             context_.can_reuse(other.slot, shared);
    });
  }

  /// An estimate, which counts each shared prefix once.
  [[nodiscard]] Room::Demand demand_with(const Sequence& newcomer) const {
    Room::Demand demand;
    const auto count = [&](std::size_t cells, std::size_t shared) {
      (room_.is_short(cells) ? demand.of_short : demand.of_long) += cells - shared;
    };
    const auto count_sequence = [&](const Sequence& sequence, std::span<const Sequence> older) {
      std::size_t shared = 0;
      for (const Sequence& other : older)
        shared = std::max(shared, shared_prefix(other.tokens(), sequence.tokens()));
      count(sequence.cells(), std::min(shared, slots_.reusable(sequence.tokens())));
    };
    count_sequence(newcomer, running_);
    for (std::size_t i = 0; i < running_.size(); ++i)
      count_sequence(running_[i], std::span(running_).first(i));
    for (const Sequence& sequence : aside_) count(slots_.size(sequence.slot), 0);
    return demand;
  }

  /// Sizes are powers of two where they can be, since each change copies the cache.
  bool grow(std::size_t needed, bool has_short) {
    const std::size_t size =
        std::min(std::bit_ceil(needed), has_short ? room_.with_reserve() : room_.shared());
    if (size <= context_.size()) return false;
    if (context_.grow(size)) {
      is_crowded_ = false;
      return true;
    }
    room_.stop_at(context_.size());
    return false;
  }

  [[nodiscard]] bool is_answering() const {
    return !aside_.empty() || std::ranges::any_of(running_, [](const Sequence& sequence) {
      return !sequence.part.outputs.empty();
    });
  }

  /// How many of its pending tokens each running request puts in the batch. The oldest may take
  /// half, so that it ends. The rest goes to the shortest first, so that no long prompt blocks
  /// them.
  [[nodiscard]] std::vector<std::size_t> share_batch() const {
    const auto pending = [&](std::size_t i) {
      return running_[i].generator->tokens().size() - slots_.size(running_[i].slot);
    };
    std::vector<std::size_t> shares(running_.size());
    for (std::size_t i = 0; options_.isolate_requests && i < running_.size(); ++i) {
      if (running_[i].part.outputs.empty()) shares[i] = pending(i);
    }
    const std::size_t new_tokens = std::reduce(shares.begin(), shares.end());
    if (new_tokens > 0 && new_tokens <= prompt_that_goes_first) return shares;

    const bool has_listeners = options_.isolate_requests && is_answering();
    const auto wanted = [&](std::size_t i) {
      return has_listeners && pending(i) > Context::max_batch_tokens ? slice_of_long_prompt
                                                                     : pending(i);
    };
    std::vector<std::size_t> order(running_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, pending);
    std::ranges::fill(shares, 0);
    shares.front() = std::min(wanted(0), Context::max_batch_tokens / 2);
    std::size_t room = Context::max_batch_tokens - shares.front();
    for (const std::size_t i : order) {
      const std::size_t more = std::min(wanted(i) - shares[i], room);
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
    for (const Sequence& sequence : running_) {
      const std::size_t position = slots_.size(sequence.slot);
      const std::span<const TokenId> pending = sequence.generator->tokens().subspan(position);
      const std::span<const TokenId> taken = pending.first(shares[batch.size()]);
      BatchPart part{
          .slot = sequence.slot, .position = position, .tokens = {taken.begin(), taken.end()}};
      if (taken.size() == pending.size()) {
        part.outputs.push_back(taken.size() - 1);
        choices_left -= add_draft(part, sequence.draft, room, choices_left);
        room -= part.tokens.size() - taken.size();
      }
      batch.push_back(std::move(part));
    }
    return batch;
  }

  void make_room() {
    if (slots_.clear_unused()) return;
    if (slots_in_use() == 1) room_.widen_for(context_.size() + 1);
    const bool has_short = std::ranges::any_of(
        running_, [&](const Sequence& sequence) { return room_.is_short(sequence.cells()); });
    if (grow(context_.size() + 1, has_short)) return;
    if (std::ranges::any_of(
            running_, [](const Sequence& sequence) { return !sequence.draft.tokens.empty(); })) {
      for (Sequence& sequence : running_) sequence.draft = {};
      return;
    }
    if (slots_in_use() == 1) {
      fail(running_.front(), "there is not enough memory for a context of " +
                                 std::to_string(running_.front().generator->tokens().size()) +
                                 " tokens");
      retire(running_.front());
      running_.clear();
      return;
    }
    slots_.release(running_.back().slot);
    queue(std::move(running_.back()));
    running_.pop_back();
    is_crowded_ = true;
  }

  /// Sets aside the requests that have logits.
  void start_choices(std::vector<BatchPart> batch) {
    ++counters_.batches;
    const auto policy = options_.isolate_requests ? std::launch::async : std::launch::deferred;
    std::size_t start = 0;
    auto sequence = running_.begin();
    for (BatchPart& part : batch) {
      slots_.append(part.slot, part.tokens);
      const std::size_t size = part.tokens.size();
      if (part.outputs.empty()) {
        ++sequence;
      } else {
        sequence->choices = take_choices(policy, *sequence->generator, part, context_, start);
        sequence->part = std::move(part);
        aside_.push_back(std::move(*sequence));
        sequence = running_.erase(sequence);
      }
      start += size;
    }
    counters_.computed_tokens += start;
  }

  /// Takes back the requests that have chosen by the time that `wait` is up.
  void collect_choices(std::chrono::milliseconds wait) {
    const auto now = std::chrono::steady_clock::now();
    for (auto sequence = aside_.begin(); sequence != aside_.end();) {
      const auto deadline = now + (sequence->is_slow() ? std::min(wait, 1ms) : wait);
      if (sequence->choices.wait_until(deadline) == std::future_status::timeout) {
        sequence->time_in_hand = std::min(sequence->time_in_hand, -1ns);
        ++sequence;
        continue;
      }
      if (sequence->is_cancelled || !try_going_on(*sequence)) {
        retire(*sequence);
      } else if (is_too_long(*sequence)) {
        retire(*sequence);
        queue(std::move(*sequence));
      } else {
        insert_by_age(running_, std::move(*sequence));
      }
      sequence = aside_.erase(sequence);
    }
  }

  /// Returns false if the request has ended.
  bool try_going_on(Sequence& sequence) {
    try {
      const Choices choices = sequence.choices.get();
      drop_wrong_draft(sequence, choices.agreed);
      const std::chrono::nanoseconds started = thread_cpu_time();
      charge(sequence, choices.cpu_time - static_cast<int>(choices.count) * fair_time_to_choose);
      sequence.draft =
          speculators_ && !sequence.is_slow() ? next_draft(sequence, choices) : Draft{};
      charge(sequence, thread_cpu_time() - started);
      if (!sequence.generator->is_finished()) return true;
      slots_.end_reply(sequence.slot);
      finish(sequence);
    } catch (const ModelError&) {
      throw;
    } catch (const std::exception& error) {
      fail(sequence, error.what());
    }
    return false;
  }

  void charge(Sequence& sequence, std::chrono::nanoseconds time) const {
    if (!options_.isolate_requests) return;
    sequence.time_in_hand =
        std::min<std::chrono::nanoseconds>(sequence.time_in_hand - time, patience);
  }

  void drop_wrong_draft(const Sequence& sequence, std::size_t agreed) {
    const BatchPart& part = sequence.part;
    // The last token stays out of the slot, since the next choice needs its logits.
    const std::size_t kept = std::min(agreed, sequence.generator->tokens().size() - 1);
    slots_.truncate(part.slot, kept);
    const std::size_t first_draft = part.position + part.outputs.front() + 1;
    counters_.drafted_tokens += part.outputs.back() - part.outputs.front();
    counters_.wasted_tokens += part.position + part.tokens.size() - std::max(kept, first_draft);
  }

  Draft next_draft(const Sequence& sequence, const Choices& choices) {
    Speculator& speculator = speculators_->of(sequence.sharing.scope);
    const std::span<const TokenId> tokens = sequence.generator->tokens();
    for (const auto& [value_start, position, before] : choices.in_values) {
      if (position < tokens.size())
        speculator.learn(tokens.first(position), value_start, before, tokens[position]);
    }
    const ValueWriter* value = sequence.generator->open_value();
    return value != nullptr ? make_draft(*value, speculator, draft_limits()) : Draft{};
  }

  /// A right guess saves a request's share of a pass, and a wrong one costs a token. So a lone
  /// request drafts boldly, and one in a full batch only what is nearly sure.
  [[nodiscard]] DraftLimits draft_limits() const {
    const double saving = pass_cost / static_cast<double>(slots_in_use());
    return {.min_chance = 1 / (1 + saving), .max_choices = max_choices_in_a_draft};
  }

  void finish(Sequence& sequence) {
    ended_.push_back(sequence.generator->take_result());
    ended_.back().id = sequence.id;
    ended_.back().reused_tokens = sequence.reused_tokens.value_or(0);
  }

  void fail(const Sequence& sequence, std::string error) {
    ended_.push_back({.id = sequence.id, .error = std::move(error)});
  }

  void retire(const Sequence& sequence) {
    slots_.release(sequence.slot);
    is_crowded_ = false;
  }

  Model model_;
  DecoderOptions options_;
  Context context_;
  Slots slots_;
  /// Absent if there are no drafts.
  std::optional<Speculators> speculators_;
  Room room_;
  std::size_t longest_request_;
  /// Takes the requests beyond `longest_request_`, and computes all their tokens afresh.
  std::unique_ptr<Loop> longer_;
  /// A request was sent back to wait, so only a new, short one starts until another ends or the
  /// cache grows.
  bool is_crowded_ = false;
  std::uint64_t submitted_ = 0;
  std::deque<Sequence> waiting_;
  std::vector<Sequence> running_;
  /// Requests that are choosing. A list, since a sequence must not be assigned to while it does.
  std::list<Sequence> aside_;
  std::vector<Result> ended_;
  DecoderCounters counters_;
};

Decoder::Decoder(const Model& model, const DecoderOptions& options)
    : loop_(std::make_unique<Loop>(model, options,
                                   Context::short_rope_limit(model).value_or(SIZE_MAX))) {}
Decoder::Decoder(Decoder&& other) noexcept = default;
Decoder& Decoder::operator=(Decoder&& other) noexcept = default;
Decoder::~Decoder() = default;

RequestId Decoder::submit(Request request) { return loop_->submit(std::move(request)); }
RequestId Decoder::submit(std::unique_ptr<Generator> generator, Sharing sharing) {
  return loop_->submit(std::move(generator), std::move(sharing));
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

}  // namespace ferrule::model
