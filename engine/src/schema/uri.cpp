#include "schema/uri.h"

#include <algorithm>
#include <charconv>
#include <vector>

namespace ferrule::schema {
namespace {

std::string_view take_until(std::string_view& text, std::string_view delimiters,
                            std::size_t from = 0) {
  const std::string_view head = text.substr(0, text.find_first_of(delimiters, from));
  text.remove_prefix(head.size());
  return head;
}

/// Each part keeps its delimiter, so an absent part differs from an empty one.
struct Parts {
  explicit Parts(std::string_view text) {
    if (const std::size_t end = text.find_first_of(":/?#"); end < text.size() && text[end] == ':') {
      scheme = text.substr(0, end + 1);
      text.remove_prefix(scheme.size());
    }
    if (text.starts_with("//")) authority = take_until(text, "/?#", 2);
    path = take_until(text, "?#");
    query = take_until(text, "#");
    fragment = text;
  }

  std::string_view scheme;
  std::string_view authority;
  std::string_view path;
  std::string_view query;
  std::string_view fragment;
};

std::string without_dot_segments(std::string_view path) {
  const bool is_rooted = path.starts_with('/');
  path.remove_prefix(is_rooted ? 1 : 0);
  std::vector<std::string_view> kept;
  while (!path.empty()) {
    const std::string_view segment = path.substr(0, std::min(path.find('/'), path.size() - 1) + 1);
    path.remove_prefix(segment.size());
    const bool goes_up = segment == ".." || segment == "../";
    if (goes_up && !kept.empty() && kept.back() != "../") {
      kept.pop_back();
    } else if (goes_up ? !is_rooted : segment != "." && segment != "./") {
      kept.push_back(segment);
    }
  }
  std::string result = is_rooted ? "/" : "";
  for (const std::string_view segment : kept) result += segment;
  return result;
}

std::string percent_decoded(std::string_view text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = text.data() + i + 1;
    const bool is_escape = text[i] == '%' && i + 2 < text.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    result += is_escape ? static_cast<char>(byte) : text[i];
    i += is_escape ? 2 : 0;
  }
  return result;
}

}  // namespace

ResolvedUri resolve_uri(std::string_view base, std::string_view reference) {
  const Parts from(base);
  Parts to(reference);
  std::string path(to.path);
  if (to.scheme.empty() && to.authority.empty()) {
    to.authority = from.authority;
    if (path.empty()) {
      path = from.path;
      if (to.query.empty()) to.query = from.query;
    } else if (!path.starts_with('/')) {
      const bool is_bare_host = from.path.empty() && !from.authority.empty();
      path.insert(0, is_bare_host ? "/" : from.path.substr(0, from.path.rfind('/') + 1));
    }
  }
  std::string document(to.scheme.empty() ? from.scheme : to.scheme);
  document.append(to.authority).append(without_dot_segments(path)).append(to.query);
  return {std::move(document), percent_decoded(to.fragment.substr(to.fragment.empty() ? 0 : 1))};
}

}  // namespace ferrule::schema
