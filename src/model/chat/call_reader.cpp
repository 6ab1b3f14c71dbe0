#include "model/chat/call_reader.h"

#include <utility>

namespace ferrule::chat {

CallReader::CallReader(Sink sink)
    : sink_(std::move(sink)), arguments_(sink_, {.kind = Piece::Kind::arguments}) {}

void CallReader::add(std::string_view bytes) {
  std::string arguments;
  for (const char byte : bytes) {
    if (!in_string_ && byte == '{') ++depth_;
    if (depth_ > 1) arguments += byte;
    if (!in_string_ && byte == '}') --depth_;

    // The name is the second string, after its key.
    if (byte == '"' && !is_escaped_) {
      in_string_ = !in_string_;
      if (!in_string_ && ++strings_ended_ == 2) sink_({.kind = Piece::Kind::call, .text = name_});
    } else if (in_string_ && strings_ended_ == 1) {
      name_ += byte;
    }
    is_escaped_ = byte == '\\' && !is_escaped_;
  }
  arguments_.add(arguments);
}

}  // namespace ferrule::chat
