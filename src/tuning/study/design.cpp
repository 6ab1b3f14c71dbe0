#include "tuning/study/design.h"

#include "tuning/train/plan.h"

namespace ferrule::study {

using model::name_in;
using model::PromptStyle;

std::optional<train::Target> target_of(Arm arm) {
  return choice_in(train::targets, name_in(arms, arm));
}

PromptStyle own_prompt(Arm arm) {
  return train::usual_prompt(target_of(arm).value_or(train::Target::json));
}

std::string Condition::name() const {
  return name_in(arms, arm) + "-" + name_in(model::prompt_styles, prompt) + "-" +
         name_in(model::decodings, decoding) + (has_examples ? "-examples" : "") +
         (has_enums ? "-enums" : "");
}

Condition usual_condition(Arm arm) { return {.arm = arm, .prompt = own_prompt(arm)}; }

std::vector<std::vector<Condition>> conditions_of(Arm arm, bool has_enum_version) {
  const PromptStyle own = own_prompt(arm);
  const PromptStyle other =
      own == PromptStyle::field_names ? PromptStyle::empty_values : PromptStyle::field_names;
  std::vector<std::vector<Condition>> groups;
  for (const PromptStyle prompt : {own, other}) {
    std::vector<Condition>& group = groups.emplace_back();
    for (const auto& decoding : model::decodings) {
      group.push_back({.arm = arm, .prompt = prompt, .decoding = decoding.choice});
    }
  }
  if (has_enum_version) groups.front().push_back({.arm = arm, .prompt = own, .has_enums = true});
  if (arm == Arm::plaintext) groups.push_back({{.arm = arm, .prompt = own, .has_examples = true}});
  return groups;
}

}  // namespace ferrule::study
