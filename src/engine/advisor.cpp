#include "engine/advisor.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "book/names.h"
#include "coach/game_coach.h"
#include "search/game_search.h"
#include "search/symmetric_moves.h"

namespace cornerstone {
namespace {

constexpr std::uint64_t kLeastNodes = 20'000;
constexpr std::size_t kMostRivals = 6;

// A move that the book leaves out has lost to one that it lists, in a longer search than this.
Line beside_book(Line searched, const Report& book) {
  const auto known = std::ranges::find(book.lines, searched.move(), &Line::move);
  if (known != book.lines.end()) return *known;
  if (book.leaf_score && !searched.score.is_proved())
    searched.score.centi = std::min(searched.score.centi, *book.leaf_score);
  return searched;
}

double share_for_hints(int megabytes) { return 2.0 / std::max(megabytes, HashTable::kDefaultMegabytes); }

}  // namespace

HashTable search_table(int megabytes) { return HashTable(megabytes, 1 - share_for_hints(megabytes)); }
HashTable hint_table(int megabytes) { return HashTable(megabytes, share_for_hints(megabytes)); }

std::vector<Move> moves_unlike(const Game& game, Move move) {
  const SymmetricMoves symmetric(game.rules(), game.position());
  std::vector<Move> others = game.legal_moves();
  std::erase_if(others, [&](Move other) { return symmetric.image_beginning({{move}}, other).has_value(); });
  return others;
}

Report Advisor::search(const Position& position, Request request) {
  Limits& limits = request.limits;
  if (limits_.nodes) limits.nodes = std::min(limits.nodes.value_or(*limits_.nodes), *limits_.nodes);
  if (limits_.depth) limits.depth = std::min(limits.depth.value_or(*limits_.depth), *limits_.depth);
  limits.move_time_ms = limits_.move_time_ms;
  return searcher_.search(game_.rules(), position, request, control_);
}

Line Advisor::line_of(Move move, const Report& best) {
  if (best.is_from_book) {
    const bool is_known = std::ranges::count(best.lines, move, &Line::move) > 0;
    const Request request{.limits = {.nodes = search_of(game_.kind()).expert_nodes}, .only_moves = {move}};
    return beside_book(is_known ? Line{{move}} : search(game_.position(), request).best(), best);
  }
  const SymmetricMoves symmetric(game_.rules(), game_.position());
  if (const std::optional<Line> image = symmetric.image_beginning(best.best(), move)) return *image;
  const Limits limits = best.is_best_first
                            ? Limits{.nodes = kLeastNodes + best.nodes / 2}
                            : Limits{.depth = best.best().score.is_proved() ? kMaxDepth : best.depth,
                                     .nodes = 5 * kLeastNodes + 4 * best.nodes};
  Line line = search(game_.position(), {.limits = limits, .only_moves = {move}}).best();
  // A proof holds for the position, so no move can do better, though its own search stopped short of one.
  if (const Score& most = best.best().score;
      most.is_proved() && !line.score.is_proved() && line.score.centi > most.centi)
    line.score = most.mate ? most : Score{.centi = most.centi};
  return line;
}

std::optional<Line> Advisor::line_if_played(Move move, int megabytes) const {
  if (limits_.move_time_ms) return std::nullopt;  // such a search cannot be repeated
  Searcher player(search_table(std::min(megabytes, HashTable::kDefaultMegabytes)));
  player.set_weights(searcher_.weights());
  const Report report =
      player.search(game_.rules(), game_.position(), {.purpose = Purpose::play, .limits = limits_}, control_);
  if (control_.is_stopped()) return std::nullopt;
  return SymmetricMoves(game_.rules(), game_.position()).image_beginning(report.best(), move);
}

// The move is searched again beside them, since scores from different depths do not compare.
std::vector<Line> Advisor::rivals_of(Move move, const std::vector<Move>& tempting, std::uint64_t nodes) {
  Request request{.limits = {.nodes = kLeastNodes + nodes / 3},
                  .only_moves = tempting,
                  .lines = static_cast<int>(tempting.size()) + 1};
  request.only_moves.push_back(move);
  const std::vector<Line> lines = search(game_.position(), request).lines;
  const auto own = std::ranges::find(lines, move, &Line::move);
  std::vector<Line> rivals;
  for (const Move other : tempting) {
    const auto line = std::ranges::find(lines, other, &Line::move);
    if (own == lines.end() || line == lines.end()) continue;
    if (line->score.centi <= own->score.centi - game_.kind()->coach().scale.noticeable)
      rivals.push_back(*line);
  }
  rivals.resize(std::min(rivals.size(), kMostRivals));
  for (Line& rival : rivals) lengthen(rival, 0);
  return rivals;
}

// A line can stop short where the hash table gave a score, but reasons look some moves ahead.
void Advisor::lengthen(Line& line, std::uint64_t nodes) {
  constexpr int kPliesOfEstimate = 6;
  const int wanted = line.score.mate    ? 2 * std::abs(*line.score.mate)
                     : line.score.exact ? 2
                                        : kPliesOfEstimate;
  Position position = game_.position();
  for (const Move move : line.moves) position = game_.rules().after(position, move);
  while (std::ssize(line.moves) < wanted && !game_.rules().outcome(position).is_over()) {
    const Line more = search(position, {.limits = {.nodes = kLeastNodes + nodes / 16}}).best();
    for (const Move move : more.moves) position = game_.rules().after(position, move);
    line.moves.insert(line.moves.end(), more.moves.begin(), more.moves.end());
  }
}

coach::Explanation Advisor::explain(Line given, Line best, std::uint64_t nodes,
                                    const coach::Circumstances& circumstances) {
  const Move move = given.move();
  lengthen(given, nodes);
  if (move == best.move()) {
    best.moves = given.moves;
  } else {
    lengthen(best, nodes);
  }
  coach::Explanation explanation = coach::explain(game_, given, best, circumstances);
  const std::vector<Move> unlike = moves_unlike(game_, move);
  std::vector<Move> others = coach::by_temptation(game_);
  std::erase_if(others, [&](Move other) { return std::ranges::count(unlike, other) == 0; });
  if (others.empty() && game_.legal_moves().size() > 1) explanation.reasons = {coach::all_moves_alike(given)};
  // The less tempting moves are looked at only if the first few give no reason.
  const auto split = others.begin() + static_cast<std::ptrdiff_t>(std::min(others.size(), kMostRivals));
  for (const std::vector<Move>& tempting :
       {std::vector(others.begin(), split), std::vector(split, others.end())}) {
    if (tempting.empty() || !explanation.is_best()) break;
    explanation = coach::explain(game_, given, best, circumstances, rivals_of(move, tempting, nodes));
    if (!explanation.reasons.empty()) break;
  }
  const Position reached = game_.rules().after(game_.position(), move);
  explanation.is_theory = book::is_theory(game_.rules(), reached);
  explanation.opening = book::name_at(game_.rules(), reached);
  return explanation;
}

std::vector<Line> Advisor::values(const Report& book) {
  std::vector<Line> lines =
      search(game_.position(), {.lines = static_cast<int>(game_.legal_moves().size())}).lines;
  if (book.lines.empty()) return lines;
  for (Line& line : lines) line = beside_book(line, book);
  std::ranges::stable_sort(lines, std::greater(), [&](const Line& line) {
    return std::pair(line.score.centi, line.move() == book.best().move());
  });
  return lines;
}

}  // namespace cornerstone
