#include <array>
#include <iostream>
#include <stdexcept>
#include <utility>

#include "cli/commands.h"
#include "extract/result_row.h"
#include "records/json_text.h"
#include "records/line_writer.h"
#include "records/text.h"

namespace ferrule::cli {
namespace {

std::string places_cut_by(extract::CutBy cause, const std::vector<extract::Cut>& cuts) {
  std::string places;
  for (const extract::Cut& cut : cuts) {
    if (cut.cause != cause) continue;
    places.append(places.empty() ? "" : ", ");
    places.append(cut.pointer.empty() ? "the top level" : cut.pointer);
  }
  return places;
}

Exit report_cuts(const runtime::Result& result) {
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

runtime::Result answer(const runtime::Model& model, runtime::Request request,
                       const setup::ModelArguments& arguments) {
  auto [result, is_sampled] = setup::generate(model, std::move(request), arguments);
  if (!result.error.empty()) throw std::runtime_error(result.error);
  if (is_sampled)
    std::cerr
        << "ferrule: the likeliest answer repeated itself without end, so this one is sampled\n";
  return std::move(result);
}

Exit generate_text(const GenerateArguments& arguments) {
  const runtime::SchemaSettings settings = arguments.schema.settings();
  const runtime::TextFormat format =
      setup::load_text_format(arguments.text, settings.compile_options()).format;
  const runtime::Model model =
      setup::load_model(arguments.model, setup::choose_adapter(arguments.model));
  const std::array messages{
      runtime::Message{.role = "user", .content = format.prompt_for(arguments.prompt)}};
  const runtime::Result result =
      answer(model,
             {.prompt = model.chat_template().render(messages),
              .constraint = format.compile(model.vocabulary(), settings.compile_options()),
              .options = arguments.model.generation},
             arguments.model);
  records::LineWriter().write(result.text);
  return report_cuts(result);
}

}  // namespace

Exit run_generate(const GenerateArguments& arguments) {
  if (!records::is_utf8(arguments.prompt)) throw std::invalid_argument("the prompt is not UTF-8");
  if (arguments.text.is_given()) return generate_text(arguments);
  const setup::TaskRequest request =
      setup::read_task(setup::choose_adapter(arguments.model), arguments.schema);
  const runtime::Model model = setup::load_model(arguments.model, request.adapter);
  runtime::Request value = setup::request_for(
      model, request.schema,
      setup::choose_prompt(arguments.model, request.adapter, runtime::TaskKind::generate),
      arguments.prompt, arguments.model);
  setup::warn_of_ignored_keywords(request.schema);
  const runtime::Result result = answer(model, std::move(value), arguments.model);

  records::LineWriter().write(records::on_one_line(result.text));
  return report_cuts(result);
}

}  // namespace ferrule::cli
