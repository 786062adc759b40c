#include "support/catch.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {

// A change that is meant to alter the search or a net changes this number in the same commit.
TEST_CASE("bench visits the nodes that it did") {
  const Finished finished = run_cornerstone({"bench"});
  CHECK(finished.exit_code == 0);
  CHECK_CONTAINS(finished.out, "\n22763115 nodes ");
}

}  // namespace cornerstone::test
