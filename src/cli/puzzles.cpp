#include "review/puzzles.h"

#include <fmt/format.h>

#include <memory>
#include <set>

#include "book/position_key.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/review_flags.h"
#include "records/writer.h"

namespace cornerstone::cli {
namespace {

struct PuzzleFlags : ReviewFlags {
  bool takes_midgame = false;
};

void run_puzzles(const PuzzleFlags& flags) {
  records::RecordReader reader = flags.source.open();
  const review::Options options{flags.limits.any() ? flags.limits : Limits{.nodes = review::kDefaultNodes},
                                flags.exact_empties.value_or(review::kPuzzleEmpties)};
  std::set<book::PositionKey> seen;
  const auto look_through = [&](const records::Entry& entry, Searcher& searcher) -> review::Delivery {
    return [&seen, puzzles = review::puzzles_in(searcher, *entry.record, options, flags.takes_midgame)] {
      for (const records::Record& puzzle : puzzles) {
        if (seen.insert(book::key_of(puzzle.game.rules(), puzzle.game.position())).second)
          print_or_give_up(records::to_pgn(puzzle));
      }
    };
  };
  flags.work_through(reader, flags.range.value_or(review::GameRange()), look_through,
                     [&] { tell(fmt::format("puzzles found: {}", seen.size())); });
}

}  // namespace

void add_puzzles(CLI::App& app) {
  CLI::App* puzzles = app.add_subcommand("puzzles", "Find positions with one clearly best move");
  const auto flags = std::make_shared<PuzzleFlags>();
  add_review_flags(*puzzles, *flags, "all", std::to_string(review::kDefaultNodes),
                   std::to_string(review::kPuzzleEmpties));
  puzzles->add_flag("--midgame", flags->takes_midgame, "Also take Reversi positions that are not solved");
  puzzles->callback([flags] { run_puzzles(*flags); });
}

}  // namespace cornerstone::cli
