// NOLINTBEGIN(misc-no-recursion): the scan of a value bounds its depth
#include "records/json/json_shapes.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/square.h"
#include "records/fields/field_names.h"
#include "records/fields/moves_field.h"
#include "records/fields/values.h"
#include "records/lists/positions.h"
#include "records/lists/tokens.h"

namespace cornerstone::records {
namespace {

using Json = nlohmann::json;
using Texts = std::map<std::string, std::string>;

// Of two players, by the colour that each is given. Their order counts only if nothing else could.
std::string seat_of(const Json& player, std::size_t index) {
  std::string seat(index == 0 ? kFirstPlayerField : kSecondPlayerField);
  for (const auto& [key, value] : player.items()) {
    if (!player.is_object() || has_any_word(key, "name")) continue;
    const std::string word = value.is_string() ? to_lower(value.get<std::string>()) : "";
    if (is_colour(word)) return word == "b" ? "Black" : word == "w" ? "White" : std::string(tag_for(word));
    if (has_any_word(key, "colo side black white disc piece stone role seat first order symbol"))
      seat = fmt::format("players.{}", index);
  }
  return seat;
}

bool is_board_in_digits(const Json& value) {
  if (!value.is_array() || (value.size() != kSquares && value.size() * value.size() != kSquares))
    return false;
  return (value[0].is_number() || value[0].is_array()) && !fault_of_unread_board(value.dump()).empty();
}

// The texts of an array that share a path are joined, so that moves which lie in an object each become one
// run.
void flatten(const Json& value, const std::string& path, bool is_in_array, Texts& texts) {
  const auto from = value.find("from"), to = value.find("to");
  if (from != value.end() && to != value.end() && from->is_string() && to->is_string() &&
      parse_square(from->get<std::string>())) {
    flatten(from->get<std::string>() + '-' + to->get<std::string>(), path, is_in_array, texts);
  } else if (value.is_object()) {
    for (const auto& [key, member] : value.items()) {
      constexpr std::size_t kLongestPath = 200;
      flatten(member, (path.empty() ? key : path + '.' + key).substr(0, kLongestPath), is_in_array, texts);
    }
  } else if (is_board_in_digits(value)) {
    texts[path] = value.dump();
  } else if (value.is_array() && !value.empty()) {
    const bool has_seats =
        !is_in_array && value.size() == 2 && same_ignoring_case(last_key_of(path), "players");
    for (std::size_t i = 0; i < value.size(); ++i)
      flatten(value[i], has_seats ? seat_of(value[i], i) : path, !has_seats, texts);
  } else if (value.is_string() || ((value.is_number() || value.is_boolean()) && !is_in_array)) {
    std::string& text = texts[path];
    text.append(text.empty() ? "" : " ")
        .append(value.is_string() ? trim(value.get_ref<const std::string&>()) : value.dump());
  } else if (!value.is_number() && !value.is_boolean()) {
    texts[path];
  }
}

Texts flattened(const Json& value) {
  Texts texts;
  flatten(value, "", false, texts);
  return texts;
}

// Of a string, or of an array of them.
std::string text_in(const Json& value) { return value.is_object() ? "" : flattened(value)[""]; }

std::vector<std::string> first_texts_in(const Json& values) {
  std::vector<std::string> texts;
  for (auto value = values.begin(); value != values.end() && texts.size() < MovesField::kSampleRows;
       ++value) {
    if (std::string text = text_in(*value); !text.empty()) texts.push_back(std::move(text));
  }
  return texts;
}

bool is_id(std::string_view key) { return std::ranges::any_of(key, is_digit); }

bool has_same_keys(const Json& a, const Json& b) {
  if (a.type() != b.type() || a.size() != b.size()) return false;
  for (auto member = a.begin(); a.is_object() && member != a.end(); ++member) {
    if (!b.contains(member.key())) return false;
  }
  return true;
}

// Whether they have an id in common, or are arrays of one length.
bool are_side_by_side(const Json& a, const Json& b) {
  for (auto member = a.begin(); a.is_object() && member != a.end(); ++member) {
    if (b.contains(member.key())) return true;
  }
  return has_same_keys(a, b);
}

// Flattening skips the items of an array that have no text at the path of the moves.
class MoveCheck {
 public:
  MoveCheck(const std::string& moves_field, std::size_t passes)
      : moves_field_(moves_field), passes_(passes) {}

