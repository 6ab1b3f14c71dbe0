#include "c/arguments.h"
#include "c/errors.h"
#include "c/handles.h"

using namespace ferrule;
using namespace ferrule::c;

namespace {

SchemaOptions converted(const FerruleSchemaOptions& given) {
  SchemaOptions options;
  if (given.any_key_order) options.key_order = KeyOrder::any;
  if (given.declared_style) options.style = Style::declared;
  if (given.dialect) options.dialect = dialect_named(given.dialect);
  return options;
}

GrammarSyntax converted(FerruleGrammarSyntax syntax) {
  switch (syntax) {
    case FERRULE_SYNTAX_DETECT:
      return GrammarSyntax::detect;
    case FERRULE_SYNTAX_GBNF:
      return GrammarSyntax::gbnf;
    case FERRULE_SYNTAX_LARK:
      return GrammarSyntax::lark;
  }
  throw std::invalid_argument("syntax is not a FerruleGrammarSyntax");
}

FerruleConstraint* compiled(const FerruleVocabulary* vocabulary, FerruleError** error,
                            const auto& compile) {
  return guarded(error, [&] {
    return new FerruleConstraint{compile(required(vocabulary, "vocabulary").value), *vocabulary};
  });
}

}  // namespace

FerruleConstraint* ferrule_constraint_json_schema(FerruleText schema,
                                                  const FerruleVocabulary* vocabulary,
                                                  const FerruleSchemaOptions* options,
                                                  FerruleError** error) {
  return compiled(vocabulary, error, [&](const Vocabulary& tokens) {
    return Constraint::json_schema(view_of(schema, "schema"), tokens,
                                   converted(or_defaults(options)));
  });
}

FerruleConstraint* ferrule_constraint_regex(FerruleText pattern,
                                            const FerruleVocabulary* vocabulary,
                                            FerruleError** error) {
  return compiled(vocabulary, error, [&](const Vocabulary& tokens) {
    return Constraint::regex(view_of(pattern, "pattern"), tokens);
  });
}

FerruleConstraint* ferrule_constraint_choice(const FerruleText* texts, size_t count,
                                             const FerruleVocabulary* vocabulary,
                                             FerruleError** error) {
  return compiled(vocabulary, error, [&](const Vocabulary& tokens) {
    return Constraint::choice(strings_of(texts, count, "texts"), tokens);
  });
}

FerruleConstraint* ferrule_constraint_grammar(FerruleText grammar,
                                              const FerruleVocabulary* vocabulary,
                                              const FerruleGrammarOptions* options,
                                              FerruleError** error) {
  return compiled(vocabulary, error, [&](const Vocabulary& tokens) {
    const FerruleGrammarOptions given = or_defaults(options);
    return Constraint::grammar(
        view_of(grammar, "grammar"), tokens,
        {.syntax = converted(given.syntax), .schemas = converted(given.schemas)});
  });
}

void ferrule_constraint_free(FerruleConstraint* constraint) { delete constraint; }
