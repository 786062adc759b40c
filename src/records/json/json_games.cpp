#include "records/json/json_games.h"

#include <fmt/format.h>

#include "records/trees/properties.h"

namespace cornerstone::records {
namespace {

// Where a value ends is found first, so that a broken one does not take the next with it.
struct Extent {
  std::size_t size = 0;
  std::size_t keys = 0;
  std::string fault;
};

Extent extent_of_value(TextInput& input) {
  constexpr int kDeepest = 32;
  Extent extent;
  std::string_view text;
  bool in_string = false, is_escaped = false;
  char last = '[';
  for (int depth = 0; depth > 0 || extent.size == 0; ++extent.size) {
    if (extent.size == text.size()) text = input.ahead(2 * extent.size + 256);
    if (extent.size == text.size()) break;
    if (extent.size > kMaxGameBytes)
      return {.fault = "the JSON is over the limit of 16 MiB; write one game a line"};
    if (depth > kDeepest) return {.fault = fmt::format("the JSON is nested more than {} deep", kDeepest)};
    const char c = text[extent.size];
    if (in_string) {
      if (c == '\n') break;
      in_string = is_escaped || c != '"';
      is_escaped = !is_escaped && c == '\\';
    } else if (!is_space(c)) {
      if (c == '{' && !holds("[,:", {&last, 1})) break;
      in_string = c == '"';
      depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
      extent.keys += c == ':' ? 1 : 0;
      last = c;
    }
  }
  return extent;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by kDeepest
std::size_t keys_in(const nlohmann::json& value) {
  std::size_t keys = value.is_object() ? value.size() : 0;
  for (auto member = value.begin(); value.is_structured() && member != value.end(); ++member)
    keys += keys_in(*member);
  return keys;
}

// The library takes only well-formed UTF-8.
std::string with_bad_bytes_spelled(std::string_view text) {
  std::string spelled;
  while (!text.empty()) {
    const std::size_t size = utf8_length(text);
    spelled += size > 0 ? std::string(text.substr(0, size)) : '\\' + printable(text.substr(0, 1));
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return spelled;
}

void skip_rest_of_json(TextInput& input) {
  do {
    input.skip_line();
  } while (!input.at_end() && holds(" \t}]\"", input.ahead(1)) && !distance_to_tree(input));
}

}  // namespace

bool starts_json(TextInput& input) {
  const char first = input.peek();
  if (first != '{' && first != '[') return false;
  std::string_view head = input.ahead(256).substr(1);
  drop(head, " \t\n");
  if (first == '[') return head.find_first_of("{[\"") == 0 || head.starts_with("null");
  // A comment in braces may start with a quotation.
  const std::size_t end = head.find('"', 1);
  return head.starts_with('"') && end != std::string_view::npos &&
         trim(head.substr(end + 1)).starts_with(':');
}

void JsonGames::scan(TextInput& input) {
  do {
    scan_value(input);
    if (input.peek() == ',') input.skip(1);
    input.skip_spaces();
  } while (!moves_field_.is_settled() && rows_.size() < MovesField::kSampleRows && starts_json(input));
  // The first value may describe the file. If it has only the fields of the next, it is a game that lacks its
  // moves.
  const auto is_in_next = [this](const Tag& field) {
    return std::ranges::count(rows_[1].game.fields, field.name, &Tag::name) > 0;
  };
  if (!rows_.empty() && rows_[0].may_be_title &&
      (rows_.size() == 1 || !std::ranges::all_of(rows_[0].game.fields, is_in_next)))
    rows_.pop_front();
}

void JsonGames::scan_value(TextInput& input) {
  const std::size_t line = input.line();
  Extent extent = extent_of_value(input);
  nlohmann::json value;
  try {
    const std::string_view text = input.ahead(extent.size);
    if (extent.fault.empty())
      value = nlohmann::json::parse(input.has_bad_bytes() ? with_bad_bytes_spelled(text) : text);
  } catch (const nlohmann::json::exception& error) {
    extent.fault = "the JSON that starts here is broken: " +
                   printable(trim(split_once(error.what(), ']').second).substr(0, 200));
  }
  if (!extent.fault.empty()) {
    rows_.push_back({line, {}, extent.fault});
    return skip_rest_of_json(input);
  }
  input.skip(extent.size);
  if (keys_in(value) != extent.keys) {
    rows_.push_back({line, {}, "an object in the JSON that starts here has the same key twice"});
    return;
  }
  const bool may_be_title = !moves_field_.is_settled() && rows_.empty() && holds_no_game(value, assumptions_);
  try {
    for (JsonGame& game : games_in(value, line, assumptions_))
      rows_.push_back({line, std::move(game), {}, may_be_title});
  } catch (const Error& error) {
    rows_.push_back({line, {}, error.what()});
  }
}

Record JsonGames::read(std::size_t& line) {
  if (!moves_field_.is_settled() && sampled_ == 0) {
    std::vector<Fields> sample;
    for (; sampled_ < std::min(rows_.size(), MovesField::kSampleRows); ++sampled_)
      sample.push_back(rows_[sampled_].game.fields);
    moves_field_.settle(sample);
  }
  sampled_ -= sampled_ > 0 ? 1 : 0;
  Row row = std::move(rows_.front());
  rows_.pop_front();
  line = row.line;
  if (!row.fault.empty()) throw Error(ErrorCode::bad_file, row.fault);
  const bool is_bare = row.game.fields.size() == 1 && row.game.fields[0].name.empty();
  const std::string moves_field = is_bare ? "" : moves_field_.name();
  Record record = moves_field_.record_in(std::move(row.game.fields));
  const auto passes = static_cast<std::size_t>(std::ranges::count_if(record.game.moves(), &Move::is_pass));
  require_every_move(row.game.value, moves_field, passes);
  return record;
}

}  // namespace cornerstone::records
