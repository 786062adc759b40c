#include <fmt/format.h>

#include "core/notation.h"
#include "games/reversi/module.h"
#include "match/clients/client.h"
#include "records/writer.h"

namespace cornerstone::match {
namespace {

// NBoard tells a clock only inside a game's GGF, as what each side had at the start of it.
std::string set_game_command(const Game& game, const std::optional<TimeControl>& clock) {
  std::string ggf(trim(records::to_ggf({game})));
  if (clock) {
    const auto seconds = static_cast<std::int64_t>(clock->seconds);
    ggf.insert(ggf.find("BO["), fmt::format("TI[{}:{:02}]", seconds / 60, seconds % 60));
  }
  return "set game " + ggf;
}

class NBoardClient final : public Client {
 public:
  using Client::Client;

  void greet(const Rules& /*rules*/, Deadline deadline) override {
    say("nboard 2", deadline);
    say(fmt::format("set depth {}", spec().depth.value_or(1)), deadline);
    // Engines such as NTest make their tables in the first search, which is start-up and not thinking time.
    const Game start(make_rules(reversi::kKind));
    begin_game(start, 0, deadline);
    choose({start, {}, deadline});
  }

  void begin_game(const Game& opening, std::uint64_t /*seed*/, Deadline deadline) override {
    set_game(opening, spec().clock, deadline);
  }

  void prepare(const Turn& turn) override {
    if (const auto& clock = turn.clocks[index_of(turn.game.position().turn)]) {
      return set_game(turn.game, clock, turn.deadline);
    }
    for (; moves_told_ < turn.game.moves().size(); ++moves_told_) {
      const Move move = turn.game.moves()[moves_told_];
      say("move " + (move.is_pass() ? "PA" : to_upper(move_text(move))), turn.deadline);
    }
    // Input that is still waiting can cut a search short.
    synchronise(turn.deadline);
  }

  Reply choose(const Turn& turn) override {
    constexpr std::string_view kMark = "===";
    say("go", turn.deadline);
    std::string_view line = hear(turn.deadline);
    while (!line.starts_with(kMark)) line = hear(turn.deadline);
    // A move, an evaluation and a time, with slashes or spaces between.
    const std::string_view fields = trim(line.substr(kMark.size()));
    const std::vector<std::string_view> parts =
        split(fields, fields.find('/') != std::string_view::npos ? '/' : ' ');
    const std::optional<double> discs = parts.size() > 1 ? parse_decimal(trim(parts[1])) : std::nullopt;
    return {std::string(trim(parts[0])), discs ? fmt::format("{:+.2f}", *discs) : ""};
  }

 private:
  void set_game(const Game& game, const std::optional<TimeControl>& clock, Deadline deadline) {
    say(set_game_command(game, clock), deadline);
    moves_told_ = game.moves().size();
    synchronise(deadline);
  }

  void synchronise(Deadline deadline) {
    say(fmt::format("ping {}", ++pings_), deadline);
    const std::string pong = fmt::format("pong {}", pings_);
    while (hear(deadline) != pong) continue;
  }

  std::size_t moves_told_ = 0;
  int pings_ = 0;
};

}  // namespace

std::unique_ptr<Client> make_nboard_client(const EngineSpec& spec, Eavesdropper eavesdropper) {
  return std::make_unique<NBoardClient>(spec, std::move(eavesdropper));
}

}  // namespace cornerstone::match
