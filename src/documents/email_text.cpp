#include "documents/email_text.h"

#include <gmime/gmime.h>

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "base/json_value.h"
#include "base/text.h"
#include "documents/email_body.h"
#include "documents/mime_objects.h"

namespace ferrule::documents {
namespace {

constexpr std::size_t max_depth = 64;
constexpr std::size_t max_parts = 1000;
constexpr auto shown_headers = std::to_array<const char*>({"From", "To", "Cc", "Date", "Subject"});

/// An encoded word can hold a line break, which must not pass for the start of another header.
std::string without_line_breaks(std::string_view value) {
  std::string line(base::trim(value));
  std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  return line;
}

std::string headers_of(GMimeMessage* message) {
  GMimeHeaderList* headers = g_mime_object_get_header_list(GMIME_OBJECT(message));
  std::string text;
  for (const char* name : shown_headers) {
    for (int i = 0; i < g_mime_header_list_get_count(headers); ++i) {
      GMimeHeader* header = g_mime_header_list_get_header_at(headers, i);
      if (g_ascii_strcasecmp(g_mime_header_get_name(header), name) != 0) continue;
      const std::string value = without_line_breaks(or_empty(g_mime_header_get_value(header)));
      if (!value.empty()) text.append(name).append(": ").append(value).append("\n");
    }
  }
  return text;
}

/// False for a signature, a picture in the body and a further version of the body.
bool may_hold_content(GMimeObject* part, GMimeObject* parent) {
  const auto is_in = [&](const char* kind) {
    return parent != nullptr && is_type(parent, "multipart", kind);
  };
  if (is_type(part, "image", "*") && GMIME_IS_PART(part) && parent != nullptr) {
    return g_mime_part_is_attachment(GMIME_PART(part)) != 0 && !is_in("related");
  }
  if (is_type(part, "text", "*") && is_in("alternative")) return false;
  return !is_type(part, "application", "pgp-signature") &&
         !is_type(part, "application", "pkcs7-signature") &&
         !is_type(part, "application", "x-pkcs7-signature");
}

std::string name_of_attachment(GMimeObject* part) {
  const char* name = GMIME_IS_PART(part) ? g_mime_part_get_filename(GMIME_PART(part)) : nullptr;
  if (!base::is_blank(or_empty(name))) return without_line_breaks(name);
  GMimeContentType* type = g_mime_object_get_content_type(part);
  return std::string("unnamed ")
      .append(or_empty(g_mime_content_type_get_media_type(type)))
      .append("/")
      .append(or_empty(g_mime_content_type_get_media_subtype(type)));
}

/// Turns a message, and those inside it, into text.
class Transcript {
 public:
  explicit Transcript(GMimeMessage* message) {
    const std::string attachments = add_message(message, 0);
    if (!unread_.empty()) converted_.warn("attachments are not read: " + unread_);
    if (has_words_) return;
    throw ConversionError(attachments.empty()
                              ? "has no text"
                              : "has no text, and attachments are not read: " + attachments);
  }

  Converted take() && { return std::move(converted_); }

 private:
  struct Enclosures {
    std::string attachments{};
    std::vector<std::pair<GMimeMessage*, std::size_t>> messages_with_depths{};
  };

  /// Returns the names of its attachments.
  std::string add_message(GMimeMessage* message, std::size_t depth) {
    Enclosures enclosures;
    Converted body;
    if (GMimeObject* root = g_mime_message_get_mime_part(message)) {
      // This walk holds the limits, so it goes first.
      gather(root, nullptr, depth, enclosures);
      body = body_of(root);
    }
    const std::string_view subject = or_empty(g_mime_message_get_subject(message));
    has_words_ = has_words_ || !base::is_blank(body.text) || !base::is_blank(subject);
    add_paragraph(converted_.text, (depth > 0 ? "Forwarded message:\n" : "") + headers_of(message));
    add_paragraph(converted_.text, body.text);
    converted_.warn(body.warning);
    if (body.text.find("-----BEGIN PGP MESSAGE-----") != std::string::npos) {
      converted_.warn("text that is encrypted with PGP is not read");
    }
    if (!enclosures.attachments.empty()) {
      add_paragraph(converted_.text, "Attachments: " + enclosures.attachments);
    }
    for (const auto& [inner, inner_depth] : enclosures.messages_with_depths) {
      add_message(inner, inner_depth);
    }
    return enclosures.attachments;
  }

