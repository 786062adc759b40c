#include "records/lists/list_reader.h"

#include <fmt/format.h>

#include <utility>

#include "records/fields/field_names.h"
#include "records/pgn/pgn_reader.h"
#include "records/results.h"
#include "records/solutions.h"
#include "records/text/look_alikes.h"

namespace cornerstone::records {
namespace {

constexpr std::string_view kMayBeSeveral =
    "these lines were read as one game, but each is legal as a game of its own; number the moves, or put "
    "blank "
    "lines between the games";
constexpr std::string_view kMayGoOn =
    "the next line was read as a new game, but could also be meant to go on with this one; number the moves, "
    "or "
    "put blank lines between the games";
constexpr std::string_view kMayBeCells =
    "its moves may be two fields, and were joined; put commas between the fields, and a header above them";
constexpr std::string_view kMayBeField =
    "its tags may be meant for the line of moves beside it too, which was read as another game; put 'Moves:' "
    "before the game's moves, or a blank line between the games";

// Whether the line is legal as a new game under the same rules.
bool opens_game_like(const Game& game, const ListLine& line) {
  Game other(game.shared_rules());
  return play_moves(other, line.moves).is_complete();
}

Progress progress_after(Game& game, const ListLine& line) {
  const Progress progress = play_moves(game, line.moves);
  game.take_back(progress.plies);
  return progress;
}

void add_caption(Record& record, const Tag& tag) {
  if (record.tags.has(tag.name))
    record.doubts.push_back(tag.name + " is given twice, so one may be another game's");
  record.tags.add(tag.name, tag.value);
}

}  // namespace

// A game whose last line may not have been read yet.
struct ListReader::Draft {
  GameLine all;  // the first line, with the moves of the others and the end of the last
  std::span<const Start> starts;
  Reading reading = best_reading(all.moves, starts);
  // As in "2. f5d6c3", where the numbers count games and not moves.
  bool is_numbered_as_a_game = all.numbers == 1 && (all.number > 1 || reading.progress.plies > 2);
  bool may_be_several = all.moves.items().size() == 1 && all.squares > 1 &&
                        reading.progress.plies != 1;  // so far, each line is legal as a game
  std::size_t lines = 1;
  std::size_t last_squares = all.squares;  // a broken game ends with a short line
  std::size_t fault_line = all.line;
  std::string_view doubt;  // about where it ends

  Game& game() { return reading.record.game; }
  bool is_sound() const { return reading.progress.is_complete() && all.fault.empty(); }

