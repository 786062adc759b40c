#include <fmt/format.h>

#include <utility>

#include "core/notation.h"
#include "match/clients/client.h"
#include "match/clients/gtp_answer.h"
#include "match/clients/gtp_time.h"
#include "match/game_match.h"

namespace cornerstone::match {
namespace {

class GtpClient final : public Client {
 public:
  using Client::Client;

  void greet(const Rules& rules, Deadline deadline) override {
    demand("protocol_version", deadline);
    engine_name_ = ask("name", deadline).first_line;
    // Only engines that play several games know this command.
    if (ask("known_command set_game", deadline).first_line == "true")
      ask(fmt::format("set_game {}", rules.kind()->properties.gtp_name), deadline);
    demand("boardsize 8", deadline);
    ask("komi 0", deadline);
    tell_time_settings(deadline);
    if (const std::string warning = time().warning(); !warning.empty()) warn(warning);
  }

  void begin_game(const Game& /*opening*/, std::uint64_t /*seed*/, Deadline deadline) override {
    demand("clear_board", deadline);
    tell_time_settings(deadline);
    moves_told_ = 0;
  }

  void prepare(const Turn& turn) override {
    for (; moves_told_ < turn.game.moves().size(); ++moves_told_) {
      const Move move = turn.game.moves()[moves_told_];
      const std::string command =
          fmt::format("play {} {}", name_of(turn.game.position_before(moves_told_).turn), move_text(move));
      // Some engines need to be told of a pass, and others refuse it, having passed by themselves.
      if (move.is_pass()) {
        ask(command, turn.deadline);
      } else {
        demand(command, turn.deadline);
      }
    }
    const Side side = turn.game.position().turn;
    const std::string command = time().left_command(side, turn.clocks[index_of(side)]);
    if (!command.empty()) ask(command, turn.deadline);
  }

  Reply choose(const Turn& turn) override {
    std::string move = demand(fmt::format("genmove {}", name_of(turn.game.position().turn)), turn.deadline);
    ++moves_told_;
    if (same_ignoring_case(move, "resign")) return {};
    last_move_ = move;
    return {std::move(move)};
  }

  void synchronise(Deadline deadline) override { ask("protocol_version", deadline); }

 private:
  GtpAnswer ask(std::string_view command, Deadline deadline) {
    say(command, deadline);
    GtpAnswer answer = hear_gtp_answer(*this, deadline);
    const std::string move = std::exchange(last_move_, {});
    while (!move.empty() && answer.first_line == move && !command.starts_with("genmove")) {
      note_violation(Violation::extra_bestmove, "answered one genmove twice");
      answer = hear_gtp_answer(*this, deadline);
    }
    return answer;
  }

  std::string demand(std::string_view command, Deadline deadline) {
    GtpAnswer answer = ask(command, deadline);
    if (!answer.succeeded)
      throw Refusal(fmt::format("refused '{}' with {}", command, in_quotes(answer.first_line)));
    return std::move(answer.first_line);
  }

  GtpTime time() const { return {spec(), engine_name_}; }

  // The commands for time are optional, and Egaroucid has none.
  void tell_time_settings(Deadline deadline) {
    const std::string command = time().settings_command();
    if (command.empty() || ask(command, deadline).succeeded) return;
    warn("does not take time_settings, so it is held to a time that it cannot be told; limit it with arg=");
  }

  std::string engine_name_;
  std::string last_move_;  // if it was the last answer
  std::size_t moves_told_ = 0;
};

}  // namespace

std::unique_ptr<Client> make_gtp_client(const EngineSpec& spec, LineLogger logger) {
  return std::make_unique<GtpClient>(spec, std::move(logger));
}

}  // namespace cornerstone::match
