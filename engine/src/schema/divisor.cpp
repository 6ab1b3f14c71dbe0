#include "schema/divisor.h"

#include <algorithm>
#include <numeric>

#include "support/work.h"

namespace ferrule::schema {
namespace {

constexpr std::size_t max_digits = 18;
constexpr std::uint64_t digits_limit = 1'000'000'000'000'000'000;

std::uint64_t checked(std::uint64_t digits) {
  if (digits >= digits_limit) {
    throw support::Refusal("a divisor may have at most 18 significant digits");
  }
  return digits;
}

/// Divides `prime` out of `digits`, and returns how often it went.
int extract(std::uint64_t& digits, std::uint64_t prime) {
  int power = 0;
  for (; digits % prime == 0; ++power) digits /= prime;
  return power;
}

}  // namespace

Divisor::Divisor(const Decimal& value)
    : digits_(
          checked(value.digits().size() > max_digits ? digits_limit : std::stoull(value.digits()))),
      exponent_(value.exponent()) {}

Divisor Divisor::power_of_ten(int exponent) { return {1, exponent}; }

Divisor Divisor::lcm(const Divisor& other) const {
  std::uint64_t a = digits_;
  std::uint64_t b = other.digits_;
  const int twos = std::max(exponent_ + extract(a, 2), other.exponent_ + extract(b, 2));
  const int fives = std::max(exponent_ + extract(a, 5), other.exponent_ + extract(b, 5));
  const int exponent = std::min(twos, fives);
  std::uint64_t digits = checked(support::times(a / std::gcd(a, b), b));
  for (int i = exponent; i < twos; ++i) digits = checked(digits * 2);
  for (int i = exponent; i < fives; ++i) digits = checked(digits * 5);
  return {digits, exponent};
}

std::uint64_t Divisor::remainder(const Decimal& value) const {
  if (digits_ == 1) return 0;
  std::uint64_t rest = 0;
  for (int i = 0; i < value.magnitude() - exponent_; ++i) {
    const bool is_written = static_cast<std::size_t>(i) < value.digits().size();
    rest = (rest * 10 + (is_written ? value.digits()[i] - '0' : 0)) % digits_;
  }
  return rest;
}

bool Divisor::divides(const Decimal& value) const {
  return value.is_zero() || (value.exponent() >= exponent_ && remainder(value) == 0);
}

Decimal Divisor::at_least(const Decimal& value) const {
  return divides(value) ? value : above(value);
}

Decimal Divisor::above(const Decimal& value) const {
  std::string places = value.digits();
  places.resize(value.is_zero() ? 0 : std::max(value.magnitude() - exponent_, 0), '0');
  places.insert(0, max_digits + 1, '0');
  std::uint64_t carry = digits_ - remainder(value);
  for (auto digit = places.rbegin(); carry != 0; ++digit) {
    carry += *digit - '0';
    *digit = static_cast<char>('0' + carry % 10);
    carry /= 10;
  }
  return {false, std::move(places), exponent_};
}

Decimal Divisor::value() const { return {false, std::to_string(digits_), exponent_}; }

}  // namespace ferrule::schema
