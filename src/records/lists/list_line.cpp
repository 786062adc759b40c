#include "records/lists/list_line.h"

#include <algorithm>
#include <charconv>
#include <span>

#include "records/fields/field_names.h"
#include "records/lists/tokens.h"
#include "records/results.h"
#include "records/text/look_alikes.h"
#include "records/text/words.h"

namespace cornerstone::records {
namespace {

using Kind = Token::Kind;
using Tokens = std::span<const Token>;

constexpr std::string_view kDelimiters = ",;|\t";

bool is_squares(const Token& token) { return token.kind == Kind::move; }
bool is_meant_as_move(const Token& token) { return token.kind == Kind::move || token.kind == Kind::slip; }

// As in "b3 -> d3".
bool joins_squares(std::string_view gap) {
  drop(gap, "-=");
  return gap.empty() || gap == ">" || gap == "to" || gap == "x" || gap == "×";
}

// Empty unless the text starts with squares in parentheses.
std::string_view variation_at(std::string_view text) {
  if (!text.starts_with('(')) return {};
  const std::string_view inside = text.substr(0, comment_size(text));
  return inside.ends_with(')') && squares_in(inside) > 0 ? inside : std::string_view();
}

class LineParser {
 public:
  LineParser(std::string_view text, std::size_t line_number) : text_(text), line_number_(line_number) {}

  ListLine parse() && {
    std::vector<Token> tokens = tokens_of(text_);
    const std::size_t first = first_move(tokens);
    if (first == tokens.size()) return {};
    const char* const start = tokens[first].text.data();
    const std::string_view before(text_.data(), start);
    read_front(Tokens(tokens).first(first), before);
    // Among moves, parentheses hold comments. So do square brackets, unless the moves are in them.
    if (holds(from(start), "(") || holds(from(start), "[")) {
      tokens = tokens_of(from(start), holds(before, "[") ? "{(" : "{([");
    } else {
      tokens.erase(tokens.begin(), tokens.begin() + static_cast<std::ptrdiff_t>(first));
    }
    const std::size_t count = count_of_moves(tokens);
    read_moves(Tokens(tokens).first(count));
    read_end(from(tokens[count - 1].end()));
    check_name(before, tokens[0]);
    count_cells(Tokens(tokens).first(count), before);
    return std::move(line_);
  }

 private:
  std::string_view from(const char* place) const { return {place, text_.data() + text_.size()}; }
  bool is_label(const Token& token) const { return from(token.end()).starts_with(':'); }

  // A name may hold a square or an id, as in "Room B2: f5d6" and "p1,f5d6c3".
  std::size_t first_move(Tokens tokens) const {
    auto next = tokens.begin();
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
      const auto index = static_cast<std::size_t>(token - tokens.begin());
      const bool is_last = token + 1 == tokens.end();
      if (token->kind == Kind::pass && !is_label(*token) && (is_last ? index <= 1 : is_squares(token[1])))
        return index;
      if (!is_meant_as_move(*token)) continue;
      if (next <= token) next = std::find_if(token + 1, tokens.end(), is_squares);
      if (next != tokens.end() && (token->kind == Kind::slip || token->squares == 1)) {
        const std::string_view gap(next[-1].end(), next->text.data());
        const bool ends_field = next->squares > 2 && gap.find_first_of(kDelimiters) != std::string_view::npos;
        const bool ends_name =
            (gap.starts_with(':') && gap.size() > 1) || from(token->end()).starts_with(": ");
        if (ends_field || ends_name) continue;
      }
      const bool stands_as_move =
          is_last ? token->text.size() <= 3 && index <= 1 : is_meant_as_move(token[1]);
      if (is_squares(*token) || token->squares > 1 || stands_as_move) return index;
    }
    return tokens.size();
  }

  // What comes before the moves is a name, unless it is only numbers, colours and the loop's own words.
  void read_front(Tokens tokens, std::string_view text) {
    const auto is_lead_in = [&](const Token& token) {
      return token.kind == Kind::number || token.kind == Kind::comment ||
             (is_colour(token.text) && (token.text.size() > 1 || !is_label(token))) ||
             holds(" position startpos moves history ", ' ' + to_lower(token.text) + ' ');
    };
    const bool has_name = !std::ranges::all_of(tokens, is_lead_in);
    for (const Token& token : has_name ? tokens.last(1) : tokens) {
      if (token.kind == Kind::comment && !has_name) add_comment(token.text);
      if (token.kind != Kind::number || (has_name && !from(token.text.data()).starts_with("1."))) continue;
      line_.number = static_cast<std::size_t>(parse_integer(token.text).value_or(0));
      line_.numbers = 1;
      line_.starts_midway = from(token.end()).starts_with("..") || from(token.end()).starts_with(". ..");
      if (has_name) text = {text.data(), token.text.data()};
    }
    if (!has_name) return;
    text = text.substr(0, text.find_last_not_of(" \t\"'`([=:,;|") + 1);
    line_.name_before = trim(text);
  }

