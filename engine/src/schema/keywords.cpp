#include "schema/keywords.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <unordered_map>

#include "schema/decimal.h"
#include "support/work.h"

namespace ferrule::schema {
namespace {

using enum Dialect;
using enum Keyword::Role;
using enum Keyword::Holds;

// `dependencies`, `additionalItems` and the list form of `items` outlive their drafts here: in a
// schema with no `$schema` their meaning is plain, and ignoring them would let bad values through.
std::unordered_map<std::string_view, Keyword> all_keywords() {
  std::unordered_map<std::string_view, Keyword> keywords = {
      {"$anchor", {structure, data, draft2019}},
      {"$defs", {structure, named_schemas}},
      {"$dynamicAnchor", {structure, data, draft2020}},
      {"$id", {structure, data, draft6}},
      {"$recursiveAnchor", {structure, data, draft2019, draft2019}},
      {"$schema", {structure}},
      {"definitions", {structure, named_schemas}},
      {"id", {structure, data, draft4, draft4}},

      {"$dynamicRef", {combinator, data, draft2020}},
      {"$recursiveRef", {combinator, data, draft2019, draft2019}},
      {"$ref", {combinator}},
      {"allOf", {combinator, schemas}},
      {"anyOf", {combinator, schemas}},
      {"const", {combinator, data, draft6}},
      {"dependencies", {combinator, named_schemas}},
      {"dependentRequired", {combinator, data, draft2019}},
      {"dependentSchemas", {combinator, named_schemas, draft2019}},
      {"else", {combinator, schemas, draft7}},
      {"enum", {combinator}},
      {"if", {combinator, schemas, draft7}},
      {"not", {combinator, schemas}},
      {"oneOf", {combinator, schemas}},
      {"propertyNames", {combinator, schemas, draft6}},
      {"then", {combinator, schemas, draft7}},
      {"unevaluatedItems", {combinator, schemas, draft2019}},
      {"unevaluatedProperties", {combinator, schemas, draft2019}},

      {"additionalItems", {facet, schemas}},
      {"additionalProperties", {facet, schemas}},
      {"contains", {facet, schemas, draft6}},
      {"items", {facet, schemas}},
      {"maxContains", {facet, data, draft2019}},
      {"minContains", {facet, data, draft2019}},
      {"nullable", {facet, data, openapi30, openapi30}},
      {"patternProperties", {facet, named_schemas}},
      {"prefixItems", {facet, schemas, draft2020}},
      {"properties", {facet, named_schemas}},
  };
  for (const char* name :
       {"exclusiveMaximum", "exclusiveMinimum", "format", "maximum", "maxItems", "maxLength",
        "maxProperties", "minimum", "minItems", "minLength", "minProperties", "multipleOf",
        "pattern", "required", "type", "uniqueItems", "x-verbatim"}) {
    keywords.emplace(name, Keyword{facet});
  }
  for (const char* name :
       {"$comment", "$vocabulary", "contentEncoding", "contentMediaType", "contentSchema",
        "default", "deprecated", "description", "examples", "readOnly", "title", "writeOnly"}) {
    keywords.emplace(name, Keyword{annotation});
  }
  return keywords;
}

}  // namespace

const Keyword* find_keyword(std::string_view name) {
  static const auto keywords = all_keywords();
  const auto found = keywords.find(name);
  return found == keywords.end() ? nullptr : &found->second;
}

std::optional<Dialect> draft_named(const Json& keyword) {
  constexpr std::string_view host = "json-schema.org/";
  std::string_view uri = expect(keyword, Json::Kind::string).text;
  const std::size_t at = uri.find(host);
  if (at == std::string_view::npos) return std::nullopt;
  uri.remove_prefix(at + host.size());
  if (uri.starts_with("draft-04/")) return draft4;
  if (uri.starts_with("draft-06/")) return draft6;
  if (uri.starts_with("draft-07/")) return draft7;
  if (uri.starts_with("draft/2019-09/")) return draft2019;
  if (uri.starts_with("draft/2020-12/")) return draft2020;
  if (uri.starts_with("draft")) {
    throw error_at(keyword, "the supported drafts are 4, 6, 7, 2019-09 and 2020-12");
  }
  return std::nullopt;
}

std::string_view name_of(Dialect dialect) {
  constexpr std::array names = {"OpenAPI 3.0", "draft 4", "draft 6",
                                "draft 7",     "2019-09", "2020-12"};
  return names.at(static_cast<std::size_t>(dialect));
}

const Json* Keywords::operator[](std::string_view name) const {
  const Json* value = schema.find(name);
  if (!value || !find_keyword(name)->is_in(dialect)) return nullptr;
  return name != "$ref" && is_only_reference() ? nullptr : value;
}

const Json& expect(const Json& keyword, Json::Kind kind) {
  constexpr std::array names = {"null",     "true or false", "a number",
                                "a string", "an array",      "an object"};
  if (!keyword.is(kind)) {
    throw error_at(keyword, std::string("it must be ") + names.at(static_cast<std::size_t>(kind)));
  }
  return keyword;  // NOLINT(bugprone-return-const-ref-from-parameter): it lives in its document.
}

std::uint64_t expect_count(const Json& keyword) {
  const Decimal count = Decimal::parse(expect(keyword, Json::Kind::number).text);
  if (count.is_negative() || !count.is_integer()) {
    throw error_at(keyword, "it must be a whole number, zero or more");
  }
  // No output comes near this length, so larger counts need not be told apart.
  constexpr std::uint64_t largest = 1'000'000'000'000'000'000;
  return count.magnitude() > 18 ? largest : std::stoull(count.to_string());
}

}  // namespace ferrule::schema

namespace ferrule {

Dialect dialect_named(std::string_view name) {
  constexpr std::array<std::string_view, 6> names = {"openapi-3.0", "4",       "6",
                                                     "7",           "2019-09", "2020-12"};
  const auto* const found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<Dialect>(found - names.begin());
  throw std::invalid_argument("the dialects are 2020-12, 2019-09, 7, 6, 4 and openapi-3.0, not \"" +
                              std::string(name) + '"');
}

}  // namespace ferrule
