#pragma once

#include <memory>
#include <optional>

#include "documents/document.h"

namespace ferrule::extract {

/// Reads one document ahead on a thread of its own, so that a silent pipe does not stall the
/// documents that the model has begun.
class DocumentFeed {
 public:
  explicit DocumentFeed(std::unique_ptr<documents::Reader> reader);
  DocumentFeed(const DocumentFeed&) = delete;
  DocumentFeed& operator=(const DocumentFeed&) = delete;
  /// Does not wait for a reader that is blocked.
  ~DocumentFeed();

  /// Waits until there is a document to take, or returns false at the end of the input. Only this
  /// rethrows what the reader threw, so the documents that were taken can be finished first.
  bool wait();

  /// A copy of the document that `wait` found.
  std::optional<documents::Document> peek();

  /// The next document, unless the input has ended or stalled. A reader is given a moment after
  /// each document, so that the same files make the same batches, and so the same answers.
  std::optional<documents::Document> take();

 private:
  struct State;
  std::shared_ptr<State> state_;
  bool stalled_ = false;
};

}  // namespace ferrule::extract
