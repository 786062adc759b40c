// The one facade: a game in progress, its settings, searches and hints. It gives facts, and its callers word
// them. Bad input throws an Error and changes nothing. All methods are for one thread.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "base/error.h"
#include "base/random.h"
#include "book/shelf.h"
#include "coach/explanation.h"
#include "engine/background_search.h"
#include "engine/perft_by_move.h"
#include "engine/settings.h"
#include "engine/undoable_game.h"
#include "records/record.h"
#include "search/searcher.h"

namespace cornerstone {

// Runs long work that the caller waits for, a hint or a perft, and may stop it meanwhile.
using Supervisor = std::function<void(const std::function<void(const Control&)>& work)>;

struct Hint {
  coach::Explanation explanation;
  bool is_judgement = false;  // of a move that the caller gave

  Move move() const { return explanation.line.move(); }
};

class Engine {
 public:
  // Another thread may stop `shutdown`, which must outlive the engine. That cuts short the work that no
  // command can stop, such as `learn`.
  explicit Engine(const Ceilings& ceilings = {}, const Control* shutdown = nullptr);

  // The game. Whatever changes it abandons a search in progress.

  const Game& game() const { return game_.game(); }
  const RulesPtr& rules(GameKind kind) const { return rules_[index_of(kind)]; }
  // Rises whenever a game is begun or set up.
  std::uint64_t games_begun() const { return games_begun_; }

  // Also forgets earlier searches.
  void new_game(GameKind kind);
  // Takes over a game with its kind and rules. For `undo`, the moves of `engine_side` count as replies.
  void set_game(const Game& game, std::optional<Side> engine_side = std::nullopt);
  // The same, but the settings of later games stay as they are.
  void set_single_game(const Game& game);
  // The same as `set_game`, and until the next game `record` keeps its names, comments and result.
  void load(records::Record record);
  records::Record record() const { return loaded_ ? loaded_->played_on_to(game()) : records::Record{game()}; }
  // A change to the starting position begins a new game. Any other keeps the game, or is refused.
  void change_rules(GameKind kind, Words settings);

  void play(Move move, Chooser chooser) { changing_game().play(move, chooser); }
  std::vector<Move> play_text(Words words) { return changing_game().play_text(words); }
  // With no count, back to the player's last choice.
  std::vector<Move> undo(std::optional<std::size_t> plies = std::nullopt) {
    return plies ? changing_game().undo(*plies) : changing_game().undo();
  }
  std::vector<Move> redo() { return changing_game().redo(); }

  // Settings.

  const Ceilings& ceilings() const { return ceilings_; }
  const EngineSettings& settings() const { return settings_; }
  // It acts even if the value is the same: a file is read again, and a seed starts afresh. Whatever changes
  // the searcher abandons a search in progress.
  template <class Value>
  void set(Value EngineSettings::*setting, const std::type_identity_t<Value>& value) {
    apply(setting, value);
    settings_.*setting = value;
  }
  // Forgets earlier searches and hints.
  void clear_hash();

  // Searches. They leave the position as it is, and report no line if the game is over. A request with no
  // seed gets the next random one.

  // A request for play with no limit, filled in from the settings.
  Request new_request() const;
  Report search(const Request& request, const OnReport& on_report = {});
  // Starts the background search, in the game's position or in another of its rules. `on_report` runs on the
  // search's thread, and `on_finish` on this one, when the search is finished.
  void start_search(const Request& request, OnReport on_report, OnReport on_finish,
                    const std::optional<Position>& position = std::nullopt);
  BackgroundSearch& background() { return background_; }
  // See perft_by_move.h. It leaves a background search running.
  std::uint64_t perft(int depth, const OnMoveCounted& on_move);
  // Without one, a hint or a perft always runs to its end.
  void set_supervisor(Supervisor supervisor) { supervisor_ = std::move(supervisor); }
  // Runs long work under the supervisor.
  void supervise(const std::function<void(const Control&)>& work) const;
  // One with the engine's settings and a table of its own, for work that is no part of this game.
  std::unique_ptr<Searcher> spare_searcher() const;
  // Whether weights have been set, but for another game or army than this one.
  bool has_unused_weights() const;

  // The coach. Hints have a searcher of their own, so they depend on nothing but the position and leave a
  // background search running. They throw a game-over Error.

  // Advises the expert's move, or judges the given one. With no limits the expert searches its usual nodes.
  Hint hint(std::optional<Move> given = std::nullopt, const Limits& limits = {});
  // The move of the last hint in this position, even one that was stopped early, or else of a new hint.
  Move hinted_move();
  // A line for every legal move, best first.
  std::vector<Line> move_values(const Limits& limits = {});
  // The net's score for the side to move, with no search.
  int static_score() const;
  // Whether that side stands no better than even. It uses the main searcher.
  bool would_accept_draw(Side side);

  // The openings.

  const book::Shelf& books() const { return books_; }
  // The book's moves here, best first. It has no line outside the book.
  Report book_report() const { return books_.report(game().rules(), game().position()); }
  // Takes this game's opening into the book, and saves that if it came from a file that the host may change.
  void learn();

 private:
  // What a new value calls for. Most need nothing.
  template <class Value>
  void apply(Value EngineSettings::* /*setting*/, const Value& /*value*/) {}
  void apply(int EngineSettings::*setting, int value);
  void apply(std::filesystem::path EngineSettings::*setting, const std::filesystem::path& file);
  void resize_tables(int megabytes);

  UndoableGame& changing_game();
  std::unique_ptr<Searcher> searcher_with(HashTable table) const;
  Searcher& idle_searcher();
  Searcher& hint_searcher();
  Request capped(Request request) const;
  Request seeded(Request request);
  BackgroundSearch::Work work_for(const Position& position, const Request& request, OnReport on_report);
  const Report& hint_report(const Limits& limits, const Control& control);

  Ceilings ceilings_;
  const Control* shutdown_;
  Supervisor supervisor_;
  std::vector<RulesPtr> rules_;  // for each game
  UndoableGame game_;
  std::optional<records::Record> loaded_;
  std::uint64_t games_begun_ = 0;
  EngineSettings settings_;
  WeightsChoice weights_;
  book::Shelf books_;
  Random random_;
  // Each is made when it is first needed, so that no table of the default size comes before a smaller one.
  std::unique_ptr<Searcher> searcher_;
  std::unique_ptr<Searcher> hint_searcher_;
  std::optional<Report> hint_report_;  // for the current position
  Limits hint_limits_;                 // that it was searched with
  BackgroundSearch background_;        // last, so that its thread ends before the searcher goes
};

}  // namespace cornerstone
