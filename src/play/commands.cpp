// What a typed line does. dialogue.cpp has the other half of the class.
#include <algorithm>

#include "base/square.h"
#include "coach/diagram.h"
#include "coach/phrases.h"
#include "play/dialogue.h"
#include "play/faults.h"
#include "play/vocabulary.h"
#include "records/text/look_alikes.h"

namespace cornerstone::play {
namespace {

using namespace coach::phrases;
using coach::Phrase;

// Only moves are folded: a Russian command would be spoilt. Spaces within a move mean nothing.
std::string move_in(Words words) { return join(split_words(records::fold_look_alikes(join(words))), ""); }

// Whether a move has a start, so that a lone square cannot be all of it.
bool moves_a_man(const Game& game) { return !std::ranges::all_of(game.legal_moves(), coach::is_placement); }

}  // namespace

void Dialogue::obey(std::string_view line) {
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  const std::vector<std::string_view> words = split_words(line);
  const bool was_reading_help = std::exchange(wants_help_, false);
  board_has_changed_ = was_reading_help || words.empty();
  if (words.empty()) {
    if (hint_ && !was_reading_help) return play(*hint_);
    if (!was_reading_help) forget_marks();
    return;
  }
  const std::string command = english_for(words.front());
  const Words rest = Words(words).subspan(1);
  if (command == "hint") return give_hint(rest);
  if (const Setting* const setting = find_setting(command)) return change(*setting, rest);
  if (!rest.empty() || !obey_plain_command(command)) enter(words);
}

bool Dialogue::obey_plain_command(std::string_view command) {
  if (command == "undo") {
    report_moves(table_.undo(), kUndone, kNothingToUndo);
  } else if (command == "redo") {
    report_moves(table_.redo(), kRedone, kNothingToRedo);
  } else if (command == "new") {
    table_.start_new();
    forget_marks();
  } else if (command == "help") {
    wants_help_ = true;
  } else if (command == "quit") {
    wants_to_quit_ = true;
  } else {
    return false;
  }
  return true;
}

void Dialogue::report_moves(const std::vector<Move>& moves, const Phrase& done, const Phrase& none) {
  if (moves.empty()) return notes_.add(Tone::warning, none);
  std::vector<Move> choices = moves;
  std::erase(choices, Move::pass());
  notes_.add(Tone::plain, done, {moves_text(choices)});
  forget_marks();
}

void Dialogue::change(const Setting& setting, Words values) {
  const auto local = [&](std::string_view english) { return local_words(english, choices_.language()); };
  if (setting.game != nullptr && setting.game != game().kind()) {
    return notes_.add(
        Tone::warning,
        wrong_game_message(local(setting.name), setting.game, game().kind(), choices_.language()) + ".");
  }
  if (values.empty()) {
    return notes_.add(Tone::plain, kCurrentValue,
                      {local(setting.name), local(choices_.value(setting.name)), local(setting.values)});
  }
  const std::string old_save = choices_.save_name();
  try {
    choices_.choose(setting, text_spanning(values));
  } catch (const Error& error) {
    return notes_.add(Tone::warning, std::string(error.what()) + ".");
  }
  saves_.store_choices(choices_);
  if (choices_.save_name() != old_save) table_.open();
  table_.heed(std::array{&setting});
  forget_marks();
}

void Dialogue::give_hint(Words move) {
  if (!is_still_on()) return;
  const std::optional<Move> given = move.empty() ? std::nullopt : read_move(move);
  if (!move.empty() && !given) return;
  const Hint hint = table_.hint(given);
  notes_.add(Tone::hint, hint.sentence);
  chosen_.reset();
  hint_ = hint.move;
}

void Dialogue::enter(Words words) {
  if (!is_still_on()) return;
  const std::optional<Square> square = moves_a_man(game()) ? parse_square(move_in(words)) : std::nullopt;
  if (square && has(game().position().mover, *square)) return choose_man(*square);
  if (const std::optional<Move> move = read_move(words)) play(*move);
}

void Dialogue::choose_man(Square square) {
  forget_marks();
  std::vector<std::string> ends;
  for (const Move move : game().legal_moves()) {
    if (move.from == square) ends.push_back(square_name(move.to));
  }
  if (ends.empty()) return notes_.add(Tone::warning, kManIsStuck, {square_name(square)});
  notes_.add(Tone::plain, kManCanGo, {square_name(square), join(ends, ", ")});
  chosen_ = square;
}

// A lone square ends the chosen man's move. With no man chosen, it is refused as a start would be.
std::optional<Move> Dialogue::read_move(Words words) {
  std::string text = move_in(words);
  if (moves_a_man(game()) && parse_square(text)) text = (chosen_ ? square_name(*chosen_) : text) + text;
  try {
    return game().parse_move(text);
  } catch (const IllegalMove& illegal) {
    notes_.add(Tone::warning, fault_sentence(game(), illegal, text_spanning(words), choices_.language()));
    return std::nullopt;
  }
}

bool Dialogue::is_still_on() {
  if (game().is_over()) notes_.add(Tone::warning, kGameIsOver);
  return !game().is_over();
}

}  // namespace cornerstone::play
