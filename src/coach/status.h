// Where a game stands.
#pragma once

#include <optional>
#include <string>

#include "coach/language.h"
#include "core/game.h"

namespace cornerstone::coach {

// Each as the subject of a sentence.
std::string side_name(Side side, Language language);

std::string game_name(GameKind kind, Language language);

// The rules' score, or in a finished game what the result is written with.
int shown_score(const Rules& rules, const Position& position, Side side);

// "White to move", with no full stop.
std::string whose_turn(const Game& game, Language language);

std::string must_pass_sentence(const Game& game, Language language);

// Empty unless the side to move must meet a threat now: see GameCoach.
std::string warning_sentences(const Game& game, std::optional<Move> advised, Language language);

// One line: what to do now, or who won and why.
std::string status_sentence(const Game& game, Language language);

// The whole reply to `status`, with no newline. Only the sentence at its end is translated.
std::string status_line(const Game& game, Language language);

}  // namespace cornerstone::coach
