// The `console` blocks of the manual are run. After "$ " comes a command, and then what it prints, in which *
// stands for any text within a line.
#include "base/files.h"
#include "base/text.h"
#include "replay/comparison.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

struct ShellExample {
  std::string command;
  replay::Exchange shown;
};

std::vector<ShellExample> shell_examples_in(std::string_view page) {
  std::vector<ShellExample> examples;
  bool is_in_block = false;
  for (const std::string_view line : split(page, '\n')) {
    if (line.starts_with("```")) {
      is_in_block = line == "```console";
    } else if (is_in_block && line.starts_with("$ ")) {
      examples.push_back({std::string(line.substr(2)), {}});
    } else if (is_in_block && examples.at(examples.size() - 1).command.ends_with('\\')) {
      examples.back().command.append("\n").append(line);
    } else if (is_in_block) {
      examples.back().shown.expected.push_back({0, line});
    }
  }
  return examples;
}

TEST_CASE("The examples in the manuals of match, tune and book print what they show") {
  const std::string name = GENERATE("match", "match/tune", "book");
  const std::string page = read_file(source_dir() / "src" / name / "README.md", 1 << 20);
  const std::vector<ShellExample> examples = shell_examples_in(page);
  REQUIRE(!examples.empty());
  const ScratchFolder folder;
  for (const ShellExample& example : examples) {
    const Finished finished = run(
        {"sh", "-c", R"(PATH="${0%/*}:$PATH" && cd "$1" && )" + example.command, program(), folder.path()});
    const std::vector<replay::DiffLine> diff = replay::compare(example.shown, lines_of(finished.out));
    INFO(example.command << '\n' << finished.err << replay::diff_text(diff));
    CHECK(finished.exit_code == 0);
    for (const replay::DiffLine& line : diff) CHECK(line.kind == replay::DiffLine::Kind::matched);
  }
}

}  // namespace
}  // namespace cornerstone::test
