#include "model/chat/passage.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "support/white_space.h"

namespace ferrule::chat {

Passage::Passage(Sink sink, PassageOptions options)
    : sink_(std::move(sink)),
      trims_start_(options.trims_start),
      scanner_(std::move(options.markers)),
      next_{.kind = options.kind} {}

MarkerScanner::Scan Passage::add(std::string_view bytes, std::optional<TokenNote> note) {
  if (note) {
    note->text = base::replace_invalid_utf8(characters_.add(bytes).text);
    held_notes_.push_back(*std::move(note));
  }
  if (trims_start_) {
    const std::size_t spaces =
        std::min(bytes.find_first_not_of(support::white_space), bytes.size());
    released_bytes_ += spaces;
    bytes.remove_prefix(spaces);
    trims_start_ = bytes.empty();
  }
  MarkerScanner::Scan scan = scanner_.add(bytes);
  release(scan.text);
  if (!is_blank_ && !next_.text.empty()) send();
  return scan;
}

void Passage::close() {
  release(scanner_.flush());
  // A marker began inside this token.
  if (released_bytes_ > 0 && !held_notes_.empty()) next_.notes.push_back(held_notes_.front());
  held_notes_.clear();
  if (!next_.text.empty() || !next_.notes.empty()) send();
}

void Passage::close_unless_blank() {
  release(scanner_.flush());
  if (!is_blank_) close();
}

void Passage::release(std::string_view bytes) {
  released_bytes_ += bytes.size();
  while (!held_notes_.empty() && held_notes_.front().token.bytes.size() <= released_bytes_) {
    released_bytes_ -= held_notes_.front().token.bytes.size();
    next_.notes.push_back(std::move(held_notes_.front()));
    held_notes_.pop_front();
  }
  is_blank_ = is_blank_ && base::is_blank(bytes);
  next_.text += base::replace_invalid_utf8(bytes);
}

void Passage::send() { sink_(std::exchange(next_, {.kind = next_.kind})); }

}  // namespace ferrule::chat
