#include "book/tree_forms.h"

#include <fmt/format.h>

#include "base/error.h"
#include "core/notation.h"

namespace cornerstone::book {
namespace {

std::string results_text(const MoveCount& count) {
  return fmt::format("+{} ={} -{}", count.wins, count.draws, count.losses);
}

std::string table_row(const Branch& branch, std::size_t width) {
  std::vector<std::string> notes;
  if (!branch.opening.empty()) notes.emplace_back(branch.opening);
  if (branch.leaves_book) notes.emplace_back("leaves the book");
  if (branch.transposes) notes.emplace_back("transposes");
  return fmt::format("{:{}} {:6} {:4.0f}% {:>17} {:+7.2f} {:6.2f}{}{}\n",
                     std::string(branch.line.size() - 1, ' ') + move_text(branch.count.move), width,
                     branch.count.games, 100 * branch.share, results_text(branch.count), branch.value / 100.0,
                     branch.loss / 100.0, notes.empty() ? "" : "  ", join(notes, "; "));
}

std::string listing(std::string_view title, const std::vector<const Branch*>& branches) {
  std::string text = branches.empty() ? "" : fmt::format("\n{}\n", title);
  for (const Branch* const branch : branches) {
    text += fmt::format("  {}: {} {}, {}, loss {:.2f}\n", moves_text(branch->line), branch->count.games,
                        branch->count.games == 1 ? "game" : "games", results_text(branch->count),
                        branch->loss / 100.0);
  }
  return text;
}

}  // namespace

std::string trees_as_table(const Game& /*asked*/, std::span<const OpeningTree> trees) {
  constexpr std::size_t kLongestMove = 4, kListed = 3;
  std::vector<std::string> tables;
  for (const OpeningTree& tree : trees) {
    std::size_t width = 0;
    for (const Branch& branch : tree.branches) width = std::max(width, branch.line.size() + kLongestMove);
    std::string& text =
        tables.emplace_back(tree.players_side ? fmt::format("As {}\n", name_of(*tree.players_side)) : "");
    text += fmt::format("{:{}} {:>6} {:>5} {:>17} {:>7} {:>6}\n", "move", width, "games", "share", "results",
                        "value", "loss");
    for (const Branch& branch : tree.branches) text += table_row(branch, width);
    if (!tree.players_side) continue;
    text += listing("Most often leaves the book with", tree.exits(kListed));
    text += listing("Gives away the most with", tree.costliest(kListed));
    text += listing("Loses the most games after", tree.most_lost(kListed));
  }
  return join(tables, "\n");
}

// No cell holds a user's text, and no opening's name has a quotation mark.
std::string trees_as_csv(const Game& /*asked*/, std::span<const OpeningTree> trees) {
  std::string text =
      "player_side,line,side,move,games,share,wins,draws,losses,value,loss,in_book,leaves_book,transposes,"
      "opening\r\n";
  for (const OpeningTree& tree : trees) {
    for (const Branch& branch : tree.branches) {
      const MoveCount& count = branch.count;
      text += fmt::format("{},{},{},{},{},{:.4f},{},{},{},{:.2f},{:.2f},{},{},{},\"{}\"\r\n",
                          tree.players_side ? name_of(*tree.players_side) : "", moves_text(branch.line),
                          name_of(branch.mover), move_text(count.move), count.games, branch.share, count.wins,
                          count.draws, count.losses, branch.value / 100.0, branch.loss / 100.0,
                          branch.is_in_book, branch.leaves_book, branch.transposes, branch.opening);
    }
  }
  return text;
}

TreeWriter tree_writer_named(std::string_view name) {
  if (same_ignoring_case(name, "table")) return trees_as_table;
  if (same_ignoring_case(name, "csv")) return trees_as_csv;
  if (same_ignoring_case(name, "json")) return trees_as_json;
  throw Error(ErrorCode::bad_argument, "use table, json or csv, not " + in_quotes(name));
}

}  // namespace cornerstone::book
