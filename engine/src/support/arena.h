#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>

namespace ferrule::support {

/// Memory for small immutable records that die together. Nothing in it has a destructor.
class Arena {
 public:
  Arena() = default;
  /// Uses `buffer` first, which must outlive the arena and be aligned for pointers.
  explicit Arena(std::span<std::byte> buffer)
      : next_(buffer.data()), end_(buffer.data() + buffer.size()) {}
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  template <class T>
  T* copy(const T& value) {
    return new (array<T>(1)) T(value);
  }

  /// Room for `count` values, not initialised.
  template <class T>
  T* array(std::size_t count) {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignment);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
    const std::size_t bytes = (count * sizeof(T) + alignment - 1) & ~(alignment - 1);
    if (bytes > static_cast<std::size_t>(end_ - next_)) grow(bytes);
    void* place = next_;
    next_ += bytes;
    return static_cast<T*>(place);
  }

  std::string_view store(std::string_view text) {
    char* place = array<char>(text.size());
    text.copy(place, text.size());
    return {place, text.size()};
  }

 private:
  struct Block {
    Block* next;
    std::size_t size;
  };

 public:
  /// Gives back, for reuse, all that was allocated during its life.
  class Scope {
   public:
    explicit Scope(Arena& arena)
        : arena_(arena), next_(arena.next_), end_(arena.end_), block_(arena.current_) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
      arena_.next_ = next_;
      arena_.end_ = end_;
      arena_.current_ = block_;
    }

   private:
    Arena& arena_;
    std::byte* next_;
    std::byte* end_;
    Block* block_;
  };

 private:
  static constexpr std::size_t alignment = 8;

  void grow(std::size_t bytes);

  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
  Block* first_ = nullptr;
  Block* current_ = nullptr;
};

}  // namespace ferrule::support
