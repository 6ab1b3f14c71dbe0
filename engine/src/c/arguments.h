#pragma once

// C's pointers as C++ values. Each throws std::invalid_argument for a null that it cannot take.

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "ferrule/ferrule.h"

namespace ferrule::c {

template <typename T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) throw std::invalid_argument(std::string(name) + " is NULL");
  return *pointer;
}

template <typename Options>
Options or_defaults(const Options* options) {
  return options ? *options : Options{};
}

template <typename T>
std::span<T> span_of(T* data, std::size_t size, const char* name) {
  return size == 0 ? std::span<T>() : std::span(&required(data, name), size);
}

inline std::string_view view_of(FerruleText text, const char* name) {
  return text.size == 0 ? "" : std::string_view(&required(text.data, name), text.size);
}

inline std::vector<std::string> strings_of(const FerruleText* texts, std::size_t count,
                                           const char* name) {
  std::vector<std::string> strings;
  strings.reserve(count);
  for (const FerruleText text : span_of(texts, count, name))
    strings.emplace_back(view_of(text, "a text with a size"));
  return strings;
}

}  // namespace ferrule::c