  // They end at the last square, or at the passes and slips that directly follow it in its field.
  std::size_t count_of_moves(Tokens tokens) const {
    std::size_t count = tokens.size();
    while (count > 1 && !is_squares(tokens[count - 1])) --count;
    std::size_t last_word = tokens.size();
    while (last_word > count && tokens[last_word - 1].kind == Kind::number) --last_word;
    const std::string_view moves(tokens[0].text.data(), tokens[count - 1].end());
    for (std::size_t i = count; i < tokens.size(); ++i) {
      const Token& token = tokens[i];
      const std::string_view gap(tokens[i - 1].end(), token.text.data());
      const std::size_t delimiter = gap.find_first_of(kDelimiters);
      // One move does not show what parts the moves.
      const bool is_one_move = moves.size() <= 2 || (count == 1 && moves.size() <= 5 &&
                                                     token.kind == Kind::slip && token.text.size() >= 4);
      if (delimiter != std::string_view::npos && !is_one_move && !holds(moves, gap.substr(delimiter, 1)))
        break;
      const bool is_stub = token.kind == Kind::word && token.text.size() <= 4 && !is_digit(token.text[0]) &&
                           (width_of(token.text) <= 2 || token.squares > 0) && i + 1 == last_word;
      if (token.kind == Kind::slip || token.kind == Kind::pass || is_stub) {
        count = i + 1;
      } else if (token.kind == Kind::word && !is_colour(token.text)) {
        break;
      }
    }
    return count;
  }

  void read_moves(Tokens tokens) {
    line_.has_moves = true;
    for (const Token& token : tokens) {
      if (token.kind == Kind::comment) {
        add_comment(token.text);
      } else if (token.kind == Kind::number && is_move_number(token)) {
        ++line_.numbers;
        moves_in_field_ = 0;
      } else if (is_meant_as_move(token) || token.kind == Kind::pass || &token == &tokens.back()) {
        add_move(token);
      } else if (token.kind == Kind::word && is_label(token) && !is_colour(token.text)) {
        has_labels_ = true;
        moves_in_field_ = 0;
      } else if (!is_colour(token.text) && !joins_squares(token.text)) {
        // Where a pass is forced, any word says so. Elsewhere the game refuses it in its own words.
        line_.moves.add_move(token.text, line_number_);
      }
    }
  }

  bool is_move_number(const Token& token) const {
    return line_.numbers > 0 || from(token.end()).find_first_of(".):") == 0;
  }

  void add_move(const Token& token) {
    const std::string_view gap(last_move_end_ == nullptr ? token.text.data() : last_move_end_,
                               token.text.data());
    const bool is_plain = gap == " ";  // the commonest case
    if (!is_plain && !trim(gap).empty() && joins_squares(trim(gap))) {
      line_.moves.add_move("-", line_number_);
    } else {
      if (const std::size_t at = is_plain ? std::string_view::npos : gap.find_first_of(kDelimiters);
          at != std::string_view::npos && moves_in_field_ > 0) {
        delimiter_ = gap[at];
        moves_in_field_ = 0;
      }
      const bool is_run = token.squares > 2 && !holds_any(token.text, "-:x");
      moves_in_field_ += is_run ? 2 : 1;
      has_runs_ = has_runs_ || moves_in_field_ > 1;
    }
    line_.moves.add_move(token.text, line_number_);
    line_.squares += token.squares;
    last_move_end_ = token.end();
    const std::string_view after = from(token.end());
    if (after.starts_with('!') || after.starts_with('?'))
      line_.moves.add_comment(after.substr(0, after.find_first_not_of("!?")));
  }

  void add_comment(std::string_view text) {
    if (text[0] == '{' && !text.ends_with('}')) line_.fault = "a comment's { has no } on its line";
    line_.moves.add_comment(text[0] == '{' ? trim(text.substr(1, text.size() - 2)) : text);
  }

  void read_end(std::string_view rest) {
    constexpr std::string_view kSeparators = " \t\n,;|\"'`";
    drop(rest, "!?.:");
    for (drop(rest, kSeparators); !rest.empty(); drop(rest, kSeparators)) {
      std::string_view word = rest.substr(0, rest.find_first_of(kSeparators));
      if (rest[0] == '{') {
        add_comment(word = rest.substr(0, std::min(rest.find('}'), rest.size()) + 1));
      } else if (const std::string_view variation = variation_at(rest); !variation.empty()) {
        add_comment(word = variation);
      } else if (line_.result.empty() && is_result_text(word)) {
        line_.result = word;
      } else if (const WordParts parts = parts_of(word); parts.dots.empty() || !parts.move.empty()) {
        break;
      }
      rest.remove_prefix(word.size());
    }
    line_.ends_in_comment = starts_remark(rest) || rest.starts_with('(') || rest.starts_with('[');
    if (starts_remark(rest)) drop(rest, "#%/");
    rest = trim(rest.substr(0, rest.find_last_not_of(kSeparators) + 1));
    if (!tokens_of(rest, "").empty() || !is_ascii(rest)) line_.name_after = rest;
    // An unclosed bracket would hide the moves after it.
    if (rest.find_first_of("([") == 0 && rest.find_first_of(")]") == std::string_view::npos &&
        squares_in(rest) > 0)
      line_.fault = "a bracket before " + in_quotes(rest.substr(1)) + " is not closed on its line";
  }

