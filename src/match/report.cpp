#include "match/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "match/standings.h"

namespace cornerstone::match {
namespace {

std::string elo_text(const EloEstimate& estimate) {
  if (std::isfinite(estimate.elo)) {
    return fmt::format("{:+.1f} +/- {:.1f}", estimate.elo, (estimate.high - estimate.low) / 2);
  }
  return estimate.elo > 0 ? fmt::format("{:+.1f} or more", estimate.low)
                          : fmt::format("{:+.1f} or less", estimate.high);
}

// Adding 0 turns a rounded -0.0 into 0.0.
std::string rating_text(const Rating& rating) {
  return fmt::format("{:+.1f} +/- {:.1f}", std::round(10 * rating.elo) / 10 + 0.0, rating.margin);
}

std::string strength_lines(const PairingTotals& totals) {
  std::string text =
      fmt::format("score {:.1f}%\n", 100 * totals.points() / static_cast<double>(totals.games()));
  if (const std::optional<EloEstimate> estimate = estimate_elo(totals.pairs)) {
    const std::string interval = std::isfinite(estimate->elo)
                                     ? fmt::format("95%: {:+.1f} to {:+.1f}", estimate->low, estimate->high)
                                     : "95% bound, after a clean sweep";
    text += fmt::format("pairs {} (worth 0, 0.5, 1, 1.5 and 2 points)\n", fmt::join(totals.pairs, " "));
    text += fmt::format("elo {} ({})\n", elo_text(*estimate), interval);
    text += fmt::format("los {:.1f}%\n", 100 * estimate->superiority);
  }
  if (const std::optional<Rating> rating = estimate_normalised_elo(totals.pairs)) {
    text += fmt::format("nelo {}\n", rating_text(*rating));
  }
  return text;
}

std::string_view verdict_text(const Tally& tally) {
  if (tally.setup().shard.count > 1) return "left to merge";  // a test takes all the pairs, in order
  if (tally.verdict() == Sprt::Verdict::h1) return "H1 accepted";
  return tally.verdict() == Sprt::Verdict::h0 ? "H0 accepted" : "undecided";
}

std::string sprt_line(const Sprt& sprt, const Tally& tally) {
  const std::string_view verdict = verdict_text(tally);
  const std::string bounds = sprt.alpha == sprt.beta
                                 ? fmt::format("+/- {:.2f}", sprt.upper_bound())
                                 : fmt::format("{:+.2f} to {:+.2f}", sprt.lower_bound(), sprt.upper_bound());
  const std::string_view unit = sprt.is_normalised ? "nElo" : "Elo";
  return fmt::format("sprt {} (H0: {} {}, H1: {} {}) llr {:+.2f} of {}\n", verdict, sprt.elo0, unit,
                     sprt.elo1, unit, sprt.log_likelihood_ratio(tally.pairings().front().pairs), bounds);
}

std::string usage_lines(const Tally& tally, const std::vector<int>& order) {
  std::string moves = "moves";
  std::string cpu = "cpu";
  std::string cpu_per_move = "cpu-per-move";
  for (const int engine : order) {
    const EngineTotals& totals = tally.engines()[engine];
    moves += fmt::format(" {}", totals.moves);
    cpu += fmt::format(" {:.2f}", totals.cpu_seconds());
    cpu_per_move += fmt::format(" {:.3f}", 1000 * totals.cpu_seconds() /
                                               static_cast<double>(std::max<std::int64_t>(totals.moves, 1)));
  }
  return fmt::format("{}\n{} s\n{} ms\n", moves, cpu, cpu_per_move);
}

std::string trouble_lines(const Tally& tally, const std::vector<int>& order) {
  std::string text;
  for (const std::string& warning : warnings_of(tally)) text += fmt::format("warning {}\n", warning);
  text += "forfeits";
  for (const int engine : order) text += fmt::format(" {}", tally.engines()[engine].forfeits);
  return text + '\n';
}

std::string match_report(const Tally& tally) {
  const Setup& setup = tally.setup();
  const PairingTotals& totals = tally.pairings().front();
  std::string text = fmt::format("first {}\nsecond {}\n", setup.name(0), setup.name(1));
  text += games_lines(tally) + usage_lines(tally, {0, 1});
  if (totals.games() > 0) text += strength_lines(totals);
  if (setup.sprt) text += sprt_line(*setup.sprt, tally);
  text += trouble_lines(tally, {0, 1});
  return text + fmt::format("result {} {} {}\n", totals.wins, totals.losses, totals.draws);
}

std::string rank_lines(const Tally& tally, const Standings& standings) {
  std::string text;
  int rank = 0;
  for (const auto& [engine, rating] : standings.best_first) {
    if (!rating) return "note there are no ratings until the games link every engine to every other\n";
    const EngineTotals& totals = tally.engines()[engine];
    text += fmt::format("rank {} {} elo {} games {} score {:.1f}%\n", ++rank, tally.setup().name(engine),
                        rating_text(*rating), totals.games(), 100 * totals.score());
  }
  if (standings.has_virtual_draws) {
    text += "note each clean sweep is rated with one more game, drawn, so that the ratings are finite\n";
  }
  return text;
}

// What the row's engine did against the column's, by their places in `order`.
using CrossTable = std::vector<std::vector<PairingTotals>>;

CrossTable cross_table_of(const Tally& tally, const std::vector<int>& order) {
  std::vector<std::size_t> place(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) place[order[i]] = i;
  CrossTable table(order.size(), std::vector<PairingTotals>(order.size()));
  for (std::size_t i = 0; i < tally.pairings().size(); ++i) {
    const auto [first, second] = tally.schedule().pairings()[i];
    table[place[first]][place[second]] = tally.pairings()[i];
    table[place[second]][place[first]] = tally.pairings()[i].reversed();
  }
  return table;
}

std::string cross_lines(const Setup& setup, const CrossTable& table, const std::vector<int>& order) {
  const std::size_t label_width = fmt::formatted_size("{}", table.size());
  const std::size_t width = std::max(fmt::formatted_size("{}.0", setup.games), label_width);
  std::string text = fmt::format("cross {:>{}}", '#', label_width);
  for (std::size_t column = 1; column <= table.size(); ++column)
    text += fmt::format("  {:>{}}", column, width);
  for (std::size_t row = 0; row < table.size(); ++row) {
    text += fmt::format("\ncross {:>{}}", row + 1, label_width);
    for (const PairingTotals& cell : table[row]) {
      text += fmt::format("  {:>{}}", cell.games() == 0 ? "-" : fmt::format("{:.1f}", cell.points()), width);
    }
    text += "  " + setup.name(order[row]);
  }
  return text + '\n';
}

std::string pairing_lines(const CrossTable& table) {
  std::string text;
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (std::size_t column = row + 1; column < table.size(); ++column) {
      const PairingTotals& cell = table[row][column];
      if (cell.games() == 0) continue;
      text += fmt::format("pairing {} {} result {} {} {}", row + 1, column + 1, cell.wins, cell.losses,
                          cell.draws);
      if (const std::optional<EloEstimate> estimate = estimate_elo(cell.pairs))
        text += " elo " + elo_text(*estimate);
      text += '\n';
    }
  }
  return text;
}

std::string tournament_report(const Tally& tally) {
  const Standings standings = standings_of(tally);
  std::vector<int> order;
  for (const Standing& standing : standings.best_first) order.push_back(standing.engine);
  const CrossTable table = cross_table_of(tally, order);
  return fmt::format("tournament {}\n", tally.setup().kind()) + games_lines(tally) +
         rank_lines(tally, standings) + cross_lines(tally.setup(), table, order) + pairing_lines(table) +
         usage_lines(tally, order) + trouble_lines(tally, order);
}

}  // namespace

