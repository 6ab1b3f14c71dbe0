#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "apps/options/task.h"
#include "model/chat/conversation.h"

namespace ferrule::server {

struct ServedModel {
  std::string name;
  model::Model model;
  /// Set for an adapter from `ferrule train`.
  std::optional<model::AdapterNotes> notes{};
  chat::ConversationTemplate conversations{model.chat_template(), model.tokenizer()};
};

struct ServedTask {
  std::string name;
  /// An index into the catalog's models.
  std::size_t model;
  /// Each request takes a copy of its `requests`.
  options::CheckedExtractor checked;
};

/// What a server offers.
struct Catalog {
  /// The base model, and then its adapters.
  std::vector<ServedModel> models{};
  std::vector<ServedTask> tasks{};
  /// For what a request leaves out.
  options::GenerationArguments defaults{};
  /// How a request's schemas are read. It can name no other document.
  base::SchemaSettings schema_settings{};
  /// Inside a message, the reuse of a prompt ends at a multiple of this many tokens.
  std::size_t cache_step = 1;

  /// A lone model answers to any name, so that a program need change only its URL. Beside adapters,
  /// a wrong name would give another model's answer, and throws ApiError.
  [[nodiscard]] std::size_t find_model(const std::optional<std::string>& name) const;
};

}  // namespace ferrule::server
