#include "support/arena.h"

#include <algorithm>
#include <utility>

namespace ferrule::support {

Arena::~Arena() {
  while (first_) ::operator delete(std::exchange(first_, first_->next));
}

void Arena::grow(std::size_t bytes) {
  constexpr std::size_t first_size = 512;
  constexpr std::size_t largest_size = std::size_t{1} << 20;

  // Blocks after the current one were given back by a scope.
  Block*& spare = current_ ? current_->next : first_;
  while (spare && spare->size < bytes) ::operator delete(std::exchange(spare, spare->next));
  if (!spare) {
    const std::size_t usual = current_ ? std::min(2 * current_->size, largest_size) : first_size;
    const std::size_t size = std::max(bytes, usual);
    spare = new (::operator new(sizeof(Block) + size)) Block{.next = nullptr, .size = size};
  }
  current_ = spare;
  next_ = reinterpret_cast<std::byte*>(current_ + 1);
  end_ = next_ + current_->size;
}

}  // namespace ferrule::support
