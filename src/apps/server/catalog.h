#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "extract/extractor.h"
#include "model/chat/conversation.h"
#include "model/llama/adapter_notes.h"
#include "model/prompt/request_builder.h"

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
  std::shared_ptr<const extract::Extractor> extractor;
  /// It has compiled the schema. Each request takes a copy.
  model::RequestBuilder requests;
};

/// For what a request leaves out.
struct RequestDefaults {
  std::optional<std::size_t> max_tokens{};
  std::optional<float> temperature{};
  float top_p = 1;
  std::optional<std::uint64_t> seed{};
  /// How its schemas are read. A request can name no other document.
  KeyOrder key_order = KeyOrder::schema;
  Dialect dialect = Dialect::draft2020;
};

/// What a server offers.
struct Catalog {
  /// The base model, and then its adapters.
  std::vector<ServedModel> models{};
  std::vector<ServedTask> tasks{};
  RequestDefaults defaults{};
  /// Inside a message, the reuse of a prompt ends at a multiple of this many tokens.
  std::size_t cache_step = 1;

  /// A lone model answers to any name, so that a program need change only its URL. Beside adapters,
  /// a wrong name would give another model's answer, and throws ApiError.
  [[nodiscard]] std::size_t find_model(const std::optional<std::string>& name) const;
};

}  // namespace ferrule::server
