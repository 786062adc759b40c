#include "replay/comparison.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "base/text.h"

namespace cornerstone::replay {
namespace {

using Kind = DiffLine::Kind;

// `*` stands for any text. Taking each stretch between stars at its first place leaves most room for the
// rest.
bool matches(std::string_view pattern, std::string_view line) {
  const std::size_t first_star = pattern.find('*');
  if (first_star == std::string_view::npos) return pattern == line;
  if (!line.starts_with(pattern.substr(0, first_star))) return false;
  line.remove_prefix(first_star);
  pattern.remove_prefix(first_star + 1);
  for (std::size_t star = pattern.find('*'); star != std::string_view::npos; star = pattern.find('*')) {
    const std::size_t place = line.find(pattern.substr(0, star));
    if (place == std::string_view::npos) return false;
    line.remove_prefix(place + star);
    pattern.remove_prefix(star + 1);
  }
  return line.ends_with(pattern);
}

bool is_info(std::string_view line) {
  return line.starts_with("info ") || line.starts_with("info*") || line == "info";
}

// The table of the longest common subsequence: at [e][r], how many lines can be matched from expected[e] and
// reply[r] on.
using CommonLines = std::vector<std::vector<std::uint16_t>>;

CommonLines common_lines(const std::vector<SourceLine>& expected, const std::vector<std::string>& reply) {
  CommonLines common(expected.size() + 1, std::vector<std::uint16_t>(reply.size() + 1));
  for (std::size_t e = expected.size(); e-- > 0;) {
    for (std::size_t r = reply.size(); r-- > 0;) {
      common[e][r] = matches(expected[e].text, reply[r]) ? common[e + 1][r + 1] + 1
                                                         : std::max(common[e + 1][r], common[e][r + 1]);
    }
  }
  return common;
}

std::string_view mark_of(Kind kind) {
  if (kind == Kind::matched) return "  ";
  return kind == Kind::missing ? "- " : "+ ";
}

}  // namespace

std::vector<DiffLine> compare(const Exchange& exchange, std::vector<std::string> reply) {
  const std::vector<SourceLine>& expected = exchange.expected;
  if (std::ranges::none_of(expected, is_info, &SourceLine::text)) std::erase_if(reply, is_info);

  std::optional<CommonLines> common;  // made only if the two differ
  std::vector<DiffLine> diff;
  for (std::size_t e = 0, r = 0; e < expected.size() || r < reply.size();) {
    if (e < expected.size() && r < reply.size() && matches(expected[e].text, reply[r])) {
      diff.push_back({Kind::matched, expected[e].index, reply[r]});
      ++e;
      ++r;
      continue;
    }
    if (!common) common = common_lines(expected, reply);
    if (e < expected.size() && (*common)[e + 1][r] == (*common)[e][r]) {
      diff.push_back({Kind::missing, expected[e].index, std::string(expected[e].text)});
      ++e;
    } else {
      diff.push_back({Kind::unexpected, e == 0 ? exchange.command.index : expected[e - 1].index, reply[r]});
      ++r;
    }
  }
  return diff;
}

std::string diff_text(std::span<const DiffLine> diff) {
  constexpr std::size_t kContext = 2;
  const auto differs = [](const DiffLine& line) { return line.kind != Kind::matched; };
  std::string text;
  for (std::size_t i = 0; i < diff.size(); ++i) {
    const std::size_t first = i - std::min(i, kContext), end = std::min(i + kContext + 1, diff.size());
    if (std::ranges::none_of(diff.subspan(first, end - first), differs)) continue;
    text.append(mark_of(diff[i].kind)).append(printable(diff[i].text)).append("\n");
  }
  return text;
}

}  // namespace cornerstone::replay
