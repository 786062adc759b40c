#include "search/rating.h"

#include <algorithm>

#include "core/value_set.h"
#include "search/game_search.h"

namespace cornerstone {
namespace {

int part_way(int from, int to, int part, int whole) { return from + (to - from) * part / whole; }

int dial_at(int elo, const Calibration& calibration) {
  const int above = std::clamp(elo, kLowestElo, kHighestElo) - kLowestElo;
  const int step = std::min(above / kEloStep, static_cast<int>(calibration.dials.size()) - 2);
  return part_way(calibration.dials[step], calibration.dials[step + 1], above - step * kEloStep, kEloStep);
}

}  // namespace

const ValueSet& elo_values() {
  static const ValueSet values = ValueSet::numbers(kLowestElo, kHighestElo);
  return values;
}

const RatedStyle& rated_style_of(GameKind kind) {
  static constexpr std::array<Temperament, 2> kStages = {
      {{100, 100, 200, 50, 100, 200, 100}, {0, 0, 0, 0, 0, 1000, 800}}};
  static constexpr Calibration kEven = {{0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 88, 96, 99},
                                        {400, 1500, 2000, 2200, 2400, 2600, 2800}};
  static constexpr RatedStyle kUsual = {
      kStages, 1000, [](const Position&) -> const Calibration& { return kEven; }, nullptr, nullptr};
  const RatedStyle* const own = search_of(kind).rated;
  return own != nullptr ? *own : kUsual;
}

std::optional<Temperament> temperament_at(int elo, GameKind kind, const Position& position) {
  const RatedStyle& style = rated_style_of(kind);
  const int dial = dial_at(elo, style.calibration(position));
  const std::size_t stage = dial / kPointsPerStage;
  if (stage + 1 >= style.stages.size()) return std::nullopt;
  Temperament blend{};
  for (const auto fault :
       {&Temperament::naivety, &Temperament::greed, &Temperament::noise, &Temperament::oversight,
        &Temperament::habit, &Temperament::candidates, &Temperament::depth}) {
    blend.*fault = part_way(style.stages[stage].*fault, style.stages[stage + 1].*fault,
                            dial % kPointsPerStage, kPointsPerStage);
  }
  return blend;
}

std::optional<std::uint64_t> nodes_at(int elo, GameKind kind, const Position& position) {
  constexpr int kMostDoublings = 30;
  const RatedStyle& style = rated_style_of(kind);
  const int points = dial_at(elo, style.calibration(position)) -
                     kPointsPerStage * (static_cast<int>(style.stages.size()) - 1);
  if (points < 0) return std::nullopt;
  const std::uint64_t nodes = (style.first_nodes << std::min(points / kPointsPerStage, kMostDoublings)) *
                              (kPointsPerStage + points % kPointsPerStage) / kPointsPerStage;
  return nodes < search_of(kind).expert_nodes ? std::optional(nodes) : std::nullopt;
}

int rating_of(const Request& request, GameKind kind, const Position& position) {
  if (request.elo) return *request.elo;
  if (request.level == Level::medium) return kMediumElo;
  const auto& levels = rated_style_of(kind).calibration(position).levels;
  if (request.level != Level::expert) return levels[request.level == Level::easy ? 0 : 1];
  return request.skill == kFullSkill ? kHighestElo : levels[1 + request.skill];
}

bool is_unweakened(const Request& request, GameKind kind, const Position& position) {
  if (request.elo)
    return !temperament_at(*request.elo, kind, position) && !nodes_at(*request.elo, kind, position);
  return request.level == Level::expert && request.skill == kFullSkill;
}

}  // namespace cornerstone
