#include "schema/uri.h"

#include <gtest/gtest.h>

namespace ferrule::schema {
namespace {

std::string resolved(std::string_view base, std::string_view reference) {
  const ResolvedUri uri = resolve_uri(base, reference);
  return uri.document + " " + uri.fragment;
}

TEST(Uri, AReferenceIsResolvedAgainstItsBase) {
  constexpr std::string_view base = "https://example.com/one/two/root.json?v=1";
  EXPECT_EQ(resolved(base, "#/a%20b"), "https://example.com/one/two/root.json?v=1 /a b");
  EXPECT_EQ(resolved(base, "other.json"), "https://example.com/one/two/other.json ");
  EXPECT_EQ(resolved(base, "./x/../../other.json#top"), "https://example.com/one/other.json top");
  EXPECT_EQ(resolved(base, "../../../other.json"), "https://example.com/other.json ");
  EXPECT_EQ(resolved(base, "/other.json"), "https://example.com/other.json ");
  EXPECT_EQ(resolved(base, "//example.org/a"), "https://example.org/a ");
  EXPECT_EQ(resolved(base, "urn:shape#a"), "urn:shape a");
}

TEST(Uri, ABaseMayBeRelative) {
  EXPECT_EQ(resolved("parts/a.json", "b.json"), "parts/b.json ");
  EXPECT_EQ(resolved("parts/a.json", "../b.json"), "b.json ");
}

}  // namespace
}  // namespace ferrule::schema
