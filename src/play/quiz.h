// Asks puzzles, and checks the answers. The saved games are left alone.
#pragma once

#include <filesystem>
#include <optional>

#include "base/random.h"
#include "play/history.h"
#include "play/terminal.h"

namespace cornerstone::play {

// Both go on until the puzzles end or the player quits, and leave the score in `notes`.

// From puzzle `first` on, or with none in a random order. Throws a bad-file Error.
void ask_puzzles(const std::filesystem::path& file, std::optional<std::size_t> first, Random& random,
                 History& history, Notes& notes, const Console& console);

// The latest game's come first. One that is solved at the first try is not asked again.
void ask_own_mistakes(GameKind kind, History& history, Notes& notes, const Console& console);

}  // namespace cornerstone::play
