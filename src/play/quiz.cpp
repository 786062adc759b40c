#include "play/quiz.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "coach/phrases.h"
#include "coach/status.h"
#include "core/notation.h"
#include "engine/engine.h"
#include "play/dialogue.h"
#include "play/game_play.h"
#include "play/move_entry.h"
#include "play/study.h"
#include "play/vocabulary.h"
#include "protocol/sentences.h"
#include "records/reader.h"
#include "review/puzzles.h"

namespace cornerstone::play {
namespace {

using namespace coach::phrases;

struct Puzzle {
  std::size_t number;
  Game game;
  std::vector<Move> answers;        // if there are none, the expert's counts
  std::optional<Move> own_mistake;  // in place of that, any sound move will do
  std::function<void()> on_solved;  // at the first try; may be empty
};

class Quiz {
 public:
  Quiz(History& history, Notes& notes, const Console& console)
      : history_(history), notes_(notes), console_(console), entry_(notes), screen_(console) {
    engine_.set(&EngineSettings::language, notes.language());
  }

  // These return false if the player wants to leave. A bad record is reported with the next screen.
  bool ask(const records::Entry& entry) {
    std::vector<Move> answers;
    try {
      if (!entry.record) throw Error(ErrorCode::bad_file, entry.problem.cause);
      entry.record->game.require_unfinished();
      answers = review::stated_answers(*entry.record);
    } catch (const Error& error) {
      notes_.add(Tone::warning, title_of(entry.number) + ": " + error.what() + ".");
      return true;
    }
    return ask(Puzzle{entry.number, entry.record->game, answers});
  }

  bool ask(const Puzzle& puzzle) {
    engine_.set_game(puzzle.game);
    entry_.forget();
    stage_ = Stage::asked;
    has_tried_ = false;
    while (true) {
      const std::optional<std::string> line = show_and_ask(puzzle);
      const std::vector<std::string_view> words = typed_words(line ? std::string_view(*line) : "quit");
      if (words.empty() && stage_ == Stage::asked) continue;
      const std::string command = words.empty() ? "next" : english_for(words.front());
      if (command == "quit") return false;
      if (command == "next" || command == "play") return leave(puzzle, command == "play");
      if (command == "hint") {
        reveal(puzzle);
      } else if (command == "again" || command == "undo") {
        stage_ = Stage::asked;
      } else if (command == "help") {
        notes_.add(Tone::plain, game().kind()->play().help(game(), notes_.language()));
      } else {
        try_move(puzzle, words);
      }
    }
  }

  void finish() { notes_.add(Tone::strong, kPuzzlesSolved, {solved_, asked_}); }

 private:
  enum class Stage { asked, missed, answered };

  const Game& game() const { return engine_.game(); }
  std::string title_of(std::size_t number) const {
    return notes_.say(kPuzzleNumber, {std::to_string(number)});
  }

  std::optional<std::string> show_and_ask(const Puzzle& puzzle) {
    const coach::Language language = notes_.language();
    if (stage_ == Stage::asked && puzzle.own_mistake)
      notes_.add(Tone::plain, kYouPlayedHere, {move_text(*puzzle.own_mistake)});
    notes_.add(Tone::quiet, stage_ == Stage::asked
                                ? notes_.say(kFindBestMove, {coach::whose_turn(game(), language)})
                                : notes_.say(stage_ == Stage::missed ? kTryAgain : kAgainOrPlay));
    screen_.show(
        {game(),
         stage_ == Stage::answered ? Marks{.hint = shown_} : entry_.marks(game()),
         {{coach::game_name(game().kind(), language) + ". " + title_of(puzzle.number), Tone::strong}},
         {coach::side_name(Side::white, language), coach::side_name(Side::black, language)}},
        notes_.take());
    return screen_.ask(notes_.say(stage_ == Stage::answered ? kEnterForNext : kYourMove) + "> ");
  }

  // Returns whether it was the first try.
  bool count_try() {
    asked_ += has_tried_ ? 0 : 1;
    return !std::exchange(has_tried_, true);
  }

  Hint hint(std::optional<Move> move) {
    const review::Options options{.exact_empties = review::kPuzzleEmpties};
    return engine_.hint(move, options.limits_in(game().kind(), game().position()));
  }

  Move answer_to(const Puzzle& puzzle) {
    return puzzle.answers.empty() ? hint(std::nullopt).move() : puzzle.answers.front();
  }

