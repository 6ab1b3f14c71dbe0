#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "model/chat/passage.h"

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
  std::string name_;
  std::size_t depth_ = 0;
  std::size_t strings_ended_ = 0;
  bool in_string_ = false;
  bool is_escaped_ = false;
};

}  // namespace ferrule::chat
