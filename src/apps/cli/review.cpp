#include <iostream>
#include <system_error>

#include "apps/cli/options.h"
#include "base/storage.h"
#include "documents/inputs.h"
#include "extract/review/page.h"

namespace ferrule::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* review_example = "Example:\n  ferrule review rows.jsonl -o review.html";

struct ReviewArguments {
  options::SchemaArgument schema{};
  std::vector<std::string> rows{};
  std::optional<std::string> group_column{};
  std::optional<std::string> labels{};
  fs::path output = "review.html";
  bool overwrite = false;
};

void check_output(const ReviewArguments& arguments) {
  const fs::path& output = arguments.output;
  if (documents::is_stream(output)) return;
  for (const std::string& rows : arguments.rows) {
    if (std::error_code missing; fs::equivalent(rows, output, missing)) {
      throw base::OutputError(rows + " holds the rows: name another file for the page");
    }
  }
  if (std::error_code missing;
      arguments.labels && fs::equivalent(*arguments.labels, output, missing)) {
    throw base::OutputError(*arguments.labels +
                            " holds the labels: name another file for the page");
  }
  base::LineWriter::check(output, policy_for(arguments.overwrite || review::is_page(output)));
}

base::Schema choose_schema(const std::optional<base::Schema>& given, const review::RowSet& set) {
  if (given) {
    options::warn_of_ignored_keywords(*given);
    return *given;
  }
  if (!set.schema) throw base::InputError("no row holds the schema, so give it with --schema");
  return *set.schema;
}

std::string title_of(const std::vector<std::string>& files) {
  const std::string first = files[0] == "-" ? "rows" : fs::path(files[0]).filename().string();
  return files.size() == 1 ? first : first + " and " + std::to_string(files.size() - 1) + " more";
}

Exit run_review(const ReviewArguments& arguments) {
  const std::optional<base::Schema> given = options::find_schema(arguments.schema);
  check_output(arguments);
  review::RowSet set = review::read_row_set(arguments.rows, arguments.group_column, std::cerr);
  if (arguments.labels) review::add_labels(set, *arguments.labels, std::cerr);
  const std::string page =
      review::make_page(set, choose_schema(given, set), title_of(arguments.rows));

  if (documents::is_stream(arguments.output)) {
    base::LineWriter(arguments.output).write(page);
  } else {
    // The page replaces what a link leads to, and not the link.
    base::write_whole(fs::weakly_canonical(arguments.output), page);
    std::cerr << "Open " << arguments.output.string() << " in a browser to review "
              << set.rows.size() << (set.rows.size() == 1 ? " document\n" : " documents\n");
  }
  return Exit::ok;
}

}  // namespace

void add_review(Command parent) {
  auto [command, arguments] =
      parent.subcommand("review", "Write a page on which to correct extract's rows; needs no model",
                        review_example, run_review);
  command.values("ROWS", "", assign_to(arguments.rows), "JSONL files from extract").require();
  add_schema_options(command, arguments.schema, "In place of the rows' own schema");
  command.text("--group-column", "NAME", arguments.group_column,
               "The input column that becomes each label's group (default: group)");
  command.text("--labels", "FILE", arguments.labels, "Earlier labels, to keep and to save again");
  command.text("-o,--output", "FILE", arguments.output, "The page (default: review.html)");
  command.flag("--overwrite", arguments.overwrite, "Replace a file that is not a review page");
}

}  // namespace ferrule::cli
