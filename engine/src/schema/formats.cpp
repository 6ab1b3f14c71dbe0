#include "schema/formats.h"

#include <array>

namespace ferrule::schema {
namespace {

using std::string;

// These patterns are written once for a process, and read best as sums.
// NOLINTBEGIN(performance-inefficient-string-concatenation)

string group(const string& body) { return "(?:" + body + ")"; }

// RFC 3339.

string date() {
  const string multiple_of_four = "(?:0[48]|[2468][048]|[13579][26])";
  const string leap_year = group(R"(\d\d)" + multiple_of_four + "|" + multiple_of_four + "00|0000");
  return group(R"(\d{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8]))"
               R"(|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|)" +
               leap_year + "-02-29");
}

string two_digits(int value) {
  return {static_cast<char>('0' + value / 10), static_cast<char>('0' + value % 10)};
}

string clock_time(int minutes) { return two_digits(minutes / 60) + ":" + two_digits(minutes % 60); }

/// A leap second falls at 23:59 UTC, so each local time has just one offset of each sign.
string leap_second() {
  constexpr int day = 24 * 60;
  string hours;
  for (int hour = 0; hour < 24; ++hour) {
    string minutes;
    for (int minute = 0; minute < 60; ++minute) {
      const int local = hour * 60 + minute;
      minutes += (minute == 0 ? "" : "|") + two_digits(minute) + R"(:60(?:\.\d+)?(?:\+)" +
                 clock_time((local + 1) % day) + "|-" + clock_time(day - 1 - local) +
                 (local == day - 1 ? "|[Zz])" : ")");
    }
    hours += (hour == 0 ? "" : "|") + two_digits(hour) + ":" + group(minutes);
  }
  return hours;
}

string time_of_day() {
  const string clock = R"((?:[01]\d|2[0-3]):[0-5]\d)";
  return group(clock + R"(:[0-5]\d(?:\.\d+)?(?:[Zz]|[+-])" + clock + ")|" + leap_second());
}

string date_time() { return date() + "[Tt]" + time_of_day(); }

string duration() {
  const string time = R"(T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S))";
  const string days = R"((?:\d+Y(?:\d+M(?:\d+D)?)?|\d+M(?:\d+D)?|\d+D))";
  return "P" + group(days + group(time) + "?|" + time + R"(|\d+W)");
}

// Addresses: RFC 3986, RFC 1123 and RFC 5321.

string ipv4() {
  const string octet = R"((?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))";
  return octet + group(R"(\.)" + octet) + "{3}";
}

string ipv6() {
  const string piece = "[0-9A-Fa-f]{1,4}";
  const string last_two = group(piece + ":" + piece + "|" + ipv4());
  const auto pieces = [&](int count) {
    return group(piece + ":") + "{" + std::to_string(count) + "}";
  };
  string forms = pieces(6) + last_two;
  // "::" stands for one piece or more, so at most seven are written around it.
  for (int after = 0; after <= 7; ++after) {
    const int before = 7 - after;
    forms += "|";
    if (before > 0) {
      forms += group(piece + group(":" + piece) + "{0," + std::to_string(before - 1) + "}") + "?";
    }
    forms += "::" + (after == 0 ? "" : after == 1 ? piece : pieces(after - 2) + last_two);
  }
  return group(forms);
}

string dotted(const string& part) { return part + group(R"(\.)" + part) + "*"; }

const char* const label = "[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?";

string any_hostname() { return dotted(label); }

/// IDNA reserves every label with hyphens in third and fourth place. One that begins "xn--" is
/// valid only if its Punycode decodes to a valid name, which no automaton of a useful size can
/// tell.
string hostname() { return dotted(string("(?![^.][^.]--)") + label); }

/// IDNA's limits apply to the Punycode of a name. A letter below U+0460 takes at most five bytes of
/// it and any other of these at most seven, so four such labels are always short enough.
string international_name() {
  const auto word = [](const string& letters, const string& most_inside) {
    return "[a-z0-9" + letters + "](?:[a-z0-9" + letters + "-]{0," + most_inside + "}[a-z0-9" +
           letters + "])?";
  };
  const string alphabetic =
      word(R"(\u00E0-\u00F6\u00F8-\u00FF\u03AC-\u03C1\u03C3-\u03CE\u0430-\u045F)", "9");
  const string eastern = word(R"(\u3041-\u3096\u30A1-\u30FA\u30FC\u4E00-\u9FA5\uAC00-\uD7A3)", "6");
  const string part = "(?![^.][^.]--)" + group(alphabetic + "|" + eastern + "|" + word("", "58"));
  return part + group(R"(\.)" + part) + "{0,3}";
}

string idn_hostname() { return hostname() + "|" + international_name(); }

string mailbox(const string& more_letters) {
  const string atom = "[A-Za-z0-9!#$%&'*+/=?^_`{|}~" + more_letters + "-]+";
  const string quoted = R"("(?:[ !#-\[\]-~]|\\[ -~])*")";
  const string literal = R"(\[)" + group(ipv4() + "|IPv6:" + ipv6()) + R"(\])";
  // Bytes are what is limited to 64, and the further letters take up to three each.
  const string short_enough =
      more_letters.empty() ? "(?=.{1,64}@[^@]*$)" : "(?=(?:[ -~]{1,64}|.{1,21})@[^@]*$)";
  return short_enough + group(dotted(atom) + "|" + quoted) + "@" +
         group(any_hostname() + "|" + literal);
}

string email() { return mailbox(""); }
string idn_email() {
  return mailbox(R"(\u00C0-\u024F\u0370-\u052F\u3041-\u30FF\u4E00-\u9FFF\uAC00-\uD7A3)");
}

// RFC 3986, RFC 3987 and RFC 6570.

const char* const percent_encoded = "%[0-9A-Fa-f]{2}";
const char* const private_use = R"(\uE000-\uF8FF\u{F0000}-\u{FFFFD}\u{100000}-\u{10FFFD})";

string international() {
  string ranges = R"(\u00A0-\uD7FF\uF900-\uFDCF\uFDF0-\uFFEF\u{E1000}-\u{EFFFD})";
  for (const char plane : string("123456789ABCD")) {
    ranges += string(R"(\u{)") + plane + R"(0000}-\u{)" + plane + "FFFD}";
  }
  return ranges;
}

enum class Script : std::uint8_t { ascii, any };
enum class Scheme : std::uint8_t { required, optional };

template <Script script, Scheme scheme>
string uri() {
  const string ascii = R"(A-Za-z0-9\-._~!$&'()*+,;=)";
  const string common = ascii + (script == Script::any ? international() : "");
  const auto unit = [&](const string& more) {
    return group("[" + common + more + "]|" + percent_encoded);
  };
  const string literal =
      R"(\[)" + group(ipv6() + R"(|[Vv][0-9A-Fa-f]+\.[)" + ascii + ":]+") + R"(\])";
  const string authority =
      group(unit(":") + "*@") + "?" + group(literal + "|" + unit("") + "*") + R"((?::\d*)?)";
  const string segments = group("/" + unit(":@") + "*") + "*";
  const string rooted =
      "//" + authority + segments + "|/" + group(unit(":@") + "+" + segments) + "?|";
  string start = "[A-Za-z][A-Za-z0-9+.-]*:" + group(rooted + "|" + unit(":@") + "+" + segments);
  if (scheme == Scheme::optional) start += "|" + rooted + "|" + unit("@") + "+" + segments;
  const string query = unit(string(":@/?") + (script == Script::any ? private_use : ""));
  return group(start) + group(R"(\?)" + query + "*") + "?" + group("#" + unit(":@/?") + "*") + "?";
}

string uri_template() {
  const string literal = R"([!#$&-;=?-\[\]_a-z~)" + international() + private_use + "]";
  const string name = dotted(group(string(R"(\w|)") + percent_encoded) + "+");
  const string variable = name + R"((?::[1-9]\d{0,3}|\*)?)";
  const string expression = R"(\{[+#./;?&]?)" + variable + group("," + variable) + R"(*\})";
  return group(literal + "|" + percent_encoded + "|" + expression) + "*";
}

string uuid() { return "[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}"; }
string json_pointer() { return "(?:/(?:[^~/]|~[01])*)*"; }
string relative_json_pointer() { return R"((?:0|[1-9]\d*))" + group("#|" + json_pointer()); }

/// Patterns whose groups are at most three deep, with no construct that needs a memory to check,
/// such as a back reference or a range that might be out of order.
string regular_expression() {
  const string escape = R"(\\(?:[dDwWsSfnrtv^$\\.*+?()[\]{}|/]|c[A-Z]|x[0-7][0-9A-Fa-f]))";
  const string member = R"([^\\[\]\-&~|^]|\\[dDwWsSfnrtv^$\\.*+?()[\]{}|/-])";
  string range = "[ -!]-~";
  for (const std::string_view ends : {"az", "AZ", "09"}) {
    for (char first = ends[0]; first < ends[1]; ++first)
      range += {'|', first, '-', '[', first, '-', ends[1], ']'};
  }
  string counts = R"(\d\d?,?|\d,[1-9]\d|\d\d?,[1-9]\d\d)";
  for (char first = '0'; first < '9'; ++first) {
    const string higher = {'[', static_cast<char>(first + 1), '-', '9', ']'};
    counts += string{'|', first, ','} + higher + string{'|', first} + R"(\d,)" + higher + R"(\d)";
  }
  const string set =
      R"(\[\^?-?)" + group(member + "|" + range + R"(|\|(?!\|))") + R"(+-?\]|\[\^?\])";
  const string repeat = R"((?:(?:[*+?]|\{)" + group(counts) + R"(\})\??)?)";
  const string simple = R"([^\\^$.*+?()[\]{}|]|\.|)" + escape + "|" + set;
  string pattern;
  for (int depth = 0; depth <= 3; ++depth) {
    const string atom = depth == 0 ? simple : simple + R"(|\((?:\?:)?)" + pattern + R"(\))";
    const string look_around = depth == 0 ? "" : R"(\(\?<?[=!])" + pattern + R"(\)|)";
    pattern = group(R"([|^$]|\\[bB]|)" + look_around + group(atom) + repeat) + "*";
  }
  return pattern;
}

// NOLINTEND(performance-inefficient-string-concatenation)

const std::array formats = {
    Format{.name = "date", .pattern = date},
    Format{.name = "time", .pattern = time_of_day},
    Format{.name = "date-time", .pattern = date_time},
    Format{.name = "duration", .pattern = duration},
    Format{.name = "ipv4", .pattern = ipv4},
    Format{.name = "ipv6", .pattern = ipv6},
    Format{.name = "hostname",
           .pattern = hostname,
           .max_length = 253,
           .is_exact = false,
           .superset = any_hostname},
    Format{.name = "idn-hostname", .pattern = idn_hostname, .max_length = 253, .is_exact = false},
    Format{.name = "email", .pattern = email, .max_length = 254},
    Format{.name = "idn-email", .pattern = idn_email, .max_length = 212, .is_exact = false},
    Format{.name = "uri", .pattern = uri<Script::ascii, Scheme::required>},
    Format{.name = "uri-reference", .pattern = uri<Script::ascii, Scheme::optional>},
    Format{.name = "iri", .pattern = uri<Script::any, Scheme::required>},
    Format{.name = "iri-reference", .pattern = uri<Script::any, Scheme::optional>},
    Format{.name = "uri-template", .pattern = uri_template},
    Format{.name = "uuid", .pattern = uuid},
    Format{.name = "json-pointer", .pattern = json_pointer},
    Format{.name = "relative-json-pointer", .pattern = relative_json_pointer},
    Format{.name = "regex", .pattern = regular_expression, .is_exact = false},
};

regex::Pattern whole_text(const string& name, string (*pattern)(), std::uint64_t max_length,
                          regex::Automata& automata) {
  regex::Pattern result = automata.built_in(name, [&] { return "^" + group(pattern()) + "$"; });
  result.length = result.length & regex::Bounds{.max = max_length};
  return result;
}

}  // namespace

regex::Pattern Format::valid_texts(regex::Automata& automata) const {
  return whole_text(string(name), pattern, max_length, automata);
}

regex::Pattern Format::possibly_valid_texts(regex::Automata& automata) const {
  return whole_text(string(name) + " superset", superset, max_length, automata);
}

const Format* find_format(std::string_view name) {
  const auto* found = std::ranges::find(formats, name, &Format::name);
  return found == formats.end() ? nullptr : found;
}

}  // namespace ferrule::schema
