#include "model/chat/marker_scanner.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>

#include "base/text.h"

namespace ferrule::chat {
namespace {

std::string random_text(std::mt19937& random, std::size_t characters) {
  std::string text;
  for (std::size_t i = 0; i < characters; ++i)
    text += std::array{"a", "b", "é", "🙂"}[random() % 4];
  return text;
}

std::string before_first_marker(const std::string& text, std::vector<std::string> markers) {
  std::ranges::sort(markers, std::greater{},
                    [](const std::string& marker) { return marker.size(); });
  for (std::size_t end = 0; end <= text.size(); ++end) {
    for (const std::string& marker : markers) {
      if (text.substr(0, end).ends_with(marker)) return text.substr(0, end - marker.size());
    }
  }
  return text;
}

TEST(MarkerScanner, PassesWholeCharactersUpToTheFirstMarkerWhereverTheBytesAreCut) {
  for (unsigned seed = 0; seed < 3000; ++seed) {
    std::mt19937 random(seed);
    const std::vector markers{random_text(random, 2 + random() % 2), random_text(random, 3)};
    const std::string text = random_text(random, 12);
    MarkerScanner scanner(markers);
    std::string passed;
    MarkerScanner::Scan scan;
    for (std::size_t at = 0, size = 0; at < text.size() && !scan.marker; at += size) {
      size = 1 + random() % 6;
      scan = scanner.add(std::string_view(text).substr(at, size));
      ASSERT_TRUE(base::is_utf8(scan.text)) << seed;
      passed += scan.text;
    }
    ASSERT_EQ(passed + scanner.flush(), before_first_marker(text, markers)) << seed;
  }
}

}  // namespace
}  // namespace ferrule::chat
