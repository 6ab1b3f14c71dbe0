#pragma once

#include "schema/rules/array_rule.h"
#include "schema/rules/object_rule.h"
#include "schema/rules/value.h"

namespace ferrule::schema {

/// Whether the functions here are exact for these items. They are not if a value can hold a run of
/// over a thousand members that leave no choice, which only a rule that `is_long` can.
bool can_tell_apart(const ArrayRule& unique, support::Work& work);
bool is_long(const ArrayRule& rule);
bool is_long(const ObjectRule& rule);

/// Whether the node has `count` different values or more.
bool has_at_least(const Node& node, std::uint64_t count);

/// Whether an object that began with `members` has `count` different endings or more.
bool has_at_least(const ObjectRule& rule, const Progress& progress, const ValueList* members,
                  std::uint64_t count);

bool has_value_outside(const Node& node, const ValueSet& used);

/// Whether an array or object that began with `members` can end unlike each of `duplicates`.
bool can_differ(const ArrayRule& rule, const Progress& progress, const ValueList* members,
                const ValueList* duplicates);
bool can_differ(const ObjectRule& rule, const Progress& progress, const ValueList* members,
                const ValueList* duplicates);

}  // namespace ferrule::schema