std::string final_report(const Tally& tally) {
  return tally.setup().is_tournament() ? tournament_report(tally) : match_report(tally);
}

std::string games_lines(const Tally& tally) {
  const Setup& setup = tally.setup();
  std::string text = fmt::format("game {} {}\ngames {}", name_of(setup.rules->kind()),
                                 setup.rules->settings_text(), tally.games());
  if (setup.shard.count > 1) text += fmt::format(" (shard {})", shard_text(setup.shard));
  if (!tally.is_complete()) text += " (unfinished)";
  text += "\nendings";
  for (const auto& [name, count] : tally.terminations()) text += fmt::format(" {} {}", name, count);
  return text + '\n';
}

std::string running_score(const Tally& tally) {
  const Setup& setup = tally.setup();
  if (setup.is_tournament()) {
    const auto leader = std::ranges::max_element(tally.engines(), {}, &EngineTotals::score);
    return fmt::format("best score {:.1f}%, by engine {}", 100 * leader->score(),
                       leader - tally.engines().begin() + 1);
  }
  const PairingTotals& totals = tally.pairings().front();
  std::string text = fmt::format("+{} -{} ={}", totals.wins, totals.losses, totals.draws);
  if (setup.sprt) return text + fmt::format(", llr {:+.2f}", setup.sprt->log_likelihood_ratio(totals.pairs));
  if (const std::optional<EloEstimate> estimate = estimate_elo(totals.pairs))
    text += ", elo " + elo_text(*estimate);
  return text;
}

}  // namespace cornerstone::match
