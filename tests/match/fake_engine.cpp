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
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <ctime>
#include <fstream>
#include <iostream>
#include <thread>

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
    for (std::string line; std::getline(std::cin, line) && line != "quit"; std::cout.flush()) {
      const std::vector<std::string_view> words = split_words(line);
      if (words.empty()) continue;
      if (words[0] == "protocol_version") answer_ = &FakeEngine::answer_gtp;
      if (words[0] == "nboard") answer_ = &FakeEngine::answer_nboard;
      (this->*answer_)(words[0], Words(words).subspan(1));
    }
  }

 private:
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

  std::string choose() {
    if (--moves_to_fault_ == 0) {
      misbehave();
      if (fault_ == "illegal") return "a1a1";
      if (fault_ == "pass" || fault_ == "resign") return fault_;
    }
    return move_text(random_move(game_, random_));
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
      std::cout << "id name fake\noption name UCI_Variant type combo default ugolki var ugolki var reversi\n"
                   "option name Seed type spin default 1 min 0 max 1000000\n";
      if (fault_ == "tunable") {
        std::cout << "option name Aim type spin default 20 min 0 max 100\n"
                     "option name Drift type string default 0.5\n";
      }
      std::cout << "uciok\n";
    } else if (command == "isready") {
      std::cout << "readyok\n";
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
      game_ = Game(rules_, rest[0] == "fen" ? rules_->parse_position(text_spanning({rest.begin() + 1, moves}))
                                            : rules_->start());
      for (auto word = moves; word != rest.end() && ++word != rest.end();) game_.play_text(*word);
    } else if (command == "go") {
      const std::string move = choose();
      std::cout << "info depth 3 score cp " << score() << " nodes 77 pv " << move << "\r\nbestmove " << move
                << "\r\n";
    }
  }

  // Like gtp-rhino, it passes by itself and refuses to be told to.
  void answer_gtp(std::string_view command, Words rest) {
    std::string answer = "= ";
    if (fault_ == "edax") take_time_like_edax(command, rest);
    if (command == "name") answer += fault_;
    if (command.starts_with("time_") && fault_ == "egaroucid") answer = "? unknown command";
    if (command == "clear_board") game_ = Game(make_rules(reversi::kKind));
    if (command == "set_game" || (command == "play" && (rest[1] == "pass" || fault_ == "refuse"))) {
      answer = "? syntax error";
    } else if (command == "play") {
      game_.play_text(rest[1]);
    } else if (command == "genmove") {
      if (game_.must_pass()) game_.play(Move::pass());
      const std::string move = choose();
      if (move != "resign") game_.play_text(move);
      answer += to_upper(move);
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
    if (command == "go") std::cout << "status thinking\n=== " << to_upper(choose()) << "/-1.25/0.01\n";
  }

  std::string fault_;
  std::int64_t moves_to_fault_ = 1;
  std::string file_;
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
