#pragma once

#include <cstddef>

namespace ferrule::model::kernels {

/// One thread's part in a kernel. Each of the threads makes the same call, and none waits.
struct Share {
  std::size_t thread = 0;
  std::size_t threads = 1;
};

struct Range {
  std::size_t begin;
  std::size_t end;
};

inline Range part_of(std::size_t count, Share share) {
  return {count * share.thread / share.threads, count * (share.thread + 1) / share.threads};
}

}  // namespace ferrule::model::kernels
