#include "ferrule/batch.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <stdexcept>
#include <thread>
#include <vector>

namespace ferrule {
namespace {

/// About what it takes to start a thread. Most batches are done sooner.
constexpr std::chrono::microseconds time_alone{100};

void check(std::span<Matcher* const> matchers, std::size_t words, std::size_t row_words) {
  if (words / std::max<std::size_t>(row_words, 1) < matchers.size()) {
    throw std::invalid_argument("there are fewer rows than matchers");
  }
  std::vector<Matcher*> sorted(matchers.begin(), matchers.end());
  std::erase(sorted, nullptr);
  std::ranges::sort(sorted);
  if (std::ranges::adjacent_find(sorted) != sorted.end()) {
    throw std::invalid_argument("a matcher is in the batch twice");
  }
}

}  // namespace

void fill_masks(std::span<Matcher* const> matchers, std::span<MaskWord> masks,
                const BatchOptions& options) {
  check(matchers, masks.size(), options.row_words);
  std::atomic<std::size_t> next = 0;
  const auto fill_next = [&] {
    const std::size_t row = next++;
    if (row < matchers.size() && matchers[row])
      matchers[row]->fill_mask(masks.subspan(row * options.row_words, options.row_words));
    return row + 1 < matchers.size();
  };
  const auto fill_rest = [&] {
    while (fill_next()) {
    }
  };

  const auto deadline = std::chrono::steady_clock::now() + time_alone;
  do {
    if (!fill_next()) return;
  } while (std::chrono::steady_clock::now() < deadline);

  const std::size_t threads =
      options.threads > 0 ? options.threads : std::thread::hardware_concurrency();
  const std::size_t rows_left = matchers.size() - next;
  std::vector<std::future<void>> others;
  while (others.size() + 1 < std::min(threads, rows_left))
    others.push_back(std::async(std::launch::async, fill_rest));
  fill_rest();
  for (std::future<void>& other : others) other.get();
}

}  // namespace ferrule
