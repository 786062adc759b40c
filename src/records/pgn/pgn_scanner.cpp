// Takes the text of a PGN game apart.
#include "records/lists/list_line.h"
#include "records/pgn/pgn_reader.h"
#include "records/pgn/tag_names.h"
#include "records/results.h"
#include "records/text/escapes.h"
#include "records/text/look_alikes.h"

namespace cornerstone::records {
namespace {

constexpr bool ends_word(char c) {
  return is_space(c) || c == '{' || c == '(' || c == ';' || c == ',' || c == '[' || c == '$' || c == '*';
}

// The size of a word such as "12.", "f5" or "b3d3" that has a space after it, or else 0.
std::size_t plain_word_size(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size() && is_digit(text[size])) ++size;
  if (size > 0) {
    if (size == text.size() || text[size++] != '.') return 0;
  } else {
    while (size + 1 < text.size() && is_letter(text[size]) && is_digit(text[size + 1])) size += 2;
  }
  return size < text.size() && is_space(text[size]) ? size : 0;
}

class Scanner {
 public:
  explicit Scanner(TextInput& input) : input_(input) {}

  PgnGame scan() && {
    read_tags();
    read_movetext();
    return std::move(game_);
  }

 private:
  void read_tags() {
    Tags as_written;
    while (input_.peek() == '[' && !repeats_a_tag(as_written)) {
      const Tag tag = take_tag(input_);
      game_.last_line = input_.line();
      as_written.add(tag.name, tag.value);
      skip_to_text();
    }
    is_ours_ = as_written.has(kFormatTag);
    for (const Tag& tag : as_written) {
      game_.tags.set(tag.name,
                     unescaped(tag.value, '"', is_ours_ ? ByteEscapes::present : ByteEscapes::absent));
    }
  }

  // Then this game has no moves, and the next has begun.
  bool repeats_a_tag(const Tags& tags) {
    const std::string_view name = peek_tag_name(input_);
    return tags.has(name) && (follows_blank_line() || same_ignoring_case(name, tags.begin()->name));
  }

  bool follows_blank_line() const { return input_.line() > game_.last_line + 1; }

  // A line that starts with '%' is for other programs.
  void skip_to_text() {
    for (input_.skip_spaces(); input_.peek() == '%'; input_.skip_spaces()) input_.skip_line();
  }

  void read_movetext() {
    for (; !input_.at_end(); skip_to_text()) {
      const char next = input_.peek();
      const bool is_closed = !game_.closing_result.empty();
      if (is_closed && (input_.line() > game_.last_line || (next != '{' && next != ';'))) return;
      if ((next == '[' && starts_pgn(input_)) || (next == '1' && starts_again()) || starts_other_text())
        return;
      if (next == '{') {
        add_comment(take_enclosed('{', '}'));
      } else if (next == '(') {
        game_.variations.push_back({game_.movetext.items().size(), input_.line()});
        game_.movetext.add_comment('(' + take_enclosed('(', ')') + ')');
      } else if (next == ';') {
        game_.movetext.add_comment(trim(input_.take_line().substr(1)));
      } else if (next == ',') {
        input_.skip(1);
      } else if (!read_plain_words()) {
        read_words();
      }
      game_.last_line = input_.line();
    }
  }

  // The next game, which has no tags, after one that has no closing result.
  bool starts_again() {
    const std::string_view head = input_.ahead(3);
    if (!head.starts_with("1.") || head == "1.." || input_.line() == game_.last_line) return false;
    const std::vector<Movetext::Item>& items = game_.movetext.items();
    const auto first = std::ranges::find(items, false, &Movetext::Item::is_comment);
    return first != items.end() &&
           std::ranges::find(first + 1, items.end(), false, &Movetext::Item::is_comment) != items.end();
  }

