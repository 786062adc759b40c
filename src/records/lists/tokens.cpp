#include "records/lists/tokens.h"

#include <algorithm>

#include "core/notation.h"
#include "records/text/words.h"

namespace cornerstone::records {
namespace {

bool starts_with_square(std::string_view text) {
  return text.size() >= 2 && to_lower(text[0]) >= 'a' && to_lower(text[0]) <= 'h' && text[1] >= '1' &&
         text[1] <= '8';
}

// The bytes of a digit, or of a letter of an alphabet that puts spaces between its words. Otherwise 0.
std::size_t letter_size(std::string_view text) {
  if (is_letter(text[0]) || is_digit(text[0])) return 1;
  return utf8_length(text) == 2 && text[0] != '\xc2' && !text.starts_with("×") ? 2 : 0;
}

// A dash or a colon between two squares is a part of the word.
std::size_t word_size(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size()) {
    const std::size_t letter = letter_size(text.substr(size));
    const bool links_squares = letter == 0 && (text[size] == '-' || text[size] == ':') && size >= 2 &&
                               starts_with_square(text.substr(size - 2)) &&
                               starts_with_square(text.substr(size + 1));
    if (letter == 0 && !links_squares) break;
    size += std::max<std::size_t>(letter, 1);
  }
  return size;
}

Token token_of(std::string_view text) {
  using enum Token::Kind;
  std::size_t squares = 0, strays = 0;
  for (std::string_view rest = text; !rest.empty();) {
    std::size_t size = 2;
    if (starts_with_square(rest)) {
      ++squares;
    } else if (size = pass_length(rest); size == 0) {
      // A colour's letter, or the sign of a jump.
      const bool is_sign = holds(squares > 0 ? "BW-:x" : "BW", rest.substr(0, size = 1));
      strays += is_sign && starts_with_square(rest.substr(1)) ? 0 : 1;
    }
    rest.remove_prefix(size);
  }
  if (strays == 0) return {squares > 0 ? move : pass, text, squares};
  // XBoard names the man, and perhaps his file or rank.
  if (text.size() == 4 && text[0] == 'W' && starts_with_square(text.substr(2))) return {move, text, 1};
  if (std::ranges::all_of(text, is_digit)) return {number, text};
  const std::size_t first = letter_size(text);
  const bool starts_like_move = !is_digit(text[0]) && text.size() > first && is_digit(text[first]);
  const bool is_short =
      text.size() <= 3 &&
      (squares > 0 || (text.size() == 2 && starts_with_square(std::string{text[1], text[0]})));
  return {starts_like_move || is_short || (squares > 1 && strays <= 2 * squares) ? slip : word, text,
          squares};
}

// These two return 0 unless the text starts with a link, or with markup such as "</td>".
std::size_t link_size(std::string_view text) {
  const bool is_link =
      text.starts_with("http://") || text.starts_with("https://") || text.starts_with("www.");
  return is_link ? std::min(text.find_first_of(" \t\n\"<"), text.size()) : 0;
}

std::size_t markup_size(std::string_view text) {
  std::size_t size = text.starts_with("</") ? 2 : 1;
  while (size < text.size() && is_letter(text[size])) ++size;
  return text[0] == '<' && text.substr(size).starts_with('>') ? size + 1 : 0;
}

}  // namespace

std::size_t comment_size(std::string_view text) {
  const char closer = text[0] == '{' ? '}' : text[0] == '(' ? ')' : ']';
  std::size_t size = 1;
  for (int depth = 1; size < text.size() && depth > 0; ++size)
    depth += text[size] == closer ? -1 : text[size] == text[0] && closer != '}' ? 1 : 0;
  return size;
}

std::vector<Token> tokens_of(std::string_view text, std::string_view brackets) {
  using enum Token::Kind;
  std::vector<Token> tokens;
  tokens.reserve(std::min<std::size_t>(text.size() / 3 + 1, 128));
  for (bool is_after_space = true; !text.empty();) {
    std::size_t size = 1;
    if (text[0] == ' ') {
      // The commonest case comes first.
    } else if (const std::size_t letters = word_size(text); letters > 0) {
      const std::size_t link = letters > 2 ? link_size(text) : 0;
      size = std::max(letters, link);
      tokens.push_back(link > 0 ? Token{word, text.substr(0, size)} : token_of(text.substr(0, size)));
    } else if (is_after_space && starts_remark(text)) {
      break;
    } else if (holds(brackets, text.substr(0, 1))) {
      tokens.push_back({comment, text.substr(0, size = comment_size(text))});
    } else if (text[0] == '-') {
      size = std::min(text.find_first_not_of('-'), text.size());
      if (size == 2 && !text.substr(2).starts_with('>')) tokens.push_back({pass, text.substr(0, 2)});
    } else if (!is_mark(text[0])) {
      // One character of another script, or a drawn sign, is a mark too.
      std::size_t characters = 0;
      for (size = 0; size < text.size() && !is_mark(text[size]) && letter_size(text.substr(size)) == 0;
           ++characters)
        size += std::max<std::size_t>(utf8_length(text.substr(size)), 1);
      if (characters > 1) tokens.push_back({word, text.substr(0, size)});
    } else {
      size = std::max<std::size_t>(markup_size(text), 1);
    }
    is_after_space = is_space(text[0]);
    text.remove_prefix(size);
  }
  return tokens;
}

bool has_adjacent_squares(std::string_view text) {
  for (; text.size() >= 4; text.remove_prefix(1)) {
    if (starts_with_square(text) && starts_with_square(text.substr(is_mark(text[2]) ? 3 : 2))) return true;
  }
  return false;
}

bool holds_any(std::string_view text, std::string_view characters) {
  return std::ranges::any_of(characters, [text](char c) { return text.find(c) != std::string_view::npos; });
}

std::size_t squares_in(std::string_view text) {
  std::size_t squares = 0;
  for (const Token& token : tokens_of(text, ""))
    squares += token.kind == Token::Kind::word ? 0 : token.squares;
  return squares;
}

bool starts_remark(std::string_view text) {
  const bool is_number = text.size() > 1 && is_digit(text[1]);
  return (text.starts_with('#') && !is_number) || text.starts_with('%') || text.starts_with("//");
}

}  // namespace cornerstone::records
