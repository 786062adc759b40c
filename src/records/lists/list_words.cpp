#include "records/lists/list_words.h"

#include <algorithm>

#include "base/square.h"
#include "core/notation.h"
#include "records/fields/field_names.h"
#include "records/moves/movetext.h"
#include "records/text/words.h"

namespace cornerstone::records {
namespace {

bool starts_with_square(std::string_view word) { return parse_square(word.substr(0, 2)).has_value(); }

bool has_two_squares_together(std::string_view word) {
  for (; word.size() >= 4; word.remove_prefix(1)) {
    const std::size_t gap = word[2] == '-' || word[2] == ':' ? 1 : 0;
    if (starts_with_square(word) && starts_with_square(word.substr(2 + gap))) return true;
  }
  return false;
}

bool starts_with_letter_and_digit(std::string_view word) {
  const std::size_t first = utf8_length(word);
  return (is_letter(word[0]) || first == 2) && word.size() > first && is_digit(word[first]);
}

// Takes squares off the front, with the dashes and passes between them, and counts them.
std::size_t take_squares(std::string_view& word) {
  for (std::size_t squares = 0;;) {
    const bool is_square = starts_with_square(word);
    const std::size_t size = is_square ? 2 : word.find_first_of("-:") == 0 ? 1 : pass_length(word);
    if (size == 0) return squares;
    squares += is_square ? 1 : 0;
    word.remove_prefix(size);
  }
}

// The size of a word's first piece: a run of squares, or the text before one.
std::size_t first_piece_size(std::string_view word) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c); };
  if (std::ranges::all_of(word, is_plain)) return word.size();
  std::size_t at = 0;
  while (at < word.size() && !(starts_with_square(word.substr(at)) && (at == 0 || !is_plain(word[at - 1]))))
    ++at;
  if (at == word.size()) return at;
  const bool has_prefix = at > 0 && !parts_of(word.substr(0, at)).move.empty();
  if (has_prefix) return starts_with_letter_and_digit(word) ? word.size() : at;
  while (at < word.size() && (is_plain(word[at]) || word[at] == '-' || word[at] == ':')) ++at;
  return std::min(word.find_first_not_of("!?.", at), word.size());
}

// Squares turn up in names and in the ids of links too, but seldom several and nothing else.
bool is_move_when_glued_to(std::string_view before, std::string_view word, std::string_view after) {
  std::size_t squares = take_squares(word);
  std::string_view next = take_word(after);
  if (is_filler(next)) next = take_word(after);
  next = parts_of(next).move;
  if (word.empty() && !before.ends_with('(') && take_squares(next) > 0 && next.empty()) ++squares;
  const bool may_be_pass = before.size() > 2 && before.front() == before.back();  // as in "g8/pass/b2"
  const bool sets_off = is_filler(before) || !is_mark(before.back()) || before.ends_with(')') || may_be_pass;
  return squares > 2 || sets_off || (squares == 2 && word.empty());
}

}  // namespace

std::string_view take_word(std::string_view& text) {
  while (!text.empty() && is_separator(text.front())) text.remove_prefix(1);
  std::size_t size = 0;
  if (text.starts_with('{')) {
    size = std::min(text.find('}'), text.size() - 1) + 1;
  } else {
    // Looking no further keeps a line with many pieces linear.
    constexpr std::size_t kLook = 256;
    const auto word_of = [](std::string_view part) {
      return std::string_view(part.begin(),
                              std::ranges::find_if(part, [](char c) { return is_separator(c) || c == '{'; }));
    };
    size = first_piece_size(word_of(text.substr(0, kLook)));
    if (size + 2 >= kLook) size = first_piece_size(word_of(text));
  }
  const std::string_view word = text.substr(0, size);
  text.remove_prefix(size);
  return word;
}

std::string_view take_plain_move(std::string_view& text) {
  const std::size_t start = text.starts_with(' ') ? 1 : 0;
  std::size_t end = start;
  while (starts_with_square(text.substr(end))) end += 2;
  if (end == start || (end < text.size() && text[end] != ' ')) return {};
  const std::string_view move = text.substr(start, end - start);
  text.remove_prefix(end);
  return move;
}

bool is_meant_as_move(std::string_view word) {
  if (word.starts_with('-') && !word.starts_with("--")) word.remove_prefix(1);
  if (word.empty() || starts_with_square(word)) return !word.empty();
  if (const std::size_t pass = pass_length(word); pass > 0) {
    if (pass == word.size() || starts_with_square(word.substr(pass))) return true;
  }
  if (starts_with_letter_and_digit(word)) return true;
  // A colour's letter, or XBoard's for a man with a part of his square, as in "Wcc4".
  if (word.find_first_of("BW") == 0 && starts_with_square(word.substr(1))) return true;
  if (word.size() == 4 && word[0] == 'W' && starts_with_square(word.substr(2))) return true;
  // An id in a link may have two squares anywhere.
  return word.find_first_of("/=&") == std::string_view::npos && has_two_squares_together(word);
}

bool is_filler(std::string_view text) {
  const std::string_view bare = without_marks(text);
  if (is_colour(text) || (text.ends_with(':') && text.find_first_of(" /") == std::string_view::npos))
    return true;
  // A bracket may open a variation.
  return text.find_first_of("([<#") == std::string_view::npos &&
         (bare.empty() || utf8_length(bare) == std::max<std::size_t>(bare.size(), 2));
}

MoveCount count_moves(std::string_view text, std::size_t enough) {
  MoveCount found;
  std::string_view before;
  for (std::string_view word = take_word(text); !word.empty() && found.squares < enough;
       before = std::exchange(word, take_word(text))) {
    const bool is_glued = before.data() + before.size() == word.data();
    const bool is_number =
        !before.empty() && found.words == 0 && word.size() > 1 && is_digit(word[1]);  // "Game #12"
    if (starts_remark(word) && !is_glued && !is_number) break;
    std::string_view move = parts_of(word).move;
    if (move.empty() || word.starts_with('{') || is_pass_text(move)) continue;
    const bool is_label = move.ends_with(':') && !(is_glued && is_filler(before));
    if (!is_meant_as_move(move) || is_label || (is_glued && !is_move_when_glued_to(before, move, text))) {
      ++found.others;
      continue;
    }
    if (found.words++ == 0) found.first = word.data();
    const std::size_t together = has_two_squares_together(move) ? 2 : 0;
    found.squares += std::max(take_squares(move), together);
  }
  return found;
}

}  // namespace cornerstone::records
