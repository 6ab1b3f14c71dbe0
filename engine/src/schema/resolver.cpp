#include "schema/resolver.h"

#include "schema/limits.h"
#include "schema/uri.h"

namespace ferrule::schema {
namespace {

using Kind = Json::Kind;

Dialect dialect_of(const Json& schema, Dialect otherwise) {
  const Json* keyword = schema.find("$schema");
  return keyword ? draft_named(*keyword).value_or(otherwise) : otherwise;
}

}  // namespace

Resolver::Resolver(std::string_view text, const SchemaOptions& options, support::Work& work)
    : options_(options), work_(work) {
  add_document(text, "", "", options.dialect);
}

const Resource& Resolver::add_document(std::string_view text, const std::string& uri,
                                       std::string_view name, Dialect dialect) {
  work_.spend(text.size());
  const Json& root = parse_document(text, name, arena_);
  Resource& resource = resources_.emplace_back(Resource{&root, uri, dialect_of(root, dialect)});
  by_root_.emplace(&root, &resource);
  by_uri_.emplace(uri, &resource);
  scan(root, &resource);
  return resource;
}

void Resolver::scan(const Json& schema, Resource* resource) {
  if (!schema.is(Kind::object)) return;
  resource = identify(schema, resource);
  for (const Json* value : schema.children) {
    if (value->children.empty()) continue;
    const Keyword* keyword = find_keyword(value->key);
    if (!keyword || keyword->holds == Keyword::Holds::data) continue;
    if (keyword->holds == Keyword::Holds::schemas && value->is(Kind::object)) {
      scan(*value, resource);
    } else {
      for (const Json* child : value->children) scan(*child, resource);
    }
  }
}

Resource* Resolver::identify(const Json& schema, Resource* resource) {
  const bool is_root = resource->root == &schema;
  const Json* id = schema.find(resource->dialect == Dialect::draft4 ? "id" : "$id");
  const bool is_hidden = !is_root && Keywords{schema, resource->dialect}.is_only_reference();
  if (id && id->is(Kind::string) && !is_hidden) {
    auto [uri, fragment] = resolve_uri(resource->uri, id->text);
    work_.spend(30 + uri.size());
    if (!is_root && uri != resource->uri) {
      resource =
          &resources_.emplace_back(Resource{&schema, uri, dialect_of(schema, resource->dialect)});
      by_root_.emplace(&schema, resource);
    }
    resource->uri = uri;
    by_uri_.emplace(uri, resource);
    if (!fragment.empty()) resource->anchors.emplace(std::move(fragment), &schema);
  }

  if (resource->dialect < Dialect::draft2019) return resource;
  const Keywords keywords{schema, resource->dialect};
  if (const Json* anchor = keywords["$anchor"]) {
    resource->anchors.emplace(expect(*anchor, Kind::string).text, &schema);
  }
  if (const Json* anchor = keywords["$dynamicAnchor"]) {
    resource->anchors.emplace(expect(*anchor, Kind::string).text, &schema);
    resource->dynamic_anchors.emplace(anchor->text, &schema);
  }
  const Json* recursive = keywords["$recursiveAnchor"];
  if (recursive && recursive->is_true() && resource->root == &schema) {
    resource->dynamic_anchors.emplace("", &schema);
  }
  return resource;
}

const Resource& Resolver::resource_of(const Json& schema) const {
  if (resources_.size() == 1) return resources_.front();
  const Json* value = &schema;
  while (!by_root_.contains(value)) value = value->parent;
  return *by_root_.at(value);
}

const Resource& Resolver::find_document(const std::string& uri, const Json& reference) {
  if (const auto known = by_uri_.find(uri); known != by_uri_.end()) return *known->second;
  if (++document_count_ > max_documents) {
    throw error_at(reference,
                   "at most " + std::to_string(max_documents) + " documents may be read");
  }
  const std::string& root_uri = resources_.front().uri;
  const std::string folder = root_uri.substr(0, root_uri.rfind('/') + 1);
  std::string name = uri;
  std::optional<std::string> text;
  if (options_.load_document) {
    text = options_.load_document(name);
    if (!text && !folder.empty() && uri.starts_with(folder)) {
      name = uri.substr(folder.size());
      text = options_.load_document(name);
    }
  }
  if (!text) {
    throw error_at(reference, "the document \"" + uri +
                                  "\" was not supplied, and nothing is fetched from the network");
  }
  return add_document(*text, uri, name, resource_of(reference).dialect);
}

Resolver::Target Resolver::resolve(const Json& reference) {
  const Resource& here = resource_of(*reference.parent);
  const std::string_view text = expect(reference, Kind::string).text;
  work_.spend(20 + text.size() + here.uri.size());
  const auto [uri, fragment] = resolve_uri(here.uri, text);
  const Resource& there = uri == here.uri ? here : find_document(uri, reference);

  const Json* schema = nullptr;
  if (fragment.empty() || fragment.starts_with('/')) {
    schema = follow_pointer(there.root, fragment);
  } else if (const auto anchor = there.anchors.find(fragment); anchor != there.anchors.end()) {
    schema = anchor->second;
  }
  if (!schema) throw error_at(reference, "there is nothing at \"" + std::string(text) + "\"");
  const auto dynamic = there.dynamic_anchors.find(fragment);
  if (dynamic == there.dynamic_anchors.end()) return {schema, std::nullopt};
  return {schema, dynamic->first};
}

}  // namespace ferrule::schema
