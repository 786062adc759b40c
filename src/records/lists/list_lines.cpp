#include "records/lists/list_lines.h"

#include <fmt/format.h>

#include <utility>

#include "records/fields/field_names.h"
#include "records/lists/tokens.h"
#include "records/results.h"
#include "records/text/look_alikes.h"

namespace cornerstone::records {
namespace {

// A result on a line of its own. Other pairs of numbers may be dates or pages.
bool is_bare_result(std::string_view text) {
  const auto [first, second] = split_once(text, '-');
  const std::int64_t sum = parse_integer(first).value_or(0) + parse_integer(second).value_or(0);
  return text == "1/2-1/2" || sum == 1 || sum == kSquares;
}

// Numbers that are no count and no date may stand for moves or for a board.
bool may_be_coded(std::string_view text) {
  constexpr std::size_t kNumbersOfDate = 3, kDigitsOfRow = 8;
  const std::vector<Token> tokens = tokens_of(text, "");
  const auto is_number = [](const Token& token) { return token.kind == Token::Kind::number; };
  return !tokens.empty() && std::ranges::all_of(tokens, is_number) && !holds(text, ":") &&
         (tokens.size() > kNumbersOfDate || tokens[0].text.size() >= kDigitsOfRow);
}

// The facts of a game that has no moves, as in "Ann,Bob,,1-0". A header has some name that is known.
bool may_be_row(std::string text) {
  std::ranges::replace_if(
      text,
      [](char c) {
        return holds(";|\t", {&c, 1});
      },
      ',');
  const std::vector<std::string_view> cells = split(text, ',');
  if ((cells.size() > 2 || text.ends_with(',')) && std::ranges::all_of(cells, [](std::string_view cell) {
        return tag_for(cell).empty() && !is_heading(trim(cell));
      }))
    return true;
  std::ranges::replace(text, ',', ' ');
  return std::ranges::any_of(
      split_words(text), [](std::string_view word) { return is_result_text(word) && is_bare_result(word); });
}

bool is_labelled_moves(std::string_view line) {
  return holds(line, ":") && tag_for(split_once(line, ':').first) == kMovesField;
}

}  // namespace

GameLine* ListLines::peek(std::size_t skipped) {
  while (lines_.size() <= skipped) {
    const std::size_t line = input_.line();
    input_.skip_blank_lines();
    if (input_.line() > line || input_.at_end()) end_paragraph();
    if (input_.at_end() || starts_other_form_()) return nullptr;
    read_line();
    input_.skip_line();
  }
  return &lines_[skipped];
}

GameLine ListLines::take() {
  GameLine line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

// Captions with no game in their paragraph are another's, unless a line there says that their own is missing.
void ListLines::end_paragraph() {
  const Paragraph seen = std::exchange(seen_, {});
  const auto is_in_it = [paragraph = paragraph_++](const Caption& caption) {
    return caption.paragraph == paragraph;
  };
  if (seen.has_game || seen.aside == 0 || std::ranges::none_of(captions_, is_in_it)) return;
  if (seen.lacks_its_game) std::erase_if(captions_, is_in_it);
  assumptions_.warn(
      fmt::format("line {} holds no moves, so the tags beside it have no game of their own, and were {}",
                  seen.aside, seen.lacks_its_game ? "left out" : "given to one nearby"));
}

// Whether the paragraph has a line such as "Moves: f5d6". Then its other labels are captions.
bool ListLines::labels_its_moves() {
  constexpr std::size_t kLookAheadBytes = 4096;
  if (seen_.labels_its_moves) return *seen_.labels_its_moves;
  for (const std::string_view line : split(input_.ahead(kLookAheadBytes), '\n')) {
    if (trim(line).empty()) break;
    if (is_labelled_moves(line) && squares_in(line) > 0) return *(seen_.labels_its_moves = true);
  }
  return *(seen_.labels_its_moves = false);
}

// Leaves the input on the last line that it has read.
void ListLines::read_line() {
  input_.skip_spaces();
  GameLine line;
  line.line = input_.line();
  line.bytes = input_.peek_line().size();
  if (line.bytes > kMaxGameBytes) {
    line.fault = kOverTheLimit;
  } else if (input_.peek_line().find('\0') != std::string_view::npos) {
    line.fault = "the line holds a zero byte; the file is damaged, or mixes two encodings";
  } else if (const std::optional<PositionAhead> ahead =
                 position_ahead(input_, assumptions_.likeliest_game())) {
    read_position(*ahead, line);
  } else {
    static_cast<ListLine&>(line) = parse_list_line(input_.peek_line(), line.line);
    const bool is_lone_square = !line.name_before.empty() && line.squares < 2;
    seen_.is_among_turns =
        line.has_moves ? line.is_turn && (seen_.is_among_turns || starts_turns()) : seen_.is_among_turns;
    line.is_turn = line.is_turn && seen_.is_among_turns;
    if (line.is_turn) line.fault.clear();
    if (line.is_turn) line.name_before.clear();
    const std::string_view text = input_.peek_line();
    if (!line.has_moves) line.fault = fault_of_unread_board(text);
    const auto [label, value] = split_once(text, ':');
    if (line.has_moves && is_labelled_moves(text)) {
      seen_.labels_its_moves = true;
    } else if (!line.is_turn && !line.is_link && !line.name_before.empty() && !value.empty() &&
               fields_on(text).empty() && labels_its_moves() && squares_in(label) == 0) {
      return add_caption({std::string(trim(label)), std::string(trim(value))}, line.line);
    }
    // A player may be called R2D2, and an event's link may have any id.
    const bool is_caption = (line.is_link || line.squares < 3) && !fields_on(line.name_before).empty();
    if (!line.is_turn && (line.has_moves ? is_lone_square || is_caption : line.fault.empty()))
      return sort_other_line(text, line.line);
  }
  seen_.has_game = true;
  line.paragraph = paragraph_;
  line.follows_title = std::exchange(follows_title_, false);
  line.captions = std::exchange(captions_, {});
  lines_.push_back(std::move(line));
  is_counting_titles_ = true;
}

void ListLines::read_position(const PositionAhead& ahead, GameLine& line) {
  for (std::size_t i = 0; i < ahead.line_breaks; ++i) input_.skip_line();
  const std::string last_line = fold_notation(input_.peek_line());
  const std::string_view rest =
      std::string_view(last_line).substr(std::min(ahead.last_line_bytes, last_line.size()));
  AfterBoard after = parse_after_board(rest, input_.line());
  static_cast<ListLine&>(line) = std::move(after.list);
  line.solutions = std::move(after.solutions);
  line.is_whole = ahead.is_command || after.is_whole;
  line.position = ahead.position;
  if (!ahead.position.fault.empty()) line.fault = ahead.position.fault;
  if (!ahead.label.empty()) line.name_before = ahead.label;
}

// Whatever stands before their moves, lines are the turns of a game if the first three make a legal opening.
bool ListLines::starts_turns() {
  constexpr std::size_t kTurns = 3, kLookAheadBytes = 1024;
  Movetext moves;
  std::string_view rest = input_.ahead(kLookAheadBytes);
  for (std::size_t turns = 0; turns < kTurns; ++turns) {
    const ListLine line = parse_list_line(split_once(rest, '\n').first);
    if (!line.is_turn) return false;
    moves.append(line.moves);
    rest = split_once(rest, '\n').second;
  }
  const Progress progress = best_reading(moves, assumptions_.starts()).progress;
  return progress.is_complete() && progress.plies == kTurns;
}

void ListLines::add_caption(Tag tag, std::size_t line) {
  constexpr std::size_t kMostCaptions = 1000;
  if (captions_.size() > kMostCaptions) return note_title(line);
  captions_.push_back({std::move(tag), line, paragraph_});
}

void ListLines::sort_other_line(std::string_view text, std::size_t line) {
  const std::string folded = fold_notation(trim(text));
  const bool is_result = is_result_text(folded) && is_bare_result(folded);
  std::vector<Tag> tags = is_result ? std::vector<Tag>{{"Result", folded}} : fields_on(folded);
  if (starts_remark(folded)) tags.clear();
  for (Tag& tag : tags) add_caption(std::move(tag), line);
  if (!tags.empty()) return;
  follows_title_ = true;
  if (starts_remark(folded)) return;
  // "Moves:" is a heading and "Moves: 60" a count.
  const std::string_view value = trim(split_once(folded, ':').second);
  const bool follows_caption = !captions_.empty() && captions_.back().paragraph == paragraph_;
  const bool is_for_game = is_labelled_moves(folded) ? !value.empty() && !parse_integer(value)
                                                     : follows_caption && !holds(folded, ":");
  if ((is_for_game || (follows_caption && !seen_.lacks_its_game)) && !without_marks(folded).empty()) {
    seen_.aside = line;
    seen_.lacks_its_game = is_for_game;
  }
  if (squares_in(folded) > 0) {
    assumptions_.warn(
        fmt::format("line {} names a square, but is no list of moves, and was taken for a title", line));
  } else if (without_marks(folded).empty()) {
    end_paragraph();  // a rule such as "-----"
  } else if (parts_of(folded).dots.empty() || !parts_of(folded).move.empty()) {
    is_counting_titles_ = is_counting_titles_ || may_be_coded(folded) || may_be_row(folded);
    note_title(line);
  }
}

void ListLines::drop_captions() {
  if (!captions_.empty()) note_title(captions_.front().line);
  captions_.clear();
}

void ListLines::note_title(std::size_t line) {
  if (is_counting_titles_ && titles_++ == 0) first_title_ = line;
}

void ListLines::warn_of_titles() {
  if (titles_ == 0) return;
  assumptions_.warn(fmt::format("line {} holds no moves and was taken for a title{}", first_title_,
                                titles_ > 1 ? fmt::format(", like {} more after it", titles_ - 1) : ""));
  titles_ = 0;
}

}  // namespace cornerstone::records
