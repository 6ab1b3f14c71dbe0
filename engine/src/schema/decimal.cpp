#include "schema/decimal.h"

#include <algorithm>

namespace ferrule::schema {

Decimal::Decimal(bool negative, std::string digits, int exponent) : digits_(std::move(digits)) {
  for (; !digits_.empty() && digits_.back() == '0'; ++exponent) digits_.pop_back();
  if (is_zero()) return;
  if (digits_.front() == '0') digits_.erase(0, digits_.find_first_not_of('0'));
  negative_ = negative;
  exponent_ = exponent;
}

Decimal Decimal::parse(std::string_view text) {
  constexpr int largest_exponent = 100'000'000;  // Far past every limit, and far from overflow.
  std::string digits;
  int exponent = 0;
  bool in_fraction = false;
  std::size_t at = 0;
  for (; at < text.size() && text[at] != 'e' && text[at] != 'E'; ++at) {
    in_fraction |= text[at] == '.';
    if (text[at] < '0') continue;
    digits += text[at];
    exponent -= in_fraction ? 1 : 0;
  }
  int written = 0;
  for (const char digit : text.substr(at)) {
    if (digit >= '0' && digit <= '9')
      written = std::min(written * 10 + digit - '0', largest_exponent);
  }
  exponent += text.find('-', at) == std::string_view::npos ? written : -written;
  return {text.starts_with('-'), std::move(digits), exponent};
}

Decimal Decimal::truncated(int place) const {
  if (exponent_ >= place) return *this;
  return {negative_, digits_.substr(0, std::max(magnitude() - place, 0)), place};
}

std::string Decimal::to_string() const {
  if (is_zero()) return "0";
  std::string text = digits_;
  if (is_integer()) {
    text.append(exponent_, '0');
  } else {
    text.insert(0, std::max(1 - magnitude(), 0), '0');
    text.insert(text.end() + exponent_, '.');
  }
  if (negative_) text.insert(text.begin(), '-');
  return text;
}

std::strong_ordering Decimal::operator<=>(const Decimal& other) const {
  const auto sign = [](const Decimal& x) { return x.is_zero() ? 0 : x.negative_ ? -1 : 1; };
  if (sign(*this) != sign(other)) return sign(*this) <=> sign(other);
  const std::strong_ordering size = magnitude() != other.magnitude()
                                        ? magnitude() <=> other.magnitude()
                                        : digits_ <=> other.digits_;
  return negative_ ? 0 <=> size : size;
}

}  // namespace ferrule::schema
