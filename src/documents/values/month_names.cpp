#include "documents/values/month_names.h"

#include <array>
#include <string>
#include <string_view>
#include <unordered_map>

namespace ferrule::values {
namespace {

constexpr std::size_t shortest_abbreviation = 3;
constexpr int no_one_month = 0;

/// In English, German, French, Spanish, Italian, Portuguese, Dutch, the Scandinavian languages,
/// Romanian, Hungarian, Turkish, Polish, Czech, Russian, Ukrainian and Greek, as dates decline
/// them.
constexpr auto names = std::to_array<std::string_view>({
    "January Januar Jänner janvier enero gennaio janeiro januari ianuarie Ocak styczeń stycznia "
    "leden ledna январь января січня Ιανουαρίου",
    "February Februar février febrero febbraio fevereiro februari februarie Şubat luty lutego "
    "únor února февраль февраля лютого Φεβρουαρίου",
    "March März Maerz Mrz mars marzo março maart mrt marts martie március Mart marzec marca "
    "březen března март марта березня Μαρτίου",
    "April avril abril aprile aprilie április Nisan kwiecień kwietnia "
    "duben dubna апрель апреля квітня Απριλίου",
    "May Mai mayo maggio maio mei maj május Mayıs maja "
    "květen května май мая травня Μαΐου",
    "June Juni juin junio giugno junho iunie június Haziran czerwiec czerwca "
    "červen června июнь июня червня Ιουνίου",
    "July Juli juillet julio luglio julho iulie július Temmuz lipiec lipca "
    "červenec července июль июля липня Ιουλίου",
    "August août agosto augustus augusti augusztus Ağustos sierpień sierpnia "
    "srpen srpna август августа серпня Αυγούστου",
    "September septembre septiembre settembre setembro septembrie szeptember Eylül wrzesień "
    "września září сентябрь сентября вересня Σεπτεμβρίου",
    "October Oktober octobre octubre ottobre outubro octombrie Ekim październik października "
    "říjen října октябрь октября жовтня Οκτωβρίου",
    "November novembre noviembre novembro noiembrie Kasım listopad listopada "
    "listopadu ноябрь ноября листопада Νοεμβρίου",
    "December Dezember décembre diciembre dicembre dezembro desember decembrie Aralık grudzień "
    "grudnia prosinec prosince декабрь декабря грудня Δεκεμβρίου",
});

using Months = std::unordered_map<std::string, int>;

Months index_months() {
  Months whole;
  Months beginnings;
  int month = 0;
  for (const std::string_view line : names) {
    ++month;
    const Tokens words(line);
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string& name = words[i].text;
      whole.emplace(name, month);
      for (std::size_t size = shortest_abbreviation; size < name.size(); ++size) {
        int& known = beginnings.emplace(name.substr(0, size), month).first->second;
        if (known != month) known = no_one_month;
      }
    }
  }
  whole.merge(beginnings);
  return whole;
}

}  // namespace

std::optional<int> month_named(const Token& word) {
  if (!word.is(CharKind::letter) || word.span.end - word.span.start < shortest_abbreviation) {
    return std::nullopt;
  }
  static const Months months = index_months();
  const auto found = months.find(word.text);
  if (found == months.end() || found->second == no_one_month) return std::nullopt;
  return found->second;
}

}  // namespace ferrule::values
