#include "extract/chunks.h"

#include <gmock/gmock.h>

#include <span>

#include "base/seeded.h"
#include "support/utf8.h"

namespace ferrule::extract {
namespace {

std::vector<Chunk> split(std::string_view text, std::size_t most) {
  return split_into_chunks(text, most,
                           [](std::string_view part) { return support::decode_utf8(part).size(); });
}

TEST(Chunks, AShortTextIsOneChunk) {
  const std::string text = "a | b\n1 | 2\nThe end.";
  const std::vector<Chunk> chunks = split(text, 100);
  ASSERT_EQ(chunks.size(), 1);
  EXPECT_EQ(chunks[0].text, text);
}

TEST(Chunks, EachChunkInsideATableStartsWithItsHeader) {
  for (const auto& [header, row] : {std::pair{"| part | count |\n|---|---|\n", "| bolt | 12 |\n"},
                                    {"part\tcount\n", "bolt\t12\n"},
                                    {"part,count,note\n", "bolt,12,\"long, thin\"\n"},
                                    {"Part    Count\n", "Hex bolt  12\n"}}) {
    std::string text = std::string("An order, as agreed.\n") + header;
    for (int i = 0; i < 40; ++i) text += row;
    const std::vector<Chunk> chunks = split(text + "\n" + std::string(150, 'x'), 100);
    for (const Chunk& chunk : std::span(chunks).subspan(1)) {
      const bool has_rows = chunk.text.find(row) != std::string::npos;
      EXPECT_EQ(chunk.text.starts_with(header), has_rows) << chunk.text;
    }
  }
}

TEST(Chunks, CoverEveryCharacterWithinTheSizeAndMapBackToTheDocument) {
  const std::vector<std::string> pieces{"word", " ", ". ",    "\n", "。", "漢字",
                                        "🙂",   "|", "a|b\n", ",",  "-"};
  base::Seeded random(7);
  for (int round = 0; round < 300; ++round) {
    std::string text = "x";
    const std::size_t kinds = 1 + random.below(pieces.size());
    for (std::size_t n = random.below(200); n > 0; --n) text += pieces[random.below(kinds)];
    const std::u32string whole = support::decode_utf8(text);
    std::u32string unseen = whole;
    const std::size_t most = 16 + random.below(60);
    for (const Chunk& chunk : split(text, most)) {
      const std::u32string own = support::decode_utf8(chunk.text);
      ASSERT_LE(own.size(), most) << text;
      for (std::size_t i = 0; i < own.size(); ++i) {
        const std::size_t at = chunk.in_document({i, i + 1}).value().start;
        ASSERT_EQ(whole.at(at), own[i]) << text;
        unseen[at] = ' ';
      }
    }
    ASSERT_EQ(unseen.find_first_not_of(U" \n"), std::u32string::npos) << text;
  }
}

}  // namespace
}  // namespace ferrule::extract
