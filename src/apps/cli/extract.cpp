#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <utility>

#include "apps/cli/options.h"
#include "apps/cli/progress.h"
#include "apps/options/task.h"
#include "base/digest.h"
#include "documents/inputs.h"
#include "extract/document_feed.h"
#include "extract/row_output.h"

namespace ferrule::cli {
namespace {

namespace fs = std::filesystem;
using extract::Status;

constexpr const char* extract_example = R"(Example:
  ferrule extract -m HuggingFaceTB/SmolLM2-360M-Instruct \
    --schema '{item: string, price: number?}' listings.csv -o rows.jsonl)";

struct ExtractArguments {
  options::SchemaArgument schema{};
  options::ModelArguments model{};
  std::vector<std::string> inputs{};
  documents::InputOptions reading{};
  options::ExampleArguments examples{};
  fs::path output = "-";
  bool without_text = false;
  bool prune = false;
  bool overwrite = false;
};

/// Schedulers count from 0 or from 1, so shard 0 is shard N.
documents::Shard parse_shard(const std::string& text) {
  const std::size_t slash = text.find('/');
  const auto number = base::parse_number<std::size_t>(std::string_view(text).substr(0, slash));
  const auto count = base::parse_number<std::size_t>(
      slash == std::string::npos ? "" : std::string_view(text).substr(slash + 1));
  if (!number || !count || *count == 0 || *number > *count) {
    throw UsageError("--shard takes I/N, with I from 1 to N or from 0 to N - 1, not " + text);
  }
  return {.index = (*number == 0 ? *count : *number) - 1, .count = *count};
}

/// What the rows came to, for a user who has sent them to a file.
class Summary {
 public:
  void add(const extract::ResultRow& row) {
    ++counts_[row.status()];
    const documents::Document& document = row.document;
    if (first_error_.empty() && !document.error.empty())
      first_error_ = document.id.text() + ": " + document.error;
    if (first_warning_.empty() && !document.warning.empty())
      first_warning_ = document.id.text() + ": " + document.warning;
    for (const extract::Field& field : row.value.fields) {
      unlocated_ += field.marks.count(extract::Mark::not_in_document);
    }
  }

  void add_earlier(Status status) {
    ++counts_[status];
    ++earlier_;
  }

  Exit report(Seconds elapsed) {
    std::cerr << "Done in " << format_duration(elapsed);
    const char* separator = ": ";
    for (const auto& [status, count] : counts_) {
      std::cerr << std::exchange(separator, ", ") << count << ' '
                << name_in(extract::statuses, status);
    }
    if (earlier_ > 0) std::cerr << " (" << earlier_ << " from an earlier run)";
    std::cerr << '\n';
    if (unlocated_ > 0)
      std::cerr << "New values that are marked not_in_document: " << unlocated_ << '\n';
    if (counts_.contains(Status::incomplete)) {
      std::cerr << "ferrule: an incomplete row is valid, but the fields under its \"cut\" were cut "
                   "short by the budget (--max-tokens) or by a bound\n";
    }
    if (!first_warning_.empty())
      std::cerr << "ferrule: the first warning is on row " << first_warning_ << '\n';
    if (!first_error_.empty())
      std::cerr << "ferrule: the first error is row " << first_error_ << '\n';
    return counts_.size() == counts_.count(Status::ok) ? Exit::ok : Exit::partial;
  }

 private:
  std::map<Status, std::size_t> counts_;
  std::size_t earlier_ = 0;
  std::size_t unlocated_ = 0;
  std::string first_error_;
  std::string first_warning_;
};

std::vector<fs::path> input_paths(const ExtractArguments& arguments) {
  if (arguments.inputs.empty() && isatty(STDIN_FILENO) != 0) {
    throw base::InputError("no input: name files or folders, or - for standard input");
  }
  std::vector<fs::path> paths(arguments.inputs.begin(), arguments.inputs.end());
  if (paths.empty()) paths.emplace_back("-");
  if (!arguments.reading.format && std::ranges::count(paths, "-") == 1) {
    std::cerr << "Reading standard input as one document (for rows, add --input-format)\n";
  }
  return paths;
}

/// What one pass over the inputs tells, before any work.
struct Survey {
  std::size_t documents = 0;
  std::vector<std::string> input_names{};

