// The C interface: how an engine starts, ends and is destroyed, and what it does with bad input.
#include <sys/stat.h>
#include <unistd.h>

#include <deque>
#include <fstream>
#include <thread>

#include "library/cornerstone.h"
#include "support/catch.h"
#include "support/memory.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/sanitizers.h"
#include "support/skip.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

class Hosted {
 public:
  explicit Hosted(std::vector<const char*> flags = {}) {
    flags.push_back(nullptr);
    engine = cornerstone_create(flags.data());
  }
  ~Hosted() { cornerstone_destroy(engine); }
  Hosted(const Hosted&) = delete;
  Hosted& operator=(const Hosted&) = delete;

  // The first reply that starts so, or "ended".
  std::string ask(const std::string& lines, std::string_view start) const {
    cornerstone_send(engine, lines.c_str());
    const char* line = nullptr;
    while (cornerstone_receive(engine, &line, -1) == CORNERSTONE_OK) {
      if (std::string_view(line).starts_with(start)) return line;
    }
    return "ended";
  }

  std::string all_replies_to(const std::string& lines) const {
    cornerstone_send(engine, lines.c_str());
    cornerstone_send(engine, nullptr);
    std::string replies;
    for (const char* line = nullptr; cornerstone_receive(engine, &line, -1) == CORNERSTONE_OK;)
      replies.append(line).append("\n");
    return replies;
  }

  cornerstone_engine* engine;
};

}  // namespace

TEST_CASE("The library answers as the program does, in every dialect") {
  for (const std::string commands :
       {"uci\nboard\ngo depth 5\nisready\nstop\nhint nodes 900\nnonsense\nstate\n",
        "1 list_games\n2 genmove black\n3 quit\n4 name\n", "xboard\nsd 3\nb3d3\nping 1\n"}) {
    CHECK(Hosted({"--batch", "--level=medium", "--option", "Hash=1"}).all_replies_to(commands) ==
          run_cornerstone({"--batch", "--level=medium", "--option", "Hash=1"}, commands).out);
  }
}

TEST_CASE("A bad line gets the usual error, and the game is kept") {
  const Hosted hosted({"--no-files"});
  CHECK(hosted.ask("move b3d3\nmove \xff\x1b", "error").starts_with("error illegal-move: '\\xff\\x1b'"));
  CHECK(hosted.ask(repeated("x", 2 << 20), "error").starts_with("error too-long"));
  CHECK(hosted.ask("save game.pgn", "error").starts_with("error bad-file"));
  CHECK(hosted.ask("history", "history") == "history b3d3");
}

TEST_CASE("quit and a refused flag end the engine, and not the process") {
  const Hosted hosted;
  const char* line = "";
  CHECK(cornerstone_receive(hosted.engine, &line, 1) == CORNERSTONE_TIMEOUT);
  CHECK(line == nullptr);
  CHECK(hosted.ask("quit\nisready", "readyok") == "ended");
  CHECK(cornerstone_send(hosted.engine, "isready") == CORNERSTONE_ENDED);
  CHECK(Hosted({"--game"}).all_replies_to("isready") == "error bad-argument: '--game' needs a value\n");
  CHECK(Hosted({"--skill=7"}).all_replies_to("isready") ==
        "error bad-argument: --skill: it needs a whole number from 1 to 6, not '7'\n");
  CHECK(cornerstone_send(nullptr, "isready") == CORNERSTONE_FAILED);
  CHECK(cornerstone_receive(hosted.engine, nullptr, 0) == CORNERSTONE_FAILED);
}

TEST_CASE("Destroying an engine ends any work, however long") {
  for (const char* work : {"go infinite", "go depth 100", "hint depth 100", "perft 20"}) {
    for (const char* flag : {"--no-files", "--batch"}) {
      const Hosted hosted({flag});
      CHECK(hosted.ask(std::string("fen\n") + work + "\n" + work, "fen").starts_with("fen 5bbb"));
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
  }
}

TEST_CASE("An idle engine with a Hash of 1 costs under 2 MB, by flag or by command", "[may-skip]") {
  constexpr long kEngines = 32;
  const bool uses_flag = GENERATE(true, false);
  // Once a large block has been freed, the allocator clears new ones by writing to them.
  Hosted().ask("go depth 1", "bestmove");
  const long before = resident_kilobytes(getpid());
  if (kIsSanitized || before == 0) return skip("memory cannot be measured here");
  std::deque<Hosted> engines;
  while (std::ssize(engines) < kEngines) {
    const Hosted& hosted =
        uses_flag ? engines.emplace_back(std::vector{"--option", "Hash=1"}) : engines.emplace_back();
    hosted.ask(uses_flag ? "isready" : "setoption name Hash value 1\nisready", "readyok");
  }
  CHECK((resident_kilobytes(getpid()) - before) / kEngines < 2048);
}

TEST_CASE("One thread may stop a search while another waits for its answer") {
  const Hosted hosted;
  hosted.ask("go infinite", "info depth 3");
  std::thread other([&] { cornerstone_send(hosted.engine, "stop"); });
  CHECK(hosted.ask("", "bestmove").size() == 13);
  other.join();
}

TEST_CASE("A pipe that closes during a save does not kill the host") {
  const ScratchFolder folder;
  REQUIRE(mkfifo(folder.path("pipe").c_str(), S_IRWXU) == 0);
  const Hosted hosted;
  // Longer than a pipe holds.
  hosted.ask("rules 40off\nmove " + repeated("c3c4 f6f5 c4c3 f5f6 ", 10'000), "moved");
  std::thread reader([&] { std::ifstream(folder.path("pipe")).get(); });
  CHECK(hosted.ask("save " + folder.path("pipe"), "").starts_with("error bad-file"));
  reader.join();
}

}  // namespace cornerstone::test