  void check(const Json& value, const std::string& path) {
    if (!moves_field_.starts_with(path)) return;
    if (value.is_array()) return check_items(value, path);
    for (auto member = value.begin(); value.is_object() && member != value.end(); ++member)
      check(*member, path.empty() ? member.key() : path + '.' + member.key());
  }

 private:
  bool has_move(const Json& item, const std::string& path) const {
    Texts texts;
    flatten(item, path, true, texts);
    return !texts[moves_field_].empty() && !parse_integer(texts[moves_field_]);
  }

  // A number in the place of the move, or squares elsewhere. An item such as {"resigns": true} has neither.
  bool may_be_move(const Json& item, const std::string& path) const {
    Texts texts;
    flatten(item, path, false, texts);
    if (texts.contains(moves_field_)) return parse_integer(texts[moves_field_]).has_value();
    return std::ranges::any_of(texts, [](const auto& text) { return squares_in(text.second) > 0; });
  }

  void check_items(const Json& array, const std::string& path) {
    const std::string key(last_key_of(moves_field_));
    const auto is_plain = [&](const Json& item) {
      if (path != moves_field_ && !item.contains(key)) return false;
      const Json& move = path == moves_field_ ? item : item[key];
      return move.is_string() && is_letter(move.get_ref<const std::string&>()[0]);
    };
    if (std::all_of(array.begin(), array.end(), is_plain)) return;  // the commonest case
    std::vector<bool> are_moves;
    for (const Json& item : array) are_moves.push_back(has_move(item, path));
    const auto first = std::ranges::find(are_moves, true) - are_moves.begin();
    const auto end = are_moves.rend() - std::find(are_moves.rbegin(), are_moves.rend(), true);
    for (std::ptrdiff_t i = 0; end > 0 && i < std::ssize(are_moves); ++i) {
      const Json& item = array[i];
      const bool is_between = i > first && i < end;
      if (are_moves[i]) {
        check(item, path);
      } else if (is_between ? passes_-- == 0 : may_be_move(item, path)) {
        throw Error(ErrorCode::bad_file,
                    fmt::format("item {} of the moves, {}, is not written as the others are", i + 1,
                                in_quotes(item.dump())));
      }
    }
  }

  const std::string& moves_field_;
  std::size_t passes_;
};

class GameFinder {
 public:
  GameFinder(std::size_t line, const Assumptions& assumptions) : line_(line), assumptions_(assumptions) {}

  std::vector<JsonGame> find(const Json& value) && {
    if (!add_games_in(value, "")) add_game(value);
    return std::move(games_);
  }

  bool is_title(const Json& value) const {
    return value.is_object() && !holds_content(value, Content::square) &&
           std::ranges::none_of(flattened(value), [](const auto& text) { return is_colour(text.first); });
  }

 private:
  bool is_name_of_moves(std::string_view key) const {
    const std::string& given = assumptions_.format().moves_field;
    return given.empty() ? tag_for(key) == kMovesField : same_ignoring_case(key, last_key_of(given));
  }

  bool names_its_moves(const Json& value) const {
    for (auto member = value.begin(); value.is_object() && member != value.end(); ++member) {
      if (!member->is_number() && is_name_of_moves(member.key())) return true;
    }
    return false;
  }

  bool holds_content(const Json& value, Content least) const {
    return names_its_moves(value) || std::ranges::any_of(flattened(value), [&](const auto& text) {
             return content_of(text.second, assumptions_) >= least ||
                    !fault_of_unread_board(text.second).empty() ||
                    (is_name_of_moves(last_key_of(text.first)) && !parse_integer(text.second));
           });
  }

