#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/schema_shape.h"
#include "extract/result_row.h"
#include "model/prompt/prompt_builder.h"

namespace ferrule::extract {

/// The value of a result without an error, with confidences and no spans. Throws SchemaError if it
/// is too deep or large to parse.
Extracted weigh(const model::Result& result);

/// Gives a span to each field that has none, if `text` spells its value. Equal values take
/// different places while there are any.
void locate(Extracted& value, std::string_view text);

/// All that a model could copy from its examples.
std::string text_of(std::span<const model::Example> examples);

/// Marks each string and number that has no span. One that is only inside a word gets a span too.
void mark_unlocated(Extracted& value, const base::SchemaShape& shape, std::string_view text,
                    std::string_view example_text);

/// Marks the values of each item that equals an earlier one and has no place of its own.
void mark_repeats(Extracted& value);

}  // namespace ferrule::extract
