// Reviews as tables in plain text.
#pragma once

#include <map>
#include <string>

#include "coach/language.h"
#include "records/record.h"
#include "review/totals.h"

namespace cornerstone::review {

std::string table_of(const records::Record& record, const Review& review, coach::Language language);

// Each player's totals over any number of games.
class PlayerTable {
 public:
  explicit PlayerTable(coach::Language language) : language_(language) {}

  void add(const records::Record& record, const Review& review);
  // A table for each kind of game, since their units differ. Whoever lost least in a game comes first.
  std::string text() const;

 private:
  coach::Language language_;
  std::map<std::size_t, std::map<std::string, Totals>> players_;  // by the game's index, and by name
};

}  // namespace cornerstone::review
