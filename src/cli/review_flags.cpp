#include "cli/review_flags.h"

#include <fmt/format.h>

#include <deque>

#include "cli/outcome.h"
#include "cli/validators.h"

namespace cornerstone::cli {

void ReviewFlags::work_through(records::RecordReader& reader, const review::GameRange& games,
                               const std::function<review::Delivery(const records::Entry&, Searcher&)>& work,
                               const std::function<void()>& at_the_end) const {
  const int games_at_once = games.is_one_game() ? 1 : threads;
  std::deque<Searcher> searchers;
  for (int i = 0; i < games_at_once; ++i)
    searchers.emplace_back(hash_megabytes).set_threads(threads / games_at_once);
  bool has_failed = false;
  review::work_through(
      reader, games, games_at_once,
      [&](const records::Entry& entry, int thread) { return work(entry, searchers[thread]); },
      [&](const std::string& complaint) {
        tell(complaint);
        has_failed = true;
      });
  at_the_end();
  if (has_failed) throw CLI::RuntimeError(kExitFailure);
}

void add_review_flags(CLI::App& command, ReviewFlags& flags, std::string_view games, std::string_view nodes,
                      std::string_view exact) {
  constexpr std::int64_t kMostOfAnything = 1'000'000'000'000;
  add_record_flags(command, flags.source);
  command.add_option("--number")
      ->description(fmt::format("Which games of the file (default: {})", games))
      ->type_name("N|A-B|all")
      ->check(parsed_into(flags.range, review::parse_range));
  command.add_option("--nodes", flags.limits.nodes)
      ->description(fmt::format("Nodes for each search (default: {}, if no other limit)", nodes))
      ->type_name("N")
      ->transform(in_range(1, kMostOfAnything));
  command.add_option("--depth", flags.limits.depth, "Depth of each search")
      ->type_name("D")
      ->transform(in_range(1, kMaxDepth));
  command.add_option("--movetime", flags.limits.move_time_ms, "Time for each search")
      ->type_name("MS")
      ->transform(in_range(1, kMostOfAnything));
  command.add_option("--exact", flags.exact_empties)
      ->description(fmt::format("The empty squares from which Reversi is solved (default: {})", exact))
      ->type_name("N")
      ->transform(in_range(0, kSquares));
  command
      .add_option("--threads", flags.threads, "Games at once, or threads for one game's search (default: 1)")
      ->type_name("N")
      ->transform(in_range(1, Searcher::kMaxThreads));
  command.add_option("--hash", flags.hash_megabytes)
      ->description(fmt::format("Size of each game's hash table (default: {})", flags.hash_megabytes))
      ->type_name("MB")
      ->transform(in_range(1, HashTable::kMaxMegabytes));
}

void print_or_give_up(std::string_view text) {
  print_now(text);
  if (std::ferror(stdout) != 0) throw CLI::RuntimeError(kExitFailure);
}

}  // namespace cornerstone::cli
