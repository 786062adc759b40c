#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/notation.h"
#include "core/rule_setting.h"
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

// Those that an engine has unless it is told otherwise, with or without a match's usual move limit.
bool is_default(const Rules& rules) {
  const std::string text = rules.settings_text();
  return text == make_rules(rules.kind())->settings_text() ||
         text == default_match_rules(rules.kind())->settings_text();
}

std::string value_for(const UciOption& option, const RuleSetting& setting, const Rules& rules) {
  if (option.type == "check") return setting.field.get(rules) != 0 ? "true" : "false";
  return option.type == "spin" ? std::to_string(setting.field.get(rules)) : setting.value_in(rules);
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

bool is_legal_in(const Game& game, std::string_view text) {
  return !text.empty() && illegality_of_line(game, {text}).empty();
}

// After unknown words, "bestmove" may be a word of a sentence.
bool gives_move(const UciMessage& message, const Game& game) {
  return message.command() == "bestmove" &&
         (message.starts_line() || is_legal_in(game, message.word_after("bestmove")));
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
    const bool knows_limit =
        is_default(rules) ? set_rule_options(rules, deadline) : tell_rules(rules, deadline);
    if (!knows_limit) warn("does not know the move limit, which the referee applies all the same");
  }

  UciOptions published_options() const override { return options_; }

  void set_options(const OptionValues& values, Deadline deadline) override {
    for (const auto& [name, value] : values) say(options_.command_to_set(name, value), deadline);
  }

  void begin_game(const Game& opening, std::uint64_t seed, Deadline deadline) override {
    tell_seed(seed, deadline);
    say("ucinewgame", deadline);
    synchronise(deadline);
    position_ = opening.is_set_up() ? "position fen " + opening.rules().position_text(opening.start())
                                    : "position startpos";
    moves_told_ = 0;
    lines_of_turn_ = 0;
  }

  Reply choose(const Turn& turn) override {
    for (; moves_told_ < turn.game.moves().size(); ++moves_told_) {
      position_.append(moves_told_ == 0 ? " moves " : " ").append(move_text(turn.game.moves()[moves_told_]));
    }
    forget_said(std::exchange(lines_of_turn_, 3));  // a position stands for all before it
    // Any move that comes before `readyok` belongs to an earlier search.
    const std::string go = go_command(turn);
    say({"isready", position_, go}, turn.deadline);
    Reply reply;
    bool is_ready = false;
    Deadline deadline = turn.deadline;
    while (true) {
      const std::optional<std::string_view> line = hear_unless_answered(reply, deadline);
      if (!line) return reply;
      const UciMessage message(*line);
      if (message.command() == "readyok") is_ready = true;
      if (message.command() == "info" && is_ready) {
        inspect_info(message, turn.game);
        if (!reply.move) take_info(message, reply);
      }
      if (!gives_move(message, turn.game)) continue;
      if (!is_ready || reply.move) note_extra_move();
      if (!is_ready) continue;
      reply.move = message.word_after("bestmove");
      const bool may_be_stale = !answers_.insert(*reply.move).second || has_answered_twice_;
      if (!may_be_stale || is_legal_in(turn.game, *reply.move)) return reply;
      // An illegal move may be a late copy of any earlier answer. Then the real one is still to come.
      const auto now = std::chrono::steady_clock::now();
      deadline = std::min(now + (turn.deadline - now) / 2, deadline_in(1 + movetime_limit_seconds(spec())));
    }
  }

  void synchronise(Deadline deadline) override { last_line_before_ready("", deadline); }

 private:
  static constexpr std::size_t kQuotedBytes = 300;
  static constexpr std::string_view kWarning = "info string warning: ";

  // These two set the engine's own options as well, and return whether it knows the move limit.
  bool set_rule_options(const Rules& rules, Deadline deadline) {
    const RulesPtr assumed = make_rules(rules.kind());
    bool knows_all = true;
    for (const RuleSetting& setting : rules.kind()->settings()) {
      const UciOption* const option = options_.find(setting.option);
      if (option == nullptr) {
        knows_all &= setting.field.get(rules) == setting.field.get(*assumed);
        continue;
      }
      const std::string value = value_for(*option, setting, rules);
      if (!same_ignoring_case(spec().option(option->name).value_or(value), value)) refuse_rule_option();
      say(options_.command_to_set(option->name, value), deadline);
    }
    if (find_game(spec().option("UCI_Variant").value_or(std::string(name_of(rules.kind())))) != rules.kind())
      refuse_rule_option();
    set_options(spec().options, deadline);
    synchronise(deadline);
    return knows_all;
  }

  bool tell_rules(const Rules& rules, Deadline deadline) {
    const std::string settings = ask_rules("rules " + rules.settings_text(), deadline);
    const bool knows_limit = agrees_in_full(settings, rules);
    set_options(spec().options, deadline);
    synchronise(deadline);
    if (!settings.empty() && ask_rules("rules", deadline) != settings) refuse_rule_option();
    return knows_limit;
  }

  [[noreturn]] static void refuse_rule_option() {
    throw Refusal("has an option that changes the game or its rules; use --game and --rules for that");
  }

  // Empty if the deadline passes and the reply has a move already.
  std::optional<std::string_view> hear_unless_answered(const Reply& reply, Deadline deadline) {
    std::string_view line;
    try {
      line = hear(deadline);
    } catch (const NoResponse&) {
      if (reply.move) return std::nullopt;
      throw;
    }
    if (!error_code_in(line).empty()) throw Refusal("answered " + printable(line.substr(0, kQuotedBytes)));
    if (line.starts_with(kWarning)) warn("warns: " + printable(line.substr(kWarning.size(), kQuotedBytes)));
    return line;
  }

  void inspect_info(const UciMessage& info, const Game& game) {
    const auto note = [&](Violation violation, const std::string& why) {
      if (why.empty()) return;
      note_violation(violation,
                     fmt::format("sent '{}': {}", printable(info.text().substr(0, kQuotedBytes)), why));
    };
    // Free text may have the word "info" in it.
    if (info.starts_line()) note(Violation::malformed_info, info.malformation());
    note(Violation::illegal_pv, illegality_of_line(game, info.principal_variation()));
  }

  void note_extra_move() {
    has_answered_twice_ = true;
    note_violation(Violation::extra_bestmove, "sent a second bestmove for one go");
  }

  // The last line that starts so, of those that come before the engine is ready. Empty if there is none.
  std::string last_line_before_ready(std::string_view start, Deadline deadline) {
    say("isready", deadline);
    std::string found;
    for (std::string_view line = hear(deadline); UciMessage(line).command() != "readyok";
         line = hear(deadline)) {
      if (const std::string_view code = error_code_in(line);
          !code.empty() && code != name_of(ErrorCode::unknown_command)) {
        throw Refusal("answered " + printable(line.substr(0, kQuotedBytes)));
      }
      const std::string words = join(split_words(line.substr(0, kQuotedBytes)));
      if (words.starts_with("bestmove ")) note_extra_move();
      if (words.starts_with(start)) found = words.substr(start.size());
    }
    return found;
  }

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
    return last_line_before_ready("rules ", deadline);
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
  std::size_t lines_of_turn_ = 0;
  std::set<std::string> answers_;
  bool has_answered_twice_ = false;
};

}  // namespace

std::unique_ptr<Client> make_uci_client(const EngineSpec& spec, LineLogger logger) {
  return std::make_unique<UciClient>(spec, std::move(logger));
}

}  // namespace cornerstone::match
