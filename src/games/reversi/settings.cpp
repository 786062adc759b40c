// The settings of Reversi's rules. To add one, give `Settings` a member and this list a row.
#include <vector>

#include "coach/phrases.h"
#include "core/rule_setting.h"
#include "games/reversi/rules.h"

namespace cornerstone::reversi {
namespace {

template <auto kMember>
constexpr RuleField kField = kRuleField<ReversiRules, kMember>;

}  // namespace

std::span<const RuleSetting> rule_settings() {
  namespace phrases = coach::phrases;
  static const std::vector<RuleSetting> settings = {
      {.word = "start",
       .option = "Reversi Start",
       .values = ValueSet::one_of({{"diagonal", false}, {"parallel", true}}),
       .field = kField<&Settings::parallel_start>,
       .help = &phrases::kSetupHelp,
       .command = "setup",
       .is_always_stated = true},
      {.word = kFirstMover,
       .option = "Reversi First",
       .values = ValueSet::one_of({{"black", Side::black}, {"white", Side::white}}),
       .field = kField<&Settings::first>,
       .is_always_stated = true},
      {.word = "tie",
       .option = "Reversi Tie",
       .values = ValueSet::one_of({{"draw", false}, {"second", true}}),
       .field = kField<&Settings::tie_goes_to_second>,
       .help = &phrases::kTieHelp,
       .is_always_stated = true},
  };
  return settings;
}

}  // namespace cornerstone::reversi
