#include "records/lists/list_line.h"

#include <algorithm>

#include "core/notation.h"
#include "records/fields/field_names.h"
#include "records/results.h"
#include "records/text/look_alikes.h"
#include "records/text/text_input.h"

namespace cornerstone::records {
namespace {

// The words that the protocol loop puts before moves, and the marks of a quotation or a bullet.
bool is_lead_in(std::string_view word) {
  const auto is = [word](std::string_view other) { return same_ignoring_case(word, other); };
  return is("position") || is("startpos") || is("moves") || is("history") || word == "•" ||
         (word != "--" && word.find_first_not_of(">*-+") == std::string_view::npos);
}

// As in "b3 -> d3".
bool joins_squares(std::string_view text) {
  drop(text, "-=");
  return text == ">" || text == "to" || text == "x" || text == "×";
}

std::string turn_in(std::string_view text, const MoveCount& found) {
  if (found.words != 1) return {};
  const std::string_view turn = trim({found.first, text.data() + text.size()});
  const std::string_view remark = trim(split_once(turn, ' ').second);
  return std::string(remark.empty() || (remark.starts_with('(') && remark.ends_with(')')) ? turn : "");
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
    while (true) {
      read_plain_moves(rest);
      const std::string_view word = take_word(rest);
      if (word.empty()) return {};
      if (read_word(word)) continue;
      const std::string_view other_text(word.data(), rest.data() + rest.size());
      // The last move may have taken the mark that opens this text, as in "c1-pass-e3".
      const bool follows_mark = has_move_ && (word.data()[-1] == '-' || word.data()[-1] == '.');
      rest = {word.data() - (follows_mark ? 1 : 0), rest.data() + rest.size()};
      if (!read_gap(rest)) return other_text;
    }
  }

  void read_plain_moves(std::string_view& rest) {
    if (!line_.result.empty()) return;
    for (std::string_view move = take_plain_move(rest); !move.empty(); move = take_plain_move(rest)) {
      line_.moves.add_move(move, line_number_);
      has_move_ = true;
    }
  }

  // Takes other text that has more moves after it.
  bool read_gap(std::string_view& rest) {
    const MoveCount found = count_moves(rest, 1);
    if (found.squares == 0 || found.first == rest.data() || !line_.result.empty()) return false;
    std::string_view gap = trim({rest.data(), found.first});
    const std::size_t last_word = gap.find_last_of(" \t");
    if (last_word != std::string_view::npos && parts_of(gap.substr(last_word + 1)).move.empty())
      gap = trim(gap.substr(0, last_word));
    if (!has_move_ && !is_colour(gap)) return false;
    if (gap.starts_with('(') && gap.ends_with(')')) {
      line_.moves.add_comment(gap);
    } else if (joins_squares(gap)) {
      line_.moves.add_move("-", line_number_);
    } else if (!is_filler(gap)) {
      // If it is no word for a pass, the game refuses it in its own words.
      line_.moves.add_move(gap, line_number_);
    }
    rest.remove_prefix(static_cast<std::size_t>(gap.data() + gap.size() - rest.data()));
    return true;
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
    if (!has_move_ && parts.move.ends_with(':')) return false;
    if (!parts.number.empty() && !read_number(parts)) return false;
    line_.starts_midway = line_.starts_midway || (!has_move_ && parts.dots.size() > 1);
    // Logistello's games have a colon before their result.
    line_.moves.add_move(parts.move.substr(0, parts.move.find_last_not_of(':') + 1), line_number_);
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
    std::string turn = turn_in(text_, found);
    if (found.squares >= 2) line_ = {};
    line_.turn = std::move(turn);
    if (found.squares < 2) return {};
    std::string_view label(text_.data(), found.first);
    while (label.ends_with(' ') || label.ends_with('"')) label.remove_suffix(1);
    if (label.ends_with("1.")) label = trim(label.substr(0, label.size() - 2));
    const bool is_marked_off =
        !label.empty() && std::string_view(":,;|=\t").find(label.back()) != std::string_view::npos;
    line_.label = trim(is_marked_off ? label.substr(0, label.size() - 1) : without_marks(label));
    // Two squares after a garbled first move are too often legal.
    if (!is_marked_off && found.squares < 3 && !without_marks(label).empty() && label.back() != '/') {
      line_.fault = in_quotes(trim(label)) +
                    " is not a move; end a name before the moves with ':', and start a remark with '#'";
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
    line_.has_prose = !starts_remark(name) && name.find(' ') != std::string_view::npos;
    if (starts_remark(name)) name = trim(name.substr(std::min(name.find_first_not_of("#%/"), name.size())));
    while (!name.empty() && is_separator(name.back())) name.remove_suffix(1);
    if (name.find_first_not_of(")]>/") != std::string_view::npos) line_.name = name;
  }

  std::string_view text_;
  std::size_t line_number_;
  ListLine line_;
  bool has_move_ = false;
};

// A link spells marks and spaces as "%2C" and "%20". Any of them only parts the moves.
std::string without_link_escapes(std::string_view text) {
  std::string plain;
  for (; !text.empty(); text.remove_prefix(1)) {
    const bool is_escape = text.size() > 2 && text[0] == '%' && is_digit(text[1]);
    plain += is_escape ? ' ' : text[0];
    if (is_escape) text.remove_prefix(2);
  }
  return plain;
}

ListLine parse_plain_line(std::string_view text, std::size_t line_number) {
  if (is_ascii(text)) return LineParser(text, line_number).parse();
  return LineParser(fold_notation(text), line_number).parse();
}

}  // namespace

ListLine parse_list_line(std::string_view text, std::size_t line_number) {
  const bool has_link =
      text.find("://") != std::string_view::npos || text.find("www.") != std::string_view::npos;
  if (!has_link || starts_remark(trim(text))) return parse_plain_line(text, line_number);
  ListLine line = parse_plain_line(without_link_escapes(text), line_number);
  // A link is kept whole.
  if (line.label.find("://") != std::string::npos) {
    line.label = trim(text);
    line.name.clear();
  }
  return line;
}

}  // namespace cornerstone::records
