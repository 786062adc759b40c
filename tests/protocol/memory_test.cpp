#include "support/memory.h"
#include "games/reversi/eval/net.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/sanitizers.h"
#include "support/skip.h"

namespace cornerstone::test {

TEST_CASE("Hash bounds the tables of searches and of hints together", "[may-skip]") {
  // The net's pages, and each searcher's own memory.
  constexpr long kSlackKilobytes = sizeof(reversi::Net) / 1024 + (4 << 10);
  Process engine({program(), "--game", "reversi", "--option", "Hash=1"});
  engine.ask("isready", "readyok");
  const long idle = resident_kilobytes(engine);
  if (kIsSanitized || idle == 0) return skip("memory cannot be measured here");
  engine.ask("go nodes 1000000", "bestmove");
  engine.ask("hint", "hint");
  engine.ask("hint f5", "hint");
  CHECK(resident_kilobytes(engine) < idle + kSlackKilobytes);
}

}  // namespace cornerstone::test
