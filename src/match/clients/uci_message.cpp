#include "match/clients/uci_message.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/text.h"

namespace cornerstone::match {
namespace {

constexpr std::array<std::string_view, 8> kEngineCommands = {
    "id", "uciok", "readyok", "bestmove", "copyprotection", "registration", "info", "option"};
constexpr std::array<std::string_view, 17> kInfoKeys = {
    "depth",  "seldepth", "time",           "nodes",    "pv",  "multipv",
    "score",  "currmove", "currmovenumber", "hashfull", "nps", "tbhits",
    "sbhits", "cpuload",  "refutation",     "currline", "wdl"};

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

std::string_view error_code_in(std::string_view line) {
  const auto [start, reason] = split_once(line, ' ');
  if (start != "error") return {};
  for (int number = 0;; ++number) {
    const std::string_view code = name_of(static_cast<ErrorCode>(number));
    if (code.empty() || split_once(reason, ':').first == code) return code;
  }
}

}  // namespace cornerstone::match
