#include "extract/document_feed.h"

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <thread>

namespace ferrule::extract {
namespace {

using documents::Document;

/// Calls `make` with 0, 1, 2 and so on.
class NumberedReader : public documents::Reader {
 public:
  using Make = std::function<std::optional<Document>(int)>;
  explicit NumberedReader(Make make) : make_(std::move(make)) {}
  std::optional<Document> next() override { return make_(count_++); }

 private:
  Make make_;
  int count_ = 0;
};

std::string next_id(DocumentFeed& feed) {
  return feed.wait() ? feed.take().value().id.text() : "end";
}

TEST(DocumentFeed, GivesEveryDocumentInOrder) {
  DocumentFeed feed(std::make_unique<NumberedReader>(
      [](int n) { return n < 500 ? std::optional(Document{.id = n}) : std::nullopt; }));
  for (int n = 0; n < 500; ++n) ASSERT_EQ(next_id(feed), std::to_string(n));
  EXPECT_EQ(next_id(feed), "end");
}

TEST(DocumentFeed, AStalledReaderDoesNotStallTheCaller) {
  std::promise<void> resume;
  DocumentFeed feed(std::make_unique<NumberedReader>([gate = resume.get_future().share()](int n) {
    gate.wait();
    return Document{.id = n};
  }));
  EXPECT_FALSE(feed.take());
  resume.set_value();
  EXPECT_EQ(next_id(feed), "0");
}

TEST(DocumentFeed, ReadsOnlyALittleAhead) {
  const auto reads = std::make_shared<std::atomic<int>>(0);
  DocumentFeed feed(std::make_unique<NumberedReader>([reads](int) {
    ++*reads;
    return Document{};
  }));
  ASSERT_TRUE(feed.wait());
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  EXPECT_LE(*reads, 2);
}

TEST(DocumentFeed, RethrowsAFailureAfterTheDocumentsBeforeIt) {
  DocumentFeed feed(std::make_unique<NumberedReader>([](int n) {
    if (n == 1) throw base::InputError("gone");
    return Document{.id = 0};
  }));
  EXPECT_EQ(next_id(feed), "0");
  EXPECT_FALSE(feed.take());
  EXPECT_THROW(feed.wait(), base::InputError);
}

}  // namespace
}  // namespace ferrule::extract
