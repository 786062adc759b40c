#include "records/text/declaration.h"

#include <algorithm>

#include "base/text.h"
#include "records/text/words.h"

namespace cornerstone::records {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

// A '[' must come next.
std::string_view take_bracketed(std::string_view& bytes) {
  std::size_t end = 1;
  while (end < bytes.size() && bytes[end] != ']') end += bytes[end] == '\\' ? 2 : 1;
  const std::string_view value = bytes.substr(1, end - 1);
  bytes.remove_prefix(std::min(end + 1, bytes.size()));
  return value;
}

// Takes a node's properties, up to the first move. Empty if they open a variation and not a game.
std::optional<std::string_view> take_root_encoding(std::string_view& bytes) {
  std::optional<std::string_view> encoding;
  while (true) {
    drop(bytes, kBlanks);
    const std::string_view name(bytes.begin(), std::ranges::find_if_not(bytes, is_letter));
    bytes.remove_prefix(name.size());
    drop(bytes, kBlanks);
    if (!bytes.starts_with('[') || name == "B" || name == "W") return encoding;
    const std::string_view value = take_bracketed(bytes);
    if (same_ignoring_case(name, "CA")) encoding = trim(value);
    if (!encoding && (same_ignoring_case(name, "GM") || same_ignoring_case(name, "FF"))) encoding = "";
  }
}

}  // namespace

std::optional<RootNode> next_root_node(std::string_view bytes, std::size_t from) {
  std::string_view rest = bytes.substr(from);
  for (std::size_t at = rest.find('('); at != std::string_view::npos; at = rest.find('(')) {
    const std::size_t start = bytes.size() - rest.size() + at;
    rest.remove_prefix(at + 1);
    drop(rest, kBlanks);
    if (!rest.starts_with(';')) continue;
    rest.remove_prefix(1);
    if (const std::optional<std::string_view> encoding = take_root_encoding(rest)) {
      return RootNode{start, bytes.size() - rest.size(), *encoding};
    }
  }
  return std::nullopt;
}

}  // namespace cornerstone::records
