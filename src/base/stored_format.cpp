#include "base/stored_format.h"

#include "base/errors.h"
#include "base/storage.h"

namespace ferrule::base {

std::optional<Stored> StoredFormat::read(const std::filesystem::path& file) const {
  std::error_code missing;
  if (!std::filesystem::exists(file, missing)) return std::nullopt;
  Stored json = Stored::parse(read_whole(file), nullptr, /*allow_exceptions=*/false);
  if (!json.is_object() || json["format"] != name || !json["format_version"].is_number_integer()) {
    throw InputError(file.string() + " is damaged, or is not in the format " + std::string(name));
  }
  if (json["format_version"] > version) {
    throw InputError("a later release of Ferrule made " + file.string() + ", so upgrade");
  }
  return json;
}

std::string dump(const Stored& json, int indent) {
  return json.dump(indent, ' ', /*ensure_ascii=*/false, Stored::error_handler_t::replace);
}

}  // namespace ferrule::base
