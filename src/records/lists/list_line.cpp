#include "records/lists/list_line.h"

#include <algorithm>

#include "base/square.h"
#include "core/notation.h"
#include "records/results.h"
#include "records/text/look_alikes.h"
#include "records/text/text_input.h"

namespace cornerstone::records {
namespace {

constexpr bool is_separator(char c) {
  return is_space(c) || c == ',' || c == ';' || c == '|' || c == '"' || c == '`' || c == '\'';
}

// The next word, or a comment in braces. Empty at the end.
std::string_view take_word(std::string_view& text) {
  while (!text.empty() && is_separator(text.front())) text.remove_prefix(1);
  std::size_t size = 0;
  if (text.starts_with('{')) {
    size = std::min(text.find('}'), text.size() - 1) + 1;
  } else {
    while (size < text.size() && !is_separator(text[size]) && text[size] != '{') ++size;
  }
  const std::string_view word = text.substr(0, size);
  text.remove_prefix(size);
  return word;
}

bool starts_with_square(std::string_view word) { return parse_square(word.substr(0, 2)).has_value(); }

bool has_two_squares_together(std::string_view word) {
  for (; word.size() >= 4; word.remove_prefix(1)) {
    const std::size_t gap = word[2] == '-' || word[2] == ':' ? 1 : 0;
    if (starts_with_square(word) && starts_with_square(word.substr(2 + gap))) return true;
  }
  return false;
}

// Whether a word was meant as a move, however it is mistyped. Taking a typo for a name would cut a game
// short.
bool is_meant_as_move(std::string_view word) {
  if (word.starts_with('-') && !word.starts_with("--")) word.remove_prefix(1);
  if (word.empty() || starts_with_square(word)) return !word.empty();
  if (const std::size_t pass = pass_length(word); pass > 0) {
    if (pass == word.size() || starts_with_square(word.substr(pass))) return true;
  }
  const std::size_t first = utf8_length(word);
  const bool is_letter_and_digit =
      (is_letter(word[0]) || first == 2) && word.size() > first && is_digit(word[first]);
  return is_letter_and_digit || has_two_squares_together(word);
}

// The words that the protocol loop puts before moves, and the marks of a quotation or a bullet.
bool is_lead_in(std::string_view word) {
  const auto is = [word](std::string_view other) { return same_ignoring_case(word, other); };
  return is("position") || is("startpos") || is("moves") || is("history") || word == "•" ||
         (word != "--" && word.find_first_not_of(">*-+") == std::string_view::npos);
}

struct MoveCount {
  std::size_t words = 0;    // meant as moves, passes aside
  std::size_t squares = 0;  // in those words, counting up to two in each
  std::size_t others = 0;
  const char* first = nullptr;
};

MoveCount count_moves(std::string_view text) {
  MoveCount found;
  for (std::string_view word = take_word(text); !word.empty() && !starts_remark(word);
       word = take_word(text)) {
    const std::string_view move = parts_of(word).move;
    if (move.empty() || word.starts_with('{') || is_pass_text(move)) continue;
    if (!is_meant_as_move(move)) {
      ++found.others;
      continue;
    }
    if (found.words++ == 0) found.first = word.data();
    found.squares += has_two_squares_together(move) ? 2 : starts_with_square(move) ? 1 : 0;
  }
  return found;
}

class LineParser {
 public:
  LineParser(std::string_view text, std::size_t line_number) : text_(text), line_number_(line_number) {}

  ListLine parse() && {
    std::string_view name = read_moves(text_);
    if (!has_move_ && !name.empty()) name = read_after_label();
    if (has_move_) read_name(name);
    return std::move(line_);
  }

 private:
  // Returns what follows the moves.
  std::string_view read_moves(std::string_view rest) {
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
      if (!read_word(word)) return {word.data(), rest.data() + rest.size()};
    }
    return {};
  }

  bool read_word(std::string_view word) {
    if (word.starts_with('{')) {
      if (!word.ends_with('}')) line_.fault = "a comment's { has no } on its line";
      line_.moves.add_comment(trim(word.substr(1, word.size() - 2)));
      return true;
    }
    if (!has_move_ && is_lead_in(word)) return true;
    if (!line_.result.empty()) return false;
    if (is_result_text(word)) {
      line_.result = word;
      return true;
    }
    const WordParts parts = parts_of(word);
    if (!parts.move.empty() && parts.move != "-" && !is_meant_as_move(parts.move)) return false;
    if (!parts.number.empty() && !read_number(parts)) return false;
    line_.starts_midway = line_.starts_midway || (!has_move_ && parts.dots.size() > 1);
    line_.moves.add_move(parts.move, line_number_);
    line_.moves.add_comment(parts.marks);
    has_move_ = has_move_ || (parts.move.size() >= 2 && !is_pass_text(parts.move));
    return true;
  }

  bool read_number(const WordParts& parts) {
    if (has_move_ && parts.dots.empty() && line_.numbers == 0) return false;
    if (!has_move_) line_.number = static_cast<std::size_t>(parse_integer(parts.number).value_or(0));
    ++line_.numbers;
    return true;
  }

  // The line starts with other text: it is a title, unless moves follow.
  std::string_view read_after_label() {
    const MoveCount found = count_moves(text_);
    if (found.squares < 2) return {};
    std::string_view label(text_.data(), found.first);
    while (label.ends_with(' ') || label.ends_with('"')) label.remove_suffix(1);
    if (label.ends_with("1.")) label = trim(label.substr(0, label.size() - 2));
    line_ = {};
    if (label.empty() || label.find_last_of(":,;|=\t") != label.size() - 1) {
      line_.fault = in_quotes(trim(label)) +
                    " is not a move; end a name before the moves with ':', and start a remark with '#'";
    } else {
      line_.label = trim(label.substr(0, label.size() - 1));
    }
    return read_moves({found.first, text_.data() + text_.size()});
  }

  void read_name(std::string_view name) {
    name = trim(name);
    const MoveCount found = count_moves(name);
    // A heading such as "Q3 results".
    if (found.others > 0 && count_moves(text_).squares == 0 && count_moves(text_).words == 1) return;
    line_.is_title = false;
    const bool is_slip = !name.empty() && name.size() <= 2 && is_letter(name.front());
    if ((found.squares > 0 || is_slip) && line_.fault.empty()) {
      // Played as a move, it is refused in the game's own words and with its number.
      line_.moves.add_move(take_word(name), line_number_);
      line_.fault = "moves follow other text; start a remark with '#'";
      return;
    }
    if (starts_remark(name)) name = trim(name.substr(std::min(name.find_first_not_of("#%/"), name.size())));
    while (!name.empty() && is_separator(name.back())) name.remove_suffix(1);
    line_.name = name;
  }

  std::string_view text_;
  std::size_t line_number_;
  ListLine line_;
  bool has_move_ = false;
};

}  // namespace

ListLine parse_list_line(std::string_view text, std::size_t line_number) {
  if (is_ascii(text)) return LineParser(text, line_number).parse();
  return LineParser(fold_notation(text), line_number).parse();
}

}  // namespace cornerstone::records
