#pragma once

// A command that fails throws an exception whose message is fit to show to the user.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "apps/options/label_arguments.h"
#include "apps/options/model_arguments.h"
#include "apps/options/schema_argument.h"
#include "apps/options/text_argument.h"
#include "base/line_writer.h"
#include "documents/inputs.h"

namespace ferrule::cli {

enum class Exit : std::uint8_t {
  ok = 0,
  failure = 1,
  usage = 2,
  /// The command ran to its end, but a value was cut short or a row is an error.
  partial = 3,
};

using Command = std::function<Exit()>;

inline base::IfExists policy_for(bool overwrite) {
  return overwrite ? base::IfExists::overwrite : base::IfExists::refuse;
}

struct CheckArguments {
  options::SchemaArgument schema{};
  options::TextArgument text{};
  bool json = false;
};

struct GenerateArguments {
  options::SchemaArgument schema{};
  options::TextArgument text{};
  options::ModelArguments model{};
  std::string prompt{};
};

struct ExtractArguments {
  options::SchemaArgument schema{};
  options::ModelArguments model{};
  std::vector<std::filesystem::path> inputs{};
  documents::InputOptions reading{};
  options::ExampleArguments examples{};
  std::filesystem::path output = "-";
  bool without_text = false;
  bool prune = false;
  bool overwrite = false;
};

struct ReviewArguments {
  options::SchemaArgument schema{};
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
