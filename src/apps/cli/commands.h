#pragma once

// A command that fails throws an exception whose message is fit to show to the user.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "records/inputs.h"
#include "records/line_writer.h"
#include "setup/label_arguments.h"
#include "setup/model_arguments.h"
#include "setup/schema_argument.h"
#include "setup/text_argument.h"

namespace ferrule::cli {

enum class Exit : std::uint8_t {
  ok = 0,
  failure = 1,
  usage = 2,
  /// The command ran to its end, but a value was cut short or a row is an error.
  partial = 3,
};

using Command = std::function<Exit()>;

inline records::IfExists policy_for(bool overwrite) {
  return overwrite ? records::IfExists::overwrite : records::IfExists::refuse;
}

struct CheckArguments {
  setup::SchemaArgument schema{};
  setup::TextArgument text{};
  bool json = false;
};

struct GenerateArguments {
  setup::SchemaArgument schema{};
  setup::TextArgument text{};
  setup::ModelArguments model{};
  std::string prompt{};
};

struct ExtractArguments {
  setup::SchemaArgument schema{};
  setup::ModelArguments model{};
  std::vector<std::filesystem::path> inputs{};
  records::InputOptions reading{};
  setup::ExampleArguments examples{};
  std::filesystem::path output = "-";
  bool without_text = false;
  bool prune = false;
  bool overwrite = false;
};

struct ReviewArguments {
  setup::SchemaArgument schema{};
  std::vector<std::string> rows{};
  std::optional<std::string> group_column{};
  std::optional<std::string> labels{};
  std::filesystem::path output = "review.html";
  bool overwrite = false;
};

Exit run_review(const ReviewArguments& arguments);
Exit run_check(const CheckArguments& arguments);
Exit run_generate(const GenerateArguments& arguments);
Exit run_extract(const ExtractArguments& arguments);

}  // namespace ferrule::cli
