#pragma once

#include <string_view>

#include "model/chat/passage.h"
#include "model/decode/json_position.h"

namespace ferrule::chat {

/// Splits a call's JSON, as it is written, into its name and pieces of its arguments. The text
/// fits `call_schema`, and the name needs no escapes.
class CallReader {
 public:
  explicit CallReader(Sink sink);

  void add(std::string_view bytes);

 private:
  Sink sink_;
  Passage arguments_;
  model::JsonPosition position_;
};

}  // namespace ferrule::chat
