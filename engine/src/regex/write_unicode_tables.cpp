// A build step: writes the sets that `\p{...}` can name, and the pairs of cases, as C++ arrays.

#include <unicode/uchar.h>
#include <unicode/uniset.h>

#include <fstream>
#include <set>
#include <sstream>
#include <string>

namespace {

using Names = std::set<std::string>;

template <class NameOf>
Names aliases(const NameOf& name_of) {
  Names names;
  for (int choice = 0; choice <= U_LONG_PROPERTY_NAME + 1; ++choice) {
    if (const char* name = name_of(static_cast<UPropertyNameChoice>(choice))) names.insert(name);
  }
  return names;
}

Names property_names(UProperty property) {
  return aliases([&](auto choice) { return u_getPropertyName(property, choice); });
}

Names value_names(UProperty property, int value) {
  return aliases([&](auto choice) { return u_getPropertyValueName(property, value, choice); });
}

Names qualified(const Names& properties, const Names& values) {
  Names names;
  for (const std::string& property : properties) {
    for (const std::string& value : values) names.insert(std::string(property).append("=" + value));
  }
  return names;
}

class Tables {
 public:
  void add(const Names& names, UProperty property, int value) {
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeSet set;
    set.applyIntPropertyValue(property, value, status);
    if (U_FAILURE(status) || set.getRangeCount() == 0) return;
    for (const std::string& name : names) {
      names_ << "{\"" << name << "\", " << count_ << ", " << set.getRangeCount() << "},\n";
    }
    for (int i = 0; i < set.getRangeCount(); ++i, ++count_) {
      ranges_ << '{' << set.getRangeStart(i) << ", " << set.getRangeEnd(i) << "},\n";
    }
  }

  void write(std::ostream& out) const {
    out << "constexpr CharRange property_ranges[] = {\n" << ranges_.str() << "};\n";
    out << "constexpr Property properties[] = {\n" << names_.str() << "};\n";
  }

 private:
  std::ostringstream names_;
  std::ostringstream ranges_;
  int count_ = 0;
};

void write_case_pairs(std::ostream& out) {
  std::set<std::pair<UChar32, UChar32>> pairs;
  for (UChar32 letter = 0; letter <= UCHAR_MAX_VALUE; ++letter) {
    for (const UChar32 other : {u_tolower(letter), u_toupper(letter)}) {
      if (other != letter && (other < 0x80) == (letter < 0x80))
        pairs.insert({{letter, other}, {other, letter}});
    }
  }
  out << "constexpr CasePair case_pairs[] = {\n";
  for (const auto& [letter, other] : pairs) out << '{' << letter << ", " << other << "},\n";
  out << "};\n";
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  Tables tables;

  std::set<unsigned> categories = {U_GC_L_MASK, U_GC_LC_MASK, U_GC_M_MASK, U_GC_N_MASK,
                                   U_GC_P_MASK, U_GC_S_MASK,  U_GC_Z_MASK, U_GC_C_MASK};
  for (int category = 0; category < U_CHAR_CATEGORY_COUNT; ++category) {
    categories.insert(U_MASK(category));
  }
  for (const unsigned mask : categories) {
    Names names = value_names(UCHAR_GENERAL_CATEGORY_MASK, static_cast<int>(mask));
    names.merge(qualified(property_names(UCHAR_GENERAL_CATEGORY), names));
    tables.add(names, UCHAR_GENERAL_CATEGORY_MASK, static_cast<int>(mask));
  }
  for (int script = 0; script <= u_getIntPropertyMaxValue(UCHAR_SCRIPT); ++script) {
    for (const UProperty property : {UCHAR_SCRIPT, UCHAR_SCRIPT_EXTENSIONS}) {
      const Names names = qualified(property_names(property), value_names(UCHAR_SCRIPT, script));
      tables.add(names, property, script);
    }
  }
  for (int binary = UCHAR_BINARY_START; binary <= UCHAR_EXTENDED_PICTOGRAPHIC; ++binary) {
    const auto property = static_cast<UProperty>(binary);
    tables.add(property_names(property), property, 1);
  }

  std::ofstream out(argv[1]);
  tables.write(out);
  write_case_pairs(out);
  return out.flush() ? 0 : 1;
}
