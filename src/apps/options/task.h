#pragma once

// The commands, the server's tasks and Python all go from a user's arguments to a running job by
// these steps, so they share their defaults and their checks.

#include <memory>
#include <string_view>

#include "apps/options/model_arguments.h"
#include "apps/options/schema_argument.h"
#include "extract/pipeline.h"
#include "model/prompt/request_builder.h"

namespace ferrule::options {

/// What a model is to be asked, checked as far as it can be before the model is loaded.
struct Task {
  ChosenModel model;
  base::Schema schema;
  model::PromptOptions prompt;
};

/// Throws as `find_schema` does, also if there is no schema.
Task read_task(ChosenModel model, const SchemaArgument& schema, model::TaskKind kind);

/// An extractor that one model is known to be able to answer.
struct CheckedExtractor {
  std::shared_ptr<const extract::Extractor> extractor;
  /// It has compiled the schema.
  model::RequestBuilder requests;
};

/// An extractor, and a pipeline on a back end of its own.
struct Extraction {
  std::shared_ptr<const extract::Extractor> extractor;
  extract::Pipeline pipeline;
};

// In these three, `model` is the task's own, loaded. They throw as `RequestBuilder::check` does,
// and otherwise warn of the keywords that are ignored.

CheckedExtractor make_extractor(const Task& task, const model::Model& model);
Extraction start_extraction(const Task& task, const model::Model& model);
/// For `generate`.
model::Request make_request(const Task& task, const model::Model& model, std::string_view text);

}  // namespace ferrule::options