  // Whether the first objects of an array have, under one key, the first moves of a game. A key such as
  // "moves" holds a whole game.
  bool are_plies(const Json& array) const {
    constexpr std::size_t kTried = 3;
    const std::size_t count = std::min(array.size(), kTried);
    std::map<std::string, std::vector<std::string>> columns;
    for (std::size_t i = 0; i < count; ++i) {
      for (auto& [path, text] : flattened(array[i])) {
        if (tag_for(path) != kMovesField) columns[path].push_back(std::move(text));
      }
    }
    return count > 1 && std::ranges::any_of(columns, [&](const auto& column) {
             const Progress progress = progress_together(column.second, assumptions_);
             return progress.is_complete() && progress.plies == count && column.second.size() == count;
           });
  }

  void require_one_game_in_rows(const Json& array) const {
    constexpr std::size_t kMostRows = 256;  // enough to reach a second game
    // A game's id is in some rows, but not in all.
    const auto may_be_id = [&](const auto& member) {
      const auto has_it = [&](const Json& row) {
        const auto found = row.find(member.key());
        return found != row.end() && *found == member.value();
      };
      return std::any_of(array.begin() + 1, array.end(), has_it) &&
             !std::all_of(array.begin(), array.end(), has_it);
    };
    const auto members = array[0].items();
    if (names_its_moves(array[0]) || !std::any_of(members.begin(), members.end(), may_be_id)) return;
    std::vector<Fields> rows(std::min(array.size(), kMostRows));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      for (auto& [path, text] : flattened(array[i])) rows[i].push_back({path, std::move(text)});
    }
    if (const std::string fault = fault_of_rows_of_moves(rows, assumptions_); !fault.empty())
      throw Error(ErrorCode::bad_file, fault);
  }

  // Whether each item of an array is a game, or holds games.
  bool is_list(const Json& array, std::string_view key) const {
    if (!array.is_array()) return false;
    if (!array.empty() && array[0].is_array() && holds_game_text(array[0])) return true;
    const auto has_objects = [](const Json& item) {
      return item.is_object() || (item.is_array() && !item.empty() && item[0].is_object());
    };
    if (std::none_of(array.begin(), array.end(), has_objects))
      return is_column(array) && (array.size() > 1 || key.empty());
    const bool has_boards = key.empty() && array[0].is_object() && !names_its_moves(array[0]) &&
                            holds_content(array[0], Content::board);
    require_one_game_in_rows(array);
    if (!has_boards && are_plies(array)) return false;
    return std::any_of(array.begin(), array.end(), [&](const Json& item) {
      return tag_for(key) == kMovesField ? names_its_moves(item) && holds_game_text(item)
                                         : holds_content(item, Content::game);
    });
  }

  bool holds_game_text(const Json& object) const {
    return std::any_of(object.begin(), object.end(), [&](const Json& member) {
      return content_of(text_in(member), assumptions_) == Content::game;
    });
  }

  // Texts that are games, in an array or under ids.
  bool is_column(const Json& value) const {
    if (!value.is_structured() || value.empty() || (value.is_object() && !is_id(value.begin().key())))
      return false;
    const std::vector<std::string> texts = first_texts_in(value);
    const auto plies_in = [&](const std::string& text) {
      return progress_together({&text, 1}, assumptions_).plies;
    };
    // A first move is a game too, beside a longer one.
    return are_games(texts, assumptions_) ||
           (std::ranges::all_of(texts, plies_in) &&
            std::ranges::any_of(texts, [&](const std::string& text) { return plies_in(text) > 1; }));
  }

