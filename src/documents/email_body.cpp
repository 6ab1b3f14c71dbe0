#include "documents/email_body.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/text.h"
#include "documents/charset.h"
#include "documents/html_text.h"
#include "documents/mime_objects.h"

namespace ferrule::documents {
namespace {

constexpr std::size_t max_stub_bytes = 500;

std::string_view parameter(GMimeObject* part, const char* name) {
  return or_empty(g_mime_object_get_content_type_parameter(part, name));
}

std::string content_of(const Owned<GMimeStream>& memory) {
  const GByteArray* bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(memory.get()));
  return {bytes->data, bytes->data + bytes->len};
}

/// Spaces may follow the "=" that joins two lines (RFC 2045), but GMime would not join them.
void unpad_soft_breaks(GMimeDataWrapper* quoted_printable) {
  const Owned<GMimeStream> padded(g_mime_stream_mem_new());
  GMimeStream* original = g_mime_data_wrapper_get_stream(quoted_printable);
  g_mime_stream_reset(original);
  g_mime_stream_write_to_stream(original, padded.get());
  const std::string lines = content_of(padded);
  std::string text;
  for (const std::string_view line : base::split(lines, '\n')) {
    text.append(base::trim(line).ends_with('=') ? line.substr(0, line.rfind('=') + 1) : line) +=
        '\n';
  }
  const Owned<GMimeStream> unpadded(
      g_mime_stream_mem_new_with_buffer(text.data(), text.size() - 1));
  g_mime_data_wrapper_set_stream(quoted_printable, unpadded.get());
}

/// Without its base64 or quoted-printable, but still in its own charset.
std::string bytes_of(GMimeObject* part) {
  GMimeDataWrapper* content = g_mime_part_get_content(GMIME_PART(part));
  if (content == nullptr) return "";
  if (g_mime_data_wrapper_get_encoding(content) == GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE) {
    unpad_soft_breaks(content);
  }
  const Owned<GMimeStream> decoded(g_mime_stream_mem_new());
  g_mime_data_wrapper_write_to_stream(content, decoded.get());
  return content_of(decoded);
}

/// Joins the lines that a mail program wrapped under format=flowed (RFC 3676). They end in LF.
std::string unwrap_flowed(std::string_view text, GMimeObject* part) {
  // The space at a soft line break may be no part of the text, as in Chinese and Japanese.
  const bool deletes_space = base::same_name(parameter(part, "delsp"), "yes");
  std::string joined;
  bool is_open = false;
  std::size_t open_quotes = 0;
  for (std::string_view line : base::split(text, '\n')) {
    const std::size_t quotes = std::min(line.find_first_not_of('>'), line.size());
    line.remove_prefix(quotes);
    if (line.starts_with(' ')) line.remove_prefix(1);
    const bool starts_signature = line == "-- ";
    if (is_open && (quotes != open_quotes || starts_signature)) {
      joined += '\n';
      is_open = false;
    }
    if (!is_open && quotes > 0) joined.append(quotes, '>').append(line.empty() ? "" : " ");

    is_open = line.ends_with(' ') && !starts_signature;
    open_quotes = quotes;
    if (is_open && deletes_space) line.remove_suffix(1);
    joined.append(line).append(is_open ? "" : "\n");
  }
  return joined;
}

Converted text_of_part(GMimeObject* part) {
  const std::string_view charset = parameter(part, "charset");
  if (is_type(part, "text", "html")) return html_text(bytes_of(part), charset);
  const Decoded decoded = to_utf8(bytes_of(part), charset);
  std::string text = base::replace_all(decoded.text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  if (base::same_name(parameter(part, "format"), "flowed")) text = unwrap_flowed(text, part);
  return {.text = std::move(text), .warning = decoded.doubt};
}

/// Whether `plain` only stands in for `rich`, as "View this message in an HTML client" does.
bool is_stub(std::string_view plain, std::string_view rich) {
  const auto names_html = [](std::string_view text) {
    return base::lower_case(text).find(" html") != std::string::npos;
  };
  plain = base::trim(plain);
  return 3 * plain.size() < rich.size() ||
         (plain.size() <= max_stub_bytes && names_html(plain) && !names_html(rich));
}

/// Plain text comes first. An alternative that cannot be read is a fault only if all others are
/// blank.
Converted best_alternative(std::vector<GMimeObject*> parts) {
  std::ranges::stable_partition(parts, [](auto* one) { return is_type(one, "text", "plain"); });
  Converted best;
  std::optional<ConversionError> fault;
  for (GMimeObject* part : parts) {
    try {
      Converted other = body_of(part);
      if (base::is_blank(other.text)) continue;
      const bool is_sounder =
          !best.warning.empty() && other.warning.empty() && !is_stub(other.text, best.text);
      if (is_sounder || is_stub(best.text, other.text)) best = std::move(other);
    } catch (const ConversionError& error) {
      fault = error;
    }
  }
  if (fault && best.text.empty()) throw ConversionError(*fault);
  if (fault && best.text.size() <= max_stub_bytes) {
    best.warn(std::string("another version of the body ") + fault->what());
  }
  return best;
}

}  // namespace

bool is_body(GMimeObject* part) {
  return GMIME_IS_PART(part) && g_mime_part_is_attachment(GMIME_PART(part)) == 0 &&
         (is_type(part, "text", "plain") || is_type(part, "text", "html"));
}

Converted body_of(GMimeObject* part) {
  if (!GMIME_IS_MULTIPART(part)) return is_body(part) ? text_of_part(part) : Converted{};
  if (is_type(part, "multipart", "alternative")) return best_alternative(parts_of(part));
  Converted body;
  for (GMimeObject* child : parts_of(part)) {
    const Converted paragraph = body_of(child);
    add_paragraph(body.text, paragraph.text);
    body.warn(paragraph.warning);
  }
  return body;
}

void add_paragraph(std::string& text, std::string_view paragraph) {
  if (base::is_blank(paragraph)) return;
  paragraph = paragraph.substr(0, paragraph.find_last_not_of(" \t\n") + 1);
  paragraph.remove_prefix(paragraph.find_first_not_of('\n'));
  text.append(text.empty() ? "" : "\n\n").append(paragraph);
  if (text.size() > max_document_bytes) throw ConversionError::too_long(max_document_bytes);
}

}  // namespace ferrule::documents
