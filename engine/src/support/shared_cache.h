#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <utility>

namespace ferrule::support {

/// Immutable values shared between threads, under a byte budget. The least recently used go first;
/// a value lives on while someone holds it. `Value` has a `bytes()` method.
template <class Key, class Value, class Hash = std::hash<Key>>
class SharedCache {
 public:
  explicit SharedCache(std::size_t byte_budget) : byte_budget_(byte_budget) {}

  /// `make` runs outside the lock, so a slow value holds up no other thread.
  template <class Make>
  std::shared_ptr<const Value> get(const Key& key, const Make& make) {
    {
      const std::lock_guard lock(mutex_);
      if (const auto found = entries_.find(key); found != entries_.end()) {
        by_use_.splice(by_use_.begin(), by_use_, found->second.use);
        return found->second.value;
      }
    }
    return insert(key, make());
  }

 private:
  struct Entry {
    std::shared_ptr<const Value> value;
    typename std::list<const Key*>::iterator use{};
    std::size_t bytes = 0;
  };

  static std::size_t footprint(const Key& key, const Value& value) {
    std::size_t bytes = sizeof(Key) + sizeof(Entry) + value.bytes();
    if constexpr (requires { key.size(); }) bytes += key.size();
    return bytes;
  }

  std::shared_ptr<const Value> insert(const Key& key, std::shared_ptr<const Value> value) {
    const std::lock_guard lock(mutex_);
    const auto [place, is_new] = entries_.try_emplace(key, Entry{.value = value});
    if (!is_new) return place->second.value;
    place->second.use = by_use_.insert(by_use_.begin(), &place->first);
    place->second.bytes = footprint(key, *value);
    bytes_ += place->second.bytes;
    while (bytes_ > byte_budget_) {
      const auto oldest = entries_.find(*by_use_.back());
      bytes_ -= oldest->second.bytes;
      by_use_.pop_back();
      entries_.erase(oldest);
    }
    return value;
  }

  std::mutex mutex_;
  std::unordered_map<Key, Entry, Hash> entries_;
  std::list<const Key*> by_use_;
  std::size_t bytes_ = 0;
  std::size_t byte_budget_;
};

}  // namespace ferrule::support