  void add(GameLine&& line) {
    ++lines;
    last_squares = line.squares;
    all.paragraph = line.paragraph;
    all.number = std::max(all.number, line.number);
    if (!is_sound()) return;
    for (Caption& caption : line.captions) all.captions.push_back(std::move(caption));
    all.moves.add_comment(all.name_after);
    all.moves.add_comment(all.result);
    all.moves.append(line.moves);
    all.name_after = std::move(line.name_after);
    all.ends_in_comment = line.ends_in_comment;
    all.result = std::move(line.result);
    all.fault =
        (all.bytes += line.bytes) > kMaxGameBytes ? std::string(kOverTheLimit) : std::move(line.fault);
    if (all.doubt.empty()) all.doubt = line.doubt;
    fault_line = line.line;
    // The moves so far may have been legal under other settings than the game's own.
    if (!play_moves(game(), line.moves).is_complete()) reading = best_reading(all.moves, starts);
  }
};

Record ListReader::read() {
  GameLine first = lines_.take();
  if (!follows_game_) sides_.take_for_game_above(first.captions, std::nullopt, first.paragraph);
  std::vector<Start> set_up;
  try {
    if (first.position && first.fault.empty())
      set_up = assumptions_.starts_at(first.position->kind, first.position->text);
  } catch (const Error& error) {
    first.fault = error.what();
  }
  if (first.position && set_up.empty()) first.moves = {};
  Draft draft{std::move(first), set_up.empty() ? assumptions_.starts() : set_up};
  GameLine* next = lines_.peek();
  for (; next != nullptr && goes_on(draft, *next); next = lines_.peek()) draft.add(lines_.take());

  follows_game_ = next != nullptr;
  last_game_had_lines_ = draft.lines > 1;
  if (next == nullptr || next->paragraph != draft.all.paragraph) has_a_game_a_line_ = false;
  const std::vector<Caption> below =
      next != nullptr ? sides_.take_for_game_above(next->captions, draft.all.paragraph, next->paragraph)
                      : sides_.take_for_game_above(lines_.last_captions(), draft.all.paragraph, std::nullopt);
  if (next == nullptr) sides_.finish();
  // Beside captions, lines such as "Opening: f5d6" and "Played: f5d6c3" may be two more.
  const bool is_unlike_next = next != nullptr && next->paragraph == draft.all.paragraph &&
                              next->captions.empty() && below.empty() &&
                              stem_of(next->name_before) != stem_of(draft.all.name_before);
  const bool is_unlike_last = std::exchange(follows_unlike_game_, is_unlike_next);
  if ((is_unlike_next && !draft.all.captions.empty()) || (is_unlike_last && !below.empty()))
    draft.doubt = kMayBeField;
  return finish(draft, below);
}

bool ListReader::goes_on(Draft& draft, const GameLine& next) {
  const GameLine& all = draft.all;
  if (all.is_whole || next.position || !next.has_moves || (!all.has_moves && !all.position)) return false;
  const bool is_set_off = next.paragraph != all.paragraph || !next.captions.empty();
  if (next.is_turn && all.is_turn) return !is_set_off && !draft.game().is_over();
  if (!next.name_before.empty()) return false;
  if (all.position && draft.is_sound() && draft.game().moves().empty()) {
    const bool opens = opens_game_like(draft.game(), next);
    const bool fits = progress_after(draft.game(), next).is_complete();
    if (opens && fits && draft.game().is_set_up()) draft.doubt = kMayBeSeveral;
    return fits || (!opens && !is_set_off);
  }
  if (const std::optional<bool> by_number = goes_on_by_number(draft, next)) return *by_number;
  if (is_set_off || !all.result.empty()) return false;
  if (!all.name_after.empty() && !all.ends_in_comment && !draft.game().must_pass()) return false;
  if (has_a_game_a_line_ && draft.lines == 1) {
    const bool may_end_it = next.squares > 0 && next.squares < draft.last_squares && draft.is_sound();
    if (may_end_it && progress_after(draft.game(), next).is_complete()) draft.doubt = kMayGoOn;
    return false;
  }
  return goes_on_by_moves(draft, next);
}

// Move numbers that go on hold a game together, even across blank lines. Empty if the numbers do not decide.
std::optional<bool> ListReader::goes_on_by_number(Draft& draft, const GameLine& next) const {
  if (next.starts_midway) return true;
  // Each side's first move may have the number 1.
  if (next.number == 1 && (draft.game().moves().size() != 1 || !draft.is_sound())) return false;
  if (next.number <= 1 || next.number < draft.all.number || draft.is_numbered_as_a_game) return std::nullopt;
  // "1. f5d6" and "2. c4e3" may be numbered games too.
  draft.may_be_several = draft.may_be_several && next.moves.items().size() == 1 && next.squares > 1 &&
                         opens_game_like(draft.game(), next);
  if (draft.may_be_several && draft.lines == 1 && !progress_after(draft.game(), next).is_complete())
    return false;
  draft.doubt = draft.may_be_several ? kMayBeSeveral : "";
  return true;
}

bool ListReader::goes_on_by_moves(Draft& draft, const GameLine& next) {
  constexpr std::size_t kEvidentOpening = 4;  // plies
  Game& game = draft.game();
  if (draft.is_sound() && game.is_over()) return next.squares == 0;
  const bool is_broken_over_lines = draft.lines > 1;
  const Progress as_more = draft.is_sound() ? progress_after(game, next) : Progress{.unplayed_bytes = 1};
  if (as_more.is_complete()) {
    if (!opens_game_like(game, next)) return true;
    if (is_broken_over_lines && next.squares > draft.last_squares) draft.doubt = kMayBeSeveral;
    if (next.follows_title) draft.doubt = kMayGoOn;
    return !next.follows_title && (is_broken_over_lines || fits_one_game_better(draft));
  }
  if (draft.is_sound() && !is_broken_over_lines) {
    Movetext both = draft.all.moves;
    both.append(next.moves);
    if (!opens_game_like(game, next) && best_reading(both, draft.starts).progress.is_complete()) return true;
  }
  const Progress as_new = best_reading(next.moves, assumptions_.starts()).progress;
  if (!draft.is_sound()) return as_new.plies < (is_broken_over_lines ? kEvidentOpening : 1);
  if (!as_new.is_complete())
    return as_more.plies == as_new.plies ? is_broken_over_lines : as_more.plies > as_new.plies;
  if (next.follows_title) return false;
  if (is_broken_over_lines) draft.doubt = kMayGoOn;
  has_a_game_a_line_ = !is_broken_over_lines;
  return false;
}

// The next line fits both layouts, so the first line of the paragraph that fits only one decides.
bool ListReader::fits_one_game_better(Draft& draft) {
  constexpr std::size_t kMostLines = 64;
  Game game = draft.game();
  bool fits_one_game = true, fits_a_game_a_line = true;
  for (std::size_t i = 0; i < kMostLines && fits_one_game && fits_a_game_a_line; ++i) {
    const GameLine* line = lines_.peek(i);
    if (line == nullptr || line->paragraph != draft.all.paragraph || line->position) break;
    fits_one_game = play_moves(game, line->moves).is_complete();
    fits_a_game_a_line = opens_game_like(game, *line);
  }
  const bool is_in_doubt = fits_one_game == fits_a_game_a_line;
  const bool is_one_game = is_in_doubt ? last_game_had_lines_ : fits_one_game;
  const bool may_end_it = !is_one_game && lines_.peek()->squares < draft.last_squares;
  if (is_in_doubt || may_end_it) draft.doubt = is_one_game ? kMayBeSeveral : kMayGoOn;
  has_a_game_a_line_ = !is_one_game;
  return is_one_game;
}

Record ListReader::finish(Draft& draft, const std::vector<Caption>& captions) {
  const GameLine& all = draft.all;
  if (draft.lines > 1) draft.reading = best_reading(all.moves, draft.starts);
  const GameKind kind = draft.game().kind(), last_kind = std::exchange(last_kind_, kind);
  const bool is_game_settled = last_kind == kind || assumptions_.names_game();
  if (!all.fault.empty() && (draft.lines == 1 || draft.reading.progress.is_complete()))
    throw Fault(draft.fault_line, all.fault);
  Record record = complete_record(std::move(draft.reading), all.moves,
                                  is_game_settled ? draft.starts.first(0) : draft.starts);
  if (all.cells > 1 && draft.lines == 1 &&
      std::cmp_greater(std::ranges::count(record.game.moves(), false, &Move::is_pass), all.cells)) {
    if (all.is_row) throw Fault(all.line, std::string(kMovesInTwoFields));
    record.doubts.emplace_back(kMayBeCells);
  }
  if (assumptions_.wants_variations()) add_variations(record, with_variations(all.moves, all.line));
  std::vector<std::string> names;
  for (const std::string& name : {all.name_before, all.name_after}) {
    const std::vector<Tag> fields = fields_on(name);
    for (const Tag& field : fields) add_caption(record, field);
    if (fields.empty() && !name.empty()) names.push_back(name);
  }
  if (!names.empty()) record.tags.set("Name", join(names, ": "));
  for (const Caption& caption : all.captions) add_caption(record, caption.tag);
  for (const Caption& caption : captions) add_caption(record, caption.tag);
  if (!all.result.empty() && all.result != "*" && all.result != record.tags.get("Result"))
    add_caption(record, {"Result", all.result});
  declare_result_text(record, fold_notation(record.tags.take("Result").value_or("")));
  read_solutions(record, all.solutions);

  const bool is_one_move = record.game.moves().size() == 1 && !all.position;
  if (is_one_move && !all.ends_in_comment && holds(all.name_after, " "))
    record.doubts.emplace_back(
        "this may be prose, but was read as a game of one move; a remark starts with '#'");
  if (is_one_move && last_kind != nullptr && last_kind != kind) {
    record.doubts.push_back(fmt::format("this was read as {}, but may be a slip in a list of {}",
                                        capitalised_name(kind), capitalised_name(last_kind)));
  }
  for (const std::string_view doubt : {all.doubt, draft.doubt}) {
    if (!doubt.empty()) record.doubts.emplace_back(doubt);
  }
  return record;
}

}  // namespace cornerstone::records
