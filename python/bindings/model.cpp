// What `ferrule.Model` does. An extraction goes step by step, so that Python keeps the loop and can
// be interrupted.

#include <nanobind/nanobind.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "apps/options/label_arguments.h"
#include "apps/options/task.h"
#include "base/json_value.h"
#include "base/text.h"
#include "bindings.h"
#include "documents/inputs.h"
#include "model/llama/library.h"

namespace ferrule::python {
namespace {

using namespace nb::literals;
using options::Extraction;
using TextPairs = std::vector<std::pair<std::string, std::string>>;

struct LoadedModel {
  LoadedModel(std::string file, std::optional<std::string> adapter, std::size_t threads)
      : chosen(options::choose_model({.name = std::move(file),
                                      .adapter = std::move(adapter),
                                      .decoder = {.threads = threads}})),
        model(chosen.load()) {}

  options::ChosenModel chosen;
  model::Model model;
};

/// The keywords of one call. Each is taken once, so what is left is unknown.
class Keywords {
 public:
  explicit Keywords(nb::dict given) : left_(std::move(given)) {}

  /// Leaves `target` at its default if the keyword is missing or None.
  void take(const char* name, auto& target) {
    const nb::object given = left_.attr("pop")(name, nb::none());
    if (!given.is_none() && !nb::try_cast(given, target)) fail(name, given);
  }

  void choose(const char* name, auto& target, const auto& names) {
    std::optional<std::string> given;
    take(name, given);
    if (!given) return;
    if (!choice_in(names, *given)) fail(name, nb::cast(*given));
    const auto choice = *choice_in(names, *given);
    target = choice;
  }

  void require_no_more() const {
    if (nb::len(left_) > 0)
      throw nb::type_error(nb::str("unknown options: {}").format(left_.keys()).c_str());
  }

 private:
  [[noreturn]] static void fail(const char* name, nb::handle given) {
    throw nb::value_error(nb::str("{} cannot be {!r}").format(name, given).c_str());
  }

  nb::dict left_;
};

options::Task read_task(options::ChosenModel chosen, const std::optional<std::string>& source,
                        nb::dict given, model::TaskKind kind) {
  model::start_llama();  // It refuses a GPU that was inherited by a fork.
  options::ModelArguments& arguments = chosen.arguments;
  options::SchemaArgument schema{.source = source};
  TextPairs pairs;
  Keywords keywords(std::move(given));
  keywords.choose("prompt_style", arguments.prompt, model::prompt_styles);
  keywords.take("instructions", arguments.instructions);
  keywords.choose("decoder", arguments.decoding, model::constrained_decodings);
  keywords.take("temperature", arguments.generation.temperature);
  keywords.take("max_tokens", arguments.generation.max_tokens);
  keywords.take("top_p", arguments.generation.top_p);
  keywords.take("seed", arguments.generation.seed);
  keywords.choose("key_order", schema.key_order, model::key_orders);
  keywords.choose("dialect", schema.dialect, model::dialects);
  keywords.take("examples", pairs);
  if (kind == model::TaskKind::extract) keywords.take("chunk_tokens", arguments.chunk_tokens);
  keywords.require_no_more();

  options::Task task = options::read_task(std::move(chosen), schema, kind);
  std::vector<labels::Record> examples;
  for (auto& [text, data] : pairs) {
    examples.push_back({.data = base::JsonValue::raw(std::move(data)),
                        .text = std::move(text),
                        .place = "example " + std::to_string(examples.size() + 1) + ": "});
  }
  task.prompt.examples =
      labels::as_examples(labels::check_labels(examples, labels::SchemaDefaults::of(task.schema)));
  return task;
}

/// The value, and what was cut short in it, as JSON texts.
std::pair<std::string, std::string> generate(const LoadedModel& loaded,
                                             const std::optional<std::string>& schema,
                                             const std::string& prompt, nb::dict options) {
  const options::Task task =
      read_task(loaded.chosen, schema, std::move(options), model::TaskKind::generate);
  const WorkWithoutGil work;
  model::Request request = options::make_request(task, loaded.model, prompt);
  const model::Result result =
      options::generate(loaded.model, std::move(request), task.model.arguments);
  if (!result.error.empty()) throw std::invalid_argument(result.error);
  return {result.text, extract::cuts_as_json(extract::cuts_of(result)).text()};
}

std::unique_ptr<Extraction> start_extraction(const LoadedModel& loaded,
                                             const std::optional<std::string>& schema,
                                             nb::dict options) {
  const options::Task task =
      read_task(loaded.chosen, schema, std::move(options), model::TaskKind::extract);
  const WorkWithoutGil work;
  return std::make_unique<Extraction>(options::start_extraction(task, loaded.model));
}

/// Each row and its value, as JSON texts.
TextPairs step(Extraction& extraction) {
  model::start_llama();  // It refuses a GPU that was inherited by a fork.
  TextPairs rows;
  for (const extract::ResultRow& row : extraction.pipeline.step()) {
    base::JsonValue json = extract::to_json(row);
    json.add("text", row.document.text);
    rows.emplace_back(json.text(), row.value.data.text());
  }
  return rows;
}

void make_document(documents::Document* self, const nb::bytes& bytes, std::string error) {
  const std::string text(bytes.c_str(), bytes.size());
  if (error.empty() && !base::is_utf8(text)) error = "not UTF-8";
  if (error.empty() && base::is_blank(text)) error = "the text is empty";
  new (self) documents::Document{.text = error.empty() ? text : "", .error = error};
}

void open_inputs(documents::Inputs* self, const std::filesystem::path& path,
                 const std::string& text_column, const std::optional<std::string>& id_column,
                 std::size_t first_number) {
  new (self) documents::Inputs(
      {path}, {.columns = {.text = text_column, .id = id_column}, .first_number = first_number});
}

}  // namespace

void bind_model(nb::module_& module) {
  const nb::exception<base::InputError> input_error(module, "InputError", PyExc_ValueError);

  nb::class_<documents::Document>(module, "Document")
      .def("__init__", make_document, "text"_a, "error"_a);
  nb::class_<documents::Inputs>(module, "Inputs")
      .def("__init__", open_inputs, "path"_a, "text_column"_a, "id_column"_a.none(),
           "first_number"_a)
      // A fork must not wait for this: a pipe may be waiting for the child.
      .def("next", &documents::Inputs::next, nb::call_guard<nb::gil_scoped_release>());
  nb::class_<Extraction>(module, "Extraction")
      .def_prop_ro("wants_more", [](const Extraction& self) { return self.pipeline.wants_more(); })
      .def_prop_ro("is_idle", [](const Extraction& self) { return self.pipeline.is_idle(); })
      .def(
          "add",
          [](Extraction& self, const documents::Document& document) {
            self.pipeline.add(document, self.extractor);
          },
          "document"_a, WithoutGil())
      .def("step", step, WithoutGil());
  nb::class_<LoadedModel>(module, "LoadedModel")
      .def(nb::init<std::string, std::optional<std::string>, std::size_t>(), "file"_a,
           "adapter"_a.none(), "threads"_a, WithoutGil())
      .def("generate", generate, "schema"_a.none(), "prompt"_a, "options"_a)
      .def("start_extraction", start_extraction, "schema"_a.none(), "options"_a);
}

}  // namespace ferrule::python
