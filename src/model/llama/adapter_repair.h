#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

struct llama_model;

namespace ferrule::model {

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// A right copy, in memory, of an adapter that was stored with a known fault of conversion. Null
/// for any other file. Throws if the file is damaged, so call it under `AssertionsThrow`.
OpenFile repair_adapter(const std::filesystem::path& file, const llama_model* base);

}  // namespace ferrule::model
