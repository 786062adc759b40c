#include "match/clients/uci_message.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/text.h"
#include "core/notation.h"

namespace cornerstone::match {
namespace {

constexpr std::array<std::string_view, 8> kEngineCommands = {
    "id", "uciok", "readyok", "bestmove", "copyprotection", "registration", "info", "option"};
constexpr std::array<std::string_view, 17> kInfoKeys = {
    "depth",  "seldepth", "time",           "nodes",    "pv",  "multipv",
    "score",  "currmove", "currmovenumber", "hashfull", "nps", "tbhits",
    "sbhits", "cpuload",  "refutation",     "currline", "wdl"};
constexpr std::array<std::string_view, 11> kCountKeys = {"depth",   "seldepth",       "time",     "nodes",
                                                         "multipv", "currmovenumber", "hashfull", "nps",
                                                         "tbhits",  "sbhits",         "cpuload"};

// A count of nodes may exceed any signed type.
bool is_count(std::string_view word) { return !word.empty() && std::ranges::all_of(word, is_digit); }

}  // namespace

UciMessage::UciMessage(std::string_view line) : words_(split_words(line)) {
  const auto known = std::ranges::find_first_of(words_, kEngineCommands);
  starts_line_ = known == words_.begin();
  words_.erase(words_.begin(), known);
  if (command() == "info") words_.erase(std::ranges::find(words_, "string"), words_.end());
}

std::string UciMessage::text() const { return join(words_); }

bool UciMessage::has(std::string_view key) const { return std::ranges::count(words_, key) != 0; }

std::string_view UciMessage::word_after(std::string_view key) const {
  const auto found = std::ranges::find(words_, key);
  return words_.end() - found < 2 ? std::string_view() : found[1];
}

std::optional<std::int64_t> UciMessage::number_after(std::string_view key) const {
  std::string_view word = word_after(key);
  if (word.starts_with('+')) word.remove_prefix(1);
  return parse_integer(word);
}

std::vector<std::string_view> UciMessage::principal_variation() const {
  const auto key = std::ranges::find(words_, "pv");
  if (key == words_.end()) return {};
  return {key + 1, std::find_first_of(key + 1, words_.end(), kInfoKeys.begin(), kInfoKeys.end())};
}

std::string UciMessage::malformation() const {
  for (std::size_t i = 1; i < words_.size(); ++i) {
    const std::string_view key = words_[i], value = i + 1 < words_.size() ? words_[i + 1] : "";
    if (key == "score") {
      const auto unit = has("cp") ? "cp" : "mate";
      if (!number_after(unit)) return "'score' needs 'cp' or 'mate', and a whole number";
    } else if (!is_count(value) && std::ranges::count(kCountKeys, key) != 0) {
      return fmt::format("'{}' needs a whole number from 0, not {}", key, in_quotes(value));
    }
  }
  return {};
}

std::string illegality_of_line(const Game& game, const std::vector<std::string_view>& moves) {
  const Rules& rules = game.rules();
  Position position = game.position();
  for (const std::string_view text : moves) {
    const Outcome outcome = rules.outcome(position);
    if (outcome.ending == Ending::limit) return {};  // which an engine need not know
    if (outcome.is_over()) return in_quotes(text) + " comes after the end of the game";
    if (rules.must_pass(position)) {
      position = rules.after(position, Move::pass());
      if (is_pass_text(text)) continue;
      if (rules.outcome(position).is_over()) return {};
    } else if (is_pass_text(text)) {
      return "it passes where there is a move";
    }
    try {
      position = rules.after(position, rules.parse_move(position, text));
    } catch (const IllegalMove& illegal) {
      return illegal.what();
    }
  }
  return {};
}

std::string_view error_code_in(std::string_view line) {
  const auto [start, reason] = split_once(line, ' ');
  if (start != "error") return {};
  for (int number = 0;; ++number) {
    const std::string_view code = name_of(static_cast<ErrorCode>(number));
    if (code.empty() || split_once(reason, ':').first == code) return code;
  }
}

}  // namespace cornerstone::match
