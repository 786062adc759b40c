#include "records/lists/list_reader.h"

#include "records/fields/field_names.h"
#include "records/fields/table.h"
#include "records/json/json_games.h"
#include "records/lists/positions.h"
#include "records/pgn/tag_scanner.h"
#include "records/results.h"
#include "records/solutions.h"
#include "records/text/look_alikes.h"
#include "records/trees/properties.h"

namespace cornerstone::records {
namespace {

constexpr std::size_t kLookAheadBytes = 2048;  // for settling how a file is laid out
constexpr std::size_t kPliesThatOpenAGame = 4;

constexpr std::string_view kMayBeSeveral =
    "these lines were read as one game, but each is legal as a game of its own; number the moves, or label "
    "the games";
constexpr std::string_view kMayGoOn =
    "the next line was read as a new game, but could also go on with this one; number the moves, or label "
    "the games";

bool could_start_a_game_like(const Game& game, const ListLine& line) {
  Game other(game.shared_rules());
  return play_moves(other, line.moves).is_complete();
}

Progress progress_as_more_of(Game& game, const ListLine& line) {
  const Progress progress = play_moves(game, line.moves);
  game.take_back(progress.plies);
  return progress;
}

}  // namespace

// A game whose last line may not have been read yet.
struct ListReader::Draft {
  std::span<const Start> starts;
  ListLine all;  // the first line, with the moves of the others and the end of the last
  Reading reading;
  std::size_t lines = 1;
  std::size_t last_line = 0;
  std::size_t fault_line = last_line;
  bool is_double_spaced = false;
  std::string_view doubt;  // about where it ends

  bool is_sound() const { return reading.progress.is_complete() && all.fault.empty(); }

  bool has_turns() const { return !all.turn.empty(); }

  // As in "2. f5d6c3d3", where the numbers count games and not moves.
  bool is_numbered_as_a_game() const {
    return lines == 1 && all.numbers == 1 && (all.number > 1 || reading.progress.plies > 2);
  }

