#include "core/perft.h"

#include "games/reversi/module.h"
#include "games/ugolki/module.h"
#include "support/catch.h"

namespace cornerstone::test {
namespace {

void check_table(GameKind kind, std::string_view settings, const std::vector<std::uint64_t>& counts) {
  const RulesPtr rules = make_rules(kind, settings);
  for (const CpuLevel level : supported_cpu_levels()) {
    use_cpu_level(level);
    for (int depth = 0; depth < static_cast<int>(counts.size()); ++depth) {
      INFO(settings << " at depth " << depth << " on " << name_of(level));
      CHECK(perft(*rules, rules->start(), depth) == counts[depth]);
    }
  }
}

}  // namespace

TEST_CASE("Ugolki's perft tables") {
  check_table(ugolki::kKind, "9", {1, 12, 144, 2784, 53824, 1135552, 23968870, 559321518});
  check_table(ugolki::kKind, "12", {1, 14, 196, 4412, 99597, 2559237, 66066863, 1911270240});
  check_table(ugolki::kKind, "3x4", {1, 14, 196, 4412, 99597, 2559237, 66066863});
  check_table(ugolki::kKind, "16", {1, 16, 262, 6618, 168998, 5029722, 151338148});
  check_table(ugolki::kKind, "10", {1, 14, 196, 3584, 65536, 1381888, 29138404});
  check_table(ugolki::kKind, "first black", {1, 12, 144, 2784, 53824, 1135552});
}

TEST_CASE("Reversi's perft table") {
  check_table(reversi::kKind, "", {1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056});
  const RulesPtr rules = make_rules(reversi::kKind);
  CHECK(perft(*rules, rules->start(), 12) == 1939879668);
}

}  // namespace cornerstone::test
