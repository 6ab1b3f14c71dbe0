#include "json/frames.h"

#include <algorithm>
#include <map>

#include "schema/rules/distinct.h"

namespace ferrule::json {
namespace {

using schema::Value;
using schema::ValueList;

bool can_differ(const Thread& thread, const ValueList* members, const ValueList* duplicates) {
  return thread.array ? schema::can_differ(*thread.array, thread.progress, members, duplicates)
                      : schema::can_differ(*thread.object, thread.progress, members, duplicates);
}

/// Forbids each value that would leave the container no ending but its possible duplicates.
void forbid_duplicate_members(const Frame& frame, std::string_view key, Thread& thread,
                              support::Arena& arena) {
  const std::uint64_t index = thread.progress.count - 1;
  std::uint64_t count = 0;
  for (const ValueList* duplicate = thread.duplicates; duplicate; duplicate = duplicate->next) {
    count += duplicate->value->member(key, index) ? 1 : 0;
  }
  const Value any{.canonical = "?", .key = key};
  const ValueList with_any{&any, frame.members};
  if (count == 0 || (thread.object &&
                     schema::has_at_least(*thread.object, thread.progress, &with_any, count + 1))) {
    return;
  }

  support::Arena scratch;
  std::map<std::string_view, const ValueList*> by_member;
  for (const ValueList* duplicate = thread.duplicates; duplicate; duplicate = duplicate->next) {
    const Value* member = duplicate->value->member(key, index);
    if (!member) continue;
    const ValueList*& group = by_member[member->canonical];
    group = with_value(group, duplicate->value, scratch);
  }
  for (const auto& [canonical, group] : by_member) {
    const ValueList members{group->value->member(key, index), frame.members};
    if (!can_differ(thread, &members, group)) {
      thread.forbidden = with_value(*thread.forbidden, *members.value, arena);
    }
  }
}

const ValueList* duplicates_sharing(const Thread& thread, const Value& member,
                                    support::Arena& arena) {
  const ValueList* sharing = nullptr;
  for (const ValueList* duplicate = thread.duplicates; duplicate; duplicate = duplicate->next) {
    const Value* theirs = duplicate->value->member(member.key, thread.progress.count - 1);
    if (theirs && theirs->canonical == member.canonical)
      sharing = with_value(sharing, duplicate->value, arena);
  }
  return sharing;
}

bool can_close(const Thread& thread) {
  for (const ValueList* duplicate = thread.duplicates; duplicate; duplicate = duplicate->next) {
    if (duplicate->value->members.size() == thread.progress.count) return false;
  }
  return thread.array ? thread.array->can_close(thread.progress)
                      : thread.object->can_close(thread.progress);
}

/// Threads that forked over a choice may meet again.
bool is_repeat(const Thread& thread, std::span<const Thread> earlier) {
  const bool may_fork = thread.array ? !thread.array->shape().containments.empty()
                                     : thread.object && thread.object->shape().obligation_count > 0;
  return may_fork && std::ranges::any_of(earlier, [&](const Thread& other) {
           return other.array == thread.array && other.object == thread.object &&
                  other.serves == thread.serves && other.progress.tally == thread.progress.tally;
         });
}

void assign_goals(std::span<Thread> threads) {
  constexpr std::size_t few = 16;
  std::map<std::pair<const void*, const void*>, Goal> known;
  for (Goal i = 0; i < threads.size(); ++i) {
    Thread& thread = threads[i];
    if (threads.size() > few) {
      thread.goal = known.try_emplace({thread.value, thread.forbidden}, i).first->second;
      continue;
    }
    thread.goal = 0;
    while (threads[thread.goal].value != thread.value ||
           threads[thread.goal].forbidden != thread.forbidden) {
      ++thread.goal;
    }
  }
}

}  // namespace

bool admit(const Frame& frame, std::string_view key, Thread& thread, support::Arena& arena) {
  thread.forbidden = thread.is_unique_array() ? frame.used_items : &schema::no_values;
  if (thread.duplicates) forbid_duplicate_members(frame, key, thread, arena);
  return thread.forbidden == &schema::no_values ||
         schema::has_value_outside(*thread.value, *thread.forbidden);
}

Frame* with_threads(const Frame& frame, std::span<Thread> threads, support::Arena& arena) {
  if (threads.empty()) return nullptr;
  assign_goals(threads);
  Frame* next = arena.copy(frame);
  next->threads = threads;
  return next;
}

const Frame* apart_from_duplicates(const Frame& frame, support::Arena& arena) {
  if (std::ranges::none_of(frame.threads, &Thread::duplicates)) return nullptr;
  auto* threads = arena.array<Thread>(frame.threads.size());
  std::size_t count = 0;
  bool is_narrower = false;
  for (Thread thread : frame.threads) {
    for (const ValueList* duplicate = thread.duplicates; duplicate; duplicate = duplicate->next) {
      const Value* member = duplicate->value->member(frame.key, thread.progress.count - 1);
      if (member) thread.forbidden = with_value(*thread.forbidden, *member, arena);
      is_narrower |= member != nullptr;
    }
    if (schema::has_value_outside(*thread.value, *thread.forbidden)) threads[count++] = thread;
  }
  return is_narrower ? with_threads(frame, {threads, count}, arena) : nullptr;
}

const Frame* open_container(const Frame& parent, char bracket, support::Arena& arena) {
  const bool is_array = bracket == '[';
  std::size_t room = 0;
  for_each_goal(parent, [&](const Thread& outer) {
    room += is_array ? outer.value->arrays.size() : outer.value->objects.size();
  });
  auto* threads = arena.array<Thread>(room);
  std::size_t count = 0;
  bool records = parent.records;
  const auto add = [&](const Thread& thread) {
    if (thread.duplicates && !can_differ(thread, nullptr, thread.duplicates)) return;
    threads[count++] = thread;
    records |= thread.is_unique_array();
  };
  for_each_goal(parent, [&](const Thread& outer) {
    if (is_array) {
      for (const schema::ArrayRule* rule : outer.value->arrays) {
        add({.array = rule, .duplicates = outer.forbidden->arrays, .serves = outer.goal});
      }
      return;
    }
    for (const schema::ObjectRule* rule : outer.value->objects) {
      add({.object = rule,
           .progress = rule->start(),
           .duplicates = outer.forbidden->objects,
           .serves = outer.goal});
    }
  });
  if (count == 0) return nullptr;
  return arena.copy(Frame{
      .parent = &parent, .threads = {threads, count}, .bracket = bracket, .records = records});
}

const Frame* begin_item(const Frame& frame, support::Arena& arena) {
  std::size_t room = 0;
  for (const Thread& thread : frame.threads)
    room += thread.array->choices(thread.progress.count).size();
  auto* threads = arena.array<Thread>(room);
  std::size_t count = 0;
  for (const Thread& thread : frame.threads) {
    for (const schema::Choice& choice : thread.array->choices(thread.progress.count)) {
      const std::optional<schema::Progress> progress = thread.array->take(thread.progress, choice);
      if (!progress) continue;
      Thread& next = threads[count] = thread;
      next.progress = *progress;
      next.value = choice.value;
      if (admit(frame, {}, next, arena)) ++count;
    }
  }
  return with_threads(frame, {threads, count}, arena);
}

const Frame* finish_value(const Frame& frame, const Outcome& outcome, const Value* value,
                          support::Arena& arena) {
  if (!outcome.is_any_met()) return nullptr;
  if (frame.threads.size() == 1 && !frame.records) return &frame;

  Frame* next = arena.copy(frame);
  Value* member = nullptr;
  if (frame.records) {
    member = arena.copy(value ? *value : Value{.canonical = "?"});
    member->key = frame.key;
    next->members = with_value(frame.members, member, arena);
    if (value && std::ranges::any_of(frame.threads, &Thread::is_unique_array)) {
      next->used_items = with_value(*frame.used_items, *member, arena);
    }
  }
  const auto survives = [&](const Thread& thread) { return outcome.is_met(thread.goal); };
  auto* threads = arena.array<Thread>(std::ranges::count_if(frame.threads, survives));
  std::size_t count = 0;
  for (const Thread& thread : frame.threads) {
    if (!survives(thread) || is_repeat(thread, {threads, count})) continue;
    Thread& kept = threads[count++] = thread;
    if (member) kept.duplicates = duplicates_sharing(thread, *member, arena);
  }
  next->threads = {threads, count};
  return next;
}

const Frame* close_container(const Frame& frame, support::Arena& arena) {
  const Frame& parent = *frame.parent;
  Outcome outcome(parent, arena);
  for (const Thread& thread : frame.threads) {
    if (can_close(thread)) outcome.meet(thread.serves);
  }
  const bool is_needed = parent.records && outcome.is_any_met();
  const Value* value = is_needed ? make_container(frame.bracket, frame.members, arena) : nullptr;
  return finish_value(parent, outcome, value, arena);
}

}  // namespace ferrule::json
