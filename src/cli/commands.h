#pragma once

// A command that fails throws an exception whose message is fit to show to the user.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "cli/model_arguments.h"
#include "cli/schema_argument.h"
#include "records/inputs.h"
#include "records/line_writer.h"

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
  SchemaArgument schema{};
  bool json = false;
};

struct GenerateArguments {
  SchemaArgument schema{};
  ModelArguments model{};
  std::string prompt{};
};

struct ExtractArguments {
  SchemaArgument schema{};
  ModelArguments model{};
  std::vector<std::filesystem::path> inputs{};
  std::optional<records::Format> input_format{};
  records::ColumnNames columns{};
  std::filesystem::path output = "-";
  bool overwrite = false;
};

struct ReviewArguments {
  SchemaArgument schema{};
  std::vector<std::string> rows{};
  std::optional<std::string> group_column{};
  std::filesystem::path output = "review.html";
  bool overwrite = false;
};

Exit run_review(const ReviewArguments& arguments);
Exit run_check(const CheckArguments& arguments);
Exit run_generate(const GenerateArguments& arguments);
Exit run_extract(const ExtractArguments& arguments);

}  // namespace ferrule::cli
