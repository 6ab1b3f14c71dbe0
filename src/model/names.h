#pragma once

// What choices are called on the command line and in stored files.

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "ferrule/schema.h"
#include "model/prompt/prompt_builder.h"
#include "model/request.h"

namespace ferrule::model {

template <typename Choice>
struct Named {
  std::string_view name;
  Choice choice;
};

inline constexpr auto key_orders =
    std::to_array<Named<KeyOrder>>({{"schema", KeyOrder::schema}, {"any", KeyOrder::any}});

inline constexpr auto dialects =
    std::to_array<Named<Dialect>>({{"2020-12", Dialect::draft2020},
                                   {"2019-09", Dialect::draft2019},
                                   {"7", Dialect::draft7},
                                   {"6", Dialect::draft6},
                                   {"4", Dialect::draft4},
                                   {"openapi-3.0", Dialect::openapi30}});

inline constexpr auto prompt_styles =
    std::to_array<Named<PromptStyle>>({{"schema", PromptStyle::schema},
                                       {"outline", PromptStyle::outline},
                                       {"template", PromptStyle::empty_values},
                                       {"fields", PromptStyle::field_names},
                                       {"none", PromptStyle::text_only}});

inline constexpr auto decodings = std::to_array<Named<Decoding>>(
    {{"mask", Decoding::mask}, {"key_by_key", Decoding::key_by_key}, {"free", Decoding::free}});

inline constexpr auto constrained_decodings = std::to_array({decodings[0], decodings[1]});

template <typename Choice, std::size_t count>
std::string name_in(const std::array<Named<Choice>, count>& names, Choice choice) {
  return std::string(std::ranges::find(names, choice, &Named<Choice>::choice)->name);
}

template <typename Choice, std::size_t count>
std::optional<Choice> choice_in(const std::array<Named<Choice>, count>& names,
                                std::string_view name) {
  const auto found = std::ranges::find(names, name, &Named<Choice>::name);
  return found == names.end() ? std::nullopt : std::optional(found->choice);
}

}  // namespace ferrule::model
