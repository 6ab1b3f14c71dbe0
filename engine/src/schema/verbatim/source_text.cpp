#include "schema/verbatim/source_text.h"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "regex/char_set.h"
#include "schema/limits.h"
#include "schema/spelling.h"
#include "support/utf8.h"

namespace ferrule::schema {
namespace {

/// Takes the first character off `text`, if it is valid. Only valid bytes survive a round trip.
std::optional<char32_t> pop_valid_char(std::string_view& text) {
  if (static_cast<unsigned char>(text[0]) < 0x80) return support::pop_char(text);
  std::string padded(text.substr(0, 4));
  padded.resize(4);
  std::string_view rest = padded;
  const char32_t code = support::pop_char(rest);
  const std::string bytes = support::encode_utf8({&code, 1});
  const bool is_surrogate = code >= regex::first_surrogate && code <= regex::last_surrogate;
  if (is_surrogate || code > regex::last_char || !text.starts_with(bytes)) return std::nullopt;
  text.remove_prefix(bytes.size());
  return code;
}

}  // namespace

SourceText::SourceText(std::string_view text) {
  if (text.size() > max_source_bytes) {
    throw std::invalid_argument("a document for verbatim fields may be at most " +
                                std::to_string(max_source_bytes >> 20) + " MiB");
  }
  const std::size_t count = text.size() - std::ranges::count_if(text, support::is_continuation);
  chars_.reserve(count);
  offsets_.reserve(count + 1);
  offsets_.push_back(0);
  for (std::string_view rest = text; !rest.empty();) {
    const std::optional<char32_t> code = pop_valid_char(rest);
    if (!code) {
      throw std::invalid_argument("the document is not valid UTF-8 at byte " +
                                  std::to_string(text.size() - rest.size()));
    }
    chars_ += *code;
    append_spelled(spelling_, *code);
    offsets_.push_back(static_cast<std::uint32_t>(spelling_.size()));
  }
}

}  // namespace ferrule::schema
