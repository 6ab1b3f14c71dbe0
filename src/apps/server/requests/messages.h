#pragma once

// The parts of a conversation that chat completions and the Responses API share.

#include <span>
#include <string>

#include "apps/server/requests/fields.h"
#include "model/prompt/prompt.h"

namespace ferrule::server {

/// A conversation, which has at least one message and not too many.
std::span<const Json* const> as_messages(const Json& list);

/// A string, or a list of text parts. Null is no text.
std::string read_content(const Json* content);

/// "system", "user", "assistant" or "tool".
std::string read_role(const Json& role);

/// `fields` have the function's `name` and `arguments`.
model::ToolCall read_call(const Json& id, Fields& fields);

/// The result of the call with this `id`, which one of the `earlier` messages must have made.
model::Message tool_result(const Json& id, std::string content,
                           std::span<const model::Message> earlier);

}  // namespace ferrule::server
