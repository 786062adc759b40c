#include "records/game_records.h"

#include "games/ugolki/module.h"

namespace cornerstone::ugolki {

const records::GameRecords& game_records() {
  static const records::GameRecords part;
  return part;
}

}  // namespace cornerstone::ugolki
