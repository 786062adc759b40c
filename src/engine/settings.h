// An engine's settings, apart from the rules. engine/options.cpp gives each its names and its values.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "coach/language.h"
#include "core/level.h"
#include "core/perft.h"
#include "search/searcher.h"

namespace cornerstone {

struct EngineSettings {
  Level level = Level::expert;
  int skill = kFullSkill;
  bool limits_strength = false;  // `elo` then replaces the level and the skill
  int elo = 1500;
  int hash_megabytes = HashTable::kDefaultMegabytes;  // for all the hash tables together
  int threads = 1;
  int lines = 1;
  bool ponder = false;
  int move_overhead_ms = 10;
  int seed = 0;                // of the lower levels and the book; zero takes one from the clock
  bool is_repeatable = false;  // a seed of zero then stands for 1
  coach::Language language = coach::Language::en;
  std::filesystem::path weights_file;  // empty for the built-in nets
  bool plays_from_book = false;
  std::filesystem::path book_file;  // empty for the built-in books
  int book_variety = 100;           // how many hundredths below the best a book move may be
};

// The most that an engine uses, whatever it is asked. A fuzzer lowers these to keep every input quick.
struct Ceilings {
  int hash_megabytes = HashTable::kMaxMegabytes;
  int threads = Searcher::kMaxThreads;
  int perft_depth = kMaxPerftDepth;
  std::optional<std::uint64_t> nodes;  // of one search
  bool allows_files = true;            // whether the host may name files, change them, or learn their names
};

}  // namespace cornerstone