  // An object is one game if it has moves or a board of its own.
  bool is_one_game(const Json& object) const {
    bool has_own = false, has_named_list = false;
    for (const auto& [key, member] : object.items()) {
      if (member.is_number()) continue;
      const bool has_several = is_list(member, key) || (member.is_object() && is_column(member));
      if (is_name_of_moves(key) && !has_several) return true;
      has_named_list =
          has_named_list || (has_several && (is_name_of_moves(key) ||
                                             std::any_of(member.begin(), member.end(), [&](const Json& item) {
                                               return names_its_moves(item);
                                             })));
      has_own = has_own ||
                (!has_several && !is_id(key) && content_of(text_in(member), assumptions_) >= Content::game);
    }
    return has_own && !has_named_list;
  }

  // As pandas writes a table: each member is a column, and they have the same keys.
  bool add_columns(const Json& object) {
    const Json* games = nullptr;
    bool is_named = false, has_facts = false;
    for (const auto& [key, member] : object.items()) {
      if (is_named || !is_column(member)) continue;
      games = &member;
      is_named = is_name_of_moves(key);
    }
    if (games == nullptr) return false;
    for (const Json& member : object)
      has_facts = has_facts || (are_side_by_side(member, *games) && !holds_content(member, Content::game));
    if (!is_named && !has_facts) return false;
    std::map<std::pair<std::size_t, std::string>, Json> rows;  // shorter numbers come first
    for (const auto& [key, member] : object.items()) {
      if (!are_side_by_side(member, *games)) continue;
      for (const auto& [index, value] : member.items()) rows[{index.size(), index}][key] = value;
    }
    const std::size_t before = games_.size();
    for (const auto& [index, row] : rows) add_game(row);
    for (const auto& [key, member] : object.items()) {
      if (!are_side_by_side(member, *games)) share(key, member, before);
    }
    return true;
  }

  // A table whose header stands beside its rows, as in {"columns": [...], "data": [[...], ...]}.
  bool add_rows(const Json& object) {
    const auto header = object.find("columns"), rows = object.find(object.contains("rows") ? "rows" : "data");
    if (header == object.end() || rows == object.end() || !header->is_array() || !rows->is_array())
      return false;
    const auto fits = [&](const Json& row) { return row.is_array() && row.size() == header->size(); };
    if (!std::all_of(rows->begin(), rows->end(), fits)) return false;
    const std::size_t before = games_.size();
    for (const Json& row : *rows) {
      Json cells;
      for (std::size_t i = 0; i < row.size(); ++i) {
        const std::string name = text_in((*header)[i]);
        cells[name.empty() || cells.contains(name) ? fmt::format("Column{}", i + 1) : name] = row[i];
      }
      add_game(cells);
    }
    for (auto member = object.begin(); member != object.end(); ++member) {
      if (member != header && member != rows) share(member.key(), *member, before);
    }
    return true;
  }

  // Returns false, and adds nothing, if the value is at most one game.
  bool add_games_in(const Json& value, std::string_view key) {
    if (is_list(value, key)) {
      for (const Json& item : value) {
        if (!add_cells(item) && !add_games_in(item, "")) add_game(item);
      }
      return true;
    }
    return value.is_object() &&
           (add_rows(value) || (!is_one_game(value) && (add_columns(value) || add_members(value))));
  }

  // A row of a table with no header: one cell is a game, and no other holds moves.
  bool add_cells(const Json& row) {
    if (!row.is_array() || row.size() < 2) return false;
    Json cells;
    std::size_t games = 0;
    for (const Json& cell : row) {
      const Content content = content_of(text_in(cell), assumptions_);
      if (cell.is_object() || content == Content::square || content == Content::moves) return false;
      games += content >= Content::game ? 1 : 0;
      cells[fmt::format("Column{}", cells.size() + 1)] = cell;
    }
    if (games == 1) add_game(cells);
    return games == 1;
  }

