#pragma once

#include <filesystem>
#include <string>

namespace ferrule::model {

struct SourceOptions {
  /// As in `PythonCall`.
  std::string python{};
};

/// The GGUF file for `name`: a file, a model folder, `owner/repo` or `owner/repo:QUANT`.
///
/// Anything but a file is fetched or converted, once, by a child process in this installation's
/// Python, which shows its progress on stderr. Throws ModelError.
std::filesystem::path resolve_model(const std::string& name, const SourceOptions& options = {});

struct Safetensors {
  std::filesystem::path folder;
  /// Converted from that folder.
  std::filesystem::path gguf;
};

/// The weights to train, for a model folder or an id. Throws ModelError.
Safetensors resolve_safetensors(const std::string& name, const SourceOptions& options = {});

/// The GGUF file for `name`: a file, or a folder that holds one. Throws ModelError.
std::filesystem::path resolve_adapter(const std::string& name);

}  // namespace ferrule::model
