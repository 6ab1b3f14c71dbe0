#include "schema/document.h"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <vector>

#include "schema/limits.h"

namespace ferrule::schema {
namespace {

using Kind = Json::Kind;

std::string subject_of(std::string_view name) {
  return name.empty() ? "the schema" : std::string(name);
}

class Builder final : public nlohmann::json::json_sax_t {
 public:
  Builder(std::string_view name, support::Arena& arena)
      : arena_(arena), subject_(subject_of(name)), key_(arena.store(name)) {}

  [[nodiscard]] const Json& root() const { return *children_.front(); }

  bool null() override { return add(Kind::null, {}); }
  bool boolean(bool value) override { return add(Kind::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) override {
    return add(Kind::number, std::to_string(value));
  }
  bool number_unsigned(std::uint64_t value) override {
    return add(Kind::number, std::to_string(value));
  }
  bool number_float(double /*rounded*/, const std::string& text) override {
    std::string spelling = text;
    std::ranges::replace(spelling, ',', '.');  // The parser writes the locale's decimal mark.
    return add(Kind::number, spelling);
  }
  bool string(std::string& text) override { return add(Kind::string, text); }
  bool binary(nlohmann::json::binary_t& /*bytes*/) override { return false; }
  bool key(std::string& name) override {
    key_ = arena_.store(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // The message starts with an error number, and may end with bytes that are not UTF-8.
    std::string_view message = error.what();
    message.remove_prefix(message.find("] ") + 2);
    message = message.substr(0, std::min<std::size_t>(message.find("; last read"), 300));
    throw SchemaError(subject_ + " is not valid JSON: " + std::string(message));
  }

 private:
  struct Open {
    Json* value;
    std::size_t first_child;
  };

  bool add(Kind kind, std::string_view text) {
    if (++count_ > max_schema_values) {
      throw SchemaError(subject_ + " holds more than " + std::to_string(max_schema_values) +
                        " values");
    }
    Json value{.kind = kind, .key = key_, .text = arena_.store(text)};
    if (!open_.empty()) {
      value.parent = open_.back().value;
      value.index = static_cast<std::uint32_t>(children_.size() - open_.back().first_child);
    }
    children_.push_back(arena_.copy(value));
    return true;
  }

  bool open(Kind kind) {
    if (open_.size() == max_schema_nesting) {
      throw SchemaError(subject_ + " is nested more than " + std::to_string(max_schema_nesting) +
                        " levels deep");
    }
    add(kind, {});
    open_.push_back({children_.back(), children_.size()});
    return true;
  }

  std::span<const Json*> store_children() {
    const auto children = std::span(children_).subspan(open_.back().first_child);
    const Json** stored = arena_.array<const Json*>(children.size());
    std::ranges::copy(children, stored);
    return {stored, children.size()};
  }

  bool close() {
    Json& value = *open_.back().value;
    value.children = store_children();
    if (value.is(Kind::object)) {
      const std::span<const Json*> sorted = store_children();
      std::ranges::sort(sorted, {}, &Json::key);
      const auto twin = std::ranges::adjacent_find(sorted, {}, &Json::key);
      if (twin != sorted.end()) throw error_at(**twin, "the key appears twice in one object");
      value.sorted = sorted.data();
    }
    children_.resize(open_.back().first_child);
    open_.pop_back();
    return true;
  }

  support::Arena& arena_;
  std::string subject_;
  std::string_view key_;
  std::vector<Json*> children_;
  std::vector<Open> open_;
  std::size_t count_ = 0;
};

const Json* child_named(const Json& parent, std::string_view token) {
  if (parent.is(Kind::array)) {
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), index);
    const bool is_index = error == std::errc() && end == token.data() + token.size();
    return is_index && index < parent.children.size() ? parent.children[index] : nullptr;
  }
  std::string key;
  for (std::size_t i = 0; i < token.size(); ++i) {
    const bool is_escape = token.substr(i, 2) == "~0" || token.substr(i, 2) == "~1";
    key += !is_escape ? token[i] : token[++i] == '0' ? '~' : '/';
  }
  return parent.find(key);
}

}  // namespace

const Json* Json::find(std::string_view name) const {
  if (!is(Kind::object)) return nullptr;
  const std::span members(sorted, children.size());
  const auto found = std::ranges::lower_bound(members, name, {}, &Json::key);
  return found != members.end() && (*found)->key == name ? *found : nullptr;
}

std::string Json::pointer() const {
  std::vector<const Json*> path = {this};
  while (path.back()->parent) path.push_back(path.back()->parent);
  std::string result = std::string(path.back()->key) + "#";
  for (auto step = path.rbegin() + 1; step != path.rend(); ++step) {
    const bool is_item = (*step)->parent->is(Kind::array);
    append_to_pointer(result, is_item ? std::to_string((*step)->index) : (*step)->key);
  }
  return result;
}

const Json& parse_document(std::string_view text, std::string_view name, support::Arena& arena) {
  if (text.size() > max_schema_bytes) {
    throw SchemaError("a schema may be at most " + std::to_string(max_schema_bytes >> 20) + " MiB");
  }
  if (text.find('\0') != std::string_view::npos) {
    // The parser would take it for the end, and drop what follows.
    throw SchemaError(subject_of(name) +
                      " is not valid JSON: it holds a NUL byte, as UTF-16 text does");
  }
  Builder builder(name, arena);
  nlohmann::json::sax_parse(text, &builder);
  return builder.root();
}

SchemaError error_at(const Json& keyword, const std::string& reason) {
  const Json* named = &keyword;
  while (named->parent && named->parent->is(Kind::array)) named = named->parent;
  if (!named->parent) return SchemaError("the schema at " + keyword.pointer() + ": " + reason);
  return {std::string(named->key), keyword.pointer(), reason};
}

const Json* follow_pointer(const Json* value, std::string_view pointer) {
  while (value && !pointer.empty()) {
    const std::string_view step = pointer.substr(0, pointer.find('/', 1));
    pointer.remove_prefix(step.size());
    value = child_named(*value, step.substr(1));
  }
  return value;
}

void append_to_pointer(std::string& pointer, std::string_view key) {
  pointer += '/';
  for (const char byte : key) {
    if (byte == '~' || byte == '/') pointer += '~';
    pointer += byte == '~' ? '0' : byte == '/' ? '1' : byte;
  }
}

}  // namespace ferrule::schema
