#include "match/check/check.h"

#include <fmt/format.h>

#include "base/stopwatch.h"
#include "match/check/examiner.h"
#include "match/check/positions.h"

namespace cornerstone::match {
namespace {

// For each side. One late answer may be the machine's fault, so it gets a second try.
void check_time(const Examiner& examiner, std::string_view name, const EngineSpec& spec,
                double limit_seconds) {
  examiner.check(name, spec, [&](Client& client) {
    for (const std::size_t plies : {10, 11}) {
      const Game game = ordinary_game(examiner.request().rules, plies);
      const auto seconds_taken = [&] {
        examiner.show(client, game, spec);
        const Stopwatch thinking;
        examiner.require_legal_move(client, game, spec);
        return thinking.seconds();
      };
      if (seconds_taken() <= limit_seconds) continue;
      const double seconds = seconds_taken();
      expect(seconds <= limit_seconds, fmt::format("took {:.0f} ms, where {:.0f} ms is the most",
                                                   1000 * seconds, 1000 * limit_seconds));
    }
  });
}

void check_time_limits(const Examiner& examiner) {
  constexpr int kUnreachableDepth = 60;
  EngineSpec spec = examiner.unlimited();
  if (spec.protocol == Protocol::nboard) {
    spec.depth = kUnreachableDepth;
  } else {
    spec.movetime_ms = spec.protocol == Protocol::gtp ? 1000 : 5;
    check_time(examiner, "movetime", spec, movetime_limit_seconds(spec));
    spec.movetime_ms.reset();
  }
  spec.clock = TimeControl{.seconds = spec.protocol == Protocol::uci ? 0.5 : 2};
  check_time(examiner, "clock", spec, spec.clock->seconds + static_cast<double>(spec.time_margin_ms) / 1000);
}

void check_quit(const Examiner& examiner) {
  examiner.check("quit", examiner.quick(), [&](Client& client) {
    const bool has_command = examiner.quick().protocol != Protocol::nboard;
    if (has_command) {
      client.say("quit", examiner.patience());
    } else {
      client.process().close_input();
    }
    const std::optional<Exit> exit =
        client.process().wait_for_exit(std::chrono::milliseconds(milliseconds_to_wait(examiner.patience())));
    expect(exit.has_value(), has_command ? "went on running" : "went on running after its input had ended");
    if (exit) expect(exit->code.has_value(), exit->text);
  });
}

}  // namespace

void check_engine(const CheckRequest& request, const OnChecked& on_checked) {
  require_expressible(request.engine, *request.rules, false);
  const Examiner examiner(request, on_checked);
  const Protocol protocol = request.engine.protocol;
  const auto check_protocol = protocol == Protocol::uci   ? check_uci
                              : protocol == Protocol::gtp ? check_gtp
                                                          : check_nboard;
  if (!check_protocol(examiner)) return;
  check_time_limits(examiner);
  check_rules(examiner);
  check_quit(examiner);
}

}  // namespace cornerstone::match
