#include <fmt/format.h>

#include <cstdio>
#include <memory>
#include <optional>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/record_source.h"
#include "cli/validators.h"
#include "search/searcher.h"
#include "solve/problems.h"

namespace cornerstone::cli {
namespace {

struct SolveFlags {
  RecordSource source;
  solve::Question question;
  int threads = 1;
  int hash_megabytes = 64;
};

void run_solve(const SolveFlags& flags) {
  records::RecordReader reader = flags.source.open();
  Searcher searcher(flags.hash_megabytes);
  searcher.set_threads(flags.threads);
  bool has_failed = false;
  while (const std::optional<records::Entry> entry = reader.next()) {
    const solve::Answer answer = solve::answer_to(*entry, flags.question, searcher);
    for (const std::string& line : answer.lines) print_now(line + '\n');
    for (const std::string& complaint : answer.complaints) fmt::print(stderr, "{}\n", printable(complaint));
    has_failed |= !answer.complaints.empty();
  }
  if (has_failed) throw CLI::RuntimeError(kExitFailure);
}

}  // namespace

void add_solve(CLI::App& app) {
  CLI::App* solve = app.add_subcommand("solve", "Solve Reversi positions exactly");
  const auto flags = std::make_shared<SolveFlags>();
  solve
      ->add_option("file", flags->source.file,
                   "Problems in OBF, or any Reversi record: each game's last position is solved; "
                   "- for standard input")
      ->type_name("FILE")
      ->required();
  add_format_flags(*solve, flags->source.format);
  solve->add_flag("--all", flags->question.of_every_move, "Give every move's margin, best first");
  solve->add_flag("--wld", flags->question.seeks_only_result, "Find only win, loss or draw, which is faster");
  solve->add_option("--threads", flags->threads, "Search threads (default: 1)")
      ->type_name("N")
      ->transform(in_range(1, Searcher::kMaxThreads));
  solve->add_option("--hash", flags->hash_megabytes, "Size of the hash table (default: 64)")
      ->type_name("MB")
      ->transform(in_range(1, HashTable::kMaxMegabytes));
  solve->callback([flags] { run_solve(*flags); });
}

}  // namespace cornerstone::cli
