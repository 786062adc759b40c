#include "records/trees/properties.h"

#include "records/moves/variations.h"
#include "records/trees/vocabulary.h"

namespace cornerstone::records {
namespace {

constexpr std::size_t kLongestName = 32;

// The first property's name if `text` starts as a game does, or else nothing.
std::string_view opening_name(std::string_view text) {
  for (const char mark : {'(', ';'}) {
    if (!text.starts_with(mark)) return {};
    text = trim(text.substr(1));
  }
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_letter));
  return trim(text.substr(name.size())).starts_with('[') ? name : std::string_view();
}

// Unlike a variation, which starts with a move or a comment.
bool starts_whole_game(TextInput& input) {
  const std::string_view name = opening_name(input.ahead(2 * kLongestName));
  return same_ignoring_case(name, "GM") || same_ignoring_case(name, "FF");
}

// Whether the text starts with a ']', and goes on as a game may after a value.
bool ends_value(std::string_view text) {
  if (!text.starts_with(']')) return false;
  text = trim(text.substr(1));
  const std::string_view after_name(std::ranges::find_if_not(text, is_letter), text.end());
  return text.empty() || text.find_first_of(";()") == 0 || trim(after_name).starts_with('[');
}

// Old SGF spells names out, as in "AddBlack", where only the capitals count.
std::string short_name(std::string_view name) {
  std::string capitals;
  for (const char c : name) {
    if (c == to_upper(c)) capitals += c;
  }
  return capitals.empty() || name.size() <= 2 ? to_upper(name) : capitals;
}

}  // namespace

Properties::Properties(TextInput& input, bool keeps_variations) {
  constexpr std::size_t kUsualCount = 96, kUsualBytes = 1000;
  spans_.reserve(kUsualCount);
  text_.reserve(kUsualBytes);
  const std::size_t first_line = input.line();
  input.skip(input.ahead(1).size());
  bool is_main_line = true, is_leaf = true;
  std::vector<std::size_t> forks;  // how many of the spans come before each open variation
  VariationBudget budget;
  for (std::size_t depth = 1; depth > 0;) {
    input.skip_spaces();
    const char next = input.peek();
    if (is_letter(next)) {
      read_property(input, is_main_line || keeps_variations);
      continue;
    }
    if (input.at_end() || (next == '(' && starts_whole_game(input))) {
      throw Fault(first_line, "the game is cut short: its ( is never closed by )");
    }
    if (next == '(') {
      ++depth;
      variations_left_out_ += is_main_line || keeps_variations ? 0 : 1;
      if (keeps_variations) forks.push_back(spans_.size());
      is_leaf = true;
    } else if (next == ')') {
      --depth;
      is_main_line = false;
      if (!forks.empty()) {
        if (std::exchange(is_leaf, false)) budget.spend(variations_.emplace_back(spans_).size());
        spans_.resize(forks.back());
        forks.pop_back();
      }
    } else if (next != ';') {
      throw Fault(input.line(),
                  "expected a property such as B[f5], not " + in_quotes(input.peek_line_head()));
    }
    input.take(1);
  }
  if (variations_.empty()) return;
  spans_ = std::move(variations_.front());
  variations_.erase(variations_.begin());
}

std::string_view Properties::declared_encoding() const {
  for (std::size_t i = 0; i < size(); ++i) {
    if ((*this)[i].name == "CA") return trim((*this)[i].value);
  }
  return {};
}

void Properties::read_property(TextInput& input, bool is_kept) {
  const std::string_view spelling = input.take_until([](char c) { return !is_letter(c); });
  const bool is_plain = spelling.size() == 1 && spelling[0] == to_upper(spelling[0]);
  const std::string name = is_plain ? std::string(spelling) : short_name(spelling.substr(0, kLongestName));
  input.skip_spaces();
  if (input.peek() != '[') throw Fault(input.line(), "the property " + in_quotes(name) + " has no [value]");
  for (; input.peek() == '['; input.skip_spaces()) {
    const std::size_t start = text_.size(), line = input.line();
    text_ += name;
    read_value(input);
    if (!is_kept) {
      text_.resize(start);
      continue;
    }
    spans_.push_back({line, static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(name.size()),
                      static_cast<std::uint32_t>(text_.size() - start - name.size())});
    if (name == "CO") unfold_comment();
  }
}

void Properties::unfold_comment() {
  Span& span = spans_.back();
  const std::string comment((*this)[size() - 1].value);
  auto [name, value] =
      split_once(std::string_view(comment).substr(std::min(kFolded.size(), comment.size())), ' ');
  const bool goes_on = name == "+" && size() > 1;
  if (!comment.starts_with(kFolded) || !(goes_on || name == kTagProperty || name == kRulesProperty)) {
    name = "C";
    value = comment;
  }
  text_.resize(span.start);
  if (name == "+") {
    spans_.pop_back();
    spans_.back().value_size += static_cast<std::uint32_t>(value.size());
  } else {
    text_ += name;
    span.name_size = static_cast<std::uint32_t>(name.size());
    span.value_size = static_cast<std::uint32_t>(value.size());
  }
  text_ += value;
}

void Properties::read_value(TextInput& input) {
  const std::size_t first_line = input.line();
  input.skip(1);
  while (true) {
    text_ += input.take_until([](char c) { return c == ']' || c == '\\' || c == '('; });
    const char next = input.peek();
    // In Japanese and Chinese text that was not decoded, a character may end in the byte of either mark.
    const bool may_be_half =
        input.has_bad_bytes() && !text_.empty() && static_cast<unsigned char>(text_.back()) >= 0x80;
    if (may_be_half && (next == ']' ? !ends_value(input.ahead(kLongestName))
                                    : next == '\\' && ends_value(input.ahead(kLongestName).substr(1)))) {
      text_ += next == ']' ? "\\x5d" : "\\x5c";
      input.skip(1);
      continue;
    }
    if (next == ']') return input.skip(1);
    if (input.at_end() || (next == '(' && starts_whole_game(input))) {
      throw Fault(first_line, "the game is cut short: a [ is never closed by ]");
    }
    text_ += input.take(next == '\\' ? input.ahead(2).size() : 1);
  }
}

std::optional<std::size_t> distance_to_tree(TextInput& input) {
  const std::size_t head_size = input.peek_line_head().size();
  const std::string_view text = input.ahead(head_size + 2 * kLongestName);
  if (text.starts_with('#') || text.starts_with('%')) return std::nullopt;
  const std::string_view head = text.substr(0, head_size);
  for (std::size_t at = head.find('('); at != std::string_view::npos; at = head.find('(', at + 1)) {
    if (!opening_name(text.substr(at)).empty() || (at == 0 && text.starts_with("(;"))) return at;
  }
  return std::nullopt;
}

void skip_to_next_tree(TextInput& input) {
  while (true) {
    input.skip_until([](char c) { return c == '('; });
    if (input.at_end() || starts_whole_game(input)) return;
    input.skip(1);
  }
}

}  // namespace cornerstone::records
