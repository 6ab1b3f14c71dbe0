// Decodes greedily with the public headers alone, from logits that prefer invalid tokens.

#include <ferrule/constraint.h>
#include <ferrule/logits.h>

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

int main() {
  const ferrule::Vocabulary vocabulary({"", "maybe", "9", "4", "2"}, {.stop_ids = {0}});
  const std::vector<float> logits{5, 4, 3, 2, 1};
  const auto constraint = ferrule::Constraint::json_schema(
      R"({"type": "integer", "minimum": 40, "maximum": 43})", vocabulary);

  ferrule::Matcher matcher = constraint.matcher();
  std::vector<ferrule::MaskWord> mask(vocabulary.mask_words());
  std::string text;
  while (!matcher.is_stopped()) {
    matcher.fill_mask(mask);
    const auto token = ferrule::masked_argmax(logits, mask);
    if (!token || !matcher.accept(*token)) return EXIT_FAILURE;
    text += vocabulary.bytes(*token);
  }
  std::cout << text << '\n';
  return text == "42" ? EXIT_SUCCESS : EXIT_FAILURE;
}
