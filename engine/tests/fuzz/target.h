#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace ferrule::fuzz {

/// Each target defines this.
void try_input(std::string_view input);

inline void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

}  // namespace ferrule::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  ferrule::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
