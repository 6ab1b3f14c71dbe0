#include "extract/extractor.h"

#include <map>
#include <stdexcept>
#include <utility>

#include "extract/evidence.h"
#include "extract/merge.h"
#include "records/digest.h"
#include "records/json_text.h"
#include "records/text.h"
#include "runtime/errors.h"

namespace ferrule::extract {
namespace {

ExtractorOptions with_evidence(ExtractorOptions options) {
  if (options.chunk_tokens.value_or(min_chunk_tokens) < min_chunk_tokens) {
    throw std::invalid_argument("a chunk needs at least " + std::to_string(min_chunk_tokens) +
                                " tokens");
  }
  options.task.prompt.kind = runtime::TaskKind::extract;
  options.generation.probabilities = true;
  return options;
}

/// Of words and not tokens, since a chat template may add the day.
std::string digest_of(std::string_view schema, const ExtractorOptions& options) {
  const auto& [settings, prompt, decoding] = options.task;
  const runtime::Sampling& sampling = options.generation.sampling;
  records::Digest digest;
  digest.add(records::on_one_line(schema)).add(name_in(runtime::decodings, decoding));
  digest.add(name_in(runtime::key_orders, settings.key_order));
  digest.add(name_in(runtime::dialects, settings.dialect));
  for (const auto& [uri, json] : settings.referenced)
    digest.add(uri).add(records::on_one_line(json));
  for (const runtime::Message& message : runtime::Wording(schema, settings, prompt).messages("")) {
    digest.add(message.content);
  }
  digest.add(std::to_string(options.generation.max_tokens.value_or(0)));
  digest.add(std::to_string(options.chunk_tokens.value_or(0)));
  if (sampling.temperature > 0) {
    digest.add(std::to_string(sampling.temperature)).add(std::to_string(sampling.top_p));
    digest.add(sampling.seed ? std::to_string(*sampling.seed) : "");
  }
  return digest.finish();
}

/// Gives `value` another spelling, whose keys may be in another order.
void respell(Extracted& value, std::string_view spelled) {
  std::map<std::string, Field> by_pointer;
  for (const Field& field : value.fields) by_pointer.emplace(field.pointer, field);
  value.data = records::on_one_line(spelled);
  value.fields.clear();
  const records::JsonValue parsed(value.data);
  for (const records::Json* leaf : records::leaves_of(*parsed)) {
    value.fields.push_back(by_pointer.at(records::pointer_of(*leaf)));
  }
}

}  // namespace

Extractor::Extractor(const runtime::Model& model, std::string_view schema, ExtractorOptions options)
    : options_(with_evidence(std::move(options))),
      tokenizer_(model.tokenizer()),
      task_(model, schema, options_.task),
      example_text_(text_of(options_.task.prompt.examples)),
      digest_(digest_of(schema, options_)),
      mender_(std::make_shared<const Mender>(schema, options_.task.schema,
                                             options_.task.prompt.instructions)) {
  task_.check(options_.generation);
}

Passages Extractor::split(std::string_view text) const {
  const auto count_tokens = [&](std::string_view part) {
    return tokenizer_.encode_continuation(part).size();
  };
  return {.task = task_.for_document(records::trim(text)),
          .chunks = options_.chunk_tokens
                        ? split_into_chunks(text, *options_.chunk_tokens, count_tokens)
                        : std::vector<Chunk>{{.text = std::string(text)}}};
}

runtime::Request Extractor::request(const Passages& passages, std::size_t chunk) const {
  const std::string_view text = records::trim(passages.chunks[chunk].text);
  if (passages.chunks.size() == 1) return passages.task.request(text, options_.generation);
  try {
    return task_.request(text, options_.generation);
  } catch (const runtime::PromptError&) {
    // A required verbatim field has its span in another chunk.
    return passages.task.request(text, options_.generation);
  }
}

Extracted Extractor::read(const Chunk& chunk, const runtime::Result& result) const {
  if (!result.error.empty()) throw std::runtime_error(result.error);
  Extracted value = weigh(result, tokenizer_.vocabulary());
  mender_->mend(value, chunk.text);
  locate(value, chunk.text);
  for (Field& field : value.fields) {
    if (field.span) field.span = chunk.in_document(*field.span);
  }
  return value;
}

Extracted Extractor::join(std::span<const Extracted> parts, std::string_view text) const {
  Extracted value = parts.size() == 1 ? parts.front() : merge(parts, mender_->outline());
  if (parts.size() > 1) {
    try {
      respell(value, mender_->speller().spell(*records::JsonValue(value.data), text));
    } catch (const values::InvalidValue& error) {
      throw std::runtime_error("the answers for its " + std::to_string(parts.size()) +
                               " chunks do not merge into a valid value: " + error.what());
    }
    locate(value, text);
  }
  mark_unlocated(value, text, example_text_);
  mark_repeats(value);
  return value;
}

}  // namespace ferrule::extract
