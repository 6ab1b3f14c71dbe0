#pragma once

// How a frame changes as its members come and go. A null frame means that no thread is left.

#include <algorithm>

#include "json/cursor.h"

namespace ferrule::json {

/// The goals of a frame that a finished value met.
class Outcome {
 public:
  Outcome(const Frame& frame, support::Arena& arena)
      : met_(arena.array<bool>(frame.threads.size())) {
    std::fill_n(met_, frame.threads.size(), false);
  }

  void meet(Goal goal) { met_[goal] = is_any_ = true; }
  [[nodiscard]] bool is_met(Goal goal) const { return met_[goal]; }
  [[nodiscard]] bool is_any_met() const { return is_any_; }

 private:
  bool* met_;
  bool is_any_ = false;
};

/// Calls `visit` with one thread for each distinct goal.
template <class Visit>
void for_each_goal(const Frame& frame, const Visit& visit) {
  for (Goal goal = 0; goal < frame.threads.size(); ++goal) {
    if (frame.threads[goal].goal == goal) visit(frame.threads[goal]);
  }
}

/// Sets what the member that `thread` has just begun must not be. Returns false if that leaves it
/// no value.
bool admit(const Frame& frame, std::string_view key, Thread& thread, support::Arena& arena);

/// `frame` with the threads of a new member, which have been admitted.
Frame* with_threads(const Frame& frame, std::span<Thread> threads, support::Arena& arena);

/// `frame`, with the value that it awaits made to differ from that of every possible duplicate.
/// Null if no possible duplicate has one there, or if no other value is left.
const Frame* apart_from_duplicates(const Frame& frame, support::Arena& arena);

const Frame* open_container(const Frame& parent, char bracket, support::Arena& arena);
const Frame* begin_item(const Frame& frame, support::Arena& arena);

/// A frame that records needs the `value`; null then stands for one that is unlike any other.
const Frame* finish_value(const Frame& frame, const Outcome& outcome, const schema::Value* value,
                          support::Arena& arena);

/// Returns the parent, with this container as its finished value.
const Frame* close_container(const Frame& frame, support::Arena& arena);

/// Moves `cursor` to just after a value. Returns false if `frame` is null.
inline bool resume_after_value(Cursor& cursor, const Frame* frame) {
  cursor.frame = frame;
  cursor.phase = frame && frame->parent ? Phase::after_value : Phase::done;
  return frame != nullptr;
}

}  // namespace ferrule::json
