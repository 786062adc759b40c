#include "match/clients/uci_options.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "match/clients/client.h"

namespace cornerstone::match {
namespace {

// Bounds for an engine that floods its output.
constexpr std::size_t kMaxOptions = 1000;
constexpr std::size_t kMaxLineBytes = 4096;

bool is_keyword(std::string_view word) {
  return word == "type" || word == "default" || word == "min" || word == "max" || word == "var";
}

// Empty if the value is allowed.
std::string what_is_allowed_instead(const UciOption& option, std::string_view value) {
  if (option.type == "spin") {
    const std::optional<std::int64_t> number = parse_integer(value);
    if (number && *number >= option.min && *number <= option.max) return {};
    return fmt::format("a whole number from {} to {}", option.min, option.max);
  }
  const auto is_value = [&](const std::string& choice) { return same_ignoring_case(choice, value); };
  return std::ranges::any_of(option.choices, is_value) ? "" : printable(join(option.choices, " or "));
}

}  // namespace

void UciOptions::note(std::string_view line) {
  if (options_.size() == kMaxOptions || line.size() > kMaxLineBytes) return;
  const std::vector<std::string_view> words = split_words(line);
  if (words.size() < 3 || words[0] != "option" || words[1] != "name") return;
  auto key = std::find(words.begin() + 3, words.end(), "type");
  UciOption option{.name = join(Words(words.begin() + 2, key))};
  while (key != words.end()) {
    const auto next_key = std::find_if(key + 1, words.end(), is_keyword);
    const std::string value = join(Words(key + 1, next_key));
    if (*key == "type") option.type = value;
    if (*key == "default") option.default_value = value;
    if (*key == "min") option.min = parse_integer(value).value_or(option.min);
    if (*key == "max") option.max = parse_integer(value).value_or(option.max);
    if (*key == "var") option.choices.push_back(value);
    key = next_key;
  }
  if (option.type == "check") option.choices = {"true", "false"};
  options_.push_back(std::move(option));
}

const UciOption* UciOptions::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      options_, [&](const UciOption& option) { return same_ignoring_case(option.name, name); });
  return found == options_.end() ? nullptr : &*found;
}

std::string UciOptions::names() const {
  std::vector<std::string_view> all;
  for (const UciOption& option : options_) all.emplace_back(option.name);
  return all.empty() ? "none" : printable(join(all, ", "));
}

std::string UciOptions::command_to_set(std::string_view name, std::string_view value) const {
  const UciOption* const option = find(name);
  if (option == nullptr) throw Refusal(fmt::format("has no option {}; it has {}", in_quotes(name), names()));
  if (const std::string allowed = what_is_allowed_instead(*option, value); !allowed.empty()) {
    throw Refusal(fmt::format("takes {} for {}, not {}", allowed, printable(option->name), in_quotes(value)));
  }
  if (option->type == "button") return "setoption name " + option->name;
  return fmt::format("setoption name {} value {}", option->name, value);
}

}  // namespace cornerstone::match