  void check_name(std::string_view before, const Token& first) {
    if (has_labels_ && has_runs_) line_.doubt = "the moves after a label were joined to those before it";
    if (line_.name_before.empty()) return;
    line_.is_turn = !has_runs_ && !has_labels_ && delimiter_ == '\0' && line_.numbers <= 1 &&
                    (line_.name_after.empty() || line_.ends_in_comment);
    before = before.substr(0, before.find_last_not_of(" \"'`([") + 1);
    const char mark = before.empty() ? ' ' : before.back();
    if (has_runs_ && (has_labels_ || mark == delimiter_)) {
      line_.fault = kMovesInTwoFields;
    } else if (line_.squares < 3 && line_.numbers == 0 && !holds(":,;|=\t/>", {&mark, 1}) &&
               is_squares(first)) {
      // Two squares after a garbled first move are too often legal.
      line_.fault = in_quotes(line_.name_before) +
                    " is not a move; end a name before the moves with ':', and start a remark with '#'";
    }
  }

  // Spaces part cells only after a name that ends in no mark of its own.
  void count_cells(Tokens moves, std::string_view before) {
    const bool follows_name = !line_.name_before.empty() && !trim(before).ends_with(':');
    if (line_.numbers > 1 || (delimiter_ == '\0' && !follows_name)) return;
    if (!std::ranges::all_of(moves, is_squares)) return;
    line_.cells = 1;
    for (std::size_t i = 1; i < moves.size(); ++i)
      line_.cells += holds_any({moves[i - 1].end(), moves[i].text.data()}, " ,;|\t") ? 1 : 0;
    line_.is_row = delimiter_ != '\0' &&
                   (trim(before).ends_with(delimiter_) || before.ends_with(delimiter_)) && follows_name;
  }

  std::string_view text_;
  std::size_t line_number_;
  ListLine line_;
  const char* last_move_end_ = nullptr;
  int moves_in_field_ = 0;  // since the last label, number or delimiter
  bool has_runs_ = false;   // some field has several moves
  bool has_labels_ = false;
  char delimiter_ = '\0';
};

std::string without_link_escapes(std::string_view text) {
  std::string plain;
  for (; !text.empty(); text.remove_prefix(1)) {
    unsigned char byte = 0;
    const bool is_escape = text.size() > 2 && text[0] == '%' &&
                           std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
    plain += is_escape ? static_cast<char>(byte) : text[0];
    if (is_escape) text.remove_prefix(2);
  }
  return plain;
}

// The first run of two squares or more. An id such as "4f3a-a1b2" is none.
std::string_view run_in(std::string_view part) {
  const std::vector<Token> tokens = tokens_of(part, "");
  const auto first = std::ranges::find_if(tokens, [&](const Token& token) {
    const bool is_in_id = token.text.data() > part.data() && token.text.data()[-1] == '-';
    return is_meant_as_move(token) && !is_in_id && token.squares > (is_squares(token) ? 0 : 2) &&
           token.text.size() <= 4 * token.squares;
  });
  if (first == tokens.end()) return {};
  const auto last = std::find_if(tokens.rbegin(), tokens.rend(), is_meant_as_move);
  const std::string_view run(first->text.data(), last->end());
  return squares_in(run) >= 2 ? run : std::string_view();
}

// A link's moves are its one part that is a run of them, or else the part that is named for them.
ListLine parse_link(std::string_view text, std::size_t line_number) {
  std::vector<std::string> runs;
  std::string_view link = text.substr(std::min(text.find("://"), text.find("www.")) + 3);
  link = link.substr(0, link.find_first_of(" \t\"<"));
  for (link.remove_prefix(std::min(link.find_first_of("/?#"), link.size())); !link.empty();
       drop(link, "?&#")) {
    const std::string part = without_link_escapes(link.substr(0, link.find_first_of("?&#")));
    link.remove_prefix(std::min(link.find_first_of("?&#"), link.size()));
    const std::string_view run = run_in(std::string_view(part).substr(part.find('=') + 1));
    if (run.empty()) continue;
    runs.emplace_back(run);
    if (tag_for(split_once(part, '=').first) != kMovesField) continue;
    runs = {runs.back()};
    break;
  }
  if (runs.empty()) return {};
  ListLine line = LineParser(runs[0], line_number).parse();
  if (runs.size() > 1)
    line.fault = "the link has moves in two parts, " + in_quotes(runs[0]) + " and " + in_quotes(runs[1]);
  line.name_before = trim(text);
  line.is_link = true;
  return line;
}

}  // namespace

ListLine parse_list_line(std::string_view text, std::size_t line_number) {
  ListLine line = is_ascii(text) ? LineParser(text, line_number).parse()
                                 : LineParser(fold_notation(text), line_number).parse();
  const bool is_link =
      !line.has_moves && (holds(text, "://") || holds(text, "www.")) && !starts_remark(trim(text));
  if (is_link) return parse_link(text, line_number);
  return line;
}

}  // namespace cornerstone::records
