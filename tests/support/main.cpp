#define CATCH_CONFIG_RUNNER
#include "support/catch.h"
#include "support/skip.h"

int main(int argc, char** argv) {
  // Catch2 2 returns the number of failures, which could pass for a skip.
  if (Catch::Session().run(argc, argv) != 0) return 1;
  return cornerstone::test::has_skipped ? cornerstone::test::kExitSkipped : 0;
}
