// A review in the forms that other programs read.
#pragma once

#include <string>
#include <string_view>

#include "coach/language.h"
#include "records/record.h"
#include "review/review.h"

namespace cornerstone::review {

enum class Form { table, pgn, ggf, json, csv };

// Throws a bad-argument Error.
Form parse_form(std::string_view name);

// What comes before the first game. Empty for most forms.
std::string heading_for(Form form);

// `number` is the game's in its file. Throws a bad-argument Error if the form cannot hold the game.
std::string written_as(Form form, std::size_t number, const records::Record& record, const Review& review,
                       coach::Language language);

// A score in discs or moves. A mate lies beyond every estimate, and a sooner one farther out.
double units_of(const Score& score);

}  // namespace cornerstone::review
