#include "extract/extractor.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "extract/evidence.h"
#include "extract/merge.h"
#include "records/digest.h"
#include "records/json_text.h"
#include "records/text.h"

namespace ferrule::extract {
namespace {

ExtractorOptions checked(ExtractorOptions options) {
  if (options.chunk_tokens.value_or(min_chunk_tokens) < min_chunk_tokens) {
    throw std::invalid_argument("a chunk needs at least " + std::to_string(min_chunk_tokens) +
                                " tokens");
  }
  if (options.chunk_tokens && options.decoding == runtime::Decoding::free)
    throw std::invalid_argument("free answers cannot be merged, so they cannot be read in chunks");
  options.prompt.kind = runtime::TaskKind::extract;
  options.generation.probabilities = true;
  return options;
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

Extractor::Extractor(runtime::Schema schema, ExtractorOptions options)
    : schema_(std::move(schema)),
      options_(checked(std::move(options))),
      wording_(schema_, options_.prompt),
      example_text_(text_of(options_.prompt.examples)),
      mender_(schema_, options_.prompt.instructions) {}

/// Of words and not tokens, since a chat template may add the day.
std::string Extractor::digest() const {
  const runtime::SchemaSettings& settings = schema_.settings();
  const runtime::Sampling& sampling = options_.generation.sampling;
  records::Digest digest;
  digest.add(records::on_one_line(schema_.json()));
  digest.add(name_in(runtime::decodings, options_.decoding));
  digest.add(name_in(runtime::key_orders, settings.key_order));
  digest.add(name_in(runtime::dialects, settings.dialect));
  for (const auto& [uri, json] : settings.referenced)
    digest.add(uri).add(records::on_one_line(json));
  for (const runtime::Message& message : wording_.messages("")) digest.add(message.content);
  digest.add(std::to_string(options_.generation.max_tokens.value_or(0)));
  digest.add(std::to_string(options_.chunk_tokens.value_or(0)));
  if (sampling.temperature > 0) {
    digest.add(std::to_string(sampling.temperature)).add(std::to_string(sampling.top_p));
    digest.add(sampling.seed ? std::to_string(*sampling.seed) : "");
  }
  return digest.finish();
}

std::vector<Chunk> Extractor::split(std::string_view document,
                                    const runtime::Backend& backend) const {
  if (!options_.chunk_tokens) return {{.text = std::string(document)}};
  return split_into_chunks(document, *options_.chunk_tokens,
                           [&](std::string_view part) { return backend.count_tokens(part); });
}

runtime::Query Extractor::query(std::string_view text, std::string_view document) const {
  return {.schema = schema_,
          .messages = wording_.messages(records::trim(text)),
          .source = records::trim(text),
          .document = records::trim(document),
          .decoding = options_.decoding,
          .options = options_.generation};
}

Extracted Extractor::read(const Chunk& chunk, const runtime::Result& result) const {
  if (!result.error.empty()) throw std::runtime_error(result.error);
  if (options_.decoding == runtime::Decoding::free)
    return {.cuts = cuts_of(result), .as_written = result.text};
  Extracted value = weigh(result);
  if (!mender_.mend(value, chunk.text)) value.as_written = result.text;
  locate(value, chunk.text);
  for (Field& field : value.fields) {
    if (field.span) field.span = chunk.in_document(*field.span);
  }
  return value;
}

bool Extractor::wants_retry(const runtime::Result& result) const {
  if (options_.prompt.style != runtime::PromptStyle::schema ||
      std::ranges::none_of(result.beliefs, &runtime::Belief::wanted_object))
    return false;
  const records::JsonValue value(result.text);
  return std::ranges::all_of(records::leaves_of(*value), [](const records::Json* leaf) {
    return leaf->is(records::Json::Kind::null) || leaf->text.empty();
  });
}

runtime::Query Extractor::retry(std::string_view text, std::string_view document) const {
  runtime::PromptOptions prompt = options_.prompt;
  prompt.style = runtime::PromptStyle::field_names;
  runtime::Query again = query(text, document);
  again.messages = runtime::Wording(schema_, prompt).messages(again.source);
  return again;
}

bool Extractor::is_worth_keeping(const Extracted& retried) {
  const records::JsonValue value(retried.data);
  auto field = retried.fields.begin();
  for (const records::Json* leaf : records::leaves_of(*value)) {
    if (!field++->span && !leaf->is(records::Json::Kind::null) && !leaf->text.empty()) return false;
  }
  return true;
}

Extracted Extractor::join(std::span<const Extracted> parts, std::string_view text) const {
  if (options_.decoding == runtime::Decoding::free) return parts.front();
  Extracted value = parts.size() == 1 ? parts.front() : merge(parts, schema_.outline());
  if (parts.size() > 1) {
    try {
      respell(value, mender_.speller().spell(*records::JsonValue(value.data), text));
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
