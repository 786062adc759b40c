// The arguments that `analyze` and `puzzles` share.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <optional>

#include "cli/record_source.h"
#include "review/game_range.h"
#include "review/review.h"

namespace cornerstone::cli {

struct ReviewFlags {
  RecordSource source;
  std::optional<review::GameRange> range;
  Limits limits;
  std::optional<int> exact_empties;
  int threads = 1;
  int hash_megabytes = HashTable::kDefaultMegabytes;

  // Several games are shared out among the threads. One game gets them all for its search. A bad game is
  // reported, the others are still done, and the exit code is then 1.
  void work_through(records::RecordReader& reader, const review::GameRange& games,
                    const std::function<review::Delivery(const records::Entry&, Searcher&)>& work,
                    const std::function<void()>& at_the_end) const;
};

// The last three are the defaults, in words.
void add_review_flags(CLI::App& command, ReviewFlags& flags, std::string_view games, std::string_view nodes,
                      std::string_view exact);

// Ends the subcommand if the output has failed, so that no more work is wasted.
void print_or_give_up(std::string_view text);

}  // namespace cornerstone::cli
