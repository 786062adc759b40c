#include "play/drill.h"

#include <algorithm>
#include <set>

#include "coach/phrases.h"
#include "coach/status.h"
#include "core/notation.h"
#include "play/game_play.h"
#include "play/move_entry.h"
#include "play/vocabulary.h"
#include "search/symmetric_moves.h"

namespace cornerstone::play {
namespace {

using namespace coach::phrases;

class Drill {
 public:
  Drill(Repertoire& repertoire, Notes& notes, const Console& console)
      : repertoire_(repertoire), notes_(notes), entry_(notes), screen_(console) {}

  void run() {
    notes_.add(Tone::plain, kDrillSide, {coach::side_name(repertoire_.side(), notes_.language())});
    const bool is_all_known = repertoire_.known() == repertoire_.size();
    if (is_all_known) {
      notes_.add(Tone::plain, kDrillAgain);
      repertoire_.ask_all_again();
    }
    while (!has_quit_ && choose_line()) play_line();
    notes_.add(Tone::strong, kDrillScore, {right_, asked_});
    if (!is_all_known || !has_quit_) notes_.add(Tone::plain, progress());
  }

 private:
  bool is_due(const Game& line, std::size_t ply = 0) const {
    return !skipped_.contains(&line) && repertoire_.owed(line, ply) > 0;
  }

  // The next in turn, so that other lines come between a miss and its return.
  bool choose_line() {
    const std::vector<Game>& lines = repertoire_.lines();
    for (std::size_t tried = 0; tried < lines.size(); ++tried) {
      line_ = &lines[turn_++ % lines.size()];
      if (is_due(*line_)) return true;
    }
    return false;
  }

  void play_line() {
    Game game(line_->shared_rules(), line_->start());
    while (game.moves().size() < line_->moves().size()) {
      const bool is_asked = !repertoire_.answers(*line_, game.moves().size()).empty();
      if (is_asked && !ask(game)) return;
      const Move move = line_->moves()[game.moves().size()];
      const bool is_last = game.moves().size() + 1 == line_->moves().size();
      if (game.position().turn != repertoire_.side() && !is_last)
        notes_.add(Tone::plain, kComputerPlayed, {move_text(move)});
      game.play(move);
    }
    notes_.add(Tone::plain, kDrillLineEnds, {moves_text(game.moves())});
  }

  // Returns false if the player leaves the line. After a miss he must play the answer himself.
  bool ask(const Game& game) {
    const std::size_t ply = game.moves().size();
    entry_.forget();
    for (std::optional<Move> shown;;) {
      const std::optional<std::string> typed = show_and_ask(game, shown);
      const std::vector<std::string_view> words = typed_words(typed ? std::string_view(*typed) : "quit");
      if (words.empty()) continue;
      const std::string command = english_for(words.front());
      has_quit_ = command == "quit";
      if (command == "next") skipped_.insert(line_);
      if (has_quit_ || command == "next") return false;
      if (command == "help") {
        notes_.add(Tone::plain, game.kind()->play().help(game, notes_.language()));
        continue;
      }
      const std::optional<Move> move = command == "hint" ? std::nullopt : entry_.read_or_choose(game, words);
      if (!move && command != "hint") continue;
      entry_.forget();
      const std::optional<Move> answer = move ? answer_like(game, *move) : std::nullopt;
      if (!shown) {
        ++asked_;
        right_ += answer ? 1 : 0;
        repertoire_.keep_answer(*line_, ply, answer.has_value());
      }
      if (answer) {
        follow(game, *answer, *move);
        return true;
      }
      if (move) notes_.add(Tone::warning, kNotThatMove, {move_text(*move)});
      shown = line_->moves()[ply];
      notes_.add(Tone::hint, kTheAnswerIs, {move_text(*shown)});
    }
  }

  // In a symmetric position an answer's image is right too.
  std::optional<Move> answer_like(const Game& game, Move move) const {
    const std::vector<Move> answers = repertoire_.answers(*line_, game.moves().size());
    if (std::ranges::count(answers, move) > 0) return move;
    const SymmetricMoves symmetric(game.rules(), game.position());
    const auto found = std::ranges::find_if(
        answers, [&](Move answer) { return symmetric.image_beginning({{answer}}, move).has_value(); });
    return found != answers.end() ? std::optional(*found) : std::nullopt;
  }

  // Goes over to a line with the player's choice, if one still has something to ask.
  void follow(const Game& game, Move answer, Move typed) {
    const std::size_t ply = game.moves().size();
    for (const Game& other : repertoire_.lines()) {
      if (line_->moves()[ply] != answer && other.moves().size() > ply && other.moves()[ply] == answer &&
          other.position_before(ply) == game.position() && is_due(other, ply + 1))
        line_ = &other;
    }
    notes_.add(Tone::strong, kRightAnswer);
    if (line_->moves()[ply] != typed) notes_.add(Tone::plain, kDrillGoesOn, {move_text(line_->moves()[ply])});
  }

  std::string progress() const {
    return notes_.say(kDrillProgress, {repertoire_.known(), repertoire_.size()});
  }

  std::optional<std::string> show_and_ask(const Game& game, std::optional<Move> shown) {
    const coach::Language language = notes_.language();
    notes_.add(Tone::quiet, kDrillAsks, {coach::whose_turn(game, language)});
    Marks marks = entry_.marks(game);
    marks.hint = shown;
    screen_.show({game,
                  marks,
                  {{coach::game_name(game.kind(), language), Tone::strong}, {progress()}},
                  {coach::side_name(Side::white, language), coach::side_name(Side::black, language)}},
                 notes_.take());
    return screen_.ask(notes_.say(kYourMove) + "> ");
  }

  Repertoire& repertoire_;
  Notes& notes_;
  MoveEntry entry_;
  Screen screen_;
  const Game* line_ = nullptr;
  std::size_t turn_ = 0;
  std::set<const Game*> skipped_;
  bool has_quit_ = false;
  int asked_ = 0;
  int right_ = 0;
};

}  // namespace

void run_drill(Repertoire& repertoire, Notes& notes, const Console& console) {
  Drill(repertoire, notes, console).run();
}

}  // namespace cornerstone::play