  void add(ListLine&& line, std::size_t line_number) {
    ++lines;
    last_line = line_number;
    if (!is_sound()) return;
    if (!line.label.empty()) all.label.clear();
    all.moves.add_comment(all.name);
    all.moves.append(line.moves);
    all.name = std::move(line.name);
    all.result = std::move(line.result);
    all.fault = std::move(line.fault);
    fault_line = line_number;
    if (!play_moves(reading.record.game, line.moves).is_complete()) reading = best_reading(all.moves, starts);
  }
};

std::optional<Record> ListReader::read() {
  const std::size_t line_number = input_.line();
  if (std::optional<ListLine> line = std::exchange(next_line_, std::nullopt)) {
    input_.take_line();
    return read_game(std::move(*line), line_number, assumptions_.starts(), true);
  }
  if (std::optional<Record> record = read_position()) return record;
  ListLine line = parse_next_line(false);
  const std::string_view text = input_.take_line();
  if (text.find('\0') != std::string_view::npos) {
    throw Fault(line_number, "the line holds a zero byte; the file is damaged, or mixes two encodings");
  }
  if (line.is_title) {
    note_title(text, line_number);
    return std::nullopt;
  }
  return read_game(std::move(line), line_number, assumptions_.starts(), true);
}

std::optional<Record> ListReader::read_position() {
  const std::optional<PositionAhead> ahead = position_ahead(input_, assumptions_.likeliest_game());
  if (!ahead) return std::nullopt;
  const std::size_t first_line = input_.line();
  for (std::size_t i = 0; i < ahead->line_breaks; ++i) input_.skip_line();
  const std::string_view as_typed = input_.take_line();
  const std::string last_line = fold_notation(as_typed);
  if (!ahead->position.fault.empty()) throw Fault(first_line, ahead->position.fault);

  const std::vector<Start> starts = assumptions_.starts_at(ahead->position.kind, ahead->position.text);
  std::string_view rest =
      trim(std::string_view(last_line).substr(std::min(ahead->last_line_bytes, last_line.size())));
  drop(rest, "])\"' ");
  ListLine line = parse_list_line(rest, input_.line());
  // Edax's own saves have moves where OBF has solutions.
  const bool has_moves = !line.is_title && line.label.empty() && rest.find(':') == std::string_view::npos &&
                         (count_moves(rest).squares > 1 || (line.name.empty() && !rest.ends_with(';')));
  if (rest.starts_with(';') && !has_moves) {
    Record record{Game(starts.front().rules, starts.front().position)};
    if (!ahead->label.empty()) record.tags.set("Name", ahead->label);
    read_solutions(record, rest);
    return record;
  }
  const bool has_moves_word = starts_ignoring_case(rest, "moves");
  if (line.is_title && has_moves_word) {
    for (const std::string_view word : split_words(rest.substr(5))) line.moves.add_move(word, input_.line());
  } else if (line.is_title) {
    line = {.name = std::string(rest)};
  }
  if (line.label.empty()) line.label = ahead->label;
  return read_game(std::move(line), input_.line(), starts,
                   !ahead->is_command && !has_moves_word && !rest.starts_with(';'));
}

Record ListReader::read_game(ListLine&& first, std::size_t line_number, std::span<const Start> starts,
                             bool may_go_on) {
  start_counting_titles();
  const Captions above = std::exchange(captions_, {});
  Reading reading = best_reading(first.moves, starts);
  Draft draft{starts, std::move(first), std::move(reading), 1, line_number};
  bool after_gap = false;
  // Looking at the next line doubles the work, and a game that is over on its first line needs no look.
  may_go_on = may_go_on && !(draft.all.numbers == 0 && draft.reading.record.game.is_over());
  while (std::optional<ListLine> next = peek_moves(after_gap, may_go_on, draft.has_turns())) {
    if (after_gap) has_a_game_a_line_ = false;
    if (!continues(draft, *next, after_gap)) {
      has_a_game_a_line_ = draft.lines == 1 && !after_gap;
      next_line_ = std::move(next);
      break;
    }
    input_.take_line();
    if (draft.lines == 1) draft.is_double_spaced = after_gap;
    draft.add(std::move(*next), input_.line());
  }
  last_game_had_lines_ = draft.lines > 1;
  if (draft.lines > 1) draft.reading = best_reading(draft.all.moves, starts);
  const Fields captions = above.fields.empty() ? take_captions_below(draft.last_line) : above.fields;
  const GameKind kind = draft.reading.record.game.kind();
  const bool is_game_settled = std::exchange(last_kind_, kind) == kind || assumptions_.names_game();
  Record record =
      complete_record(std::move(draft.reading), draft.all.moves, is_game_settled ? starts.first(0) : starts);
  if (!draft.all.fault.empty()) throw Fault(draft.fault_line, draft.all.fault);
  const std::string& label = draft.all.label;
  const std::string& name = draft.all.name;
  if (!label.empty() || !name.empty()) {
    record.tags.set("Name", label + (label.empty() || name.empty() ? "" : ": ") + name);
  }
  for (const Tag& caption : captions) record.tags.add(caption.name, caption.value);
  declare_result_text(record, fold_notation(record.tags.take("Result").value_or(draft.all.result)));
  if (draft.all.has_prose && record.game.moves().size() == 1)
    record.doubts.emplace_back(
        "this may be prose, but was read as a game of one move; a remark starts with '#'");
  if (draft.doubt == kMayGoOn || (draft.doubt == kMayBeSeveral && draft.lines > 1))
    record.doubts.emplace_back(draft.doubt);
  return record;
}

// They are the next game's if they are set off from this one and not from that.
Fields ListReader::take_captions_below(std::size_t last_line) {
  const bool leads_next =
      captions_.first_line > last_line + 1 && !input_.at_end() && input_.line() == captions_.last_line + 1;
  return leads_next ? Fields() : std::exchange(captions_, {}).fields;
}

// Skips blank lines and titles. Empty if what comes then is not a line of moves.
std::optional<ListLine> ListReader::peek_moves(bool& after_gap, bool wants_moves, bool is_among_turns) {
  const std::size_t last_line = input_.line();
  while (true) {
    input_.skip_spaces();
    if (!wants_moves && input_.peek_line_head().find(':') == std::string_view::npos) break;
    if (input_.at_end() || starts_pgn(input_) || distance_to_tree(input_) || starts_json(input_)) break;
    if (position_ahead(input_, assumptions_.likeliest_game())) break;
    const std::string_view text = input_.peek_line();
    if (text.size() > kMaxGameBytes || text.find('\0') != std::string_view::npos) break;
    ListLine line = parse_next_line(is_among_turns);
    after_gap = input_.line() > last_line + 1;
    if (!line.is_title) return wants_moves ? std::optional(std::move(line)) : std::nullopt;
    if (Table::ahead(input_, assumptions_)) break;
    note_title(input_.peek_line(), input_.line());
    input_.skip(input_.peek_line().size());
  }
  return std::nullopt;
}

ListLine ListReader::parse_next_line(bool is_among_turns) {
  ListLine line = parse_list_line(input_.peek_line(), input_.line());
  std::string turn = std::exchange(line.turn, {});
  if (turn.empty() || !(is_among_turns || starts_turns())) return line;
  line = parse_list_line(turn, input_.line());
  line.turn = std::move(turn);
  return line;
}

// Whatever stands before their moves, lines are the turns of a game if the first few make a legal opening.
bool ListReader::starts_turns() {
  constexpr std::size_t kEvidentTurns = 3;
  Movetext moves;
  std::size_t turns = 0;
  for (const std::string_view text : split(input_.ahead(kLookAheadBytes), '\n')) {
    if (trim(text).empty()) continue;
    const std::string turn = parse_list_line(text, 0).turn;
    if (turn.empty()) break;
    moves.append(parse_list_line(turn, 0).moves);
    if (++turns < kEvidentTurns) continue;
    const Progress progress = best_reading(moves, assumptions_.starts()).progress;
    return progress.is_complete() && progress.plies == turns;
  }
  return false;
}

bool ListReader::continues(Draft& draft, const ListLine& next, bool after_gap) {
  Game& game = draft.reading.record.game;
  if (!next.turn.empty()) {
    const bool is_set_off = game.is_over() || (after_gap && draft.lines > 1 && !draft.is_double_spaced);
    return draft.has_turns() && !(is_set_off && starts_turns());
  }
  // A label names a game, unless it is a word for a pass, or each move has its player's name.
  const bool has_one_label = draft.lines > 1 && !draft.all.label.empty();
  if (!next.label.empty() && !game.must_pass() &&
      (has_one_label || progress_as_more_of(game, next).plies != 1))
    return false;
  if (next.starts_midway) return true;
  if (next.number > 1 && !draft.is_numbered_as_a_game()) {
    const Progress as_new = next.moves.items().size() == 1 ? progress_as_new_game(next) : Progress();
    const bool may_be_several =
        (draft.doubt == kMayBeSeveral || draft.lines == 1) && as_new.is_complete() && as_new.plies > 1;
    draft.doubt = may_be_several ? kMayBeSeveral : "";
    if (!may_be_several || progress_as_more_of(game, next).is_complete()) return true;
    return draft.lines > 1 || draft.all.moves.items().size() > 1;
  }
  const bool is_bare_position = game.moves().empty() && draft.is_sound();
  // Each side's first move may have the number 1.
  const bool is_first_reply = game.moves().size() == 1 && !could_start_a_game_like(game, next);
  if (next.number == 1 && !is_bare_position && !is_first_reply) return false;
  const bool is_broken_over_lines = draft.lines > 1 && (!after_gap || draft.is_double_spaced);
  const bool has_remarks_on_moves = draft.all.name.starts_with('(') && next.moves.items().size() == 1 &&
                                    (is_broken_over_lines || game.moves().size() == 1);
  const bool ends_in_name =
      !draft.all.name.empty() && !has_remarks_on_moves && !is_bare_position && !game.must_pass();
  if (!draft.all.result.empty() || ends_in_name) return false;

  if (!draft.is_sound()) {
    return is_broken_over_lines && progress_as_new_game(next).plies < kPliesThatOpenAGame;
  }

  const Progress as_more = progress_as_more_of(game, next);
  if (has_a_game_a_line_ && !(as_more.is_complete() && as_more.plies >= kPliesThatOpenAGame)) return false;
  if (as_more.is_complete()) {
    if (!could_start_a_game_like(game, next) || !next.label.empty()) {
      draft.doubt = {};
      return true;
    }
    if (has_a_game_a_line_) return false;
    return is_broken_over_lines || is_bare_position ||
           reads_better_as_one_game(draft, last_game_had_lines_ && !after_gap);
  }
  const Progress as_new = progress_as_new_game(next);
  if (as_new.is_complete()) return false;
  return as_more.plies == as_new.plies ? is_broken_over_lines : as_more.plies > as_new.plies;
}

// The next line could start a game or go on with this one. The first line after it that fits only one of the
// two layouts decides.
bool ListReader::reads_better_as_one_game(Draft& draft, bool if_in_doubt) {
  Game& game = draft.reading.record.game;
  const std::string_view ahead = input_.ahead(kLookAheadBytes);
  const std::size_t whole_lines = ahead.size() < kLookAheadBytes ? ahead.size() : ahead.rfind('\n') + 1;
  const std::size_t plies = game.moves().size();
  bool fits_one_game = true, fits_a_game_a_line = true;
  for (const std::string_view text : split(ahead.substr(0, whole_lines), '\n')) {
    const ListLine line = parse_list_line(text, 0);
    if (line.is_title) continue;
    fits_one_game = play_moves(game, line.moves).is_complete();
    fits_a_game_a_line = could_start_a_game_like(game, line);
    if (!fits_one_game || !fits_a_game_a_line) break;
  }
  game.take_back(game.moves().size() - plies);
  if (fits_one_game && fits_a_game_a_line) draft.doubt = if_in_doubt ? kMayBeSeveral : kMayGoOn;
  return fits_one_game && (!fits_a_game_a_line || if_in_doubt);
}

void ListReader::note_title(std::string_view text, std::size_t line_number) {
  if (Fields fields = fields_on(fold_notation(text)); !fields.empty() && !starts_remark(text)) {
    constexpr std::size_t kMostCaptions = 100;
    if (captions_.fields.empty() || captions_.fields.size() > kMostCaptions)
      captions_ = {.first_line = line_number};
    captions_.fields.insert(captions_.fields.end(), fields.begin(), fields.end());
    captions_.last_line = line_number;
    return;
  }
  const bool has_words = std::ranges::any_of(text, is_letter) || !is_ascii(text);
  if (!is_counting_titles_ || !has_words || starts_remark(text)) return;
  if (skipped_.count++ == 0) skipped_.first = line_number;
}

Progress ListReader::progress_as_new_game(const ListLine& line) const {
  return best_reading(line.moves, assumptions_.starts()).progress;
}

}  // namespace cornerstone::records
