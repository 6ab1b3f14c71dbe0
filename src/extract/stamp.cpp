// A stamp is "v1-", a letter for the status, "s" or "n" for the schema, and four digests that each
// follow a hyphen: source, content, settings and check.

#include "extract/stamp.h"

#include <array>
#include <charconv>

#include "base/digest.h"

namespace ferrule::extract {
namespace {

constexpr std::string_view version = "v1-";
/// Those of `Status`, and then that of a retry.
constexpr std::string_view status_letters = "oier";
constexpr std::size_t key_digits = 16;
constexpr std::size_t head_size = version.size() + 2;
constexpr std::size_t stamp_size = head_size + 4 * (1 + key_digits);

std::string spelled(Key key) {
  std::array<char, key_digits> digits{};
  const auto written =
      std::to_chars(digits.begin(), digits.end(), static_cast<std::uint64_t>(key), 16);
  return "-" + std::string(digits.end() - written.ptr, '0') +
         std::string(digits.data(), written.ptr);
}

std::string check_of(std::string_view before, std::string_view after) {
  return "-" + base::Digest().add(before).add(after).finish();
}

std::optional<Stamp> parse(std::string_view text) {
  if (text.size() < stamp_size) return std::nullopt;
  const std::size_t status = status_letters.find(text[version.size()]);
  if (status == std::string_view::npos) return std::nullopt;
  std::array<Key, 4> keys{};
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const std::string_view part = text.substr(head_size + i * (1 + key_digits), 1 + key_digits);
    keys[i] = key_of(part.substr(1));
    if (part != spelled(keys[i])) return std::nullopt;
  }
  const bool wants_retry = status == statuses.size();
  return Stamp{.source = keys[0],
               .content = keys[1],
               .settings = keys[2],
               .status = wants_retry ? Status::error : statuses[status].choice,
               .wants_retry = wants_retry,
               .has_schema = text[head_size - 1] == 's'};
}

}  // namespace

Key key_of(std::string_view digest) {
  std::uint64_t bits = 0;
  std::from_chars(digest.data(), digest.data() + digest.size(), bits, 16);
  return Key{bits};
}

Stamp Stamp::of(const documents::Document& document) {
  base::Digest content;
  content.add(document.id.text()).add(document.text).add(document.error).add(document.warning);
  for (const auto& [name, value] : document.input) content.add(name).add(value.text());
  return {.source = key_of(base::Digest().add(document.origin).add(document.id.text()).finish()),
          .content = key_of(content.finish())};
}

std::string stamped(const Unstamped& row, const Stamp& stamp) {
  std::string text = row.before + std::string(version);
  text += stamp.wants_retry ? status_letters.back()
                            : status_letters[static_cast<std::size_t>(stamp.status)];
  text += stamp.has_schema ? 's' : 'n';
  for (const Key key : {stamp.source, stamp.content, stamp.settings}) text += spelled(key);
  return text + check_of(text, row.after) + row.after;
}

std::optional<FoundStamp> find_stamp(std::string_view row) {
  for (std::size_t at = row.rfind(version); at != std::string_view::npos && at > 0;
       at = row.rfind(version, at - 1)) {
    const std::optional<Stamp> stamp = parse(row.substr(at, stamp_size));
    if (!stamp) continue;
    const std::size_t check = at + stamp_size - 1 - key_digits;
    return FoundStamp{*stamp, !row.substr(check).starts_with(
                                  check_of(row.substr(0, check), row.substr(at + stamp_size)))};
  }
  return std::nullopt;
}

}  // namespace ferrule::extract
