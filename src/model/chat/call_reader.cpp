#include "model/chat/call_reader.h"

#include <string>
#include <utility>

namespace ferrule::chat {

CallReader::CallReader(Sink sink)
    : sink_(std::move(sink)), arguments_(sink_, {.kind = Piece::Kind::arguments}) {}

void CallReader::add(std::string_view bytes) {
  std::string arguments;
  for (const char byte : bytes) {
    const bool was_in_arguments = position_.depth() > 1;
    const bool was_in_name = !was_in_arguments && position_.is_in_string();
    position_.advance(byte);
    if (was_in_arguments || position_.depth() > 1) arguments += byte;
    if (was_in_name && !position_.is_in_string())
      sink_({.kind = Piece::Kind::call, .text = position_.string()});
  }
  arguments_.add(arguments);
}

}  // namespace ferrule::chat
