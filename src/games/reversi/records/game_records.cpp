#include "records/game_records.h"

#include <algorithm>
#include <array>

#include "base/square.h"
#include "games/reversi/board.h"
#include "games/reversi/module.h"
#include "games/reversi/records/board_text.h"
#include "games/reversi/records/disc_counts.h"
#include "games/reversi/records/tree_reader.h"
#include "games/reversi/records/tree_writer.h"
#include "games/reversi/records/written_moves.h"
#include "games/reversi/records/wthor.h"
#include "games/reversi/rules.h"

namespace cornerstone::reversi {
namespace {

struct ReversiRecords final : records::GameRecords {
  // "d3e3" is legal in Ugolki with 12 men too, and nearly always means two discs.
  int precedence() const override { return 1; }

  // Sites name the way in which the game began. Any other word might change its rules.
  bool is_variant(std::string_view name) const override {
    constexpr std::array<std::string_view, 8> kWords = {"reversi", "othello",  "xot",    "random",
                                                        "classic", "standard", "normal", "8x8"};
    std::string words(name);
    std::ranges::replace_if(
        words, [](char c) { return c == '-' || c == '_' || c == '(' || c == ')' || c == ','; }, ' ');
    const auto is_known = [&](std::string_view word) { return std::ranges::count(kWords, word) > 0; };
    const auto is_own = [&](std::string_view word) { return words.find(word) != std::string::npos; };
    return std::ranges::all_of(split_words(words), is_known) &&
           std::any_of(kWords.begin(), kWords.begin() + 3, is_own);
  }

  // Two squares would rather be one move from the first to the second.
  int resemblance(std::string_view word) const override {
    return word.size() != 4 && word.find_first_of("-:") == std::string_view::npos &&
                   parse_square(word.substr(0, 2))
               ? 1
               : 0;
  }

  std::string_view play_word(Game& game, std::string_view word) const override {
    return play_discs(game, word);
  }

  // A position's text says only whose turn it is.
  int plies_before(const Game& game) const override {
    return game.start().turn == game.rules().start().turn ? game.start().ply : 1;
  }

  std::optional<records::WrittenPosition> position_at_start_of(std::string_view text,
                                                               GameKind /*kind*/) const override {
    return written_board(text);
  }

  bool starts_diagram(std::string_view line) const override { return starts_with_cells(line); }

  Side named_first() const override { return Side::black; }

  std::optional<std::string> scores_text(const records::Result& result) const override {
    return disc_counts_text(result);
  }

  void declare_scores(records::Record& record, int first, int second) const override {
    if (first + second > 1) {
      declare_black_lead(record, first - second);
    } else {
      GameRecords::declare_scores(record, first, second);
    }
  }

  std::vector<std::string_view> tree_names() const override { return {"Othello", "2"}; }

  records::Record read_tree(const records::Properties& properties,
                            const records::Assumptions& assumptions) const override {
    return record_of_tree(properties, assumptions);
  }

  std::string write_tree(const records::Record& record, records::TreeForm form) const override {
    return tree_text(record, form);
  }

  std::unique_ptr<records::BinaryGames> open_binary(
      records::ByteInput& input, const records::Assumptions& assumptions,
      const std::optional<std::filesystem::path>& folder) const override {
    if (!is_wthor(input.ahead(records::ByteInput::kHead))) return nullptr;
    return std::make_unique<WthorReader>(input, assumptions.rules_for(kKind), folder,
                                         assumptions.format().encoding);
  }
};

}  // namespace

const records::GameRecords& game_records() {
  static const ReversiRecords part;
  return part;
}

}  // namespace cornerstone::reversi
