#pragma once

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>

#include "ferrule/schema.h"
#include "schema/keywords.h"
#include "support/work.h"

namespace ferrule::schema {

/// A schema with a base URI of its own.
struct Resource {
  const Json* root;
  std::string uri;
  Dialect dialect;
  std::map<std::string, const Json*, std::less<>> anchors{};
  /// `"$recursiveAnchor": true` is the one with an empty name.
  std::map<std::string_view, const Json*> dynamic_anchors{};
};

/// Finds what references point to. It reads other documents only through the caller's loader.
class Resolver {
 public:
  Resolver(std::string_view text, const SchemaOptions& options, support::Work& work);

  [[nodiscard]] const Json& root() const { return *resources_.front().root; }
  [[nodiscard]] const Resource& resource_of(const Json& schema) const;

  struct Target {
    const Json* schema;
    /// Set if the reference names one of the target's dynamic anchors.
    std::optional<std::string_view> dynamic_anchor;
  };

  /// `reference` is the value of a `$ref` or its like. Throws SchemaError.
  Target resolve(const Json& reference);

 private:
  const Resource& add_document(std::string_view text, const std::string& uri, std::string_view name,
                               Dialect dialect);
  const Resource& find_document(const std::string& uri, const Json& reference);
  void scan(const Json& schema, Resource* resource);
  Resource* identify(const Json& schema, Resource* resource);

  const SchemaOptions& options_;
  support::Work& work_;
  support::Arena arena_;
  std::size_t document_count_ = 0;
  std::deque<Resource> resources_;
  std::unordered_map<const Json*, const Resource*> by_root_;
  std::unordered_map<std::string, const Resource*> by_uri_;
};

}  // namespace ferrule::schema
