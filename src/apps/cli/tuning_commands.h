#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "apps/cli/commands.h"
#include "tuning/study/study.h"
#include "tuning/study/webnlg/webnlg.h"
#include "tuning/train/training.h"

namespace ferrule::cli {

struct DatasetArguments {
  std::filesystem::path path{};
  std::filesystem::path folder{};
  webnlg::WebnlgOptions webnlg{};
  bool overwrite = false;
};

struct SplitArguments {
  labels::LabelColumns columns{};
  std::filesystem::path records{};
  options::SchemaArgument schema{};
  std::filesystem::path folder{};
  std::uint64_t seed = 0;
  bool overwrite = false;
};

struct TrainArguments {
  labels::LabelColumns columns{};
  std::filesystem::path records{};
  std::optional<std::string> dev{};
  std::size_t limit = SIZE_MAX;
  std::string model{};
  options::SchemaArgument schema{};
  train::Settings settings{};
  train::Resources resources{};
  std::filesystem::path folder{};
  bool overwrite = false;
};

struct EvalArguments {
  labels::LabelColumns columns{};
  std::filesystem::path records{};
  std::string split = "test";
  std::size_t limit = SIZE_MAX;
  /// The two lists pair up, and stand for the name and the adapter in `model`.
  std::vector<std::string> models{};
  std::vector<std::string> adapters{};
  options::ModelArguments model{};
  options::SchemaArgument schema{};
  options::ExampleArguments examples{};
  bool outputs_only = false;
  std::optional<std::string> output{};
  bool overwrite = false;
  bool json = false;
};

struct TokensArguments {
  std::string input{};
  std::string model{};
  options::SchemaArgument schema{};
  bool plaintext = false;
  bool json = false;
};

struct StudyArguments {
  study::StudyOptions study{};
  options::SchemaArgument schema{};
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
