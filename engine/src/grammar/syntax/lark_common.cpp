#include "grammar/syntax/lark.h"

namespace ferrule::grammar {

std::optional<std::string> common_terminal(std::string_view name) {
  const std::string digits = "[0-9]+";
  const std::string exponent = "[eE][+-]?" + digits;
  const std::string decimal = R"((?:[0-9]+\.[0-9]*|\.[0-9]+))";
  const std::string real = "(?:" + digits + exponent + "|" + decimal + "(?:" + exponent + ")?)";
  const std::string number = "(?:" + real + "|" + digits + ")";
  const std::map<std::string_view, std::string> patterns{
      {"DIGIT", "[0-9]"},
      {"HEXDIGIT", "[0-9a-fA-F]"},
      {"INT", digits},
      {"DECIMAL", decimal},
      {"FLOAT", real},
      {"NUMBER", number},
      {"SIGNED_INT", "[+-]?" + digits},
      {"SIGNED_FLOAT", "[+-]?" + real},
      {"SIGNED_NUMBER", "[+-]?" + number},
      {"ESCAPED_STRING", R"("(?:[^"\\\n]|\\.)*")"},
      {"LCASE_LETTER", "[a-z]"},
      {"UCASE_LETTER", "[A-Z]"},
      {"LETTER", "[a-zA-Z]"},
      {"WORD", "[a-zA-Z]+"},
      {"CNAME", "[a-zA-Z_][a-zA-Z0-9_]*"},
      {"WS_INLINE", R"([ \t]+)"},
      {"WS", R"([ \t\n\f\r]+)"},
      {"CR", R"(\r)"},
      {"LF", R"(\n)"},
      {"NEWLINE", R"((?:\r?\n)+)"},
      {"SH_COMMENT", "#.*"},
      {"CPP_COMMENT", "//.*"},
      {"SQL_COMMENT", "--.*"},
      {"C_COMMENT", R"(/\*(?s:.*?)\*/)"},
  };
  const auto found = patterns.find(name);
  return found == patterns.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace ferrule::grammar
