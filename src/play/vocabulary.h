// The words of commands. They may be typed in any of the languages, and are shown in the user's.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coach/language.h"

namespace cornerstone::play {

// The words of a typed line, as views into it.
std::vector<std::string_view> typed_words(std::string_view line);

// The English for a typed word, in any letter case and with or without its accents. Others come back as
// typed.
std::string english_for(std::string_view typed);

// With the files that a Russian keyboard spells by their sound, as in б2б4, in Latin letters.
std::string latin_squares(std::string_view typed);

// Translates an English word, or each of several such as "on|off". Words that it does not know stay.
std::string local_words(std::string_view english, coach::Language language);

}  // namespace cornerstone::play
