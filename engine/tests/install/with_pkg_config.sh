#!/bin/sh
# Usage: with_pkg_config.sh MODULE PATTERN COMPILER ARGUMENT...
# Builds a program with the flags that pkg-config gives for MODULE. Its output must fit PATTERN.
set -eu
module=$1 pattern=$2
shift 2
folder=$(mktemp -d "$PWD/consumer.XXXXXX")
trap 'rm -r "$folder"' EXIT

flags="$(pkg-config --cflags --libs "$module") -Wl,-rpath,$(pkg-config --variable=libdir "$module")"
# pkg-config escapes the spaces in its paths for a shell to read.
eval "set -- \"\$@\" $flags"
"$@" -Wall -Wextra -Wpedantic -Werror -o "$folder/main"

# Only the program that uses llama.cpp reads its arguments.
output=$("$folder/main" "${FERRULE_TEST_MODEL-}" "${FERRULE_TEST_BACK_ENDS-}")
echo "$output"
case $output in $pattern) ;; *) exit 1 ;; esac
