#include "tuning/study/webnlg/subject_types.h"

#include <algorithm>
#include <vector>

#include "base/digest.h"
#include "base/errors.h"
#include "base/storage.h"
#include "base/stored_format.h"
#include "base/text.h"
#include "tuning/study/webnlg/sparql.h"

namespace ferrule::webnlg {
namespace {

using base::JsonValue;

constexpr base::StoredFormat cache_format{"ferrule-sparql-cache", 1};
constexpr std::string_view ontology = "http://dbpedia.org/ontology/";
constexpr std::size_t subjects_in_a_query = 50;

/// Escaped as DBpedia does, which covers all that could end an IRI in a query.
std::string resource_of(std::string_view subject) {
  constexpr std::string_view escaped = "\"#%<>?[\\]^`{|}";
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string iri = "http://dbpedia.org/resource/";
  for (const unsigned char byte : subject) {
    if (byte < ' ' || byte == 0x7F ||
        escaped.find(static_cast<char>(byte)) != std::string_view::npos) {
      iri += {'%', digits[byte >> 4], digits[byte & 15]};
    } else {
      iri += byte == ' ' ? '_' : static_cast<char>(byte);
    }
  }
  return iri;
}

/// Adds each resource to `known`, with an empty type if it has none.
void look_up(std::span<const std::string> resources, const std::string& url,
             std::map<std::string, std::string>& known) {
  std::string query = "SELECT ?subject ?type WHERE { VALUES ?subject {";
  for (const std::string& resource : resources) query += " <" + resource + ">";
  query +=
      " } ?subject a ?type . FILTER(STRSTARTS(STR(?type), \"" + std::string(ontology) + "\")) }";
  try {
    for (const JsonValue& row : select(url, query)) {
      const std::string type = row["type"]["value"].string();
      if (!type.starts_with(ontology)) continue;
      known.emplace(row["subject"]["value"].string(), type.substr(ontology.size()));
    }
  } catch (const base::JsonError&) {
    throw base::InputError("cannot query " + shown_url(url) + ": its rows are not those asked for");
  }
  for (const std::string& resource : resources) known.emplace(resource, "");
}

}  // namespace

SubjectTypes types_from_categories(std::span<const Entry> entries) {
  std::map<std::string, std::map<std::string, std::size_t>> counts;
  for (const Entry& entry : entries) {
    std::set<std::string> roots;
    for (const Triple& triple : entry.triples) {
      counts.try_emplace(triple.subject);
      roots.insert(triple.subject);
    }
    for (const Triple& triple : entry.triples) {
      if (triple.object != triple.subject) roots.erase(triple.object);
    }
    for (const std::string& root : roots) ++counts[root][entry.category];
  }
  SubjectTypes types;
  for (const auto& [subject, categories] : counts) {
    const auto commonest =
        std::ranges::max_element(categories, {}, [](const auto& count) { return count.second; });
    types[subject] = categories.empty() ? "thing" : base::lower_case(commonest->first);
  }
  return types;
}

SubjectTypes types_from_dbpedia(const std::set<std::string>& subjects, const std::string& url) {
  const std::filesystem::path file =
      base::cache_folder() / "sparql" / (base::Digest().add(url).finish() + ".json");
  JsonValue cache = cache_format.read(file).value_or(cache_format.header());
  std::map<std::string, std::string> known;
  for (const auto& [resource, type] : cache["types"].members()) known[resource] = type.string();
  std::vector<std::string> missing;
  for (const std::string& subject : subjects) {
    if (!known.contains(resource_of(subject))) missing.push_back(resource_of(subject));
  }
  for (std::span<const std::string> left = missing; !left.empty();) {
    const std::size_t count = std::min(left.size(), subjects_in_a_query);
    look_up(left.first(count), url, known);
    JsonValue stored = JsonValue::object();
    for (const auto& [resource, type] : known) stored.add(resource, type);
    cache.update({{"types", stored}});
    base::write_whole(file, cache.text());
    left = left.subspan(count);
  }
  SubjectTypes types;
  for (const std::string& subject : subjects) {
    const std::string& type = known.at(resource_of(subject));
    if (!type.empty()) types[subject] = base::lower_case(type);
  }
  return types;
}

}  // namespace ferrule::webnlg
