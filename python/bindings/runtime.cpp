#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <filesystem>
#include <numeric>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "base/storage.h"
#include "bindings.h"
#include "model/errors.h"
#include "model/llama/chat_template.h"
#include "model/llama/context.h"
#include "model/llama/library.h"
#include "model/llama/q8_matrix.h"
#include "model/llama/tokenizer.h"
#include "model/model_source.h"
#include "tuning/eval/value_match.h"

namespace ferrule::python {
namespace {

namespace fs = std::filesystem;
using namespace nb::literals;
using RolesAndContents = std::vector<std::pair<std::string, std::string>>;

fs::path resolve_model(const fs::path& name) {
  const auto python = nb::cast<std::string>(nb::module_::import_("sys").attr("executable"));
  // It only waits for a child, so a fork need not wait for it.
  const nb::gil_scoped_release release;
  return model::resolve_model(name, {.python = python});
}

Vocabulary vocabulary_from_model(const fs::path& name) {
  const fs::path file = resolve_model(name);
  const WorkWithoutGil work;
  return model::Tokenizer::load(file).vocabulary();
}

void open_template(model::ChatTemplate* self, const fs::path& file,
                   const std::optional<std::string>& source) {
  const auto tokenizer = model::Tokenizer::load(file);
  new (self) model::ChatTemplate(tokenizer, source ? source : tokenizer.template_source());
}

std::vector<TokenId> prompt_tokens(const model::ChatTemplate& chat, const RolesAndContents& turns) {
  std::vector<model::Message> messages;
  messages.reserve(turns.size());
  for (const auto& [role, content] : turns) messages.push_back({.role = role, .content = content});
  return chat.render(messages).tokens;
}

std::vector<float> run_once(const model::Model& model, const std::vector<TokenId>& tokens,
                            std::size_t count, std::size_t threads) {
  model::Context context(model, {.threads = threads, .max_outputs = count});
  context.grow(tokens.size());
  model::BatchPart part{.tokens = tokens, .outputs = std::vector<std::size_t>(count)};
  std::iota(part.outputs.begin(), part.outputs.end(), tokens.size() - count);
  context.run({&part, 1});
  std::vector<float> rows;
  for (const std::size_t output : part.outputs) {
    const std::span<const float> row = context.logits(output);
    rows.insert(rows.end(), row.begin(), row.end());
  }
  return rows;
}

nb::object last_logits(const fs::path& file, const std::vector<TokenId>& tokens, std::size_t count,
                       const std::optional<fs::path>& adapter, std::size_t threads) {
  if (count == 0 || count > tokens.size() || tokens.size() > model::Context::max_batch_tokens) {
    throw std::invalid_argument("there must be from `count` tokens to one batch of them");
  }
  std::vector<float> rows = [&] {
    const WorkWithoutGil work;
    return run_once(model::Model::load(file, {.adapter = adapter}), tokens, count, threads);
  }();
  return nb::ndarray<nb::numpy, float>(rows.data(), {count, rows.size() / count})
      .cast(nb::rv_policy::copy);
}

auto match_values(const std::string& expected, const std::string& answered,
                  const std::string& accept) {
  const eval::ValueMatch match = eval::match_values(
      *base::tree_of(expected), base::tree_of(answered).get(), base::JsonValue::parse(accept));
  return std::tuple(match.right, match.expected, match.answered.size());
}

template <typename Float>
using Floats = nb::ndarray<Float, nb::c_contig, nb::device::cpu>;

void bind_q8_matrix(nb::module_& module) {
  using model::Q8Matrix;
  nb::class_<Q8Matrix>(module, "Q8Matrix", "Weights in Q8_0, for training beside a frozen base.")
      .def_static("takes", &Q8Matrix::takes, "rows"_a, "columns"_a)
      .def(
          "__init__",
          [](Q8Matrix* self, const Floats<const float>& weights) {
            new (self) Q8Matrix({weights.data(), weights.size()},
                                weights.ndim() == 2 ? weights.shape(0) : 0);
          },
          "weights"_a)
      .def(
          "multiply",
          [](const Q8Matrix& self, const Floats<const float>& inputs, const Floats<float>& outputs,
             std::size_t thread, std::size_t threads) {
            self.multiply({inputs.data(), inputs.size()}, {outputs.data(), outputs.size()},
                          {.thread = thread, .threads = threads});
          },
          "inputs"_a, "outputs"_a.noconvert(), "thread"_a, "threads"_a, WithoutGil(),
          "Fills in one thread's share of the outputs.");
}

}  // namespace

void bind_runtime(nb::module_& module) {
  const nb::exception<model::ModelError> model_error(module, "ModelError", PyExc_RuntimeError);

  model::end_threads_before_forks();
  bind_q8_matrix(module);
  module.def("cache_folder", base::cache_folder, "Where Ferrule keeps what is slow to make.");
  module.def(
      "match_values", match_values, "expected"_a, "answered"_a, "accept"_a,
      "From JSON texts, the counts of right, expected and answered values, as `eval` has them.");
  module.def("resolve_model", resolve_model, "model"_a,
             "The GGUF file for a file, a model folder or a Hugging Face id.");
  module.def(
      "last_logits", last_logits, "path"_a, "tokens"_a, "count"_a, "adapter"_a = nb::none(),
      "threads"_a = 1,
      "A GGUF model's logits after each of the last `count` tokens, for checking a conversion.");
  nb::borrow<nb::class_<Vocabulary>>(module.attr("Vocabulary"))
      .def_static("from_model", vocabulary_from_model, "model"_a,
                  "The vocabulary of a GGUF file, a model folder or a Hugging Face id.");

  nb::class_<model::ChatTemplate>(module, "ChatTemplate",
                                  "Makes prompts exactly as the ferrule command does.")
      .def("__init__", open_template, "path"_a, "source"_a = nb::none(), WithoutGil(),
           "Reads a GGUF file's tokenizer, and its template unless Jinja `source` replaces it.")
      .def("prompt_tokens", prompt_tokens, "messages"_a, WithoutGil(),
           "The tokens of these (role, content) pairs and of the opening of the model's turn.");
}

}  // namespace ferrule::python
