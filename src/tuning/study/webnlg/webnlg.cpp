#include "tuning/study/webnlg/webnlg.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/seeded.h"
#include "base/text.h"
#include "tuning/study/webnlg/sparql.h"
#include "tuning/study/webnlg/subject_types.h"
#include "tuning/study/webnlg/webnlg_xml.h"

namespace ferrule::webnlg {
namespace {

using base::JsonValue;

/// Without underscores or wrapping quotes.
std::string plain_name(std::string name) {
  if (name.size() >= 2 && name.front() == '"' && name.find('"', 1) == name.size() - 1) {
    name = name.substr(1, name.size() - 2);
  }
  std::ranges::replace(name, '_', ' ');
  return name;
}

/// As it would be asked for.
Triple plain_triple(const Triple& triple) {
  return {plain_name(triple.subject), triple.relation, plain_name(triple.object)};
}

/// The triples and texts that occur in more than one category, and so could on both sides of a
/// split.
class Leaks {
 public:
  explicit Leaks(std::span<const Entry> entries) {
    for (const Entry& entry : entries) {
      for (const Triple& triple : entry.triples)
        triples_[plain_triple(triple)].insert(entry.category);
      for (const std::string& text : entry.texts) texts_[text].insert(entry.category);
    }
  }

  [[nodiscard]] bool has(const Triple& triple) const {
    return triples_.at(plain_triple(triple)).size() > 1;
  }
  [[nodiscard]] bool has(const std::string& text) const { return texts_.at(text).size() > 1; }

  [[nodiscard]] std::ptrdiff_t triple_count() const {
    return std::ranges::count_if(triples_, [](const auto& use) { return use.second.size() > 1; });
  }

 private:
  std::map<Triple, std::set<std::string>> triples_;
  std::map<std::string, std::set<std::string>> texts_;
};

labels::Record make_record(const Entry& entry, const std::string& text, const Triple& triple,
                           const std::string& type) {
  const auto [subject, relation, object] = plain_triple(triple);
  const JsonValue string_schema{{"type", "string"}};
  const JsonValue schema{{"type", "object"},
                         {"properties", {{type, string_schema}, {relation, string_schema}}},
                         {"required", JsonValue::array({type, relation})},
                         {"additionalProperties", false}};
  return {.id = entry.id,
          .data = {{type, subject}, {relation, object}},
          .schema = schema.text(),
          .text = text,
          .group = entry.category,
          .plaintext = "The " + type + " " + subject + " has a " + base::key_in_words(relation) +
                       " of " + object,
          .place = entry.id + ": "};
}

/// Nothing if the entry has no question with just one right answer.
std::optional<labels::Record> draw_record(Entry entry, const SubjectTypes& types,
                                          const Leaks& leaks, std::uint64_t seed) {
  std::vector<Triple> askable = entry.triples;
  std::erase_if(askable, [&](const Triple& triple) {
    return leaks.has(triple) || types.at(triple.subject) == triple.relation ||
           std::ranges::count(entry.triples, triple.relation, &Triple::relation) > 1;
  });
  std::erase_if(entry.texts, [&](const std::string& text) { return leaks.has(text); });
  if (askable.empty() || entry.texts.empty()) return std::nullopt;
  base::Seeded random(seed, entry.texts.front());
  const Triple& triple = askable[random.below(askable.size())];
  const std::string& text = entry.texts[random.below(entry.texts.size())];
  return make_record(entry, text, triple, types.at(triple.subject));
}

/// Replaces those that DBpedia knows, and describes the result.
base::JsonValue look_up_types(const std::string& url, SubjectTypes& types) {
  std::set<std::string> subjects;
  for (const auto& [subject, type] : types) subjects.insert(subject);
  const SubjectTypes found = types_from_dbpedia(subjects, url);
  for (const auto& [subject, type] : found) types[subject] = type;
  return {{"types", "sparql"},
          {"endpoint", shown_url(url)},
          {"subjects_typed_by_category", subjects.size() - found.size()}};
}

}  // namespace

labels::Dataset import_webnlg(const std::filesystem::path& path, const WebnlgOptions& options) {
  const std::vector<Entry> entries = read_entries(path);
  labels::Dataset dataset{.seed = options.seed};
  dataset.origin = {{"source", "WebNLG"},
                    {"credit", "Gardent, Shimorina, Narayan and Perez-Beltrachini"},
                    {"licence", "CC BY-NC-SA 4.0"},
                    {"types", "category"}};
  SubjectTypes types = types_from_categories(entries);
  if (options.sparql) dataset.origin.update(look_up_types(*options.sparql, types));

  const Leaks leaks(entries);
  std::vector<labels::Record> drawn;
  for (const Entry& entry : entries) {
    if (auto record = draw_record(entry, types, leaks, options.seed))
      drawn.push_back(*std::move(record));
  }
  dataset.origin.update({{"entries", entries.size()},
                         {"entries_left_out", entries.size() - drawn.size()},
                         {"leaking_triples", leaks.triple_count()}});
  if (std::ranges::all_of(drawn,
                          [&](const labels::Record& r) { return r.group == drawn[0].group; })) {
    throw base::InputError(
        path.string() +
        " has usable entries in fewer than two categories, so it cannot be split by category");
  }
  dataset.splits = labels::split_by_group(std::move(drawn), options.seed);
  return dataset;
}

}  // namespace ferrule::webnlg
