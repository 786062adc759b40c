// Hands a GGF or SGF game to the game that its GM[] names.
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "records/game_records.h"
#include "records/moves/variations.h"
#include "records/trees/properties.h"

namespace cornerstone::records {
namespace {

bool has_trees(GameKind kind) { return !kind->records().tree_names().empty(); }

bool is_called(GameKind kind, std::string_view name) {
  const auto is_it = [name](std::string_view other) { return same_ignoring_case(name, other); };
  return std::ranges::any_of(kind->records().tree_names(), is_it) ||
         (is_it(name_of(kind)) && has_trees(kind));
}

GameKind game_named_by(const Properties::Property& property) {
  const std::string_view name = trim(property.value);
  for (const GameKind kind : all_games()) {
    if (is_called(kind, name)) return kind;
  }
  std::vector<std::string> known;
  for (const GameKind kind : all_games()) {
    if (!has_trees(kind)) continue;
    known.push_back(fmt::format("{}, which is GM[{}]", capitalised_name(kind),
                                join(kind->records().tree_names(), "] or GM[")));
  }
  throw Fault(property.line,
              fmt::format("the game is {}, not {}", name == "1" ? "Go" : in_quotes(property.value),
                          join(known, ", or ")));
}

}  // namespace

Record record_of(Properties properties, const Assumptions& assumptions) {
  // Without GM[], it is the first game that has these forms.
  const auto first = std::ranges::find_if(all_games(), has_trees);
  GameKind kind = first == all_games().end() ? default_game() : *first;
  for (std::size_t i = 0; i < properties.size() && !is_move(properties[i]); ++i) {
    if (properties[i].name == "GM") kind = game_named_by(properties[i]);
  }
  Record record = kind->records().read_tree(properties, assumptions);
  for (std::size_t i = 0; i < properties.variations(); ++i) {
    properties.swap_with_variation(i);
    try {
      record.variations.push_back(kind->records().read_tree(properties, assumptions).game);
    } catch (const Fault& fault) {
      record.doubts.push_back(variation_left_out(fault.line(), fault));
    }
  }
  return record;
}

}  // namespace cornerstone::records
