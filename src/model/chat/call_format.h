#pragma once

// How a model writes a tool call: one JSON value between two tags. It is the form that most open
// models were trained on, and being JSON, it can be held to the whole of a tool's schema.

#include <span>
#include <string>
#include <string_view>

#include "base/schema.h"
#include "model/prompt/prompt.h"

namespace ferrule::chat {

inline constexpr std::string_view call_opening = "<tool_call>";
inline constexpr std::string_view call_closing = "</tool_call>";

/// A call as the model would write it, with its tags.
std::string spell_call(const model::ToolCall& call);

/// What errors in a `call_schema` call the parameters of its tool number `index`.
std::string uri_of_tool(std::size_t index);

/// What may stand between the tags: the name of one of `tools`, and then arguments that fit it.
base::Schema call_schema(std::span<const model::Tool> tools, Dialect dialect);

}  // namespace ferrule::chat
