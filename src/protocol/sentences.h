// What the dialects say in words, in the engine's language.
#pragma once

#include <string>

#include "base/error.h"
#include "engine/engine.h"

namespace cornerstone::protocol {

// The hint must be for the engine's position.
std::string hint_sentence(const Engine& engine, const Hint& hint);

std::string status_sentence(const Engine& engine);

// Only an illegal move's message is translated. Any other error is left as it is.
Error translated(const Engine& engine, const Error& error);

// Empty unless a book's file has been set, but for other rules than the game's.
std::string warning_of_unused_book(const Engine& engine);

}  // namespace cornerstone::protocol
