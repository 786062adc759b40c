// Plays out the variations of a PGN game.
#include <deque>

#include "records/game_records.h"
#include "records/lists/tokens.h"
#include "records/moves/variations.h"
#include "records/pgn/pgn_reader.h"
#include "records/text/look_alikes.h"

namespace cornerstone::records {
namespace {

struct Branch {
  Game game;  // up to where it leaves its parent
  std::string text;
  std::size_t line;
};

// A variation stands in place of the move before it. `first_line` is the one that the text's lines count
// from.
void add_branches(Game game, const PgnGame& text, std::size_t first_line, VariationBudget& budget,
                  std::deque<Branch>& branches) {
  const std::size_t shared = game.moves().size();
  auto variation = text.variations.begin();
  for (std::size_t i = 0; variation != text.variations.end(); ++i) {
    const Movetext::Item& item = text.movetext.items()[i];
    const std::string_view words = text.movetext.text_of(item);
    if (!item.is_comment && !play_with_passes(game, records_of(game), words).empty()) return;
    if (i != variation->item) continue;
    budget.spend(game.moves().size() + words.size() / 4);
    branches.push_back(
        {game, std::string(words.substr(1, words.size() - 2)), first_line + variation++->line - 1});
    if (game.moves().size() > shared) branches.back().game.take_back();
  }
}

}  // namespace

PgnGame with_variations(Movetext moves, std::size_t line) {
  PgnGame game{.movetext = std::move(moves)};
  for (std::size_t i = 0; i < game.movetext.items().size(); ++i) {
    const Movetext::Item& item = game.movetext.items()[i];
    const std::string_view text = game.movetext.text_of(item);
    if (!item.is_comment) line = std::max(line, item.line);
    if (item.is_comment && text.starts_with('(') && text.ends_with(')')) game.variations.push_back({i, line});
  }
  return game;
}

void add_variations(Record& record, const PgnGame& game) {
  VariationBudget budget;
  std::deque<Branch> branches;
  add_branches(Game(record.game.shared_rules(), record.game.start()), game, 1, budget, branches);
  for (; !branches.empty(); branches.pop_front()) {
    const Branch& branch = branches.front();
    if (squares_in(fold_notation(branch.text)) == 0) continue;  // a remark
    try {
      TextInput input(branch.text);
      input.skip_spaces();
      const PgnGame text = scan_pgn(input);
      if (input.skip_spaces(); !input.at_end())
        throw Fault(input.line(), in_quotes(input.peek_line_head()) + " comes after its end");
      Reading reading{Record{branch.game}};
      reading.progress = play_moves(reading.record.game, text.movetext);
      record.variations.push_back(complete_record(std::move(reading), text.movetext, {}).game);
      add_branches(branch.game, text, branch.line, budget, branches);
    } catch (const Fault& fault) {
      record.doubts.push_back(variation_left_out(branch.line + fault.line() - 1, fault));
    }
  }
}

}  // namespace cornerstone::records
