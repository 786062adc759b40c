#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/notation.h"
#include "match/clients/client.h"
#include "match/clients/uci_message.h"
#include "match/clients/uci_options.h"
#include "match/game_match.h"

namespace cornerstone::match {
namespace {

// The referee applies the move limit, so an engine can play without knowing of it.
std::string settings_but_limit(const Rules& rules) {
  const std::string_view no_limit = rules.kind()->match().no_move_limit;
  return no_limit.empty() ? rules.settings_text() : rules.with(split_words(no_limit))->settings_text();
}

// Throws a Refusal if an engine's settings differ in more than the move limit. One that states none is taken
// to play by the default rules.
bool agrees_in_full(const std::string& settings, const Rules& wanted) {
  RulesPtr heeded;
  try {
    heeded = make_rules(wanted.kind(), settings);
  } catch (const Error&) {
    throw Refusal(
        fmt::format("answered 'rules {}', which is not {}", printable(settings), name_of(wanted.kind())));
  }
  if (settings_but_limit(*heeded) != settings_but_limit(wanted)) {
    throw Refusal(fmt::format("plays by '{}', but the match's rules are '{}'", heeded->settings_text(),
                              wanted.settings_text()));
  }
  return heeded->settings_text() == wanted.settings_text();
}

std::optional<std::int64_t> score_in(const UciMessage& info) {
  if (const auto mate = info.number_after("mate")) return *mate > 0 ? kDecisiveScore : -kDecisiveScore;
  return info.number_after("cp");
}

std::string assessment_in(const UciMessage& info) {
  const std::optional<std::int64_t> mate = info.number_after("mate"), depth = info.number_after("depth");
  std::string text =
      mate ? fmt::format("{}M{:.0f}", *mate > 0 ? '+' : '-', std::abs(static_cast<double>(*mate)))
           : fmt::format("{:+.2f}", static_cast<double>(score_in(info).value_or(0)) / 100);
  return depth ? fmt::format("{}/{}", text, *depth) : text;
}

// A bound is no score. But it can show that the last score no longer holds, and then nothing may rest on
// that.
void take_info(const UciMessage& info, Reply& reply) {
  const std::optional<std::int64_t> score = score_in(info);
  if (!info.has("score") || !score || info.number_after("multipv").value_or(1) != 1) return;
  if (!info.has("lowerbound") && !info.has("upperbound")) {
    reply = {.assessment = assessment_in(info), .score = score, .info = info.text()};
  } else if (info.has("lowerbound") ? score > reply.score : score < reply.score) {
    reply.score.reset();
  }
}

// After unknown words, "bestmove" may be a word of a sentence.
bool gives_move(const UciMessage& message, const Game& game) {
  if (message.command() != "bestmove") return false;
  return message.starts_line() || std::ranges::any_of(game.legal_moves(), [&](Move move) {
           return same_ignoring_case(move_text(move), message.word_after("bestmove"));
         });
}

std::int64_t milliseconds(double seconds) { return std::llround(1000 * seconds); }

class UciClient final : public Client {
 public:
  using Client::Client;

  void greet(const Rules& rules, Deadline deadline) override {
    say("uci", deadline);
    for (UciMessage message(hear(deadline)); message.command() != "uciok";
         message = UciMessage(hear(deadline)))
      options_.note(message.text());
    if (spec().level && options_.find("Level") == nullptr)
      throw Refusal("has no levels; use depth, nodes or time");
    if (options_.find("UCI_Variant") != nullptr) {
      say(options_.command_to_set("UCI_Variant", name_of(rules.kind())), deadline);
    }
    const std::string settings = ask_rules("rules " + rules.settings_text(), deadline);
    const bool knows_limit = agrees_in_full(settings, rules);
    set_options(spec().options, deadline);
    require_no_error(deadline);
    if (!settings.empty() && ask_rules("rules", deadline) != settings) {
      throw Refusal("has an option that changes the game or its rules; use --game and --rules for that");
    }
    if (!knows_limit) warn("does not know the move limit, which the referee applies all the same");
  }

  UciOptions published_options() const override { return options_; }

  void set_options(const OptionValues& values, Deadline deadline) override {
    for (const auto& [name, value] : values) say(options_.command_to_set(name, value), deadline);
  }

