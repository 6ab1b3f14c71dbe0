#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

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

struct TrainArguments {
  std::filesystem::path records{};
  std::optional<std::string> dev{};
  std::size_t limit = SIZE_MAX;
  std::string model{};
  SchemaArgument schema{};
  train::Settings settings{};
  train::Resources resources{};
  std::filesystem::path folder{};
  bool overwrite = false;
};

struct EvalArguments {
  std::filesystem::path records{};
  std::string split = "test";
  std::size_t limit = SIZE_MAX;
  ModelArguments model{};
  SchemaArgument schema{};
  std::optional<std::string> examples{};
  std::size_t shots = 3;
  bool outputs_only = false;
  std::optional<std::string> output{};
  bool overwrite = false;
  bool json = false;
};

struct TokensArguments {
  std::string input{};
  std::string model{};
  SchemaArgument schema{};
  bool plaintext = false;
  bool json = false;
};

struct StudyArguments {
  study::StudyOptions study{};
  SchemaArgument schema{};
  bool quick = false;
  std::optional<std::size_t> train_records{};
  std::optional<std::size_t> dev_records{};
  std::optional<std::size_t> test_records{};
};

Exit run_dataset(const DatasetArguments& arguments);
Exit run_train(const TrainArguments& arguments);
Exit run_eval(const EvalArguments& arguments);
Exit run_tokens(const TokensArguments& arguments);
Exit run_study(const StudyArguments& arguments);

}  // namespace ferrule::cli
