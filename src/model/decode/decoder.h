#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "model/decode/generator.h"
#include "model/decode/sharing.h"
#include "model/llama/model.h"
#include "model/request.h"

namespace ferrule::model {

struct DecoderOptions {
  /// The most requests that run at once.
  std::size_t max_sequences = 16;
  /// The KV cache grows to this many tokens so that more requests can run at once. Only a request
  /// that needs more on its own takes it further, up to the model's limit.
  std::size_t shared_context = 8192;
  /// Zero takes one for each core that this process may use.
  std::size_t threads = 0;
  /// Turning this off asks the model at every token, which is slower.
  bool feed_forced_text = true;
  /// Whether likely tokens join a batch before the model has chosen them. It changes no answer.
  bool feed_drafts = true;
  /// Makes each request's masks on a thread of its own. One whose masks are slow then misses
  /// batches, and does not hold them up. Short requests also get room of their own in the KV cache,
  /// an eighth beyond `shared_context`, and pass longer ones that wait.
  bool isolate_requests = false;
};

struct DecoderCounters {
  /// Tokens that went through the model.
  std::size_t computed_tokens = 0;
  /// Prompt tokens that did not, since an earlier prompt began the same way.
  std::size_t reused_tokens = 0;
  /// Those of `computed_tokens` that were drafts, and those drafts that the model disagreed with.
  std::size_t drafted_tokens = 0;
  std::size_t wasted_tokens = 0;
  std::size_t batches = 0;
  /// The size of the KV cache, in tokens.
  std::size_t context_size = 0;
  /// Requests that hold a slot, and those that wait for one.
  std::size_t running = 0;
  std::size_t waiting = 0;
};

/// The decode loop. Use it from one thread at a time:
///
///     while (has_input() || !decoder.is_idle()) {
///       while (has_input() && decoder.wants_more()) decoder.submit(next_request());
///       for (Result& result : decoder.step()) use(result);
///     }
class Decoder {
 public:
  explicit Decoder(const Model& model, const DecoderOptions& options = {});
  Decoder(Decoder&& other) noexcept;
  Decoder& operator=(Decoder&& other) noexcept;
  ~Decoder();

  /// Queues a request. Whatever is wrong with it comes back from `step` as `Result::error`.
  RequestId submit(Request request);
  RequestId submit(std::unique_ptr<Generator> generator, Sharing sharing = {});
  /// Drops a request that has not come back from `step`.
  void cancel(RequestId id);

  /// Runs one batch, and returns the requests that ended, which may overtake earlier ones.
  /// Throws ModelError if the model itself fails.
  std::vector<Result> step();

  /// Whether a further request would help to keep the batch full.
  [[nodiscard]] bool wants_more() const;
  /// Whether every request has come back.
  [[nodiscard]] bool is_idle() const;
  [[nodiscard]] DecoderCounters counters() const;

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

/// Runs one request on its own.
Result generate(const Model& model, Request request, const DecoderOptions& options = {});

}  // namespace ferrule::model
