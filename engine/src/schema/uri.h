#pragma once

#include <string>
#include <string_view>

namespace ferrule::schema {

struct ResolvedUri {
  std::string document;
  /// With its percent escapes decoded.
  std::string fragment;
};

/// Resolves `reference` as RFC 3986 does. `base` has no fragment, and may itself be relative.
ResolvedUri resolve_uri(std::string_view base, std::string_view reference);

}  // namespace ferrule::schema
