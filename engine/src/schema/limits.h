#pragma once

// The limits on a schema. docs/reference/schemas.md states them for users.

#include <cstddef>
#include <cstdint>

namespace ferrule::schema {

constexpr std::size_t max_schema_bytes = std::size_t{16} << 20;
constexpr std::size_t max_schema_values = 1'000'000;
constexpr std::size_t max_schema_nesting = 1'000;
constexpr std::size_t max_documents = 1'000;

/// How many references and combinators may apply to one value, one inside another.
constexpr std::size_t max_applicator_depth = 500;

/// How many ways to be an array or object a combination of schemas may add. Each is followed at
/// every step, so this bounds the time of a mask.
constexpr std::size_t max_alternatives = 512;

/// A number in a schema has at most this many digits on each side of the point.
constexpr int max_number_digits = 400;

constexpr std::uint64_t max_compile_work = 80'000'000;

/// The document that verbatim strings are copied from.
constexpr std::size_t max_source_bytes = std::size_t{64} << 20;

}  // namespace ferrule::schema
