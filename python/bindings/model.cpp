// The commands' jobs, step by step, so that Python keeps the loop and can be interrupted.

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
#include "apps/options/model_arguments.h"
#include "base/json_value.h"
#include "base/text.h"
#include "bindings.h"
#include "documents/inputs.h"
#include "extract/pipeline.h"
#include "model/llama/library.h"
#include "model/llama/local_backend.h"

namespace ferrule::python {
namespace {

using namespace nb::literals;
using TextPairs = std::vector<std::pair<std::string, std::string>>;

struct LoadedModel {
  LoadedModel(std::string file, std::optional<std::string> adapter_path, std::size_t threads)
      : arguments{.name = std::move(file),
                  .adapter = std::move(adapter_path),
                  .decoder = {.threads = threads}},
        adapter(options::choose_adapter(arguments)),
        model(options::load_model(arguments, adapter)) {}

  options::ModelArguments arguments;
  options::ChosenAdapter adapter;
  model::Model model;
};

/// The keywords of one call. Each is taken once, so what is left is unknown.
class Keywords {
 public:
  explicit Keywords(nb::dict given) : left_(std::move(given)) {}

  template <typename Value>
  std::optional<Value> take(const char* name) {
    const nb::object given = left_.attr("pop")(name, nb::none());
    if (given.is_none()) return std::nullopt;
    Value value{};
    if (!nb::try_cast(given, value)) fail(name, given);
    return value;
  }

  template <typename Choice, std::size_t count>
  std::optional<Choice> choose(const char* name,
                               const std::array<model::Named<Choice>, count>& names) {
    const std::optional<std::string> given = take<std::string>(name);
    if (given && !choice_in(names, *given)) fail(name, nb::cast(*given));
    return given ? choice_in(names, *given) : std::nullopt;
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

struct Call {
  base::Schema schema;
  model::PromptOptions prompt;
  options::ModelArguments arguments;
};

Call read_call(const LoadedModel& loaded, const std::optional<std::string>& schema,
               Keywords& keywords, model::TaskKind kind) {
  model::start_llama();  // It refuses a GPU that was inherited by a fork.
  options::ModelArguments arguments = loaded.arguments;
  arguments.prompt = keywords.choose("prompt_style", model::prompt_styles);
  arguments.instructions = keywords.take<std::string>("instructions");
  arguments.decoding =
      keywords.choose("decoder", model::constrained_decodings).value_or(model::Decoding::mask);
  const std::optional<float> temperature = keywords.take<float>("temperature");
  arguments.has_temperature = temperature.has_value();
  arguments.generation = {.max_tokens = keywords.take<std::size_t>("max_tokens"),
                          .sampling = {.temperature = temperature.value_or(0),
                                       .top_p = keywords.take<float>("top_p").value_or(1),
                                       .seed = keywords.take<std::uint64_t>("seed")}};
  const options::TaskRequest request = options::read_task(
      loaded.adapter,
      {.source = schema,
       .key_order = keywords.choose("key_order", model::key_orders).value_or(KeyOrder::schema),
       .dialect = keywords.choose("dialect", model::dialects).value_or(Dialect::draft2020)});
  Call call{request.schema, options::choose_prompt(arguments, request.adapter, kind), arguments};

  options::warn_of_ignored_keywords(request.schema);

  std::vector<labels::Record> examples;
  for (auto& [text, data] : keywords.take<TextPairs>("examples").value_or(TextPairs{})) {
    examples.push_back({.data = base::JsonValue::raw(std::move(data)),
                        .text = std::move(text),
                        .place = "example " + std::to_string(examples.size() + 1) + ": "});
  }
  call.prompt.examples =
      labels::as_examples(labels::check_labels(examples, labels::SchemaDefaults::of(call.schema)));
  return call;
}

/// The value, and what was cut short in it, as JSON texts.
std::pair<std::string, std::string> generate(const LoadedModel& loaded,
                                             const std::optional<std::string>& schema,
                                             const std::string& prompt, nb::dict options) {
  Keywords keywords(std::move(options));
  const Call call = read_call(loaded, schema, keywords, model::TaskKind::generate);
  keywords.require_no_more();
  const WorkWithoutGil work;
  const model::Result result = options::generate(
      loaded.model,
      options::request_for(loaded.model, call.schema, call.prompt, prompt, call.arguments),
      call.arguments);
  if (!result.error.empty()) throw std::invalid_argument(result.error);
  return {result.text, extract::cuts_as_json(extract::cuts_of(result)).text()};
}

struct Job {
  std::shared_ptr<const extract::Extractor> extractor;
  extract::Pipeline pipeline;
};

std::unique_ptr<Job> start_job(const LoadedModel& loaded, const std::optional<std::string>& schema,
                               nb::dict options) {
  Keywords keywords(std::move(options));
  Call call = read_call(loaded, schema, keywords, model::TaskKind::extract);
  call.arguments.chunk_tokens = keywords.take<std::size_t>("chunk_tokens");
  keywords.require_no_more();
  const WorkWithoutGil work;
  extract::ExtractorOptions options_of_call =
      options::extractor_options(call.arguments, loaded.adapter);
  options_of_call.prompt = call.prompt;
  const auto extractor = std::make_shared<const extract::Extractor>(call.schema, options_of_call);
  model::RequestBuilder requests(loaded.model);
  requests.check(extractor->query(""));
  return std::make_unique<Job>(extractor, extract::Pipeline(std::make_unique<model::LocalBackend>(
                                              requests, loaded.arguments.decoder)));
}

/// Each row and its value, as JSON texts.
TextPairs step(Job& job) {
  model::start_llama();  // It refuses a GPU that was inherited by a fork.
  TextPairs rows;
  for (const extract::ResultRow& row : job.pipeline.step()) {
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

void bind_jobs(nb::module_& module) {
  const nb::exception<base::InputError> input_error(module, "InputError", PyExc_ValueError);

  nb::class_<documents::Document>(module, "Document")
      .def("__init__", make_document, "text"_a, "error"_a);
  nb::class_<documents::Inputs>(module, "Inputs")
      .def("__init__", open_inputs, "path"_a, "text_column"_a, "id_column"_a.none(),
           "first_number"_a)
      // A fork must not wait for this: a pipe may be waiting for the child.
      .def("next", &documents::Inputs::next, nb::call_guard<nb::gil_scoped_release>());
  nb::class_<Job>(module, "Job")
      .def_prop_ro("wants_more", [](const Job& job) { return job.pipeline.wants_more(); })
      .def_prop_ro("is_idle", [](const Job& job) { return job.pipeline.is_idle(); })
      .def(
          "add",
          [](Job& job, const documents::Document& document) {
            job.pipeline.add(document, job.extractor);
          },
          "document"_a, WithoutGil())
      .def("step", step, WithoutGil());
  nb::class_<LoadedModel>(module, "LoadedModel")
      .def(nb::init<std::string, std::optional<std::string>, std::size_t>(), "file"_a,
           "adapter"_a.none(), "threads"_a, WithoutGil())
      .def("generate", generate, "schema"_a.none(), "prompt"_a, "options"_a)
      .def("start_job", start_job, "schema"_a.none(), "options"_a);
}

}  // namespace ferrule::python
