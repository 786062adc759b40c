// One game as it stands in games.pgn: tags, a blank line, moves and a blank line.
#pragma once

#include <string>
#include <string_view>

#include "match/referee.h"

namespace cornerstone::match {

std::string journal_entry(const Setup& setup, const RunOptions& options, const Fixture& fixture,
                          const PlayedGame& game);

// For an entry that `parse_journal_entry` accepts, perhaps under other paths of the engines.
std::string as_entry_of(const Setup& setup, std::string_view entry);

// Of the entry with which the text starts, or 0 if that is not whole.
std::size_t whole_entry_size(std::string_view text);

// The values that `tune` set for White.
OptionValues options_in_entry(const Setup& setup, std::string_view entry);

// Whether a kill or a power cut could have left this text after the last whole entry.
bool is_torn_entry(std::string_view text);

// Throws an Error if the entry is damaged, or belongs to another match or shard.
GameSummary parse_journal_entry(const Setup& setup, std::string_view entry);

}  // namespace cornerstone::match
