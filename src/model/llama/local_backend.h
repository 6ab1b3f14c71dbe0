#pragma once

#include <set>

#include "model/backend.h"
#include "model/decode/decoder.h"
#include "model/prompt/request_builder.h"

namespace ferrule::model {

/// The embedded llama.cpp, with a decode loop of its own.
class LocalBackend final : public Backend {
 public:
  LocalBackend(RequestBuilder requests, const DecoderOptions& options);

  [[nodiscard]] std::size_t count_tokens(std::string_view text) const override;
  [[nodiscard]] bool wants_more() const override { return decoder_.wants_more(); }
  RequestId submit(const Query& query) override;
  std::vector<Result> step() override;

  /// For `check`, so that a schema is compiled once.
  RequestBuilder& requests() { return requests_; }

 private:
  RequestBuilder requests_;
  Decoder decoder_;
  /// The requests whose answers need not be JSON.
  std::set<RequestId> free_;
};

}  // namespace ferrule::model
