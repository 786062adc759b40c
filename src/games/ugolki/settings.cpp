// The settings of Ugolki's rules. To add one, give `Settings` a member and this list a row.
#include <vector>

#include "coach/phrases.h"
#include "core/rule_setting.h"
#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {
namespace {

template <auto kMember>
constexpr RuleField kField = kRuleField<UgolkiRules, kMember>;

constexpr RuleField kLayoutField = {
    [](const Rules& rules) { return static_cast<int>(index_of(*settings_of(rules).layout)); },
    [](const Rules& rules, int index) -> RulesPtr {
      Settings settings = settings_of(rules);
      settings.layout = &kLayouts[index];
      return std::make_shared<UgolkiRules>(settings);
    }};

ValueSet layout_values() {
  ValueSet values;
  for (const Layout& layout : kLayouts)
    values.words.emplace_back(layout.name, index_of(layout), layout.alias);
  return values;
}

}  // namespace

std::span<const RuleSetting> rule_settings() {
  namespace phrases = coach::phrases;
  static const std::vector<RuleSetting> settings = {
      {.word = "",
       .option = "Men",
       .values = layout_values(),
       .field = kLayoutField,
       .help = &phrases::kMenHelp,
       .command = "men",
       .is_joined = true,
       .is_always_stated = true},
      {.word = "40",
       .option = "Rule 40",
       .values = ValueSet::on_or_off(),
       .field = kField<&Settings::rule40>,
       .help = &phrases::kRule40Help,
       .command = "rule40",
       .is_joined = true,
       .is_always_stated = true},
      {.word = kFirstMover,
       .option = "Ugolki First",
       .values = ValueSet::one_of({{"white", Side::white}, {"black", Side::black}}),
       .field = kField<&Settings::first>,
       .is_always_stated = true,
       .is_in_dialogs = false},
      {.word = "limit",
       .option = "Move Limit",
       .values = ValueSet::off_or_up_to(kMaxMoveLimit),
       .field = kField<&Settings::move_limit>,
       .help = &phrases::kLimitHelp,
       .is_always_stated = true},
      {.word = "mirror",
       .option = "Mirroring",
       .values = ValueSet::on_or_off(),
       .field = kField<&Settings::mirroring>,
       .help = &phrases::kMirrorHelp,
       .is_always_stated = true},
      {.word = "deadline",
       .option = "Deadline",
       .values = ValueSet::numbers(1, kMaxMoveLimit),
       .field = kField<&Settings::deadline>,
       .help = &phrases::kDeadlineHelp},
      {.word = "overstay",
       .option = "Overstay",
       .values = ValueSet::one_of({{"first", Overstay::first}, {"count", Overstay::count}}),
       .field = kField<&Settings::overstay>,
       .help = &phrases::kOverstayHelp},
  };
  return settings;
}

}  // namespace cornerstone::ugolki
