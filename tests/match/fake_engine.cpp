// An engine that plays at random over UCI, GTP or NBoard, and misbehaves on request:
//
//   fake_engine [FAULT [N [FILE]]]
//
// The fault strikes when it is asked for its Nth move (default 1), or as it starts if N is 0.
// These words in its place are habits, and hold throughout:
//
//   score N    it scores every position as N
//   tunable    it has options, and gives up sooner the further they are from Aim 70 and Drift -0.25
//   edax       it has the ways of Edax 4.6, and writes its level and its time for a move to FILE
//   egaroucid  its GTP has no commands for time
//
// match_check_test.cpp lists more habits, each of which breaks the protocol or the rules in one way.
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <ctime>
#include <fstream>
#include <iostream>
#include <thread>
#include <utility>

#include "core/notation.h"
#include "records/reader.h"
#include "support/games.h"

namespace cornerstone::test {
namespace {

[[noreturn]] void sleep_for_ever() {
  while (true) pause();
}

void burn_cpu(double seconds) {
  const std::clock_t end = std::clock() + static_cast<std::clock_t>(seconds * CLOCKS_PER_SEC);
  while (std::clock() < end) continue;
}

// 32 MiB each of lines, of one line and of stderr. Its last words are the most memory that its parent has
// held.
[[noreturn]] void flood_and_report() {
  const std::string line = "info string " + std::string(1 << 10, 'x') + '\n', piece(1 << 10, 'x');
  for (int i = 0; i < 1 << 15; ++i) std::cout << line;
  for (int i = 0; i < 1 << 15; ++i) std::cout << piece;
  for (int i = 0; i < 1 << 15; ++i) std::cerr << piece;
  std::ifstream status("/proc/" + std::to_string(getppid()) + "/status");
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> word) std::cerr << "\npeak " << word << " kB\n";
  }
  _exit(1);
}

// Both keep a named pipe open for as long as they live.
[[noreturn]] void hang_with_a_child(const std::string& pipe) {
  std::signal(SIGTERM, SIG_IGN);
  std::ofstream held(pipe);
  if (fork() == 0) held << "started" << std::endl;
  sleep_for_ever();
}

// Stops its parent for longer than the tests' limits, as Ctrl-Z and `fg` would. The file makes it happen
// once.
void pause_the_runner(const std::string& mark) {
  if (std::ifstream(mark) || !std::ofstream(mark)) return;
  kill(getppid(), SIGSTOP);
  std::this_thread::sleep_for(std::chrono::milliseconds(1500));
  kill(getppid(), SIGCONT);
  sleep_for_ever();
}

class FakeEngine {
 public:
  explicit FakeEngine(std::vector<std::string> arguments) {
    std::erase(arguments, "--batch");
    arguments.resize(3);
    fault_ = arguments[0];
    moves_to_fault_ = parse_integer(arguments[1]).value_or(1);
    if (fault_ == "score") score_ = moves_to_fault_;
    file_ = arguments[2];
  }

  void run() {
    if (moves_to_fault_ == 0) misbehave();
    for (std::string line; std::getline(std::cin, line) && (line != "quit" || has("immortal"));
         std::cout.flush()) {
      const std::vector<std::string_view> words = split_words(line);
      if (words.empty()) continue;
      if (words[0] == "protocol_version") answer_ = &FakeEngine::answer_gtp;
      if (words[0] == "nboard") answer_ = &FakeEngine::answer_nboard;
      (this->*answer_)(words[0], Words(words).subspan(1));
    }
  }

 private:
  bool has(std::string_view habit) const { return fault_ == habit; }

  void misbehave() const {
    if (fault_ == "exit") std::cerr << "no weights here\n", _exit(3);
    if (fault_ == "abort") std::raise(SIGUSR1);
    if (fault_ == "hang") sleep_for_ever();
    if (fault_ == "slow") std::this_thread::sleep_for(std::chrono::milliseconds(200));
    if (fault_ == "burn") burn_cpu(0.2);
    if (fault_ == "flood") flood_and_report();
    if (fault_ == "family") hang_with_a_child(file_);
    if (fault_ == "pause") pause_the_runner(file_);
    if (fault_ == "error") std::cout << "error bad-position: it makes no sense\n";
    while (fault_ == "babble") std::cout << "info string still here\n";
  }

  std::string choose(Words only_moves = {}) {
    if (--moves_to_fault_ == 0) {
      misbehave();
      if (fault_ == "illegal") return "a1a1";
      if (fault_ == "pass" || fault_ == "resign") return fault_;
    }
    if (has("late")) std::this_thread::sleep_for(std::chrono::milliseconds(60));
    if (has("chatty")) std::cerr << "thinking\n";
    std::vector<Move> moves = own_moves();
    const auto is_unlisted = [&](Move move) { return std::ranges::count(only_moves, move_text(move)) == 0; };
    if (!std::ranges::all_of(moves, is_unlisted)) std::erase_if(moves, is_unlisted);
    return move_text(random_.pick(moves));
  }