  // A heading or a footer after a game that has no closing result.
  bool starts_other_text() {
    if (!follows_blank_line() || is_ours_) return false;
    const std::string_view head = input_.peek_line_head();
    if (head.starts_with("(;")) return true;
    const std::string_view word = head.substr(0, head.find(' '));
    if (is_digit(head.front()) || word.find_first_of("{(;*$") == 0 || is_result_text(word)) return false;
    const bool is_short_move = std::ranges::any_of(word, is_digit) || same_ignoring_case(word, "pass") ||
                               (word.size() <= 2 && word != "#");
    return !is_short_move && !parse_list_line(head).has_moves;
  }

  void add_comment(std::string_view text) {
    if (is_ours_) return game_.movetext.add_comment(unescaped(text, '}', ByteEscapes::present));
    game_.movetext.add_comment(trim(text));
  }

  // A comment, or a variation with the comments and variations inside it.
  std::string take_enclosed(char opener, char closer) {
    const std::size_t first_line = input_.line();
    std::string text;
    input_.skip(1);
    bool in_comment = opener == '{';
    for (std::size_t depth = in_comment ? 0 : 1; true; text += input_.take(1)) {
      text +=
          input_.take_until([](char c) { return c == '\n' || c == '{' || c == '}' || c == '(' || c == ')'; });
      const char next = input_.peek();
      if (input_.at_end() || (next == '\n' && starts_ignoring_case(input_.ahead(9), "\n[Event \""))) {
        throw Fault(first_line, std::string{opener} + " is never closed by " + closer);
      }
      in_comment = next == '{' || (in_comment && next != '}');
      if (!in_comment && next == '(') ++depth;
      if (!in_comment && next == ')') --depth;
      if (!in_comment && depth == 0) break;
    }
    input_.skip(1);
    return text;
  }

  // Most of a line is move numbers and bare moves, which this takes in one go. Returns false if it took none.
  bool read_plain_words() {
    const std::string_view text = input_.ahead(128);
    std::size_t used = 0;
    for (std::size_t start = 0; used == 0 || text[used] == ' '; start = used + 1) {
      const std::size_t size = plain_word_size(text.substr(start));
      if (size == 0) break;
      if (!is_digit(text[start])) game_.movetext.add_move(text.substr(start, size), input_.line());
      used = start + size;
    }
    return !input_.take(used).empty();
  }

  void read_words() {
    const bool is_bracketed = input_.peek() == '[';
    std::string text(input_.take(1));
    if (text != "*") text += is_bracketed ? input_.take_until(is_space) : input_.take_until(ends_word);
    std::size_t done = 0;
    // A mark ends its move, as in "c3!?d3".
    for (std::size_t at = text.find_first_of("!?"); at < text.size(); at = text.find_first_of("!?", at)) {
      at = std::min(text.find_first_not_of("!?.", at), text.size());
      read_folded(std::string_view(text).substr(done, at - done));
      done = at;
    }
    if (done < text.size()) read_folded(std::string_view(text).substr(done));
  }

  void read_folded(std::string_view text) {
    if (is_ascii(text)) return read_word(text);
    const std::string folded = fold_notation(text);
    for (const std::string_view word : split_words(folded)) read_word(word);
  }

  void read_word(std::string_view word) {
    if (is_result_text(word)) {
      game_.closing_result = word;
    } else if (word.starts_with('$')) {
      game_.movetext.add_comment(word);
    } else {
      const WordParts parts = parts_of(word);
      game_.movetext.add_move(parts.move, input_.line());
      game_.movetext.add_comment(parts.marks);
    }
  }

  TextInput& input_;
  PgnGame game_;
  bool is_ours_ = false;
};

}  // namespace

PgnGame scan_pgn(TextInput& input) { return Scanner(input).scan(); }

void skip_rest_of_pgn(TextInput& input) {
  input.skip_line();
  bool is_past_tags = false;
  for (input.skip_spaces(); !input.at_end(); input.skip_spaces()) {
    if (starts_pgn(input) && (is_past_tags || starts_ignoring_case(input.ahead(7), "[Event "))) return;
    is_past_tags = is_past_tags || input.peek() != '[';
    input.skip_line();
  }
}

}  // namespace cornerstone::records
