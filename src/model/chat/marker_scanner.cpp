#include "model/chat/marker_scanner.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace ferrule::chat {
namespace {

std::size_t unfinished_character(std::string_view text) {
  for (std::size_t size = 1; size <= std::min<std::size_t>(text.size(), 3); ++size) {
    // A first byte's leading ones count its character's bytes. The other bytes have just one.
    const std::size_t ones = std::countl_one(static_cast<unsigned char>(text[text.size() - size]));
    if (ones != 1) return ones > size ? size : 0;
  }
  return 0;
}

}  // namespace

MarkerScanner::MarkerScanner(std::vector<std::string> markers) : markers_(std::move(markers)) {}

MarkerScanner::Scan MarkerScanner::add(std::string_view bytes) {
  held_ += bytes;
  Scan scan;
  // The marker that ends first wins, and then the longest, wherever the tokens were cut.
  std::pair first(std::string::npos, std::string::npos);
  for (std::size_t i = 0; i < markers_.size(); ++i) {
    const std::size_t start = held_.find(markers_[i]);
    if (start == std::string::npos) continue;
    if (const std::pair place(start + markers_[i].size(), start); place < first) {
      first = place;
      scan.marker = i;
    }
  }
  if (scan.marker) {
    scan.unread = held_.size() - first.first;
    scan.text = flush().substr(0, first.second);
  } else {
    scan.text = held_.substr(0, held_.size() - bytes_to_hold());
    held_.erase(0, scan.text.size());
  }
  return scan;
}

std::string MarkerScanner::flush() { return std::exchange(held_, {}); }

std::size_t MarkerScanner::bytes_to_hold() const {
  std::size_t longest = unfinished_character(held_);
  for (const std::string_view marker : markers_) {
    for (std::size_t size = std::min(marker.size() - 1, held_.size()); size > longest; --size) {
      if (held_.ends_with(marker.substr(0, size))) longest = size;
    }
  }
  return longest;
}

}  // namespace ferrule::chat
