#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/schema.h"
#include "model/prompt/prompt.h"

namespace ferrule::model {

enum class TaskKind : std::uint8_t {
  generate,  ///< Each text says what to write. It may be empty.
  extract,   ///< Each text is a document to take facts from.
};

/// How much of the schema an extraction prompt shows.
enum class PromptStyle : std::uint8_t { schema, outline, empty_values, field_names, text_only };

/// A solved case for the model to imitate.
struct Example {
  std::string text;
  std::string answer;
  /// Empty if it is the task's own.
  std::string schema{};
};

struct PromptOptions {
  TaskKind kind = TaskKind::generate;
  PromptStyle style = PromptStyle::schema;
  /// The user's own words, which follow the instruction.
  std::string instructions{};
  /// Each becomes a turn of the user and one of the model.
  std::vector<Example> examples{};
  /// Lists the examples' answers before the instruction instead, without their texts.
  bool only_example_answers = false;
};

/// The words of a task's prompts. Stored adapters were trained on them, so a style's wording never
/// changes.
class PromptBuilder {
 public:
  PromptBuilder(const base::Schema& schema, const PromptOptions& options);

  [[nodiscard]] std::vector<Message> messages(std::string_view text) const;
  /// What the last message says before any text that is not empty.
  [[nodiscard]] std::string lead_in() const;

 private:
  TaskKind kind_;
  std::vector<Message> example_turns_;
  /// What the last message says before the text.
  std::string preamble_;
};

}  // namespace ferrule::model
