#include "extract/extractor.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "base/digest.h"
#include "base/text.h"
#include "extract/evidence.h"
#include "extract/merge.h"
#include "extract/surplus.h"

namespace ferrule::extract {
namespace {

ExtractorOptions checked(ExtractorOptions options) {
  if (options.chunk_tokens.value_or(min_chunk_tokens) < min_chunk_tokens) {
    throw std::invalid_argument("a chunk needs at least " + std::to_string(min_chunk_tokens) +
                                " tokens");
  }
  if (options.chunk_tokens && options.decoding == model::Decoding::free)
    throw std::invalid_argument("free answers cannot be merged, so they cannot be read in chunks");
  options.prompt.kind = model::TaskKind::extract;
  options.generation.probabilities = true;
  return options;
}

/// Gives `value` another spelling, whose keys may be in another order.
void respell(Extracted& value, std::string_view spelled) {
  std::map<std::string, Field> by_pointer;
  for (const Field& field : value.fields) by_pointer.emplace(field.pointer, field);
  value.data = base::JsonValue::compact(spelled);
  value.fields.clear();
  const base::JsonTree parsed = value.data.tree();
  for (const base::Json* leaf : base::leaves_of(*parsed)) {
    value.fields.push_back(by_pointer.at(base::pointer_of(*leaf)));
  }
}

}  // namespace

Extractor::Extractor(base::Schema schema, ExtractorOptions options)
    : schema_(std::move(schema)),
      options_(checked(std::move(options))),
      prompt_builder_(schema_, options_.prompt),
      example_text_(text_of(options_.prompt.examples)),
      mender_(schema_, options_.prompt.instructions) {}

/// Of words and not tokens, since a chat template may add the day.
std::string Extractor::digest() const {
  const base::SchemaSettings& settings = schema_.settings();
  const model::Sampling& sampling = options_.generation.sampling;
  base::Digest digest;
  digest.add(base::on_one_line(schema_.json()));
  digest.add(name_in(model::decodings, options_.decoding));
  digest.add(name_in(model::key_orders, settings.key_order));
  digest.add(name_in(model::dialects, settings.dialect));
  for (const auto& [uri, json] : settings.referenced) digest.add(uri).add(base::on_one_line(json));
  for (const model::Message& message : prompt_builder_.messages("")) digest.add(message.content);
  digest.add(std::to_string(options_.generation.max_tokens.value_or(0)));
  digest.add(std::to_string(options_.chunk_tokens.value_or(0)));
  if (sampling.temperature > 0) {
    digest.add(std::to_string(sampling.temperature)).add(std::to_string(sampling.top_p));
    digest.add(sampling.seed ? std::to_string(*sampling.seed) : "");
  }
  return digest.finish();
}

std::vector<Chunk> Extractor::split(std::string_view document,
                                    const model::Backend& backend) const {
  if (!options_.chunk_tokens) return {{.text = std::string(document)}};
  return split_into_chunks(document, *options_.chunk_tokens,
                           [&](std::string_view part) { return backend.count_tokens(part); });
}

model::Query Extractor::query(std::string_view text, std::string_view document) const {
  model::GenerationOptions generation = options_.generation;
  generation.is_surplus = [schema = schema_, source = std::string(text)](std::string_view json) {
    return ends_in_surplus(json, schema.shape(), source);
  };
  return {.schema = schema_,
          .messages = prompt_builder_.messages(base::trim(text)),
          .source = base::trim(text),
          .document = base::trim(document),
          .decoding = options_.decoding,
          .options = std::move(generation)};
}

Extracted Extractor::read(const Chunk& chunk, const model::Result& result) const {
  if (!result.error.empty()) throw std::runtime_error(result.error);
  if (options_.decoding == model::Decoding::free)
    return {.cuts = cuts_of(result), .as_written = result.text};
  Extracted value = weigh(result);
  if (!mender_.mend(value, chunk.text)) value.as_written = result.text;
  locate(value, chunk.text);
  for (Field& field : value.fields) {
    if (field.span) field.span = chunk.in_document(*field.span);
  }
  return value;
}

bool Extractor::wants_retry(const model::Result& result) const {
  // A model that is answering gives `{` a few hundredths at most.
  const auto echoes = [](const model::Belief& belief) { return belief.refused_object > 0.2; };

  return options_.prompt.style == model::PromptStyle::schema &&
         std::ranges::any_of(result.beliefs, echoes) &&
         std::ranges::all_of(base::leaves_of(*base::tree_of(result.text)), states_nothing);
}

model::Query Extractor::retry(std::string_view text, std::string_view document) const {
  model::PromptOptions prompt = options_.prompt;
  prompt.style = model::PromptStyle::field_names;
  model::Query again = query(text, document);
  again.messages = model::PromptBuilder(schema_, prompt).messages(again.source);
  return again;
}

bool Extractor::is_worth_keeping(const Extracted& retried) {
  const base::JsonTree value = retried.data.tree();
  auto field = retried.fields.begin();
  for (const base::Json* leaf : base::leaves_of(*value)) {
    if (!field++->span && !states_nothing(leaf)) return false;
  }
  return true;
}

Extracted Extractor::join(std::span<const Extracted> parts, std::string_view text) const {
  if (options_.decoding == model::Decoding::free) return parts.front();
  Extracted value = parts.size() == 1 ? parts.front() : merge(parts, schema_.shape());
  if (parts.size() > 1) {
    try {
      respell(value, mender_.validator().spell(*value.data.tree(), text));
    } catch (const base::InvalidValue& error) {
      throw std::runtime_error("the answers for its " + std::to_string(parts.size()) +
                               " chunks do not merge into a valid value: " + error.what());
    }
    locate(value, text);
  }
  mark_unlocated(value, schema_.shape(), text, example_text_);
  mark_repeats(value);
  return value;
}

}  // namespace ferrule::extract
