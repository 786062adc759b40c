#include "records/moves/movetext.h"

#include "base/square.h"
#include "base/text.h"

namespace cornerstone::records {
namespace {

template <class Belongs>
std::string_view take_front(std::string_view& text, Belongs belongs) {
  std::size_t size = 0;
  while (size < text.size() && belongs(text[size])) ++size;
  const std::string_view front = text.substr(0, size);
  text.remove_prefix(size);
  return front;
}

}  // namespace

WordParts parts_of(std::string_view word) {
  WordParts parts;
  std::string_view rest = word;
  parts.number = take_front(rest, [](char c) { return is_digit(c); });
  parts.dots = take_front(rest, [](char c) { return c == '.' || c == ')' || c == ':'; });
  if (word == "0000" || (parts.dots.empty() && !rest.empty())) {
    parts.number = {};
    rest = word;
  }
  while (rest.ends_with('.')) rest.remove_suffix(1);
  std::size_t size = rest.size();
  while (size > 0 && (rest[size - 1] == '!' || rest[size - 1] == '?')) --size;
  parts.move = rest.substr(0, size);
  parts.marks = rest.substr(size);
  return parts;
}

void Movetext::add_move(std::string_view word, std::size_t line) {
  if (word.starts_with('-') && !word.starts_with("--")) {
    after_dash_ = true;
    word.remove_prefix(1);
  }
  if (word.empty()) return;
  const bool ends_in_dash = word.ends_with('-') && !word.ends_with("--");
  if (ends_in_dash) word.remove_suffix(1);
  const bool is_square = parse_square(word).has_value();
  if (after_square_ && after_dash_ && is_square) {
    text_.append("-").append(word);
    items_.back().size += 3;
  } else {
    add(word, line, false);
  }
  after_square_ = is_square;
  after_dash_ = ends_in_dash;
}

void Movetext::append(const Movetext& more) {
  for (const Item& item : more.items_) add(more.text_of(item), item.line, item.is_comment);
}

std::string_view Movetext::first_move() const {
  for (const Item& item : items_) {
    if (!item.is_comment) return text_of(item);
  }
  return {};
}

void Movetext::add(std::string_view text, std::size_t line, bool is_comment) {
  constexpr std::size_t kUsualItems = 128;
  if (text.empty()) return;
  if (items_.empty()) items_.reserve(kUsualItems);
  items_.push_back(
      {line, static_cast<std::uint32_t>(text_.size()), static_cast<std::uint32_t>(text.size()), is_comment});
  text_ += text;
  after_square_ = false;
}

}  // namespace cornerstone::records
