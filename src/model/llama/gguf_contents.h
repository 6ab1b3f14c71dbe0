#pragma once

#include <ggml-cpp.h>
#include <gguf.h>

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace ferrule::model {

/// Null if the file is not whole GGUF.
inline gguf_context_ptr read_header(const std::filesystem::path& file) {
  return gguf_context_ptr(gguf_init_from_file(file.c_str(), {.no_alloc = true, .ctx = nullptr}));
}

/// Empty if there is no header, or no such string in it.
inline std::string_view text_in(const gguf_context_ptr& header, const char* key) {
  const std::int64_t index = header ? gguf_find_key(header.get(), key) : -1;
  const bool is_text = index >= 0 && gguf_get_kv_type(header.get(), index) == GGUF_TYPE_STRING;
  return is_text ? gguf_get_val_str(header.get(), index) : "";
}

/// A file's keys and tensors in memory, to change and write out again.
struct GgufCopy {
  /// `header` is null if the file is not whole GGUF.
  explicit GgufCopy(const std::filesystem::path& file) {
    ggml_context* loaded = nullptr;
    const gguf_context_ptr source(
        gguf_init_from_file(file.c_str(), {.no_alloc = false, .ctx = &loaded}));
    if (!source) return;
    tensors.reset(loaded);
    header.reset(gguf_init_empty());
    gguf_set_kv(header.get(), source.get());
    for (std::int64_t i = 0; i < gguf_get_n_tensors(source.get()); ++i)
      gguf_add_tensor(header.get(), ggml_get_tensor(loaded, gguf_get_tensor_name(source.get(), i)));
  }

  ggml_context_ptr tensors;
  gguf_context_ptr header;
};

}  // namespace ferrule::model
