#include "model/decode/list_watch.h"

#include <algorithm>

#include "support/white_space.h"

namespace ferrule::model {
namespace {

/// A model that repeats one item or two often goes on to new ones.
constexpr std::size_t repeats_in_a_loop = 3;

}  // namespace

void ListWatch::accept(std::string_view bytes) {
  for (const char byte : bytes) advance(byte);
}

void ListWatch::advance(char byte) {
  position_.advance(byte);
  const bool is_quoted = position_.is_in_quotes();
  if (!is_quoted && support::white_space.find(byte) != std::string_view::npos) return;
  text_ += byte;
  if (is_quoted) return;
  if (byte == '[' || byte == '{') {
    open_.push_back({.closer = byte == '[' ? ']' : '}', .item_start = text_.size()});
  } else if (byte == ']' || byte == '}') {
    open_.pop_back();
  } else if (byte == ',' && position_.is_in_array()) {
    Container& list = open_.back();
    const bool is_new = list.items.insert(text_.substr(list.item_start)).second;
    list.repeats_in_a_row = is_new ? 0 : list.repeats_in_a_row + 1;
    list.item_start = text_.size();
  }
}

std::optional<ListWatch::Loop> ListWatch::loop_in(std::string_view bytes) const {
  const auto is_close = [](const Container& list) {
    return list.repeats_in_a_row + 1 >= repeats_in_a_loop;
  };
  const std::size_t comma = bytes.find(',');
  if (comma == std::string_view::npos || std::ranges::none_of(open_, is_close)) return std::nullopt;
  ListWatch trial = *this;
  trial.accept(bytes.substr(0, comma + 1));
  if (!trial.position_.awaits_value() || trial.open_.back().repeats_in_a_row < repeats_in_a_loop)
    return std::nullopt;
  trial.text_.pop_back();
  for (; !trial.open_.empty(); trial.open_.pop_back()) trial.text_ += trial.open_.back().closer;
  if (!is_surplus_(trial.text_)) return std::nullopt;
  const std::string next_item = trial.position_.pointer();
  return Loop{comma, next_item.substr(0, next_item.rfind('/'))};
}

}  // namespace ferrule::model
