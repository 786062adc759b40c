#include "records/game_records.h"

#include "games/reversi/module.h"

namespace cornerstone::reversi {

const records::GameRecords& game_records() {
  static const records::GameRecords part;
  return part;
}

}  // namespace cornerstone::reversi
