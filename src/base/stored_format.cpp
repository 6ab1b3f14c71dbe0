#include "base/stored_format.h"

#include "base/errors.h"
#include "base/storage.h"
#include "base/text.h"

namespace ferrule::base {

std::optional<JsonValue> StoredFormat::read(const std::filesystem::path& file) const {
  std::error_code missing;
  if (!std::filesystem::exists(file, missing)) return std::nullopt;
  const std::string text = read_whole(file);
  JsonValue json = is_json(text) ? JsonValue::compact(without_byte_order_mark(text)) : nullptr;
  const JsonValue given = json["format_version"];
  if (json["format"] != name ||
      given.text().find_first_not_of("-0123456789") != std::string::npos) {
    throw InputError(file.string() + " is damaged, or is not in the format " + std::string(name));
  }
  if (given.number() > version) {
    throw InputError("a later release of Ferrule made " + file.string() + ", so upgrade");
  }
  return json;
}

}  // namespace ferrule::base
