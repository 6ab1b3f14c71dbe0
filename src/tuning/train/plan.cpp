#include "tuning/train/plan.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "base/digest.h"
#include "base/text.h"
#include "extract/extractor.h"
#include "model/decode/slots.h"
#include "model/prompt/request_builder.h"

namespace ferrule::train {
namespace {

using base::JsonValue;
using model::name_in;

/// Few records get smaller batches and more passes, to come near this many steps.
constexpr std::size_t wanted_steps = 100;
constexpr std::size_t max_default_epochs = 3;

JsonValue resolve(const Settings& settings, model::PromptStyle prompt, std::size_t records) {
  const std::size_t batch_size = settings.batch_size.value_or(records >= 8 * wanted_steps ? 8 : 4);
  const std::size_t passes = (wanted_steps * batch_size + records - 1) / records;
  return {{"target", name_in(targets, settings.target)},
          {"prompt", name_in(model::prompt_styles, prompt)},
          {"rank", settings.rank},
          {"learning_rate", settings.learning_rate},
          {"batch_size", batch_size},
          {"epochs", settings.epochs.value_or(std::min(passes, max_default_epochs))},
          {"seed", settings.seed},
          {"precision", name_in(precisions, settings.precision)}};
}

JsonValue to_stored(const base::Schema& schema) {
  JsonValue documents = JsonValue::object();
  for (const auto& [uri, json] : schema.settings().referenced) documents.add(uri, json);
  return {{"schema", schema.json()},
          {"key_order", name_in(model::key_orders, schema.settings().key_order)},
          {"dialect", name_in(model::dialects, schema.settings().dialect)},
          {"documents", documents}};
}

/// Turns labels into tokens, with the prompts that inference makes.
class Encoder {
 public:
  Encoder(const model::Model& model, Target target, const model::PromptOptions& prompt)
      : model_(model),
        target_(target),
        prompt_(prompt),
        requests_(model),
        turn_end_(model.chat_template().turn_end()) {}

  JsonValue encode(std::span<const labels::Label> labels) {
    return JsonValue::array(labels, [this](const labels::Label& label) { return encode(label); });
  }

  [[nodiscard]] const std::vector<JsonValue>& schemas() const { return schemas_; }
  [[nodiscard]] const std::set<TokenId>& null_tokens() const { return null_tokens_; }
  /// So far, less what each prompt shares with the one before.
  [[nodiscard]] std::size_t new_tokens() const { return new_tokens_; }

 private:
  JsonValue encode(const labels::Label& label) {
    const model::Tokenizer& tokenizer = model_.tokenizer();
    if (!extractor_ || extractor_->schema() != label.schema)
      extractor_.emplace(label.schema, extract::ExtractorOptions{.prompt = prompt_});
    const model::Prompt prompt = requests_.build(extractor_->query(label.record.text)).prompt;
    std::vector<TokenId> answer = model::skip_reasoning(prompt, tokenizer);
    const std::size_t lead = answer.size();
    std::vector<bool> is_value(lead);
    for (const RoleToken& token :
         target_ == Target::plaintext
             ? plaintext_tokens(label.answer, label.record.plaintext, tokenizer)
             : json_tokens(label.answer, tokenizer)) {
      answer.push_back(token.id);
      is_value.push_back(token.is_value);
      if (token.is_value && base::trim(tokenizer.vocabulary().bytes(token.id)) == "null")
        null_tokens_.insert(token.id);
    }
    answer.push_back(turn_end_);
    is_value.push_back(false);

    const std::size_t size = prompt.tokens.size() + answer.size();
    if (size > model_.context_limit()) {
      throw base::InputError(label.record.place + "the record takes " + std::to_string(size) +
                             " tokens, but the model's context holds " +
                             std::to_string(model_.context_limit()));
    }
    new_tokens_ += size - model::common_prefix(prompt.tokens, last_prompt_);
    last_prompt_ = prompt.tokens;
    const auto [schema, is_new] = schema_numbers_.emplace(label.record.schema, schemas_.size());
    if (is_new) schemas_.push_back(to_stored(label.schema));
    return {{"prompt", prompt.tokens},  {"answer", answer},
            {"is_value", is_value},     {"lead", lead},
            {"schema", schema->second}, {"document", base::trim(label.record.text)}};
  }

  const model::Model& model_;
  Target target_;
  const model::PromptOptions& prompt_;
  std::optional<extract::Extractor> extractor_;
  model::RequestBuilder requests_;
  TokenId turn_end_;
  std::vector<JsonValue> schemas_;
  std::map<std::string, std::size_t> schema_numbers_;
  std::set<TokenId> null_tokens_;
  std::vector<TokenId> last_prompt_;
  std::size_t new_tokens_ = 0;
};

model::AdapterNotes make_notes(const Base& base, std::span<const labels::Label> labels,
                               const model::PromptOptions& prompt) {
  const base::Schema& first = labels.front().schema;
  const bool has_one_schema = std::ranges::all_of(
      labels, [&](const labels::Label& label) { return label.schema.json() == first.json(); });
  model::AdapterNotes notes{.base_name = base.name,
                            .base_weights = model::sample_weights(base.weights.gguf),
                            .prompt = prompt.style,
                            .instructions = prompt.instructions,
                            .schema = has_one_schema ? first.json() : "",
                            .settings = first.settings()};
  if (!has_one_schema) notes.settings.referenced.clear();
  return notes;
}

/// Whether prompts have a start token that the template does not write.
bool adds_start(model::ChatTemplate chat) {
  const std::vector<model::Message> messages{{.role = "user", .content = "a"}};
  const std::size_t size = chat.render(messages).tokens.size();
  chat.set_adds_start(false);
  return chat.render(messages).tokens.size() < size;
}

}  // namespace

model::PromptStyle usual_prompt(Target target) {
  return target == Target::plaintext ? model::PromptStyle::field_names
                                     : model::PromptStyle::empty_values;
}

Base::Base(std::string model_name)
    : name(std::move(model_name)),
      weights(model::resolve_safetensors(name)),
      digest(base::Digest().add_file(weights.gguf).finish()) {}

std::string text_digest(std::string_view text) {
  return base::Digest().add(base::trim(text)).finish();
}

Plan make_plan(const Base& base, const model::Model& model, const Data& data,
               const Settings& settings) {
  const model::PromptOptions prompt{
      .style = settings.prompt.value_or(usual_prompt(settings.target)),
      .instructions = settings.instructions.value_or("")};
  Plan plan{.notes = make_notes(base, data.train, prompt)};
  plan.settings = resolve(settings, prompt.style, data.train.size());
  Encoder encoder(model, settings.target, prompt);
  plan.examples = {{"train", encoder.encode(data.train)}};
  plan.work = encoder.new_tokens() * static_cast<std::size_t>(plan.settings["epochs"].number());
  plan.examples.add("null_tokens", JsonValue::array(encoder.null_tokens()));
  if (settings.null_margin > 0 && !encoder.null_tokens().empty())
    plan.settings.add("null_margin", settings.null_margin);
  plan.examples.add("dev", encoder.encode(data.dev));
  plan.examples.add("schemas", encoder.schemas());
  base::Digest digest;
  digest.add(base.digest).add(plan.settings.text());
  for (const auto labels : {data.train, data.dev}) labels::add_labels(digest, labels, prompt);
  // A checkpoint that was trained without that token must not go on with it.
  if (adds_start(model.chat_template())) digest.add("start token");
  plan.digest = digest.finish();
  for (const labels::Label& label : data.train)
    plan.texts.push_back(text_digest(label.record.text));
  return plan;
}

}  // namespace ferrule::train
