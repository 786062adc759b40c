#include "play/quiz.h"

#include <algorithm>

#include "coach/phrases.h"
#include "coach/status.h"
#include "core/notation.h"
#include "engine/engine.h"
#include "play/move_entry.h"
#include "play/vocabulary.h"
#include "protocol/sentences.h"
#include "records/reader.h"
#include "review/puzzles.h"

namespace cornerstone::play {
namespace {

using namespace coach::phrases;

class Quiz {
 public:
  Quiz(const Choices& choices, const Console& console) : notes_(choices), entry_(notes_), screen_(console) {
    engine_.set(&EngineSettings::language, choices.language());
  }

  // Returns false if the player wants to leave.
  bool ask(const records::Entry& entry) {
    if (!set_up(entry)) return true;
    while (true) {
      notes_.add(Tone::quiet, kFindBestMove, {coach::whose_turn(game(), notes_.language())});
      show(entry_.marks(game()));
      const std::optional<std::string> line = screen_.ask(notes_.say(kYourMove) + "> ");
      const std::vector<std::string_view> words = typed_words(line ? std::string_view(*line) : "quit");
      const std::string command = words.empty() ? "help" : english_for(words.front());
      if (command == "quit") return false;
      const std::optional<Move> move = command == "hint" || command == "next" || command == "help"
                                           ? std::nullopt
                                           : entry_.read_or_choose(game(), words);
      if (!move && command != "hint" && command != "next") continue;
      ++asked_;
      if (command == "next") return true;
      check(move);
      const std::optional<std::string> more = screen_.ask(notes_.say(kEnterForNext) + "> ");
      return more && english_for(trim(*more)) != "quit";
    }
  }

  void finish() {
    notes_.add(Tone::strong, kPuzzlesSolved, {solved_, asked_});
    screen_.print(notes_.take());
  }

 private:
  const Game& game() const { return engine_.game(); }

  // A bad record is reported with the next screen.
  bool set_up(const records::Entry& entry) {
    try {
      if (!entry.record) throw Error(ErrorCode::bad_file, entry.problem.cause);
      entry.record->game.require_unfinished();
      answers_ = review::stated_answers(*entry.record);
    } catch (const Error& error) {
      notes_.add(Tone::warning,
                 notes_.say(kPuzzleNumber, {std::to_string(entry.number)}) + ": " + error.what() + ".");
      return false;
    }
    engine_.set_game(entry.record->game);
    entry_.forget();
    number_ = entry.number;
    return true;
  }

  void show(const Marks& marks) {
    const coach::Language language = notes_.language();
    const std::string title = coach::game_name(game().kind(), language) + ". " +
                              notes_.say(kPuzzleNumber, {std::to_string(number_)});
    screen_.show({game(),
                  marks,
                  {{title, Tone::strong}},
                  {coach::side_name(Side::white, language), coach::side_name(Side::black, language)}},
                 notes_.take());
  }

  // With no move, the answer is just shown. The file's answer counts, and the expert's only if it has none.
  void check(std::optional<Move> move) {
    const review::Options options{.exact_empties = review::kPuzzleEmpties};
    const Limits limits = options.limits_in(game().kind(), game().position());
    const bool is_stated = !answers_.empty();
    if (!is_stated) answers_ = {engine_.hint(std::nullopt, limits).move()};
    const Hint hint = engine_.hint(move.value_or(answers_.front()), limits);
    const coach::Verdict& verdict = hint.explanation.verdict;
    const bool is_right = move && (std::ranges::count(answers_, *move) > 0 ||
                                   (verdict.grade == coach::Grade::best && (verdict.is_exact || !is_stated)));
    solved_ += is_right ? 1 : 0;
    if (move)
      notes_.add(is_right ? Tone::strong : Tone::warning, is_right ? kRightAnswer : kWrongAnswer,
                 {move_text(answers_.front())});
    // A search that cannot see the file's point would only confuse.
    if (verdict.is_sound() == (is_right || !move))
      notes_.add(Tone::hint, protocol::hint_sentence(engine_, hint));
    show({.hint = is_right ? *move : answers_.front()});
  }

  Notes notes_;
  MoveEntry entry_;
  Screen screen_;
  Engine engine_;
  std::vector<Move> answers_;
  std::size_t number_ = 0;
  int asked_ = 0;
  int solved_ = 0;
};

}  // namespace

void run_quiz(const std::filesystem::path& file, std::size_t first, const Choices& choices,
              const Console& console) {
  records::RecordReader reader(file);
  Quiz quiz(choices, console);
  std::optional<records::Entry> entry =
      first == 1 ? reader.next() : records::Entry{first, 0, reader.seek(first)};
  while (entry && quiz.ask(*entry)) entry = reader.next();
  quiz.finish();
}

}  // namespace cornerstone::play
