#include "model/model_source.h"

#include <regex>
#include <system_error>
#include <vector>

#include "model/errors.h"
#include "model/python_child.h"

namespace ferrule::model {
namespace {

namespace fs = std::filesystem;

bool could_be_hub_id(const std::string& name) {
  static const std::regex id(R"(\w[\w.-]*/\w[\w.-]*(:[\w.-]+)?)");
  constexpr std::size_t longest = 300;
  if (name.size() > longest || !std::regex_match(name, id)) return false;
  return name.find(':') != std::string::npos || !name.ends_with(".gguf");
}

/// `wanted` is "gguf" or "safetensors".
std::string fetch(const std::string& name, const std::string& wanted,
                  const SourceOptions& options) {
  std::error_code error;
  if (!fs::is_directory(name, error) && !could_be_hub_id(name)) {
    throw ModelError("cannot find the model " + name + ": " +
                     (error ? error.message() : "it is not a file") +
                     ". A model is a GGUF file, a model folder or a Hugging Face id (owner/repo)");
  }
  return call_python({.module = "ferrule._models",
                      .arguments = {wanted, name},
                      .purpose = "prepare the model " + name,
                      .python = options.python});
}

}  // namespace

fs::path resolve_model(const std::string& name, const SourceOptions& options) {
  std::error_code missing;
  return fs::is_regular_file(name, missing) ? name : fetch(name, "gguf", options);
}

Safetensors resolve_safetensors(const std::string& name, const SourceOptions& options) {
  std::error_code missing;
  if (fs::is_regular_file(name, missing)) {
    throw ModelError("cannot train " + name +
                     ": training needs safetensors weights, not a GGUF or other single file. Give "
                     "the model's folder or its Hugging Face id");
  }
  const std::string reply = fetch(name, "safetensors", options);
  const std::size_t between = reply.find('\0');
  return {.folder = reply.substr(0, between), .gguf = reply.substr(between + 1)};
}

fs::path resolve_adapter(const std::string& name) {
  std::error_code error;
  if (fs::is_regular_file(name, error)) return name;
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(name, error)) {
    if (entry.path().extension() == ".gguf") files.push_back(entry.path());
  }
  if (error) throw ModelError("cannot find the adapter " + name + ": " + error.message());
  if (files.size() == 1) return files.front();
  throw ModelError(
      "the adapter folder " + name +
      (files.empty() ? " holds no GGUF file" : " holds several GGUF files; name the one to use"));
}

}  // namespace ferrule::model