  // A search that cannot see the file's point would only confuse.
  void explain(const Hint& judged, bool is_right) {
    if (judged.explanation.verdict.is_sound() == is_right)
      notes_.add(Tone::hint, protocol::hint_sentence(engine_, judged));
  }

  void try_move(const Puzzle& puzzle, Words words) {
    if (stage_ == Stage::answered) stage_ = Stage::asked;
    const std::optional<Move> move = entry_.read_or_choose(game(), words);
    if (!move) return;
    entry_.forget();
    const bool is_first_try = count_try();
    const Hint judged = hint(move);
    const coach::Verdict& verdict = judged.explanation.verdict;
    const bool is_as_good = puzzle.own_mistake ? verdict.is_sound()
                                               : verdict.grade == coach::Grade::best &&
                                                     (verdict.is_exact || puzzle.answers.empty());
    shown_ = *move;
    if (!is_as_good && std::ranges::count(puzzle.answers, *move) == 0) {
      stage_ = Stage::missed;
      return notes_.add(Tone::warning, kNotThatMove, {move_text(*move)});
    }
    stage_ = Stage::answered;
    const bool has_better = puzzle.own_mistake && verdict.grade != coach::Grade::best;
    notes_.add(Tone::strong, has_better ? kGoodEnough : kRightAnswer);
    explain(judged, true);
    solved_ += is_first_try ? 1 : 0;
    if (is_first_try && puzzle.on_solved) puzzle.on_solved();
  }

  // After a miss, it says what is wrong with that move.
  void reveal(const Puzzle& puzzle) {
    count_try();
    const Move answer = answer_to(puzzle);
    const bool has_missed = std::exchange(stage_, Stage::answered) == Stage::missed;
    notes_.add(Tone::plain, title_of(puzzle.number) + ". " + notes_.say(kTheAnswerIs, {move_text(answer)}));
    const Hint advice = hint(has_missed ? std::optional(shown_) : std::nullopt);
    explain(has_missed || advice.move() == answer ? advice : hint(answer), !has_missed);
    shown_ = answer;
  }

  bool leave(const Puzzle& puzzle, bool plays_it_out) {
    count_try();
    if (plays_it_out) return play_out(puzzle.game, notes_.language(), history_, console_);
    if (stage_ == Stage::missed) reveal(puzzle);
    return true;
  }

  History& history_;
  Notes& notes_;
  const Console& console_;
  MoveEntry entry_;
  Screen screen_;
  Engine engine_;
  Stage stage_ = Stage::asked;
  bool has_tried_ = false;
  Move shown_ = Move::pass();  // the last try, or the answer
  int asked_ = 0;
  int solved_ = 0;
};

}  // namespace

void ask_puzzles(const std::filesystem::path& file, std::optional<std::size_t> first, Random& random,
                 History& history, Notes& notes, const Console& console) {
  records::RecordReader reader(file);
  Quiz quiz(history, notes, console);
  if (first) {
    std::optional<records::Entry> entry =
        first == 1U ? reader.next() : records::Entry{*first, 0, reader.seek(*first)};
    while (entry && quiz.ask(*entry)) entry = reader.next();
  } else {
    std::vector<records::Entry> entries;
    while (std::optional<records::Entry> entry = reader.next()) entries.push_back(std::move(*entry));
    random.shuffle(entries);
    for (auto entry = entries.begin(); entry != entries.end() && quiz.ask(*entry);) ++entry;
  }
  quiz.finish();
}

void ask_own_mistakes(GameKind kind, History& history, Notes& notes, const Console& console) {
  const std::vector<PastGame> games = reviewed_games(history, kind);
  Quiz quiz(history, notes, console);
  std::size_t number = 0;
  for (auto past = games.rbegin(); past != games.rend(); ++past) {
    if (!past->findings) continue;
    for (const std::size_t ply : past->findings->mistakes) {
      Game game = past->saved.game;
      game.take_back(game.moves().size() - ply);
      if (!quiz.ask(Puzzle{++number, game, {}, past->saved.game.moves()[ply], [&] {
                             history.keep_solution(past->saved, ply);
                           }}))
        return quiz.finish();
    }
  }
  if (number == 0) return notes.add(Tone::plain, kNoMistakesWaiting);
  quiz.finish();
}

}  // namespace cornerstone::play
