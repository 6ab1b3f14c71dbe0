#include "model/prompt/text_format.h"

namespace ferrule::model {

Constraint TextFormat::compile(const Vocabulary& vocabulary, const SchemaOptions& options) const {
  if (kind == Kind::choice) return Constraint::choice(texts, vocabulary);
  return (kind == Kind::regex ? Constraint::regex : Constraint::grammar)(texts.front(), vocabulary,
                                                                         {.schemas = options});
}

std::string TextFormat::prompt_for(std::string_view text) const {
  // A longer list or pattern would cost more of the context than it is worth.
  constexpr std::size_t max_shown_bytes = 2048;
  std::string shown = kind == Kind::choice
                          ? "Answer with one of these:"
                          : "Answer with text that matches this regular expression:";
  for (const std::string& each : texts) shown.append("\n").append(each);
  if (kind == Kind::grammar || shown.size() > max_shown_bytes) return std::string(text);
  return std::string(text).append(text.empty() ? "" : "\n\n").append(shown);
}

}  // namespace ferrule::model
