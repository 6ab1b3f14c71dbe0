#include "model/llama/adapter_notes.h"

#include <span>
#include <vector>

#include "model/errors.h"
#include "model/llama/gguf_contents.h"
#include "model/llama/library.h"
#include "model/names.h"

namespace ferrule::model {
namespace {

namespace fs = std::filesystem;

/// Version 2 adds instructions. From 3, prompts have a start token that the template leaves out.
constexpr std::uint32_t format_version = 3;

constexpr const char* version_key = "ferrule.format_version";
constexpr const char* base_name_key = "ferrule.base.name";
constexpr const char* tensors_key = "ferrule.base.tensors";
constexpr const char* values_key = "ferrule.base.values";
constexpr const char* prompt_key = "ferrule.prompt";
constexpr const char* instructions_key = "ferrule.prompt.instructions";
constexpr const char* schema_key = "ferrule.schema";
constexpr const char* key_order_key = "ferrule.schema.key_order";
constexpr const char* dialect_key = "ferrule.schema.dialect";
/// A URI and its document, in turn.
constexpr const char* referenced_key = "ferrule.schema.referenced";

/// llama.cpp aborts on a key of the wrong type, so each is checked first.
class Metadata {
 public:
  Metadata(const gguf_context* header, fs::path file) : header_(header), file_(std::move(file)) {}

  [[nodiscard]] std::uint32_t number(const char* key) const {
    return gguf_get_val_u32(header_, find(key, GGUF_TYPE_UINT32));
  }

  [[nodiscard]] std::string text(const char* key) const {
    return gguf_get_val_str(header_, find(key, GGUF_TYPE_STRING));
  }

  [[nodiscard]] auto choice(const char* key, const auto& names) const {
    const auto found = choice_in(names, text(key));
    require(found.has_value(), key);
    return *found;
  }

  [[nodiscard]] std::vector<std::string> texts(const char* key) const {
    const std::int64_t array = find_array(key, GGUF_TYPE_STRING);
    std::vector<std::string> items(gguf_get_arr_n(header_, array));
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = gguf_get_arr_str(header_, array, i);
    return items;
  }

  [[nodiscard]] std::span<const float> floats(const char* key) const {
    const std::int64_t array = find_array(key, GGUF_TYPE_FLOAT32);
    return {static_cast<const float*>(gguf_get_arr_data(header_, array)),
            gguf_get_arr_n(header_, array)};
  }

  void require(bool holds, const char* key) const {
    if (!holds) fail(std::string("its ") + key + " is damaged");
  }

  [[noreturn]] void fail(const std::string& reason) const {
    throw ModelError("cannot load the adapter " + file_.string() + ": " + reason);
  }

 private:
  [[nodiscard]] std::int64_t find(const char* key, gguf_type type) const {
    const std::int64_t index = gguf_find_key(header_, key);
    require(index >= 0 && gguf_get_kv_type(header_, index) == type, key);
    return index;
  }

  [[nodiscard]] std::int64_t find_array(const char* key, gguf_type item) const {
    const std::int64_t index = find(key, GGUF_TYPE_ARRAY);
    require(gguf_get_arr_type(header_, index) == item, key);
    return index;
  }

  const gguf_context* header_;
  fs::path file_;
};

void set_notes(gguf_context* header, const AdapterNotes& notes) {
  gguf_set_val_u32(header, version_key, format_version);
  gguf_set_val_str(header, instructions_key, notes.instructions.c_str());
  gguf_set_val_str(header, base_name_key, notes.base_name.c_str());
  gguf_set_val_str(header, prompt_key, name_in(prompt_styles, notes.prompt).c_str());
  gguf_set_val_str(header, schema_key, notes.schema.c_str());
  gguf_set_val_str(header, key_order_key, name_in(key_orders, notes.settings.key_order).c_str());
  gguf_set_val_str(header, dialect_key, name_in(dialects, notes.settings.dialect).c_str());

  std::vector<const char*> referenced;
  for (const auto& [uri, json] : notes.settings.referenced) {
    referenced.insert(referenced.end(), {uri.c_str(), json.c_str()});
  }
  gguf_set_arr_str(header, referenced_key, referenced.data(), referenced.size());

  std::vector<const char*> tensors;
  std::vector<float> values;
  for (const auto& [name, start] : notes.base_weights) {
    tensors.push_back(name.c_str());
    values.insert(values.end(), start.begin(), start.end());
  }
  gguf_set_arr_str(header, tensors_key, tensors.data(), tensors.size());
  gguf_set_arr_data(header, values_key, GGUF_TYPE_FLOAT32, values.data(), values.size());
}

}  // namespace

std::optional<AdapterNotes> read_adapter_notes(const fs::path& adapter) {
  start_llama();
  const gguf_context_ptr header = read_header(adapter);
  if (!header || gguf_find_key(header.get(), version_key) < 0) return std::nullopt;
  const Metadata metadata(header.get(), adapter);
  const std::uint32_t version = metadata.number(version_key);
  if (version > format_version) metadata.fail("a later release of Ferrule made it, so upgrade");
  AdapterNotes notes{.base_name = metadata.text(base_name_key),
                     .prompt = metadata.choice(prompt_key, prompt_styles),
                     .instructions = version > 1 ? metadata.text(instructions_key) : "",
                     .schema = metadata.text(schema_key),
                     .settings = {.key_order = metadata.choice(key_order_key, key_orders),
                                  .dialect = metadata.choice(dialect_key, dialects)},
                     .adds_start = version > 2};
  const std::vector<std::string> referenced = metadata.texts(referenced_key);
  for (std::size_t i = 0; i + 1 < referenced.size(); i += 2) {
    notes.settings.referenced.push_back({.uri = referenced[i], .json = referenced[i + 1]});
  }
  const std::vector<std::string> tensors = metadata.texts(tensors_key);
  const std::span<const float> values = metadata.floats(values_key);
  metadata.require(values.size() == tensors.size() * values_in_a_sample, values_key);
  for (std::size_t i = 0; i < tensors.size(); ++i) {
    const auto start = values.subspan(i * values_in_a_sample, values_in_a_sample);
    notes.base_weights[tensors[i]].assign(start.begin(), start.end());
  }
  return notes;
}

void write_with_notes(const fs::path& adapter, const AdapterNotes& notes, const fs::path& copy) {
  start_llama();
  const GgufCopy source(adapter);
  if (!source.header) throw ModelError("cannot read " + adapter.string());
  set_notes(source.header.get(), notes);
  if (!gguf_write_to_file(source.header.get(), copy.c_str(), /*only_meta=*/false)) {
    throw ModelError("cannot write " + copy.string());
  }
}

}  // namespace ferrule::model
