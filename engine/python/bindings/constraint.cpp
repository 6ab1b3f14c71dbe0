#include "ferrule/constraint.h"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <map>

#include "bindings.h"

namespace ferrule::python {
namespace {

using namespace nb::literals;

template <class Value>
Value named(const char* option, const std::string& name,
            std::initializer_list<std::pair<std::string_view, Value>> choices) {
  std::string names;
  for (const auto& [choice, value] : choices) {
    if (choice == name) return value;
    names += (names.empty() ? "\"" : ", \"") + std::string(choice) + '"';
  }
  throw std::invalid_argument(std::string(option) + " must be one of " + names + ", not \"" + name +
                              '"');
}

std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

nb::bytes json_text(nb::handle schema) {
  return nb::cast<nb::bytes>(nb::module_::import_("ferrule._json").attr("json_text")(schema));
}

void make_vocabulary(Vocabulary* self, const nb::iterable& tokens, const nb::iterable& stop_ids,
                     std::optional<std::size_t> size, std::size_t cache_bytes) {
  std::vector<std::string> texts;
  for (const nb::handle token : tokens) {
    if (!nb::isinstance<nb::bytes>(token)) {
      throw nb::type_error(("token " + std::to_string(texts.size()) + " is not bytes").c_str());
    }
    texts.emplace_back(view_of(nb::borrow<nb::bytes>(token)));
  }
  VocabularyOptions options{.size = size, .cache_bytes = cache_bytes};
  for (const nb::handle stop : stop_ids) {
    if (!nb::try_cast(stop, options.stop_ids.emplace_back()))
      throw nb::type_error("stop ids must be token ids");
  }
  const WorkWithoutGil work;
  new (self) Vocabulary(std::move(texts), options);
}

nb::bytes token_bytes(const Vocabulary& vocabulary, std::int64_t token) {
  if (token < 0 || static_cast<std::size_t>(token) >= vocabulary.size())
    throw nb::index_error("no such token");
  const std::string_view bytes = vocabulary.bytes(static_cast<TokenId>(token));
  return nb::bytes(bytes.data(), bytes.size());
}

SchemaOptions schema_options(const std::string& key_order, const std::string& style,
                             const std::string& dialect) {
  return {
      .key_order = named<KeyOrder>("key_order", key_order,
                                   {{"schema", KeyOrder::schema}, {"any", KeyOrder::any}}),
      .style = named<Style>(
          "style", style, {{"specification", Style::specification}, {"declared", Style::declared}}),
      .dialect = dialect_named(dialect)};
}

Constraint json_schema(nb::handle schema, const Vocabulary& vocabulary,
                       const std::string& key_order, const std::string& style,
                       const std::string& dialect, const std::optional<nb::dict>& documents) {
  SchemaOptions options = schema_options(key_order, style, dialect);
  std::map<std::string, std::string> texts;
  if (documents) {
    for (const auto [uri, document] : *documents) {
      std::string name;
      if (!nb::try_cast(uri, name)) throw nb::type_error("the keys of documents must be URIs");
      if (name.starts_with("./")) name.erase(0, 2);
      if (name.ends_with('#')) name.pop_back();
      texts[name] = view_of(json_text(document));
    }
    options.load_document = [&](const std::string& uri) {
      const auto found = texts.find(uri);
      return found == texts.end() ? std::nullopt : std::optional(found->second);
    };
  }
  const nb::bytes text = json_text(schema);
  const std::string_view view = view_of(text);
  const WorkWithoutGil work;
  return Constraint::json_schema(view, vocabulary, options);
}

Constraint regex(std::string_view pattern, const Vocabulary& vocabulary) {
  return Constraint::regex(pattern, vocabulary);
}

Constraint choice(const std::vector<std::string>& texts, const Vocabulary& vocabulary) {
  return Constraint::choice(texts, vocabulary);
}

Constraint grammar(std::string_view text, const Vocabulary& vocabulary,
                   const std::optional<std::string>& syntax, const std::string& key_order,
                   const std::string& style, const std::string& dialect) {
  GrammarOptions options{.schemas = schema_options(key_order, style, dialect)};
  if (syntax)
    options.syntax = named<GrammarSyntax>(
        "syntax", *syntax, {{"gbnf", GrammarSyntax::gbnf}, {"lark", GrammarSyntax::lark}});
  return Constraint::grammar(text, vocabulary, options);
}

/// The text is encoded only if the schema has a use for it.
Constraint for_document(const Constraint& constraint, const nb::str& document) {
  if (!constraint.needs_document()) return constraint;
  const auto text = nb::steal<nb::bytes>(PyUnicode_AsUTF8String(document.ptr()));
  if (!text.is_valid()) throw nb::python_error();
  const std::string_view view = view_of(text);
  const WorkWithoutGil work;
  return constraint.for_document(view);
}

Matcher make_matcher(const Constraint& constraint, std::optional<std::int64_t> max_tokens,
                     const std::optional<nb::str>& document, const ReasoningEnd& reasoning_end) {
  if (max_tokens && *max_tokens < 0) throw nb::value_error("max_tokens must not be negative");
  return (document ? for_document(constraint, *document) : constraint)
      .matcher({.max_tokens = max_tokens, .reasoning_end = reasoning_end});
}

std::size_t min_tokens(const Constraint& constraint, const std::optional<nb::str>& document,
                       const ReasoningEnd& reasoning_end) {
  return (document ? for_document(constraint, *document) : constraint).min_tokens(reasoning_end);
}

}  // namespace

void bind_constraint(nb::module_& module) {
  nb::class_<Vocabulary>(module, "Vocabulary",
                         "A model's tokens, indexed for masking. Thread-safe.")
      .def(
          "__init__", make_vocabulary, "tokens"_a, "stop_ids"_a, "size"_a = nb::none(),
          nb::kw_only(), "cache_bytes"_a = VocabularyOptions{}.cache_bytes,
          "tokens[id] is that token's bytes; b\"\" is never text. size is the width of the logits.")
      .def("__len__", &Vocabulary::size)
      .def("__getitem__", token_bytes, "A token's bytes; empty if it is not text.")
      .def_prop_ro("size", &Vocabulary::size, "The width of the logits.")
      .def_prop_ro("mask_words", &Vocabulary::mask_words, "The length of a mask, in int32 words.")
      .def_prop_ro("stop_ids", [](const Vocabulary& vocabulary) {
        return std::vector(vocabulary.stop_ids().begin(), vocabulary.stop_ids().end());
      });

  nb::class_<Constraint>(module, "Constraint",
                         "A compiled schema or grammar for one vocabulary. Thread-safe.")
      .def_static("json_schema", json_schema, "schema"_a.none(), "vocab"_a,
                  "key_order"_a = "schema", nb::kw_only(), "style"_a = "specification",
                  "dialect"_a = "2020-12", "documents"_a = nb::none(),
                  "Compiles a dict, a bool or JSON text. Raises SchemaError.")
      .def_static("regex", regex, "pattern"_a, "vocab"_a, WithoutGil(),
                  "Compiles an ECMA-262 pattern, which the whole output must match.")
      .def_static("choice", choice, "texts"_a, "vocab"_a, WithoutGil(),
                  "Allows any one of the texts.")
      .def_static("grammar", grammar, "text"_a, "vocab"_a, nb::kw_only(), "syntax"_a = nb::none(),
                  "key_order"_a = "schema", "style"_a = "specification", "dialect"_a = "2020-12",
                  WithoutGil(),
                  "Compiles GBNF or Lark. The last three options are for the schemas after %json.")
      .def_prop_ro("needs_document", &Constraint::needs_document,
                   "Whether the schema has verbatim fields. If not, every document is ignored.")
      .def("for_document", for_document, "document"_a,
           "This schema with the text that its verbatim fields copy from, indexed once for any "
           "number of matchers. Raises UnsatisfiableError if a required field has no fitting span.")
      .def(
          "matcher", make_matcher, "max_tokens"_a = nb::none(), "document"_a = nb::none(),
          nb::kw_only(), "reasoning_end"_a = nb::none(),
          "Starts an output. max_tokens counts the stop token, and raises BudgetError if it is too "
          "small. document is the text that verbatim fields copy from.")
      .def("min_tokens", min_tokens, "document"_a = nb::none(), nb::kw_only(),
           "reasoning_end"_a = nb::none(), "The smallest max_tokens that matcher takes.");
}

}  // namespace ferrule::python
