#include <iostream>
#include <system_error>

#include "apps/cli/commands.h"
#include "base/storage.h"
#include "extract/review/page.h"

namespace ferrule::cli {
namespace {

namespace fs = std::filesystem;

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

}  // namespace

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

}  // namespace ferrule::cli
