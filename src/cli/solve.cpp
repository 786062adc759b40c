// Solves the Reversi positions of a file, and checks the margins that it states.
#include <fmt/format.h>

#include <algorithm>

#include "cli/record_source.h"
#include "core/notation.h"
#include "games/reversi/board.h"
#include "games/reversi/module.h"
#include "search/searcher.h"

namespace cornerstone::cli {
namespace {

class Solve final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    arguments
        .text("file", "FILE",
              "Problems in OBF, or any Reversi record: each game's last position is solved; - for standard "
              "input",
              path_)
        .required();
    arguments.integer("--threads", "N", "Search threads (default: 1)", threads_, 1, Searcher::kMaxThreads);
    arguments.integer("--hash", "MB", "Size of the hash table (default: 64)", hash_megabytes_, 1,
                      HashTable::kMaxMegabytes);
  }

  int run() override {
    refuse_output_to_record(path_);
    records::RecordReader reader = open_record(path_, make_rules(reversi::kKind));
    Searcher searcher(hash_megabytes_);
    searcher.set_threads(threads_);
    while (const std::optional<records::Entry> entry = reader.next()) {
      if (!entry->record) {
        complain(entry->problem.text());
      } else if (entry->record->game.kind() != reversi::kKind) {
        complain(fmt::format("game {} is Ugolki, and only Reversi can be solved", entry->number));
      } else {
        solve(searcher, entry->number, *entry->record);
      }
    }
    return has_failed_ ? kExitFailure : kExitSuccess;
  }

 private:
  void solve(Searcher& searcher, std::size_t number, const records::Record& record) {
    const Position& position = record.game.position();
    searcher.forget();
    const Report report = searcher.search(record.game.rules(), position, {.limits = {.depth = kMaxDepth}});
    const bool is_over = report.lines.empty();
    const int margin =
        is_over ? reversi::final_margin(position.mover, position.waiting) : report.best().score.exact.value();
    fmt::print("{} {} {:+} {} {:.3f}\n", number, is_over ? "(none)" : move_text(report.best().move()), margin,
               report.nodes, report.milliseconds / 1000);
    std::fflush(stdout);
    if (!is_over) check(number, {report.best().move(), margin}, record.solutions);
  }

  // A file lists its best move, and perhaps others.
  void check(std::size_t number, const records::Solution& found,
             const std::vector<records::Solution>& stated) {
    const auto best = std::ranges::max_element(stated, {}, &records::Solution::margin);
    const auto same_move = std::ranges::find(stated, found.move, &records::Solution::move);
    for (const auto claim : {best, same_move}) {
      if (claim == stated.end() || claim->margin == found.margin) continue;
      complain(fmt::format("position {}: the file says {} {:+}, but the best is {} {:+}", number,
                           move_text(claim->move), claim->margin, move_text(found.move), found.margin));
      return;
    }
  }

  void complain(const std::string& problem) {
    fmt::print(stderr, "{}\n", printable(problem));
    has_failed_ = true;
  }

  std::string path_;
  int threads_ = 1;
  int hash_megabytes_ = 64;
  bool has_failed_ = false;
};

const Registration<Solve> kSolve("solve", "Solve Reversi positions exactly");

}  // namespace
}  // namespace cornerstone::cli