  std::vector<Move> own_moves() const {
    const RulesPtr rules = has("no-deadline") ? rules_->with(split_words("40off")) : game_.shared_rules();
    std::vector<Move> moves = rules->legal_moves(game_.position());
    if (has("short-chains")) std::erase_if(moves, [&](Move move) { return path_of(move).size() > 3; });
    return moves;
  }

  std::vector<Square> path_of(Move move) const { return game_.rules().path(game_.position(), move); }

  void take_move(std::string_view word) {
    if (has("no-pass") && is_pass_text(word)) return;
    if (!has("short-flips")) return game_.play_text(word);
    const Move move = game_.parse_move(word);
    Position after = game_.rules().after(game_.position(), move);
    for (const Square square : path_of(move)) {
      if (std::abs(square % 8 - move.to % 8) < 5 && std::abs(square / 8 - move.to / 8) < 5) continue;
      after.mover ^= bit(square);
      after.waiting ^= bit(square);
    }
    game_ = Game(game_.shared_rules(), after);
  }

  void search(Words words) {
    const std::string move = choose(Words(std::ranges::find(words, "searchmoves"), words.end()));
    const auto is_limited_by = [&](std::string_view key) { return std::ranges::count(words, key) != 0; };
    const bool is_slow = has("white-clock") && is_limited_by("wtime") && words[1].size() > 4;
    if (is_slow) std::this_thread::sleep_for(std::chrono::milliseconds(600));
    std::cout << "info depth " << (words.size() == 2 && words[0] == "depth" && !has("deep") ? words[1] : "3")
              << " score " << (has("bad-info") ? "" : "cp ") << score() << " nodes "
              << (has("greedy") ? 1'000'000 : 77) << " pv " << move << (has("bad-pv") ? " " + move : "")
              << "\r\n";
    held_answer_ = "bestmove " + move + "\r\n";
    if (has("twice")) held_answer_ += held_answer_;
    if (!is_limited_by("infinite") || has("impatient")) std::cout << std::exchange(held_answer_, {});
    if (has("echo") || has("far-echo")) next_late_answer_ = "bestmove " + move + '\n';
    if (has("echo")) late_answer_ = next_late_answer_;
  }

  std::int64_t score() {
    if (fault_ != "tunable") return score_;
    const double error = std::abs(aim_ - 70) / 100 + std::abs(drift_ + 0.25) / 2;
    return random_.fraction() < 0.05 + error / 4 ? -1000 : 0;
  }

  // Edax reads only the main time, and `time_left` sets its level.
  void take_time_like_edax(std::string_view command, Words rest) {
    if (command == "time_settings")
      edax_move_ms_ = std::max<std::int64_t>(1000 * parse_integer(rest[0]).value_or(0), 100);
    if (command == "time_left") edax_level_ = "60";
    if (command == "genmove") std::ofstream(file_) << "level " << edax_level_ << " ms " << edax_move_ms_;
  }

  // Edax keeps the old game if the new one has a property with a long name.
  bool can_parse(std::string_view ggf) const {
    const auto has_long_name = [](std::string_view property) {
      const std::size_t name_length = property.find('[');
      return name_length != std::string_view::npos && name_length > 3 && !property.starts_with("(;");
    };
    return fault_ != "edax" || std::ranges::none_of(split(ggf, ']'), has_long_name);
  }

