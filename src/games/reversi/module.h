// Reversi's module, and the parts that it is made of.
#pragma once

#include "core/game_module.h"
#include "simd/cpu.h"

namespace cornerstone::reversi {

extern const GameModule kModule;
constexpr GameKind kKind = &kModule;

extern const NetSpec kOnlyNet;
constexpr NetKind kNet = &kOnlyNet;

template <CpuLevel>
struct PerftBuild {
  static std::uint64_t get(const Rules& rules, const Position& position, int depth);
};

std::span<const RuleSetting> rule_settings();
const GameSearch& game_search();
const train::GameTraining& game_training();
const book::GameBook& game_book();
const coach::GameCoach& game_coach();
const records::GameRecords& game_records();
const match::GameMatch& game_match();
const play::GamePlay& game_play();

}  // namespace cornerstone::reversi
