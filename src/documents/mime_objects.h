// GMime's objects as C++ values.
#pragma once

#include <gmime/gmime.h>

#include <memory>
#include <string_view>
#include <vector>

namespace ferrule::documents {

struct Unref {
  void operator()(void* object) const { g_object_unref(object); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Unref>;

inline std::string_view or_empty(const char* text) { return text != nullptr ? text : ""; }

inline bool is_type(GMimeObject* part, const char* type, const char* subtype) {
  return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype) != 0;
}

inline std::vector<GMimeObject*> parts_of(GMimeObject* multipart) {
  std::vector<GMimeObject*> parts(g_mime_multipart_get_count(GMIME_MULTIPART(multipart)));
  int index = 0;
  for (GMimeObject*& part : parts) {
    part = g_mime_multipart_get_part(GMIME_MULTIPART(multipart), index++);
  }
  return parts;
}

}  // namespace ferrule::documents
