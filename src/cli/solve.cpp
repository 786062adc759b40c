#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/interruption.h"
#include "cli/outcome.h"
#include "cli/record_source.h"
#include "cli/solve_report.h"
#include "cli/validators.h"
#include "review/game_range.h"
#include "solve/folder.h"

namespace cornerstone::cli {
namespace {

struct SolveFlags {
  RecordSource source;
  review::GameRange range;
  solve::Settings settings{.on_progress = [](const std::string& line) { fmt::print(stderr, "{}\n", line); }};
  solve::Form form = solve::Form::table;
  std::filesystem::path folder;
  std::optional<Shard> shard;
  int threads = 1;
  int hash_megabytes = 64;
};

void run_solve(const SolveFlags& flags) {
  records::RecordReader reader = flags.source.open();
  Control control;
  solve::Solver solver(flags.hash_megabytes, flags.threads, control);
  SolveReport report(flags.form);
  std::vector<solve::Problem> for_folder;
  const auto take = [&](const records::Entry& entry) {
    const std::optional<solve::Problem> problem = solve::problem_in(*entry.record, entry.number);
    if (!problem) return report.complain(solve::why_unsolvable(*entry.record, entry.number));
    if (!flags.folder.empty()) return for_folder.push_back(*problem);
    const Interruption interruption(control);
    report.print(*problem, flags.settings.question,
                 solve::solve_alone(*problem, flags.settings, flags.form != solve::Form::table, solver));
  };
  review::work_through(
      reader, flags.range, 1,
      [&](const records::Entry& entry, int /*thread*/) { return [&take, entry] { take(entry); }; },
      [&](const std::string& complaint) { report.complain(complaint); });
  if (!for_folder.empty()) {
    const Interruption interruption(control);
    solve::solve_in_folder(flags.folder, std::move(for_folder), flags.shard, flags.settings, solver,
                           report.printer());
  }
  report.end();
}

}  // namespace

void add_solve(CLI::App& app) {
  constexpr std::int64_t kMost = 1'000'000'000'000'000;
  CLI::App* solve = app.add_subcommand("solve", "Solve Reversi positions exactly");
  const auto flags = std::make_shared<SolveFlags>();
  solve::Settings& settings = flags->settings;
  solve
      ->add_option("file", flags->source.file,
                   "Problems in OBF, or any Reversi record: each game's last position is solved; "
                   "- for standard input")
      ->type_name("FILE")
      ->required();
  add_format_flags(*solve, flags->source.format);
  solve->add_option("--number", "Which positions of the file (default: all)")
      ->type_name("N|A-B|all")
      ->check(parsed_into(flags->range, review::parse_range));
  solve->add_flag("--all", settings.question.of_every_move, "Give every move's margin, best first");
  solve->add_flag("--wld", settings.question.seeks_only_result,
                  "Find only win, loss or draw, which is faster");
  solve
      ->add_option("--nodes", settings.allowance.nodes,
                   "Give proved bounds after so many nodes on a position")
      ->type_name("N")
      ->transform(in_range(1, kMost));
  solve
      ->add_option("--movetime", settings.allowance.milliseconds,
                   "Give proved bounds after so long on a position")
      ->type_name("MS")
      ->transform(in_range(1, kMost));
  solve->add_option("--to", "The form to write on standard output (default: table)")
      ->type_name("table|json|csv")
      ->check(parsed_into(flags->form, solve::parse_form));
  CLI::Option* const out = solve->add_option("--out", "Keep the work in this folder; a run resumes from it")
                               ->type_name("DIR")
                               ->check(parsed_into(flags->folder, parse_path));
  solve->add_option("--shard", "Work as one of N processes that share the folder")
      ->type_name("I/N")
      ->check(parsed_into(flags->shard, parse_shard))
      ->needs(out);
  solve->add_option("--threads", flags->threads, "Search threads (default: 1)")
      ->type_name("N")
      ->transform(in_range(1, Searcher::kMaxThreads));
  solve->add_option("--hash", flags->hash_megabytes, "Size of the hash table (default: 64)")
      ->type_name("MB")
      ->transform(in_range(1, HashTable::kMaxMegabytes));
  solve->callback([flags] { run_solve(*flags); });
}

}  // namespace cornerstone::cli
