#include "review/puzzles.h"

#include <algorithm>

#include "core/notation.h"

namespace cornerstone::review {
namespace {

bool is_obvious(const Game& game, Move move) {
  if (game.rules().outcome(game.rules().after(game.position(), move)).is_over()) return true;
  const std::vector<Move> moves = coach::by_temptation(game);
  const auto temptation = game.kind()->coach().temptation;
  return moves[0] == move && temptation(game.position(), move) > temptation(game.position(), moves[1]);
}

// The game must hang on the move: it is not lost anyway, nor won by the next best too.
bool is_puzzle(const Game& game, const std::vector<Line>& lines) {
  if (lines.size() < 2 || is_obvious(game, lines[0].move())) return false;
  const coach::Scale& scale = game.kind()->coach().scale;
  const coach::Verdict verdict = coach::compare(game, lines[1], lines[0]);
  const int clear = scale.blunder;
  return (verdict.grade == coach::Grade::decisive || verdict.loss >= scale.puzzle) &&
         lines[0].score.centi > -clear && coach::proved_fate(game, lines[0].score) != coach::Fate::loses &&
         lines[1].score.centi < clear && coach::proved_fate(game, lines[1].score) != coach::Fate::wins;
}

records::Record puzzle_from(const records::Record& source, const Game& game, const std::vector<Line>& lines) {
  const Rules& rules = game.rules();
  records::Record puzzle{
      Game(game.shared_rules(), rules.parse_position(rules.position_text(game.position())))};
  for (const std::string_view tag : {"Event", "Date", "White", "Black"}) {
    if (source.tags.has(tag)) puzzle.tags.set(tag, source.tags.get(tag));
  }
  const std::size_t ply = game.moves().size();
  if (ply < source.game.moves().size()) puzzle.tags.set("Played", move_text(source.game.moves()[ply]));
  puzzle.tags.set(kBestMoveTag, move_text(lines[0].move()));
  for (const Line& line : lines) {
    if (lines[0].score.exact && line.score.exact && game.kind()->properties.is_solvable)
      puzzle.solutions.push_back({line.move(), *line.score.exact});
  }
  return puzzle;
}

}  // namespace

std::vector<records::Record> puzzles_in(Searcher& searcher, const records::Record& record,
                                        const Options& options, bool takes_estimates) {
  constexpr std::size_t kFewestMoves = 3;
  constexpr std::uint64_t kScreeningNodes = 30'000;
  searcher.forget();
  std::vector<records::Record> puzzles;
  std::size_t last_taken = 0;
  // Backward, so that each search finds the later ones in the hash table.
  for (Game game = record.game;; game.take_back()) {
    const Limits limits = options.limits_in(game.kind(), game.position());
    const bool is_solved = options.solves(game.kind(), game.position());
    const auto two_best = [&](const Limits& within) {
      return searcher.search(game.rules(), game.position(), {.limits = within, .lines = 2}).lines;
    };
    const auto looks_promising = [&] {
      const std::vector<Line> lines = two_best({.nodes = kScreeningNodes});
      return lines.size() == 2 &&
             lines[0].score.centi - lines[1].score.centi >= game.kind()->coach().scale.puzzle / 2;
    };
    const bool may_be_estimate = takes_estimates || !game.kind()->properties.is_solvable;
    // It would be the last puzzle over again, one ply earlier.
    const bool is_too_near = game.moves().size() + 1 == last_taken;
    if (!is_too_near && game.legal_moves().size() >= kFewestMoves &&
        (is_solved || (may_be_estimate && looks_promising()))) {
      if (const std::vector<Line> lines = two_best(limits); is_puzzle(game, lines)) {
        puzzles.push_back(puzzle_from(record, game, lines));
        last_taken = game.moves().size();
      }
    }
    if (game.moves().empty()) break;
  }
  std::ranges::reverse(puzzles);
  return puzzles;
}

std::vector<Move> stated_answers(const records::Record& record) {
  if (record.solutions.empty())
    return record.tags.has(kBestMoveTag)
               ? std::vector{record.game.parse_move(trim(record.tags.get(kBestMoveTag)))}
               : std::vector<Move>();
  const int best = std::ranges::max(record.solutions, {}, &records::Solution::margin).margin;
  std::vector<Move> answers;
  for (const records::Solution& solution : record.solutions) {
    if (solution.margin == best) answers.push_back(solution.move);
  }
  return answers;
}

}  // namespace cornerstone::review