  void answer_uci(std::string_view command, Words rest) {
    if (command == "uci") {
      if (!has("nameless")) std::cout << "id name fake\n";
      std::cout << "option name UCI_Variant type combo default ugolki var ugolki var reversi\n"
                   "option name Seed type spin default 1 min 0 max 1000000\n";
      if (!has("default-rules")) std::cout << "option name Move Limit type spin default 0 min 0 max 1000\n";
      if (has("bad-option")) std::cout << "option name Hash type spin default 0 min 1 max 9\n";
      if (fault_ == "tunable") {
        std::cout << "option name Aim type spin default 20 min 0 max 100\n"
                     "option name Drift type string default 0.5\n";
      }
      std::cout << "uciok\n";
    } else if (command == "isready") {
      if (held_answer_.empty() || !has("busy")) std::cout << "readyok\n";
    } else if (command == "stop") {
      if (!has("deaf")) std::cout << (has("eager") && held_answer_.empty() ? "bestmove a1\n" : held_answer_);
      held_answer_.clear();
    } else if (command == "setoption" && rest[1] == "Move") {
      rules_ = rules_->with(split_words(rest[4] == "0" ? "limit off" : "limit " + std::string(rest[4])));
    } else if (command == "setoption" && rest[1] == "Seed") {
      random_ = Random(static_cast<std::uint64_t>(parse_integer(rest[3]).value_or(0)));
    } else if (command == "setoption" && rest[1] == "Aim") {
      aim_ = parse_decimal(rest[3]).value_or(0);
    } else if (command == "setoption" && rest[1] == "Drift") {
      drift_ = parse_decimal(rest[3]).value_or(0);
    } else if (command == "setoption") {
      rules_ = make_rules(parse_game_kind(rest[3]));
    } else if (command == "rules" && fault_ != "no-rules") {
      if (fault_ != "default-rules") rules_ = rules_->with(rest);
      std::cout << "rules " << rules_->settings_text() << '\n';
    } else if (command == "position") {
      const auto moves = std::ranges::find(rest, "moves");
      game_ = Game(rules_, rest[0] == "fen" && !has("no-fen")
                               ? rules_->parse_position(text_spanning({rest.begin() + 1, moves}))
                               : rules_->start());
      for (auto word = moves; word != rest.end() && ++word != rest.end();) take_move(*word);
    } else if (command == "go") {
      std::cout << std::exchange(late_answer_, next_late_answer_);
      search(rest);
    } else if (has("strict") && command != "ucinewgame") {
      _exit(4);
    }
  }

  // Like gtp-rhino, it passes by itself and refuses to be told to.
  void answer_gtp(std::string_view command, Words rest) {
    std::string answer = "= ";
    if (fault_ == "edax") take_time_like_edax(command, rest);
    if (is_digit(command.front()) && !has("no-ids")) answer = "=" + std::string(command);
    if (command == "protocol_version") answer += "2";
    if (command == "known_command") answer += rest[0] == "genmove" ? "true" : "false";
    if (command == "no_such_command") answer = "? unknown command";
    if (command == "set_game") _exit(4);
    if (command == "name") answer += fault_;
    if (command.starts_with("time_") && fault_ == "egaroucid") answer = "? unknown command";
    if (command == "clear_board") game_ = Game(make_rules(reversi::kKind));
    if (command == "play" && (rest[1] == "pass" || fault_ == "refuse")) {
      answer = "? syntax error";
    } else if (command == "play") {
      if (game_.must_pass()) game_.play(Move::pass());
      try {
        take_move(rest[1]);
      } catch (const IllegalMove&) {
        if (!has("lenient")) answer = "? illegal move";
      }
    } else if (command == "genmove") {
      if (game_.must_pass()) game_.play(Move::pass());
      const std::string move = choose();
      if (move != "resign") game_.play_text(move);
      answer += to_upper(move);
      if (has("twice")) answer += "\n\n" + answer;
    }
    std::cout << answer << "\n\n";
  }

  void answer_nboard(std::string_view command, Words rest) {
    if (command == "set" && rest[0] == "game" && can_parse(text_spanning(rest.subspan(1)))) {
      game_ = records::parse_record(text_spanning(rest.subspan(1))).game;
    }
    if (command == "set" && rest[0] == "depth" && fault_ == "edax") std::cout << "set myname Edax1\n";
    if (command == "move") game_.play(game_.parse_move(rest[0]));
    if (command == "ping") std::cout << "pong " << rest[0] << '\n';
    if (command == "hint") std::cout << "search " << (has("bad-pv") ? "D4" : choose()) << " 0 0 1\n";
    if (command != "go") return;
    const std::string move = to_upper(choose());
    for (int times = has("twice") ? 2 : 1; times > 0; --times)
      std::cout << "status thinking\n=== " << move << "/-1.25/0.01\n";
    if (has("plays-on")) game_.play_text(move);
  }

  std::string fault_;
  std::int64_t moves_to_fault_ = 1;
  std::string file_;
  std::string held_answer_;
  std::string late_answer_;       // comes again at the next `go`
  std::string next_late_answer_;  // and this at the one after
  std::int64_t score_ = -125;
  double aim_ = 20;
  double drift_ = 0.5;
  std::string edax_level_ = "own";
  std::int64_t edax_move_ms_ = 0;
  void (FakeEngine::*answer_)(std::string_view, Words) = &FakeEngine::answer_uci;
  RulesPtr rules_ = make_rules(ugolki::kKind);
  Game game_{rules_};
  Random random_{1};
};

}  // namespace
}  // namespace cornerstone::test

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  cornerstone::test::FakeEngine({argv + 1, argv + argc}).run();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
