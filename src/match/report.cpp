#include "match/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace cornerstone::match {
namespace {

std::string elo_text(const EloEstimate& estimate) {
  const double reach = (estimate.high - estimate.low) / 2;
  if (!std::isfinite(reach)) return fmt::format("{:+.1f} +/- inf", estimate.elo);
  return fmt::format("{:+.1f} +/- {:.1f}", estimate.elo, reach);
}

std::string strength_lines(const Totals& totals) {
  const double points = static_cast<double>(2 * totals.wins[0] + totals.draws) / 2;
  std::string text = fmt::format("score {:.1f}%\n", 100 * points / static_cast<double>(totals.games()));
  if (const std::optional<EloEstimate> estimate = estimate_elo(totals.pairs)) {
    text += fmt::format("pairs {} (worth 0, 0.5, 1, 1.5 and 2 points)\n", fmt::join(totals.pairs, " "));
    text +=
        fmt::format("elo {} (95%: {:+.1f} to {:+.1f})\n", elo_text(*estimate), estimate->low, estimate->high);
    text += fmt::format("los {:.1f}%\n", 100 * estimate->superiority);
  }
  return text;
}

std::string sprt_line(const Sprt& sprt, const Tally& tally) {
  const std::string_view verdict = tally.verdict() == Sprt::Verdict::h1   ? "H1 accepted"
                                   : tally.verdict() == Sprt::Verdict::h0 ? "H0 accepted"
                                                                          : "undecided";
  return fmt::format("sprt {} (H0: {} Elo, H1: {} Elo) llr {:+.2f} of +/- {:.2f}\n", verdict, sprt.elo0,
                     sprt.elo1, sprt.log_likelihood_ratio(tally.totals().pairs), Sprt::kBound);
}

double seconds_of(const Effort& effort) { return std::chrono::duration<double>(effort.cpu_time).count(); }

double milliseconds_per_move(const Effort& effort) {
  return 1000 * seconds_of(effort) / static_cast<double>(std::max<std::int64_t>(effort.moves, 1));
}

std::string effort_lines(const Effort& first, const Effort& second) {
  return fmt::format("moves {} {}\ncpu {:.2f} {:.2f} s\ncpu-per-move {:.3f} {:.3f} ms\n", first.moves,
                     second.moves, seconds_of(first), seconds_of(second), milliseconds_per_move(first),
                     milliseconds_per_move(second));
}

}  // namespace

std::string final_report(const Setup& setup, const Tally& tally) {
  const Totals& totals = tally.totals();
  std::string text = fmt::format("first {}\nsecond {}\ngame {} {}\ngames {}", setup.name(0), setup.name(1),
                                 name_of(setup.rules->kind()), setup.rules->settings_text(), totals.games());
  if (setup.shard.count > 1) text += fmt::format(" (shard {})", shard_text(setup.shard));
  text += "\nendings";
  for (const auto& [name, count] : totals.terminations) text += fmt::format(" {} {}", name, count);
  text += '\n' + effort_lines(totals.efforts[0], totals.efforts[1]);
  if (totals.games() > 0) text += strength_lines(totals);
  if (setup.sprt) text += sprt_line(*setup.sprt, tally);
  return text + fmt::format("forfeits {} {}\nresult {} {} {}\n", totals.forfeits[0], totals.forfeits[1],
                            totals.wins[0], totals.wins[1], totals.draws);
}

std::string running_score(const Setup& setup, const Tally& tally) {
  const Totals& totals = tally.totals();
  std::string text = fmt::format("+{} -{} ={}", totals.wins[0], totals.wins[1], totals.draws);
  if (setup.sprt) return text + fmt::format(", llr {:+.2f}", setup.sprt->log_likelihood_ratio(totals.pairs));
  if (const std::optional<EloEstimate> estimate = estimate_elo(totals.pairs))
    text += ", elo " + elo_text(*estimate);
  return text;
}

}  // namespace cornerstone::match
