#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/notation.h"
#include "match/clients/client.h"
#include "records/trees/vocabulary.h"
#include "records/writer.h"

namespace cornerstone::match {
namespace {

// The board says all that an engine needs, so the rules are left out.
records::Record plain_record(const Game& game) {
  Game plain(make_rules(game.kind()), game.start());
  for (const Move move : game.moves()) plain.play(move);
  return {std::move(plain)};
}

// NBoard tells a clock only inside a game's GGF, as the whole seconds that each side had at the start of it.
// The clock's last part denies the grace time that an engine may otherwise count on.
void add_clock(records::Record& record, double seconds_left) {
  const auto seconds = std::max<std::int64_t>(static_cast<std::int64_t>(seconds_left), 1);
  record.tags.set("TI", fmt::format("{}:{:02}//0:00", seconds / 60, seconds % 60));
  // 0:00 would mean no clock. So less than a second is one, of which the mover's last move has used a part.
  const std::size_t plies = record.game.moves().size();
  if (seconds_left >= 1 || plies < 2) return;
  record.comments.resize(plies);
  record.comments[plies - 2] = fmt::format("{}{:.3f}]", records::kTimeCommand, 1 - seconds_left);
}

std::string set_game_command(const Game& game, std::optional<double> seconds_left) {
  records::Record record = plain_record(game);
  if (seconds_left) add_clock(record, *seconds_left);
  return fmt::format("set game {}", trim(records::to_ggf(record)));
}

class NBoardClient final : public Client {
 public:
  using Client::Client;

  void greet(const Rules& rules, Deadline deadline) override {
    say("nboard 2", deadline);
    say(fmt::format("set depth {}", spec().depth.value_or(1)), deadline);
    // Engines such as NTest make their tables in the first search, which is start-up and not thinking time.
    const Game start(make_rules(rules.kind()));
    begin_game(start, 0, deadline);
    choose({start, {}, deadline});
    if (is_edax_ && spec().clock)
      warn("ignores the clock over NBoard, so only its depth limits it; GTP can time it");
  }

  void begin_game(const Game& opening, std::uint64_t /*seed*/, Deadline deadline) override {
    const std::optional<TimeControl>& clock = spec().clock;
    set_game(opening, clock ? std::optional(clock->seconds) : std::nullopt, deadline);
  }

  void prepare(const Turn& turn) override {
    // Edax would learn nothing from a new game but to clear its hash table.
    if (const auto& clock = turn.clocks[index_of(turn.game.position().turn)]; clock && !is_edax_) {
      return set_game(turn.game, clock->seconds(), turn.deadline);
    }
    for (; moves_told_ < turn.game.moves().size(); ++moves_told_) {
      const Move move = turn.game.moves()[moves_told_];
      say("move " + (move.is_pass() ? "PA" : to_upper(move_text(move))), turn.deadline);
    }
    // Input that is still waiting can cut a search short.
    synchronise(turn.deadline);
  }

  Reply choose(const Turn& turn) override {
    say("go", turn.deadline);
    std::string_view line = hear(turn.deadline);
    while (!line.starts_with(kMark)) line = hear(turn.deadline);
    // A move, an evaluation and a time, with slashes or spaces between.
    const std::string_view fields = trim(line.substr(kMark.size()));
    const std::vector<std::string_view> parts =
        split(fields, fields.find('/') != std::string_view::npos ? '/' : ' ');
    const std::optional<double> discs = parse_decimal(parts.size() > 1 ? trim(parts[1]) : "");
    Reply reply{std::string(trim(parts[0]))};
    if (discs) {
      reply.assessment = fmt::format("{:+.2f}", *discs);
      reply.score = std::llround(std::clamp<double>(100 * *discs, -kDecisiveScore, kDecisiveScore));
    }
    return reply;
  }

  void synchronise(Deadline deadline) override {
    say(fmt::format("ping {}", ++pings_), deadline);
    const std::string pong = fmt::format("pong {}", pings_);
    for (std::string_view line = hear(deadline); line != pong; line = hear(deadline)) {
      if (line.starts_with("set myname Edax")) is_edax_ = true;
      if (line.starts_with(kMark)) note_violation(Violation::extra_bestmove, "answered one go twice");
    }
  }

 private:
  static constexpr std::string_view kMark = "===";

  void set_game(const Game& game, std::optional<double> seconds_left, Deadline deadline) {
    say(set_game_command(game, seconds_left), deadline);
    moves_told_ = game.moves().size();
    synchronise(deadline);
  }

  std::size_t moves_told_ = 0;
  int pings_ = 0;
  bool is_edax_ = false;
};

}  // namespace

std::unique_ptr<Client> make_nboard_client(const EngineSpec& spec, LineLogger logger) {
  return std::make_unique<NBoardClient>(spec, std::move(logger));
}

}  // namespace cornerstone::match
