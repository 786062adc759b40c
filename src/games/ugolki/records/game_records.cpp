#include "records/game_records.h"

#include "base/square.h"
#include "games/ugolki/records/written_moves.h"
#include "games/ugolki/records/written_position.h"
#include "games/ugolki/records/xboard_moves.h"
#include "games/ugolki/rules.h"

namespace cornerstone::ugolki {
namespace {

struct UgolkiRecords final : records::GameRecords {
  // XBoard's variants go on to name the layout.
  bool is_variant(std::string_view name) const override { return name.starts_with("ugolki"); }

  bool is_named_by(const Rules& rules, std::string_view variant) const override {
    return is_variant(variant) &&
           find_layout(variant.substr(kKind->name.size())) == settings_of(rules).layout;
  }

  std::vector<std::string> settings_to_try() const override {
    std::vector<std::string> settings;
    // The two commonest layouts come before the others, even without rule 40.
    for (const auto layouts :
         {std::span<const Layout>(kLayouts).first(2), std::span<const Layout>(kLayouts).subspan(2)}) {
      for (const std::string_view rule : {" 40on", " overstay count", " 40off"}) {
        for (const Layout& layout : layouts) settings.push_back(std::string(layout.name).append(rule));
      }
    }
    return settings;
  }

  bool suits(const Rules& rules, const Position& start) const override {
    return belongs_to(*settings_of(rules).layout, start);
  }

  int resemblance(std::string_view word) const override {
    if (is_xboard_move(word)) return 1;
    if (word.size() < 4 || !parse_square(word.substr(0, 2))) return 0;
    return word.find_first_of("-:x") == 2 ? 2 : word.size() == 4 ? 1 : 0;
  }

  std::string_view play_word(Game& game, std::string_view word) const override {
    return try_man(game, word) ? std::string_view() : word;
  }

  std::string reason_against(const Game& game, std::string_view move) const override {
    if (game.outcome().ending == Ending::rule40) {
      const bool is_reply_owed = game.position().ply < 2 * settings_of(game.rules()).deadline;
      return in_quotes(move) +
             ": rule 40 has ended the game before this move; to go on, the rules need 40off" +
             (is_reply_owed ? ", or overstay count for this one move" : "");
    }
    if (is_xboard_move(move) && !game.is_over()) return reason_against_xboard_move(game, move);
    return GameRecords::reason_against(game, move);
  }

  std::optional<records::WrittenPosition> position_at_start_of(std::string_view text,
                                                               GameKind /*kind*/) const override {
    return written_position(text);
  }
};

}  // namespace

const records::GameRecords& game_records() {
  static const UgolkiRecords part;
  return part;
}

}  // namespace cornerstone::ugolki
