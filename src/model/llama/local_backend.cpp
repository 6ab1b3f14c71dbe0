#include "model/llama/local_backend.h"

#include <utility>

#include "model/decode/confidence.h"

namespace ferrule::model {

LocalBackend::LocalBackend(RequestBuilder requests, const DecoderOptions& options)
    : requests_(std::move(requests)), decoder_(requests_.model(), options) {}

std::size_t LocalBackend::count_tokens(std::string_view text) const {
  return requests_.model().tokenizer().encode_continuation(text).size();
}

RequestId LocalBackend::submit(const Query& query) {
  const RequestId id = decoder_.submit(requests_.build(query));
  if (query.decoding == Decoding::free) free_.insert(id);
  return id;
}

std::vector<Result> LocalBackend::step() {
  std::vector<Result> results = decoder_.step();
  for (Result& result : results) {
    if (free_.erase(result.id) == 0 && result.error.empty())
      result.beliefs = beliefs_in(result, requests_.model().vocabulary());
  }
  return results;
}

}  // namespace ferrule::model
