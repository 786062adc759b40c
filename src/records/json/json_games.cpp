#include "records/json/json_games.h"

#include <nlohmann/json.hpp>
#include <sstream>

#include "base/square.h"
#include "records/fields/field_names.h"
#include "records/fields/inner_record.h"
#include "records/lists/list_words.h"
#include "records/trees/properties.h"

namespace cornerstone::records {
namespace {

using Json = nlohmann::json;

constexpr int kDeepest = 12;

// Lets the library read ahead. Nothing is consumed, so that a broken value does not take the next with it.
class Lookahead final : public std::streambuf {
 public:
  explicit Lookahead(TextInput& input) : input_(input) {}

  std::size_t used() const { return static_cast<std::size_t>(gptr() - eback()); }

 private:
  int_type underflow() override {
    constexpr std::size_t kFirstLook = 4096;
    const std::size_t before = used();
    text_ = input_.ahead(std::min(2 * before + kFirstLook, kMaxGameBytes));
    setg(text_.data(), text_.data() + before, text_.data() + text_.size());
    return before < text_.size() ? traits_type::to_int_type(*gptr()) : traits_type::eof();
  }

  TextInput& input_;
  std::string text_;
};

// Of two players, by the colour that each is given, or else by their order.
std::string seat_of(const Json& player, std::size_t index) {
  for (const Json& value : player) {
    if (value.is_string() && is_colour(value.get<std::string>()) &&
        !tag_for(value.get<std::string>()).empty())
      return std::string(tag_for(value.get<std::string>()));
  }
  return std::string(index == 0 ? kFirstPlayerField : kSecondPlayerField);
}

std::optional<std::string> move_between_squares(const Json& value) {
  const auto from = value.find("from"), to = value.find("to");
  if (from == value.end() || to == value.end() || !from->is_string() || !to->is_string()) return std::nullopt;
  if (!parse_square(from->get<std::string>())) return std::nullopt;
  return from->get<std::string>() + '-' + to->get<std::string>();
}

// Names each value by its path. An array's texts that share a path are joined, so that moves which lie in an
// object each become one run.
// NOLINTNEXTLINE(misc-no-recursion): bounded by kDeepest
void flatten(const Json& value, const std::string& path, bool is_in_array, int depth,
             std::map<std::string, std::string>& texts) {
  if (depth > kDeepest || path.size() > 200) return;
  if (const std::optional<std::string> move = move_between_squares(value)) {
    flatten(*move, path, is_in_array, depth + 1, texts);
  } else if (value.is_object()) {
    for (const auto& [key, member] : value.items()) {
      const bool starts_path =
          path.empty() || (!is_in_array && !member.is_number() && !tag_for(key).empty() &&
                           (!member.is_array() || tag_for(key) == kMovesField));
      flatten(member, starts_path ? key : std::string(path).append("_").append(key), is_in_array, depth + 1,
              texts);
    }
  } else if (value.is_array()) {
    const bool has_seats = path.ends_with("players") && value.size() == 2;
    for (std::size_t i = 0; i < value.size(); ++i)
      flatten(value[i], has_seats ? seat_of(value[i], i) : path, !has_seats, depth + 1, texts);
  } else if (value.is_string() || (value.is_number() && !is_in_array)) {
    std::string& text = texts[path];
    text.append(text.empty() ? "" : " ").append(value.is_string() ? value.get<std::string>() : value.dump());
  }
}

Fields flattened(const Json& value) {
  std::map<std::string, std::string> texts;
  flatten(value, value.is_object() ? "" : std::string(kMovesField), false, 0, texts);
  Fields fields;
  fields.reserve(texts.size());
  for (auto& [path, text] : texts) fields.push_back({path, std::move(text)});
  return fields;
}

bool is_list_of_games(const Json& array, const Assumptions& assumptions) {
  constexpr std::size_t kTried = 3;
  for (std::size_t i = 0; i < std::min(array.size(), kTried); ++i) {
    const Fields fields = flattened(array[i]);
    const std::optional<std::size_t> moves = field_of_moves(fields, assumptions);
    if (has_board(fields, assumptions)) return true;
    if (!moves) continue;
    const std::string& written = fields[*moves].value;
    if (array[i].is_object() || is_inner_record(written) || progress_of(written, assumptions).plies > 1)
      return true;
  }
  return false;
}

// As a database exports them: each under its id.
bool is_map_of_games(const Json& object, const Assumptions& assumptions) {
  const auto is_game = [&](const Json& member) {
    return member.is_object() && field_of_moves(flattened(member), assumptions).has_value();
  };
  return object.size() > 1 && std::all_of(object.begin(), object.end(), is_game);
}

bool names_its_moves(const Json& value) {
  if (!value.is_object()) return false;
  for (const auto& [key, member] : value.items()) {
    if (tag_for(key) == kMovesField && !member.is_number()) return true;
  }
  return false;
}

// Adds the games of every list that `value` is or holds, and says whether it found one. What lies in a list
// may be one game's details, so a list in there must be of games that name their moves, as a round's are.
// NOLINTNEXTLINE(misc-no-recursion): bounded by kDeepest
bool add_lists(const Json& value, int depth, bool is_in_list, const Assumptions& assumptions,
               std::deque<Fields>& games) {
  if (!value.is_structured() || value.empty() || depth > kDeepest || names_its_moves(value)) return false;
  const bool is_list = is_in_list         ? value.is_array() && names_its_moves(value.front())
                       : value.is_array() ? is_list_of_games(value, assumptions)
                                          : is_map_of_games(value, assumptions);
  bool has_list = is_list;
  for (const Json& member : value) {
    if (add_lists(member, depth + 1, is_in_list || is_list || value.is_array(), assumptions, games)) {
      has_list = true;
    } else if (is_list) {
      games.push_back(flattened(member));
    }
  }
  return has_list;
}

// As the line that describes a data set, above its games.
bool is_title(const Fields& fields, const Assumptions& assumptions) {
  return !has_board(fields, assumptions) && std::ranges::none_of(fields, [](const Tag& field) {
    return tag_for(field.name) == kMovesField || is_colour(field.name) ||
           count_moves(field.value).words > 0 || is_inner_record(field.value);
  });
}

// Each GGF or SGF game in the strings of sound JSON, in the text's order, which a parsed object forgets.
std::deque<Fields> trees_in_strings(std::string_view json) {
  std::deque<Fields> games;
  if (json.find('(') == std::string_view::npos) return games;
  std::istringstream stream{std::string(json)};
  for (Json text; !stream.ignore(std::ssize(json), '"').eof();) {
    stream.unget() >> text;
    for (std::string& tree : trees_in(text.get<std::string>()))
      games.push_back({{std::string(kMovesField), std::move(tree)}});
  }
  return games;
}

bool is_in_order(const std::deque<Fields>& trees, const std::deque<Fields>& games) {
  return std::ranges::equal(trees, games, [](const Fields& tree, const Fields& game) {
    return std::ranges::any_of(
        game, [&](const Tag& field) { return field.value.find(tree[0].value) != std::string::npos; });
  });
}

}  // namespace

bool starts_json(TextInput& input) {
  const char first = input.peek();
  if (first != '{' && first != '[') return false;
  std::string_view head = input.ahead(256).substr(1);
  drop(head, " \t\n");
  if (first == '[')
    return !head.empty() && std::string_view("{[\"").find(head.front()) != std::string_view::npos;
  // A comment in braces may start with a quotation.
  const std::size_t end = head.find('"', 1);
  return head.starts_with('"') && end != std::string_view::npos &&
         trim(head.substr(end + 1)).starts_with(':');
}

std::deque<Fields> scan_json(TextInput& input, const Assumptions& assumptions) {
  Lookahead ahead(input);
  std::istream stream(&ahead);
  Json value;
  try {
    stream >> value;
  } catch (const Json::exception& error) {
    if (distance_to_tree(input)) return {};
    const std::string_view cause = trim(split_once(error.what(), ']').second);
    throw Fault(input.line(),
                ahead.used() >= kMaxGameBytes
                    ? "the JSON is over the limit of 16 MiB; write one game a line"
                    : "the JSON that starts here is broken: " + printable(cause.substr(0, 200)));
  }
  std::deque<Fields> trees = trees_in_strings(input.ahead(ahead.used())), games;
  if (!add_lists(value, 0, false, assumptions, games)) {
    games.push_back(flattened(value));
    if (ahead.used() <= input.peek_line_head().size() && is_title(games[0], assumptions)) return {};
  }
  input.skip(ahead.used());
  if (input.peek() == ',') input.skip(1);
  // Where each game has its own object, the other values of that object belong to it.
  return trees.size() < games.size() || is_in_order(trees, games) ? std::move(games) : std::move(trees);
}

void skip_rest_of_json(TextInput& input) {
  do {
    input.skip_line();
  } while (!input.at_end() && std::string_view(" \t}]\"").find(input.peek()) != std::string_view::npos &&
           !distance_to_tree(input));
}

}  // namespace cornerstone::records
