// The one facade: a game in progress, its settings, searches and hints.
// Bad input throws an Error and changes nothing. All methods are for one thread.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>

#include "base/error.h"
#include "base/random.h"
#include "book/shelf.h"
#include "coach/explanation.h"
#include "coach/language.h"
#include "core/perft.h"
#include "engine/background_search.h"
#include "engine/perft_by_move.h"
#include "engine/undoable_game.h"
#include "records/record.h"
#include "search/searcher.h"
#include "search/tunable.h"

namespace cornerstone {

// The settings that need no work when they change. engine/options.h sets all settings by name.
struct Preferences {
  Level level = Level::expert;
  int skill = kFullSkill;
  int lines = 1;
  bool ponder = false;
  int move_overhead_ms = 10;
  bool plays_from_book = false;
  int book_variety = 100;  // how many hundredths below the best a book move may be
  coach::Language language = coach::Language::en;
  std::map<std::string, std::string> options_given;  // the last value that each was set to by name
};

// The most that an engine uses, whatever it is asked. A fuzzer lowers these to keep every input quick.
struct Ceilings {
  int hash_megabytes = HashTable::kMaxMegabytes;
  int threads = Searcher::kMaxThreads;
  int perft_depth = kMaxPerftDepth;
  std::optional<std::uint64_t> nodes;  // of one search
  bool allows_files = true;            // whether a command or an option may name a file
};

// Runs long work that the caller waits for, a hint or a perft, and may stop it meanwhile.
using Supervisor = std::function<void(const std::function<void(const Control&)>& work)>;

struct Hint {
  coach::Explanation explanation;
  std::string sentence;

  Move move() const { return explanation.line.move(); }
};

class Engine {
 public:
  explicit Engine(const Ceilings& ceilings = {});

  const Ceilings& ceilings() const { return ceilings_; }
  // Without one, such work always runs to its end.
  void set_supervisor(Supervisor supervisor) { supervisor_ = std::move(supervisor); }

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
  std::vector<Move> undo() { return changing_game().undo(); }
  std::vector<Move> undo(std::size_t plies) { return changing_game().undo(plies); }
  std::vector<Move> redo() { return changing_game().redo(); }

  // Settings. Whatever changes the searcher abandons a search in progress.

  const Preferences& preferences() const { return preferences_; }
  void set_level(Level level) { preferences_.level = level; }
  void set_skill(int skill) { preferences_.skill = skill; }
  void set_lines(int lines) { preferences_.lines = lines; }
  void set_ponder(bool ponders) { preferences_.ponder = ponders; }
  void set_move_overhead(int milliseconds) { preferences_.move_overhead_ms = milliseconds; }
  void set_plays_from_book(bool plays) { preferences_.plays_from_book = plays; }
  void set_book_variety(int hundredths) { preferences_.book_variety = hundredths; }
  void set_language(coach::Language language) { preferences_.language = language; }
  void remember_option(const std::string& name, std::string value) {
    preferences_.options_given[name] = std::move(value);
  }
  // For all the hash tables together. Throws a no-memory Error, and then the old ones stay.
  void set_hash(int megabytes);
  void clear_hash() { idle_searcher().forget(); }
  void set_threads(int count) { idle_searcher().set_threads(std::min(count, ceilings_.threads)); }
  void set_weights(const WeightsChoice& weights);
  // Whether weights have been set, but for another game or army than this one.
  bool has_unused_weights() const;
  void set_books(book::Shelf books);
  // Also forgets earlier searches. The constant is shared, so no other engine may be searching.
  void set_tunable(const Tunable& tunable, int value);
  // Restarts the random numbers of the lower levels and the book. Zero takes a seed from the clock.
  void set_seed(std::uint64_t seed);

  // Searches. They leave the position as it is, and report no line if the game is over.

  // A request for play with no limit, filled in from the preferences.
  Request new_request() const;
  Report search(const Request& request, const OnReport& on_report = {});
  // `on_report` runs on the search's thread, and `on_finish` on this one, in `finish_search`.
  void start_search(const Request& request, OnReport on_report, OnReport on_finish);
  // The same for any position of this game's rules.
  void start_search_in(const Position& position, const Request& request, OnReport on_report,
                       OnReport on_finish);
  // See perft_by_move.h. It leaves a background search running.
  std::uint64_t perft(int depth, const OnMoveCounted& on_move);

  // The background search, which lasts from `start_search` until it is finished or abandoned.

  // `wake_up` is called on the search's thread when its work is done.
  void set_wake_up(std::function<void()> wake_up) { background_.set_wake_up(std::move(wake_up)); }
  bool is_searching() const { return background_.is_active(); }
  // Infinite or pondering: it gives no answer until it is told to.
  bool is_search_open_ended() const { return background_.is_open_ended(); }
  bool is_search_on_game_clock() const { return background_.is_on_game_clock(); }
  // Whether `finish_search` would not have to wait.
  bool has_answer() const { return background_.has_answer(); }
  // These do nothing when there is no search.
  void stop_search() { background_.stop(); }
  void ponder_hit() { background_.ponder_hit(); }
  // Waits for the answer, stopping a search that is open-ended, and hands it to `on_finish`.
  void finish_search() { background_.finish(); }
  // Stops the search and drops its answer.
  void abandon_search() { background_.abandon(); }

  // The coach, in the preferred language. Hints have a searcher of their own, so they depend on nothing but
  // the position and leave a background search running. They throw a game-over Error.

  // Advises the expert's move, or judges the given one. With no limits the expert searches its usual nodes.
  Hint hint(std::optional<Move> given = std::nullopt, const Limits& limits = {});
  // The move of the last hint in this position, even one that was stopped early, or else of a new hint.
  Move hinted_move();
  // A line for every legal move, best first.
  std::vector<Line> move_values();
  // Whether that side stands no better than even. It uses the main searcher.
  bool would_accept_draw(Side side);

  // The openings.

  // The book's moves here, best first. It has no line outside the book.
  Report book_report() const { return books_.report(game().rules(), game().position()); }
  // Empty unless a book's file has been set, but for other rules than these.
  std::string warning_of_unused_book() const;
  // Takes this game's opening into the book, and saves that if it came from a file.
  void learn();
  // The name of the last named position on the way here. Empty if there is none.
  std::string_view opening() const;
  // An illegal move's message is in the preferred language, and any other is left as it is.
  Error translated(const Error& error) const;
  std::string status_line() const;
  std::string status_sentence() const;
  std::string diagram() const;

 private:
  UndoableGame& changing_game();
  Searcher& idle_searcher();
  Request capped(Request request) const;
  Request seeded(Request request);
  BackgroundSearch::Work work_for(const Position& position, const Request& request, OnReport on_report);
  void supervise(const std::function<void(const Control&)>& work) const;
  const Report& hint_report(const Limits& limits, const Control& control);

  Ceilings ceilings_;
  Supervisor supervisor_;
  std::vector<RulesPtr> rules_;  // for each game
  UndoableGame game_;
  std::optional<records::Record> loaded_;
  std::uint64_t games_begun_ = 0;
  Preferences preferences_;
  book::Shelf books_;
  Random random_{0};
  Searcher searcher_;
  Searcher hint_searcher_;
  std::optional<Report> hint_report_;  // for the current position
  Limits hint_limits_;                 // that it was searched with
  BackgroundSearch background_;        // last, so that its thread ends before the searcher goes
};

}  // namespace cornerstone
