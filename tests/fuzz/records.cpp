// A file of games. Each that reads is written in every form, and read back.
#include <algorithm>

#include "base/checksum.h"
#include "fuzz/targets.h"
#include "games/reversi/module.h"
#include "records/reader.h"
#include "records/text/byte_input.h"
#include "records/writer.h"

namespace cornerstone::fuzz {
namespace {

using records::Record;

Record read_back(const std::string& text, const RulesPtr& assumed = nullptr) {
  records::RecordReader reader = records::RecordReader::of_text(text, assumed);
  std::optional<records::Entry> entry = reader.next();
  require(entry->record.has_value(), "what was written can be read", text + entry->problem.text());
  require(!reader.next(), "one game is written as one game", text);
  return std::move(*entry->record);
}

std::vector<Move> without_passes(std::vector<Move> moves) {
  std::erase(moves, Move::pass());
  return moves;
}

Record require_same_game(const Record& record, const std::string& text) {
  Record copy = read_back(text);
  const Game &game = record.game, &again = copy.game;
  require(again.rules().settings_text() == game.rules().settings_text(), "the rules are kept", text);
  require(again.start() == game.start() && again.moves() == game.moves(), "the moves are kept", text);
  require(copy.solutions == record.solutions && copy.best_margin == record.best_margin,
          "the solutions are kept", text);
  require(copy.result().has_value() == record.result().has_value() &&
              (!copy.result() || copy.result()->winner == record.result()->winner),
          "the winner is kept", text);
  return copy;
}

void require_round_trips(const Record& record) {
  const Game& game = record.game;
  for (std::size_t i = 0; i < game.moves().size(); ++i) {
    require(std::ranges::count(game.rules().legal_moves(game.position_before(i)), game.moves()[i]) == 1,
            "every move that was read is legal");
  }
  const std::string pgn = records::to_pgn(record);
  const Record copy = require_same_game(record, pgn);
  require(copy.preface == record.preface && copy.comments == record.comments, "the comments are kept", pgn);
  // The first copy may still join tags whose names PGN cannot tell apart.
  const std::string second = records::to_pgn(copy), third = records::to_pgn(read_back(second));
  require(second == third, "PGN holds everything", second + third);
  if (game.kind() == reversi::kKind) {
    require_same_game(record, records::to_ggf(record));
    require_same_game(record, records::to_sgf(record));
  }
  if (const std::vector<Move> moves = without_passes(game.moves()); !moves.empty()) {
    // A list states no rules, and its start is the default one unless it says otherwise.
    const std::string list = records::to_move_list(record);
    const RulesPtr rules = list.starts_with("fen")         ? game.shared_rules()
                           : game.kind() == reversi::kKind ? make_rules(reversi::kKind)
                                                           : game.rules().with(split_words("9 first white"));
    const Game again = read_back(list, rules).game;
    require(again.start() == game.start() && without_passes(again.moves()) == moves, "a list keeps the moves",
            list);
  }
}

std::vector<Record> records_in(std::string_view text) {
  std::vector<Record> found;
  try {
    records::Assumed assumed;
    assumed.wants_variations = text.size() % 2 == 0;
    records::RecordReader reader = records::RecordReader::of_text(text, assumed);
    while (std::optional<records::Entry> entry = reader.next()) {
      require(entry->record || !entry->problem.cause.empty(), "a bad game has a cause");
      require(entry->number <= text.size(), "reading comes to an end");
      if (entry->record) found.push_back(std::move(*entry->record));
    }
  } catch (const Error& error) {
    require(error.code() == ErrorCode::bad_file, "a file is refused as a bad file", error.what());
  }
  return found;
}

}  // namespace

void fuzz_records(std::string_view input) {
  constexpr std::size_t kOneIn = 1024;
  for (const Record& record : records_in(input)) require_round_trips(record);
  // Inputs are short, so now and then one is made to straddle two blocks, where a view could dangle.
  // That costs as much as a hundred others.
  if (checksum(input) % kOneIn == 0 && input.size() < records::ByteInput::kBlock) {
    records_in(std::string(records::ByteInput::kBlock - input.size() / 2, '\n').append(input));
  }
}

}  // namespace cornerstone::fuzz
