#include "solve/result_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <utility>

#include "base/checksum.h"
#include "base/square.h"
#include "base/text.h"
#include "core/notation.h"

namespace cornerstone::solve {
namespace {

// In the order of Result::Kind.
constexpr std::array<std::string_view, 4> kResultKinds = {"guess", "answer", "bounds", "split"};
// However many selective passes a later release has, none of them is taken for a proof.
constexpr int kStoredProofPass = 0;
constexpr double kMicrosecondsPerSecond = 1e6;

void append(std::string& line, const Finding& finding) {
  fmt::format_to(std::back_inserter(line), " {:x} {:x} {} {} {} {}", finding.position.mover,
                 finding.position.waiting, finding.pass == kProofPass ? kStoredProofPass : finding.pass,
                 finding.bounds.lower, finding.bounds.upper, move_text(finding.bounds.move));
}

class WordReader {
 public:
  explicit WordReader(std::string_view text) : rest_(text) {}

  bool is_good() const { return is_good_; }
  bool has_more() const { return is_good_ && !rest_.empty(); }

  std::string_view word() {
    const auto [first, rest] = split_once(rest_, ' ');
    rest_ = rest;
    return first;
  }

  template <class Number>
  Number number(int base = 10) {
    const std::string_view text = word();
    Number value = 0;
    is_good_ &= std::from_chars(text.data(), text.data() + text.size(), value, base).ec == std::errc();
    return value;
  }

  Move move() {
    const std::string_view text = word();
    const std::optional<Square> square = parse_square(text);
    is_good_ &= square || text == "pass";
    return square ? Move::at(*square) : Move::pass();
  }

  Finding finding() {
    Finding finding{.position = {number<Bitboard>(16), number<Bitboard>(16)},
                    .pass = number<int>(),
                    .bounds = {number<int>(), number<int>(), move()}};
    finding.pass =
        finding.pass == kStoredProofPass ? kProofPass : std::clamp(finding.pass, 1, kProofPass - 1);
    return finding;
  }

 private:
  std::string_view rest_;
  bool is_good_ = true;
};

}  // namespace

std::string line_of(const Result& result) {
  std::string line = fmt::format("{} {} {} {} {}", result.problem_number, result.goal,
                                 kResultKinds[static_cast<std::size_t>(result.kind)], result.nodes,
                                 std::llround(result.seconds * kMicrosecondsPerSecond));
  append(line, result.subject);
  line += fmt::format(" {}", result.moves.size());
  for (const Move move : result.moves) line.append(" ").append(move_text(move));
  for (const Finding& finding : result.findings) append(line, finding);
  return fmt::format("{:016x} {}\n", checksum(line), line);
}

std::optional<Result> parse_result(std::string_view line) {
  WordReader words(line);
  if (words.number<std::uint64_t>(16) != checksum(split_once(line, ' ').second)) return std::nullopt;
  Result result{.problem_number = words.number<std::size_t>(), .goal = words.number<std::size_t>()};
  const auto kind = std::ranges::find(kResultKinds, words.word());
  if (kind == kResultKinds.end()) return std::nullopt;
  result.kind = static_cast<Result::Kind>(kind - kResultKinds.begin());
  result.nodes = words.number<std::uint64_t>();
  result.seconds = static_cast<double>(words.number<std::int64_t>()) / kMicrosecondsPerSecond;
  result.subject = words.finding();
  for (int left = words.number<int>(); left > 0 && words.is_good(); --left)
    result.moves.push_back(words.move());
  while (words.has_more()) result.findings.push_back(words.finding());
  return words.is_good() ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace cornerstone::solve
