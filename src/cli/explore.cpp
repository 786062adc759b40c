#include <fmt/format.h>

#include <limits>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "book/explorer.h"
#include "book/game_book.h"
#include "book/tree_forms.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/record_source.h"
#include "cli/validators.h"
#include "core/notation.h"

namespace cornerstone::cli {
namespace {

struct ExploreFlags {
  RecordFiles files;
  std::string moves;
  std::string player;
  std::optional<int> depth;
  book::TreeWriter write = nullptr;
  std::uint64_t nodes = 100'000;
  std::filesystem::path book_file;
};

class Exploration {
 public:
  explicit Exploration(const ExploreFlags& flags)
      : flags_(flags), books_(flags.book_file.empty() ? book::Shelf() : book::Shelf(flags.book_file)) {
    if (!flags.files.settings.empty()) ask(flags.files.assumed().rules);
    if (refusal_) throw Error(*refusal_);
  }

  // Unless the flags say otherwise, the question is about the first game in which its moves can be played.
  void add(const records::Record& record) {
    const Game& game = record.game;
    if (!explorer_ && flags_.files.game.value_or(game.kind()) == game.kind() &&
        tried_.insert(game.rules().settings_text() + std::to_string(count(game.start().mover))).second) {
      const RulesPtr standard = book::standard_rules(game.rules(), game.start());
      if (!game.is_set_up()) ask(game.shared_rules());
      if (!explorer_) ask(standard);
    }
    if (explorer_ && explorer_->fits(game)) return explorer_->add(record);
    ++left_out_;
  }

  void report() const {
    if (!explorer_ && refusal_) throw Error(*refusal_);
    if (left_out_ > 0)
      tell(fmt::format("left out {} of another game or army; --game and --rules choose which counts",
                       left_out_));
    if (!explorer_) return;
    const bool has_rows = flags_.depth || flags_.write != nullptr ? print_trees() : print_counts();
    const book::PlayerName& player = explorer_->player();
    if (!player.has_met_whole() && player.longer_names().size() > 1)
      tell(fmt::format("{} stands for several players, such as {}", in_quotes(flags_.player),
                       join(player.longer_names(), "; ")));
    if (!player.has_met_any()) {
      tell("no game has a player named " + in_quotes(flags_.player));
    } else if (!has_rows) {
      tell(flags_.player.empty() ? "no game goes on from this position"
                                 : "that player made no move in this position");
    }
  }

 private:
  bool print_counts() const {
    const Position& position = explorer_->asked().position();
    const std::vector<book::MoveCount> counts = explorer_->counts(position.turn, position);
    for (const book::MoveCount& one : counts)
      print_now(
          fmt::format("{} {} {} {} {}\n", move_text(one.move), one.games, one.wins, one.draws, one.losses));
    return !counts.empty();
  }

  bool print_trees() const {
    const Game& asked = explorer_->asked();
    if (!flags_.book_file.empty() && !books_.file_for(asked.rules(), asked.position()))
      throw file_error("use the book", flags_.book_file, "it is for other rules: " + books_.file_subject());
    std::vector<book::OpeningTree> trees = book::opening_trees(*explorer_, books_, flags_.nodes);
    if (!flags_.depth) {
      std::erase_if(trees,
                    [&](const auto& tree) { return tree.players_side == opposite(asked.position().turn); });
    }
    print_now((flags_.write != nullptr ? flags_.write : book::trees_as_table)(asked, trees));
    return !trees.empty();
  }

  void ask(const RulesPtr& rules) {
    try {
      explorer_.emplace(game_after(flags_.moves, rules), flags_.player, flags_.depth.value_or(1));
    } catch (const Error& error) {
      if (!refusal_) refusal_ = error;
    }
  }

  const ExploreFlags& flags_;
  book::Shelf books_;
  std::optional<book::Explorer> explorer_;
  std::optional<Error> refusal_;  // of the moves, by the first rules tried
  std::set<std::string> tried_;
  std::size_t left_out_ = 0;
};

}  // namespace

void add_explore(CLI::App& app) {
  CLI::App* explore =
      app.add_subcommand("explore", "Count the moves that games play in a position, and their results");
  const auto flags = std::make_shared<ExploreFlags>();
  add_record_files(*explore, flags->files)->required();
  add_moves_flag(*explore, flags->moves);
  explore->add_option("--player", flags->player, "Count only this player's games")->type_name("NAME");
  explore->add_option("--depth", flags->depth, "Give a tree of so many plies, with values and names")
      ->type_name("N")
      ->transform(in_range(1, kMaxDepth));
  explore->add_option("--to", "The tree's form (default: table)")
      ->type_name("table|json|csv")
      ->check(parsed_into(flags->write, book::tree_writer_named));
  explore->add_option("--nodes", flags->nodes)
      ->description(fmt::format("Nodes for each position outside the book (default: {})", flags->nodes))
      ->type_name("N")
      ->transform(in_range(1, std::numeric_limits<int>::max()));
  explore->add_option("--book", "The book that gives values (default: the built-in book)")
      ->type_name("FILE")
      ->check(parsed_into(flags->book_file, parse_path));
  explore->callback([flags] {
    Exploration exploration(*flags);
    bool is_all_read = true;
    for (const std::string& file : flags->files.names)
      is_all_read &= flags->files.read(file, [&](const records::Record& record) { exploration.add(record); });
    exploration.report();
    if (!is_all_read) throw CLI::RuntimeError(kExitFailure);
  });
}

}  // namespace cornerstone::cli
