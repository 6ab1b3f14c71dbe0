#include <array>
#include <iostream>
#include <stdexcept>
#include <utility>

#include "apps/cli/options.h"
#include "apps/options/task.h"
#include "base/json_value.h"
#include "base/line_writer.h"
#include "base/text.h"
#include "extract/result_row.h"

namespace ferrule::cli {
namespace {

struct GenerateArguments {
  options::SchemaArgument schema{};
  options::TextArgument text{};
  options::ModelArguments model{};
  std::string prompt{};
};

std::string places_cut_by(extract::CutBy cause, const std::vector<extract::Cut>& cuts) {
  std::string places;
  for (const extract::Cut& cut : cuts) {
    if (cut.cause != cause) continue;
    places.append(places.empty() ? "" : ", ");
    places.append(cut.pointer.empty() ? "the top level" : cut.pointer);
  }
  return places;
}

Exit report_cuts(const model::Result& result) {
  const std::vector<extract::Cut> cuts = extract::cuts_of(result);
  if (const std::string places = places_cut_by(extract::CutBy::budget, cuts); !places.empty()) {
    std::cerr << "ferrule: the output is valid, but was cut short at " << places
              << " to fit the budget of " << result.max_tokens << " tokens (--max-tokens)\n";
  }
  if (const std::string places = places_cut_by(extract::CutBy::bound, cuts); !places.empty()) {
    std::cerr << "ferrule: the output is valid, but was cut short at " << places
              << " by a bound or another rule of the schema, which the model's own value broke\n";
  }
  return cuts.empty() ? Exit::ok : Exit::partial;
}

model::Result answer(const model::Model& model, model::Request request,
                     const options::ModelArguments& arguments) {
  model::Result result = options::generate(model, std::move(request), arguments);
  if (!result.error.empty()) throw std::runtime_error(result.error);
  if (result.is_sampled)
    std::cerr
        << "ferrule: the likeliest answer repeated itself without end, so this one is sampled\n";
  return result;
}

Exit generate_text(const GenerateArguments& arguments) {
  const base::SchemaSettings settings = arguments.schema.settings();
  const model::TextFormat format =
      options::load_text_format(arguments.text, settings.compile_options()).format;
  const model::Model model = options::choose_model(arguments.model).load();
  const std::array messages{
      model::Message{.role = "user", .content = format.prompt_for(arguments.prompt)}};
  const model::Result result =
      answer(model,
             {.prompt = model.chat_template().render(messages),
              .constraint = format.compile(model.vocabulary(), settings.compile_options()),
              .options = arguments.model.generation.options()},
             arguments.model);
  base::LineWriter().write(result.text);
  return report_cuts(result);
}

Exit run_generate(const GenerateArguments& arguments) {
  if (!base::is_utf8(arguments.prompt)) throw std::invalid_argument("the prompt is not UTF-8");
  if (arguments.text.is_given()) return generate_text(arguments);
  const options::Task task = options::read_task(options::choose_model(arguments.model),
                                                arguments.schema, model::TaskKind::generate);
  const model::Model model = task.model.load();
  const model::Result result =
      answer(model, options::make_request(task, model, arguments.prompt), arguments.model);
  base::LineWriter().write(base::on_one_line(result.text));
  return report_cuts(result);
}

}  // namespace

void add_generate(Command parent) {
  auto [command, arguments] = parent.subcommand(
      "generate", "Write one value that fits a schema, or a text that fits a grammar",
      generate_example, run_generate);
  command.text("PROMPT", "", arguments.prompt, "What to write (optional)");
  add_task_options(command, arguments.schema, arguments.model);
  add_text_options(command, arguments.text);
  for (const char* name : {"--regex", "--choice", "--grammar"})
    command.find("--decoder").exclude(command.find(name));
  command.require_one_of({"--schema", "--adapter", "--regex", "--choice", "--grammar"});
}

}  // namespace ferrule::cli
