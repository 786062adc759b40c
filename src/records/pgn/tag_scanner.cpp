#include "records/pgn/tag_scanner.h"

#include "records/pgn/tag_names.h"
#include "records/text/look_alikes.h"

namespace cornerstone::records {
namespace {

constexpr bool is_name_character(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; }

// The name of the tag that `text` starts with, leaving what follows it.
std::string_view take_tag_name(std::string_view& text) {
  text = trim(text.substr(1));
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_name_character));
  constexpr std::string_view kNoBreakSpace = "\u00a0";  // as in text copied from a web page
  for (text = trim(text.substr(name.size())); text.starts_with(kNoBreakSpace);)
    text = trim(text.substr(kNoBreakSpace.size()));
  return name;
}

// A word processor curls the quotes.
std::size_t quote_length(std::string_view text) {
  if (text.starts_with('"')) return 1;
  const std::string_view character = text.substr(0, utf8_length(text));
  return fold_look_alikes(character) == "\"" ? character.size() : 0;
}

// Leaves what follows the tag. The value ends at the first quote before a ']', so that quotes which their
// writer did not escape do no harm.
std::optional<std::string_view> take_tag_value(std::string_view& text) {
  const std::size_t start = quote_length(text);
  const bool is_curled = start > 1;
  for (std::size_t at = start; start > 0 && at < text.size(); ++at) {
    const bool is_escape = text[at] == '\\' && trim(text.substr(at + 1)) != "\"]";
    const std::size_t quote = is_curled || text[at] == '"' ? quote_length(text.substr(at)) : 0;
    if (const std::string_view after = quote > 0 ? trim(text.substr(at + quote)) : "";
        after.starts_with(']')) {
      const std::string_view value = text.substr(start, at - start);
      text = after.substr(1);
      return value;
    }
    if (is_escape) ++at;
  }
  return std::nullopt;
}

}  // namespace

bool starts_pgn(TextInput& input) {
  if (input.peek() != '[') return false;
  std::string_view head = input.peek_line_head();
  const std::string_view name = take_tag_name(head);
  // Without its quotes a tag is taken for a title, unless the game could not be read rightly without it.
  const auto is = [name](std::string_view other) { return same_ignoring_case(name, other); };
  return (!name.empty() && quote_length(head) > 0) ||
         (!head.starts_with(']') && (is(kEventTag) || is(kPositionTag) || is(kVariantTag) || is(kRulesTag)));
}

std::string_view peek_tag_name(TextInput& input) {
  std::string_view head = input.peek_line_head();
  return take_tag_name(head);
}

Tag take_tag(TextInput& input) {
  // Looking little further than the tag keeps a file that is all on one line linear.
  std::size_t size = 256;
  for (bool is_whole_line = false; !is_whole_line && size <= 2 * kMaxGameBytes; size *= 2) {
    const std::string_view ahead = input.ahead(size);
    const std::string_view line = ahead.substr(0, ahead.find('\n'));
    is_whole_line = line.size() < size;
    std::string_view rest = line;
    const std::string_view name = take_tag_name(rest);
    const std::optional<std::string_view> value = name.empty() ? std::nullopt : take_tag_value(rest);
    if (!value || (!is_whole_line && rest.empty())) continue;
    input.take(static_cast<std::size_t>(rest.data() - line.data()));
    return {std::string(name), std::string(*value)};
  }
  const std::size_t line = input.line();
  throw Fault(line, in_quotes(input.take_line()) + " is not a tag; write one as [Name \"value\"]");
}

}  // namespace cornerstone::records
