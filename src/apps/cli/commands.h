#pragma once

// Each command has a file, with its arguments, what it does with them, and last its options.

#include "apps/cli/command_line.h"

namespace ferrule::cli {

inline constexpr const char* generate_example = R"(Example:
  ferrule generate -m HuggingFaceTB/SmolLM2-360M-Instruct \
    --schema '{age: 1-150, emotion: "happy" | "pensive" | "busy", bio: "[freetext]"}' \
    "Invent a person.")";

void add_generate(Command parent);
void add_extract(Command parent);
void add_review(Command parent);
void add_check(Command parent);
void add_serve(Command parent);
void add_train(Command parent);
void add_eval(Command parent);
void add_dataset(Command parent);
void add_tokens(Command parent);
void add_study(Command parent);
void add_completion(Command parent);

}  // namespace ferrule::cli
