#include "train/fitting.h"

#include <vector>

#include "games/reversi/module.h"
#include "games/ugolki/layout.h"
#include "simd/cpu.h"
#include "support/catch.h"

namespace cornerstone::train {
namespace {

std::vector<Sample> rough_labels(NetKind net, int games) {
  return training_of(net).play(net, Weights::embedded(net), {.nodes = 200, .depth = 2, .solved_empties = 8},
                               games, 1);
}

Fit fresh_fit(NetKind net, const std::vector<Sample>& samples, double passes) {
  return fit(Weights::embedded(net), samples, samples.size(),
             {.passes = passes, .learning_rate_percent = kFreshLearningRatePercent, .is_fresh = true});
}

TEST_CASE("A fresh net of either game learns from labels, though less than the built-in one knows") {
  const NetKind net = GENERATE(as<NetKind>{}, reversi::kNet, &ugolki::kNet3x3);
  const std::vector<Sample> samples = rough_labels(net, 400);
  const Fit fitted = fresh_fit(net, samples, 3);
  CHECK(fitted.error_after < 0.8 * fresh_fit(net, samples, 0).error_after);
  CHECK(fitted.error_before < fitted.error_after);
}

TEST_CASE("All CPU levels fit the same net") {
  if (supported_cpu_levels().size() == 1) return test::skip("this CPU runs only the portable level");
  const NetKind net = GENERATE(as<NetKind>{}, reversi::kNet, &ugolki::kNet3x3);
  const std::vector<Sample> samples = rough_labels(net, 20);
  use_cpu_level(CpuLevel::portable);
  const std::string portable_net = fresh_fit(net, samples, 8).weights.file_content();
  for (const CpuLevel level : supported_cpu_levels()) {
    if (level == CpuLevel::portable) continue;
    use_cpu_level(level);
    INFO(name_of(level));
    CHECK((fresh_fit(net, samples, 8).weights.file_content() == portable_net));
  }
}

}  // namespace
}  // namespace cornerstone::train
