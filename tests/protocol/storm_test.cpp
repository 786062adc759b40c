// Seeded storms of commands through real pipes. The pauses only vary where a search is when a command comes.
#include <algorithm>
#include <array>
#include <thread>

#include "base/random.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

constexpr std::array kSearches = {"go",
                                  "go infinite",
                                  "go infinite level 2",
                                  "go depth 4",
                                  "go depth 100",
                                  "go depth 0",
                                  "go nodes 3000 play",
                                  "go level 1 play",
                                  "go level 3 play",
                                  "go movetime 0",
                                  "go movetime 2 play",
                                  "go movetime 900000000",
                                  "go wtime 50 btime -5 winc 1 binc 1",
                                  "go p1time 900000000 p2time 900000000 movestogo 2",
                                  "go ponder",
                                  "go ponder wtime 50 btime 50 play",
                                  "go ponder depth 100",
                                  "go depth 100 searchmoves b3d3 c3c4"};

constexpr std::array kSteering = {"stop", "ponderhit", "isready"};

constexpr std::array kOthers = {
    "undo", "status", "hint", "move hint", "perft 20", "ucinewgame", "game reversi", "game ugolki",
    "rules 12", "rules 9", "position startpos moves a1a1",
    // The Reversi solver, and an Ugolki race.
    "game reversi\nmove f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b4b5b3",
    "game reversi\nposition fen --XXXXX-X-OXOX-OXOOOXXOX-OXOXOXXOXXXOXXX--XOXOXX--XXOO---O-O-O-- X",
    "game ugolki\nposition fen 5www/5ww1/3wwww1/8/8/1bbbb3/1bb5/bbb5 w 60", "setoption name Threads value 1",
    "setoption name Threads value 2", "setoption name Hash value 1", "setoption name Hash value 2",
    "setoption name Clear Hash", "setoption name MultiPV value 3", "setoption name MultiPV value 1",
    "setoption name Skill value 3", "setoption name Skill value 6", "setoption name Ponder value true",
    "setoption name EvalFile value <empty>"};

class Storm {
 public:
  explicit Storm(std::uint64_t seed)
      : random_(seed),
        engine_({program(), "--game", seed % 2 == 0 ? "ugolki" : "reversi", "--option", "Hash=1", "--option",
                 seed % 4 < 2 ? "Threads=1" : "Threads=2"}) {}

  Process& engine() { return engine_; }
  int unanswered() const { return unanswered_; }

  void send_burst() {
    for (int left = 1 + random_.below(8); left > 0; --left) {
      const int kind = random_.below(10);
      const std::string command = kind < 4   ? random_.pick(kSearches)
                                  : kind < 7 ? random_.pick(kSteering)
                                             : random_.pick(kOthers);
      unanswered_ += kind < 4 ? 1 : 0;
      engine_.send_line(command);
      if (random_.chance(50)) std::this_thread::sleep_for(std::chrono::microseconds(random_.below(8000)));
    }
  }

  void count_answers(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) unanswered_ -= line.starts_with("bestmove ") ? 1 : 0;
  }

  void blow(int bursts) {
    while (bursts-- > 0) {
      send_burst();
      engine_.send("stop\nquery gameover\n");
      count_answers(engine_.read_until("response"));
      REQUIRE(unanswered_ == 0);
    }
  }

 private:
  Random random_;
  Process engine_;
  int unanswered_ = 0;
};

}  // namespace

TEST_CASE("In a storm every go gets one bestmove, by the time that a later stop has run") {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    INFO("seed " << seed);
    Storm storm(seed);
    storm.blow(50);
    storm.send_burst();
    storm.engine().send("stop\n");
    seed < 4 ? storm.engine().send("quit\n") : storm.engine().close_input();
    const Finished finished = storm.engine().wait();
    storm.count_answers(lines_of(finished.out));
    CHECK(storm.unanswered() == 0);
    CHECK(finished.exit_code == 0);
    CHECK(finished.err.empty());
  }
}

TEST_CASE("Closing the output ends a storm at any moment") {
  for (std::uint64_t seed = 100; seed < 124; ++seed) {
    INFO("seed " << seed);
    Storm storm(seed);
    storm.blow(2);
    storm.send_burst();
    if (seed % 3 == 0) storm.engine().close_input();
    storm.engine().close_output();
    const Finished finished = storm.engine().wait();
    CHECK(finished.exit_code == 0);
    CHECK(finished.err.empty());
  }
}

}  // namespace cornerstone::test
