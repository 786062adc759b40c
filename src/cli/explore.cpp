#include <fmt/format.h>

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "book/explorer.h"
#include "book/game_book.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/record_source.h"
#include "core/notation.h"

namespace cornerstone::cli {
namespace {

struct ExploreFlags {
  RecordFiles files;
  std::string moves;
  std::string player;
};

class Exploration {
 public:
  explicit Exploration(const ExploreFlags& flags) : flags_(flags) {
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
    const std::vector<book::MoveCount> counts = explorer_->counts();
    for (const book::MoveCount& one : counts)
      print_now(
          fmt::format("{} {} {} {} {}\n", move_text(one.move), one.games, one.wins, one.draws, one.losses));
    if (const std::vector<std::string> names = explorer_->names_taken(); names.size() > 1)
      tell(fmt::format("{} stands for several players, such as {}", in_quotes(flags_.player),
                       join(names, "; ")));
    if (!flags_.player.empty() && !explorer_->has_met_player()) {
      tell("no game has a player named " + in_quotes(flags_.player));
    } else if (counts.empty()) {
      tell(flags_.player.empty() ? "no game goes on from this position"
                                 : "that player made no move in this position");
    }
  }

 private:
  void ask(const RulesPtr& rules) {
    try {
      explorer_.emplace(game_after(flags_.moves, rules), flags_.player);
    } catch (const Error& error) {
      if (!refusal_) refusal_ = error;
    }
  }

  const ExploreFlags& flags_;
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
  explore->add_option("--player", flags->player, "Count only this player's moves")->type_name("NAME");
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
