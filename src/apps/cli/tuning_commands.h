#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/commands.h"
#include "dataset/webnlg.h"
#include "study/study.h"
#include "train/training.h"

namespace ferrule::cli {

struct DatasetArguments {
  std::filesystem::path path{};
  std::filesystem::path folder{};
  dataset::WebnlgOptions webnlg{};
  bool overwrite = false;
};

struct SplitArguments {
  records::LabelColumns columns{};
  std::filesystem::path records{};
  setup::SchemaArgument schema{};
  std::filesystem::path folder{};
  std::uint64_t seed = 0;
  bool overwrite = false;
};

struct TrainArguments {
  records::LabelColumns columns{};
  std::filesystem::path records{};
  std::optional<std::string> dev{};
  std::size_t limit = SIZE_MAX;
  std::string model{};
  setup::SchemaArgument schema{};
  train::Settings settings{};
  train::Resources resources{};
  std::filesystem::path folder{};
  bool overwrite = false;
};

struct EvalArguments {
  records::LabelColumns columns{};
  std::filesystem::path records{};
  std::string split = "test";
  std::size_t limit = SIZE_MAX;
  /// The two lists pair up, and stand for the name and the adapter in `model`.
  std::vector<std::string> models{};
  std::vector<std::string> adapters{};
  setup::ModelArguments model{};
  setup::SchemaArgument schema{};
  setup::ExampleArguments examples{};
  bool outputs_only = false;
  std::optional<std::string> output{};
  bool overwrite = false;
  bool json = false;
};

struct TokensArguments {
  std::string input{};
  std::string model{};
  setup::SchemaArgument schema{};
  bool plaintext = false;
  bool json = false;
};

struct StudyArguments {
  study::StudyOptions study{};
  setup::SchemaArgument schema{};
  bool quick = false;
  std::optional<std::size_t> train_records{};
  std::optional<std::size_t> dev_records{};
  std::optional<std::size_t> test_records{};
};

Exit run_dataset(const DatasetArguments& arguments);
Exit run_split(const SplitArguments& arguments);
Exit run_train(const TrainArguments& arguments);
Exit run_eval(const EvalArguments& arguments);
Exit run_tokens(const TokensArguments& arguments);
Exit run_study(const StudyArguments& arguments);

}  // namespace ferrule::cli
