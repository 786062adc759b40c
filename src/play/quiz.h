// Asks a file's puzzles, and checks the answers. Nothing is saved.
#pragma once

#include <filesystem>

#include "play/choices.h"
#include "play/terminal.h"

namespace cornerstone::play {

// From puzzle `first` on, until they end or the player quits. Throws a bad-file Error.
void run_quiz(const std::filesystem::path& file, std::size_t first, const Choices& choices,
              const Console& console);

}  // namespace cornerstone::play