  void add(const documents::Document& document) {
    // Further columns of ragged JSONL share one cell of a table.
    constexpr std::size_t max_names = 256;
    ++documents;
    for (const base::Member& column : document.input) {
      if (input_names.size() < max_names && std::ranges::count(input_names, column.name) == 0) {
        input_names.push_back(column.name);
      }
    }
  }
};

Survey survey_files(const std::vector<fs::path>& paths, documents::InputOptions options,
                    extract::RowOutput& output) {
  options.skims = !output.has_earlier_rows();
  Survey survey;
  documents::Inputs inputs(paths, options);
  while (const std::optional<documents::Document> document = inputs.next()) {
    survey.add(*document);
    output.claim(*document);
  }
  output.require_claimed();
  return survey;
}

std::string digest_of(const model::Model& model, const options::ChosenModel& chosen,
                      const extract::Extractor& extractor) {
  base::Digest digest;
  digest.add(extractor.digest()).add_sample_of(model.file());
  if (chosen.adapter) digest.add_file(*chosen.adapter);
  return digest.finish();
}

Exit run_extract(const ExtractArguments& arguments) {
  options::Task task = options::read_task(options::choose_model(arguments.model), arguments.schema,
                                          model::TaskKind::extract);
  task.prompt.examples =
      options::load_examples(arguments.examples, labels::SchemaDefaults::of(task.schema));

  const std::vector<fs::path> paths = input_paths(arguments);
  documents::InputOptions reading = arguments.reading;
  reading.output = arguments.output == "-" ? "/dev/stdout" : arguments.output;
  auto inputs = std::make_unique<documents::Inputs>(paths, reading);
  extract::RowOutput output(arguments.output, arguments.overwrite ? extract::Earlier::overwrite
                                              : arguments.prune   ? extract::Earlier::prune
                                                                  : extract::Earlier::resume);
  extract::DocumentFeed feed(std::move(inputs));
  // A small job leaves some shards empty.
  if (!feed.wait() && reading.shard.count == 1)
    throw base::InputError("the input holds no documents");
  const bool has_stream = std::ranges::any_of(paths, documents::is_stream);
  Survey survey = has_stream ? Survey{} : survey_files(paths, reading, output);
  if (const std::optional<documents::Document> first = feed.peek(); first && has_stream)
    survey.add(*first);

  const model::Model model = task.model.load();
  auto [extractor, pipeline] = options::start_extraction(task, model);
  // Begun last, so that a run that cannot start leaves no file and empties none.
  const std::size_t outdated = output.begin({.schema = task.schema,
                                             .with_text = !arguments.without_text,
                                             .input_names = survey.input_names},
                                            digest_of(model, task.model, *extractor));

  if (outdated > 0)
    std::cerr << "Rows to be made again, as their documents or the settings have changed: "
              << outdated << '\n';

  TimedProgress progress(has_stream ? std::nullopt : std::optional(survey.documents));
  Summary summary;
  progress.update({});
  for (std::size_t reused = 0; !pipeline.is_idle() || feed.wait();) {
    while (pipeline.wants_more()) {
      std::optional<documents::Document> document = feed.take();
      if (!document) break;
      if (const std::optional<Status> status = output.reuse(*document)) {
        summary.add_earlier(*status);
        ++reused;
      } else {
        pipeline.add(*std::move(document), extractor);
      }
    }
    for (const extract::ResultRow& row : pipeline.step()) {
      progress.clear();
      output.write(row);
      summary.add(row);
    }
    extract::JobProgress counts = pipeline.progress();
    counts.done += reused;
    progress.update(counts);
  }
  output.finish();
  progress.clear();
  return summary.report(progress.elapsed());
}

}  // namespace

void add_extract(Command parent) {
  auto [command, arguments] = parent.subcommand(
      "extract", "Write a row of JSON or CSV for each document", extract_example, run_extract);
  documents::InputOptions& reading = arguments.reading;
  command.values("INPUT", "", assign_to(arguments.inputs),
                 "Documents, tables of them, folders, or - for standard input");
  add_task_options(command, arguments.schema, arguments.model);
  command.require_one_of({"--schema", "--adapter"});
  add_prompt_style(command, arguments.model.prompt);
  add_instructions(command, arguments.model.instructions);
  add_examples(command, arguments.examples);
  add_chunk_tokens(command, arguments.model.chunk_tokens);
  command.number("--limit", reading.limit, counts, "Take only the first N documents");
  const auto set_shard = [&reading](const std::string& text) { reading.shard = parse_shard(text); };
  command.value("--shard", "I/N", set_shard, "Take every Nth document, for machine I of N");
  command.choice("--input-format", reading.format, documents::format_names,
                 "The format of every input (default: by extension, else text)");
  add_columns(command, reading.columns.text, reading.columns.id);
  command.text("-o,--output", "FILE", arguments.output,
               "A JSONL, CSV or TSV file, which a rerun resumes (default: standard output)");
  command.flag("--no-text", arguments.without_text,
               "Leave documents' texts out of the rows, which review then cannot show");
  const Option prune =
      command.flag("--prune", arguments.prune,
                   "Resume, and drop the rows of documents that are not in this run");
  command.flag("--overwrite", arguments.overwrite, "Start afresh, whatever the output file holds")
      .exclude(prune);
}

}  // namespace ferrule::cli