  void begin_game(const Game& opening, std::uint64_t seed, Deadline deadline) override {
    tell_seed(seed, deadline);
    say("ucinewgame", deadline);
    require_no_error(deadline);
    position_ = opening.is_set_up() ? "position fen " + opening.rules().position_text(opening.start())
                                    : "position startpos";
    moves_told_ = 0;
  }

  Reply choose(const Turn& turn) override {
    for (; moves_told_ < turn.game.moves().size(); ++moves_told_) {
      position_.append(moves_told_ == 0 ? " moves " : " ").append(move_text(turn.game.moves()[moves_told_]));
    }
    say(position_, turn.deadline);
    say(go_command(turn), turn.deadline);
    Reply reply;
    while (true) {
      const std::string_view line = hear(turn.deadline);
      if (!error_code_in(line).empty()) throw Refusal("answered " + printable(line.substr(0, kQuotedBytes)));
      if (line.starts_with(kWarning)) warn("warns: " + printable(line.substr(kWarning.size(), kQuotedBytes)));
      const UciMessage message(line);
      if (message.command() == "info") take_info(message, reply);
      if (!gives_move(message, turn.game)) continue;
      reply.move = message.word_after("bestmove");
      return reply;
    }
  }

 private:
  static constexpr std::size_t kQuotedBytes = 300;
  static constexpr std::string_view kWarning = "info string warning: ";

  // The last line that starts so, of those that come before the engine is ready. Empty if there is none.
  std::string synchronise(std::string_view start, Deadline deadline) {
    say("isready", deadline);
    std::string found;
    for (std::string_view line = hear(deadline); UciMessage(line).command() != "readyok";
         line = hear(deadline)) {
      if (const std::string_view code = error_code_in(line);
          !code.empty() && code != name_of(ErrorCode::unknown_command)) {
        throw Refusal("answered " + printable(line.substr(0, kQuotedBytes)));
      }
      const std::string words = join(split_words(line.substr(0, kQuotedBytes)));
      if (words.starts_with(start)) found = words.substr(start.size());
    }
    return found;
  }

  void require_no_error(Deadline deadline) { synchronise("", deadline); }

  // Never 0, which engines often take to mean "from the clock".
  void tell_seed(std::uint64_t seed, Deadline deadline) {
    const UciOption* const option = options_.find("Seed");
    if (option == nullptr || option->type != "spin" || spec().seed() == 0) return;
    const auto least = static_cast<std::uint64_t>(std::max<std::int64_t>(option->min, 1));
    const auto most = std::max(static_cast<std::uint64_t>(option->max), least);
    say(fmt::format("setoption name {} value {}", option->name, least + seed % (most - least + 1)), deadline);
  }

  std::string ask_rules(std::string_view command, Deadline deadline) {
    say(command, deadline);
    return synchronise("rules ", deadline);
  }

  std::string go_command(const Turn& turn) const {
    std::string go = "go";
    if (spec().level) go += " level " + *spec().level;
    if (spec().depth) go += fmt::format(" depth {}", *spec().depth);
    if (spec().nodes) go += fmt::format(" nodes {}", *spec().nodes);
    if (spec().movetime_ms) go += fmt::format(" movetime {}", *spec().movetime_ms);
    if (const auto& own = turn.clocks[index_of(turn.game.position().turn)]) {
      // An opponent with no clock is shown with the same one, as engines expect both.
      const GameClock white = turn.clocks[index_of(Side::white)].value_or(*own);
      const GameClock black = turn.clocks[index_of(Side::black)].value_or(*own);
      go += fmt::format(" wtime {} btime {} winc {} binc {}",
                        std::max<std::int64_t>(milliseconds(white.seconds()), 1),
                        std::max<std::int64_t>(milliseconds(black.seconds()), 1),
                        milliseconds(white.increment()), milliseconds(black.increment()));
      if (own->moves_to_go() > 0) go += fmt::format(" movestogo {}", own->moves_to_go());
    }
    return go;
  }

  UciOptions options_;
  std::string position_;  // the command, extended as the game goes on
  std::size_t moves_told_ = 0;
};

}  // namespace

std::unique_ptr<Client> make_uci_client(const EngineSpec& spec, LineLogger logger) {
  return std::make_unique<UciClient>(spec, std::move(logger));
}

}  // namespace cornerstone::match