  // Members are games if they stand under ids, or are all alike. Any member may hold a list of games.
  bool add_members(const Json& object) {
    std::size_t games = 0, under_ids = 0;
    std::string stem;
    bool are_alike = object.size() > 1, has_players = false;
    for (const auto& [key, member] : object.items()) {
      const bool is_game = holds_content(member, Content::game);
      games += is_game ? 1 : 0;
      if (is_game && is_id(key) && under_ids++ == 0) stem = stem_of(key);
      are_alike = are_alike && is_game && member.is_object() && has_same_keys(member, *object.begin());
      has_players = has_players || (is_colour(key) && key.size() > 1);
    }
    const bool is_map = !has_players && (are_alike || (games > 1 && 2 * under_ids >= games));
    const std::size_t before = games_.size();
    std::vector<Json::const_iterator> others;
    for (auto member = object.begin(); member != object.end(); ++member) {
      if (add_games_in(*member, member.key())) continue;
      const bool is_game =
          (is_id(member.key()) && stem_of(member.key()) == stem) ||
          ((member->is_object() || is_id(member.key())) && holds_content(*member, Content::game));
      is_map&& is_game ? add_game(*member) : others.push_back(member);
    }
    if (games_.size() == before) return false;
    for (const Json::const_iterator& other : others) {
      names_its_moves(*other) ? add_game(*other) : share(other.key(), *other, before);
    }
    return true;
  }

  // A member that stands beside the games from `first` on. Several games share an occasion, but not their
  // players or their result.
  void share(const std::string& key, const Json& value, std::size_t first) {
    constexpr std::size_t kLongestShared = 1000;  // each game gets a copy
    const auto warn = [&](const std::string& name, std::string_view what) {
      assumptions_.warn(fmt::format("line {}: {} {}, but is not among the games, and was left out", line_,
                                    in_quotes(name), what));
    };
    if (holds_content(value, Content::moves)) return warn(key, "holds moves or a board");
    Texts texts;
    flatten(value, key, false, texts);
    for (const auto& [path, text] : texts) {
      const std::string_view tag = tag_at(path, "");
      if (tag.empty() || tag == kMovesField || text.empty()) continue;
      const bool is_occasion = holds(" Event Site Date Round ", fmt::format(" {} ", tag)) &&
                               !value.is_array() && text.size() <= kLongestShared;
      if (games_.size() != first + 1 && !is_occasion) {
        warn(path, "could be a tag");
        continue;
      }
      for (JsonGame& game : std::span(games_).subspan(first)) add_fact(game, {path, text});
    }
  }

  static void add_fact(JsonGame& game, const Tag& fact) {
    if (game.fields.size() == 1 && game.fields[0].name.empty()) {
      game.fields[0].name = "moves";
      game.value = {{"moves", std::move(game.value)}};
    }
    const std::string_view tag = tag_at(fact.name, "");
    if (std::ranges::none_of(game.fields, [&](const Tag& field) { return tag_at(field.name, "") == tag; }))
      game.fields.push_back(fact);
  }

  // Several GGF or SGF games are each read with their own tags alone.
  void add_game(const Json& value) {
    Fields fields;
    std::vector<std::string> trees;
    bool has_other_moves = false;
    for (auto& [path, text] : flattened(value)) {
      const std::vector<std::string> inside = trees_in(text);
      trees.insert(trees.end(), inside.begin(), inside.end());
      has_other_moves =
          has_other_moves || (!trees.empty() && names_its_moves(value) && !is_name_of_moves(path));
      fields.push_back({path, std::move(text)});
    }
    if (trees.size() < 2 || has_other_moves) return games_.push_back({std::move(fields), value});
    for (std::string& tree : trees) games_.push_back({{Tag{"", std::move(tree)}}, nullptr});
  }

  std::size_t line_;
  const Assumptions& assumptions_;
  std::vector<JsonGame> games_;
};

}  // namespace

void require_every_move(const Json& game, const std::string& moves_field, std::size_t passes) {
  MoveCheck(moves_field, passes).check(game, "");
}

std::vector<JsonGame> games_in(const Json& value, std::size_t line, const Assumptions& assumptions) {
  return GameFinder(line, assumptions).find(value);
}

bool holds_no_game(const Json& value, const Assumptions& assumptions) {
  return GameFinder(0, assumptions).is_title(value);
}

}  // namespace cornerstone::records
// NOLINTEND(misc-no-recursion)