  /// Looks in every alternative, since some programs put attachments beside the HTML alone.
  void gather(GMimeObject* part, GMimeObject* parent, std::size_t depth, Enclosures& found) {
    if (depth > max_depth) {
      throw ConversionError("has parts nested more than " + std::to_string(max_depth) + " deep");
    }
    if (++parts_ > max_parts) {
      throw ConversionError("has more than " + std::to_string(max_parts) + " parts");
    }
    const bool is_sealed = is_type(part, "multipart", "encrypted") ||
                           is_type(part, "application", "pkcs7-mime") ||
                           is_type(part, "application", "x-pkcs7-mime");
    if (is_sealed && depth == 0) throw ConversionError("is encrypted, or wrapped in S/MIME");

    GMimeMessage* message = GMIME_IS_MESSAGE_PART(part)
                                ? g_mime_message_part_get_message(GMIME_MESSAGE_PART(part))
                                : nullptr;
    if (message != nullptr) {
      found.messages_with_depths.emplace_back(message, depth + 1);
    } else if (GMIME_IS_MULTIPART(part)) {
      const std::vector<GMimeObject*> parts = parts_of(part);
      const char* outside_parts = g_mime_multipart_get_prologue(GMIME_MULTIPART(part));
      if (parts.empty() && !base::is_blank(or_empty(outside_parts))) {
        throw ConversionError("is damaged: no part begins with its boundary");
      }
      for (GMimeObject* child : parts) gather(child, part, depth + 1, found);
    } else if (!is_body(part)) {
      found.attachments.append(found.attachments.empty() ? "" : ", ") += name_of_attachment(part);
      if (may_hold_content(part, parent)) {
        unread_.append(unread_.empty() ? "" : ", ") += name_of_attachment(part);
      }
    }
  }

  Converted converted_;
  /// The names of the attachments that may hold a part of the message.
  std::string unread_;
  std::size_t parts_ = 0;
  bool has_words_ = false;
};

/// Keeps the first of the parser's complaints that can mean lost text.
void note_loss(gint64, GMimeParserWarning code, const gchar* item, gpointer first) {
  std::string& warning = *static_cast<std::string*>(first);
  if (!warning.empty()) return;
  if (code == GMIME_CRIT_INVALID_HEADER_NAME) {
    warning = "skipped a line among the headers: " +
              base::json_string(base::trim(or_empty(item)).substr(0, 80));
  } else if (code == GMIME_WARN_TRUNCATED_MESSAGE || code == GMIME_WARN_MALFORMED_MULTIPART) {
    warning = "the message may be cut short";
  }
}

/// GMime 3.2.15 takes one more argument than 3.2.13: a function to free `warning`, or null.
template <typename... Freeing>
void watch_for_loss(void (*set)(GMimeParserOptions*, GMimeParserWarningFunc, gpointer, Freeing...),
                    GMimeParserOptions* options, std::string& warning) {
  set(options, note_loss, &warning, Freeing{}...);
}

}  // namespace

Converted email_text(std::string_view source) {
  static std::once_flag started;
  std::call_once(started, g_mime_init);

  std::string loss;
  const std::unique_ptr<GMimeParserOptions, void (*)(GMimeParserOptions*)> options(
      g_mime_parser_options_new(), g_mime_parser_options_free);
  watch_for_loss(g_mime_parser_options_set_warning_callback, options.get(), loss);
  const Owned<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(source.data(), source.size()));
  const Owned<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
  const Owned<GMimeMessage> message(g_mime_parser_construct_message(parser.get(), options.get()));
  if (!message || headers_of(message.get()).empty()) {
    throw ConversionError("is not an e-mail: it has no From, To, Date or Subject header");
  }
  Converted converted = Transcript(message.get()).take();
  converted.warn(loss);
  return converted;
}

}  // namespace ferrule::documents
