// Known games are written in many shapes. Each text is read exactly, or something is said that names the
// cause.
#include <fmt/format.h>

#include <functional>
#include <nlohmann/json.hpp>

#include "core/notation.h"
#include "games/reversi/module.h"
#include "games/ugolki/module.h"
#include "records/readings.h"
#include "records/results.h"
#include "support/catch.h"
#include "support/games.h"

namespace cornerstone::test {
namespace {

using Json = nlohmann::ordered_json;
using Texts = std::vector<std::string>;

struct Known {
  Texts moves;
  std::string black, white, result;

  bool operator==(const Known&) const = default;
};

using Games = std::vector<Known>;

Known known_of(const records::Record& record) {
  Known known{{},
              std::string(record.tags.get("Black")),
              std::string(record.tags.get("White")),
              records::result_text(record)};
  for (const Move move : record.game.moves()) {
    if (!move.is_pass()) known.moves.push_back(move_text(move));
  }
  return known;
}

Games random_games(Random& random) {
  const Texts names = {"Ann", "Bob Lee", "Žan", "Иван", "O'Neil", "R2D2", "林", "Cy-2", "Di"};
  const RulesPtr rules = make_rules(random.chance(65) ? reversi::kKind : ugolki::kKind);
  Games games(1 + random.below(4));
  for (Known& game : games) {
    records::Record record{random_game(rules, random, random.pick(std::vector{6, 7, 12, 30, 70}))};
    record.tags.set("Black", random.pick(names));
    record.tags.set("White", random.pick(names));
    if (!record.game.is_over()) record.declare({random.chance(50) ? Side::black : Side::white});
    game = known_of(record);
  }
  return games;
}

// Writes games in a shape whose details are drawn once for the whole text.
class Scribe {
 public:
  Scribe(Games games, Random& random) : games_(std::move(games)), random_(random) {}

  // Each of these must be read.

  std::string paragraphs() {
    const std::size_t above = random_.below(4), width = random_.pick(std::vector<std::size_t>{1, 2, 8, 200});
    const bool is_numbered = width == 2 && random_.chance(50);
    return title() + each_game("\n", [&](const Known& game) {
             return captions(game, 0, above) + wrapped(game, width, is_numbered) + captions(game, above, 3);
           });
  }

  std::string labelled_lines() {
    const std::string other = one_of({"Opening: ", "Best line: "});
    return title() + each_game("\n", [&](const Known& game) {
             Texts lines = {captions(game, 0, 2), captions(game, 2, 3), "Moves: " + line_of(game) + '\n',
                            other + line_of(random_.pick(games_)) + '\n'};
             random_.shuffle(lines);
             return join(lines, "");
           });
  }

  std::string unparted_lines() {
    const std::size_t above = random_.below(4);
    return title() + each_game("", [&](const Known& game) {
             return captions(game, 0, above) + line_of(game) + '\n' + captions(game, above, 3);
           });
  }

  std::string table() {
    const std::string delimiter = one_of({",", ";", "\t", "|"}),
                      moves = one_of({"moves", "Transcript", "game", "Партия"});
    std::vector<std::size_t> order = {0, 1, 2, 3, 4, 5};
    random_.shuffle(order);
    const bool quotes_all = random_.chance(30);
    const auto row = [&](const Texts& cells) {
      Texts written;
      for (const std::size_t i : order)
        written.push_back(quotes_all || contains(cells[i], delimiter) ? '"' + cells[i] + '"' : cells[i]);
      return join(written, delimiter) + '\n';
    };
    std::string text = title() + row({"id", "Black", "white_player", "result", moves, "note"});
    for (const Known& game : games_)
      text += row({one_of({"7", "#12", "g1", "x9f"}), game.black, game.white, game.result, line_of(game),
                   one_of({"", "good, long", "#N/A"})});
    return text;
  }

  std::string json() {
    const std::size_t container = random_.below(6), players = random_.below(4), notation = random_.below(3);
    const std::string key = one_of({"moves", "record", "history"});
    Json all = container == 2 || container == 3 ? Json::object() : Json::array();
    std::string lines;
    for (const Known& game : games_) {
      Json object = players_of(game, container == 3 ? 0 : players);
      object["result"] = game.result;
      object[key] = container == 3 || notation == 0 ? Json(line_of(game)) : Json(game.moves);
      for (std::size_t i = 0; container != 3 && notation == 2 && i < game.moves.size(); ++i)
        object[key][i] = {{"t", i}, {"move", game.moves[i]}};
      const std::string index = std::to_string(&game - games_.data());
      lines += object.dump() + '\n';
      if (container == 3) {
        for (const auto& [name, value] : object.items()) all[name][index] = value;
      } else {
        (all.is_array() ? all[all.size()] : all["game" + index]) = object;
      }
    }
    if (container == 4) all = {{"version", 2}, {"data", {{"games", all}}}};
    if (container == 4 && games_.size() == 1 && players == 0) {
      for (const char* fact : {"black", "white", "result"}) {
        all[fact] = all["data"]["games"][0][fact];
        all["data"]["games"][0].erase(fact);
      }
    }
    return container == 5 ? lines : all.dump(random_.chance(50) ? 1 : -1);
  }

  std::string pgn() {
    const bool is_closed = random_.chance(50);
    return each_game(one_of({"", "\n"}), [&](const Known& game) {
      return fmt::format("[Black \"{}\"]\n[White \"{}\"]\n[Result \"{}\"]\n{}{}\n", game.black, game.white,
                         game.result, wrapped(game, 2, true), is_closed ? game.result : "");
    });
  }

  // Each of these could be read in another way.

  std::string tags_on_either_side() {
    return each_game(one_of({"", "\n"}), [&](const Known& game) {
      const std::size_t above = random_.below(4);
      const std::string gap = one_of({"", "", "\n"});
      return captions(game, 0, above) + gap + line_of(game) + '\n' + gap + captions(game, above, 3);
    });
  }

  std::string unparted_moves() {
    const std::size_t width = random_.pick(std::vector<std::size_t>{1, 2, 4, 10});
    return each_game("", [&](const Known& game) { return wrapped(game, width, false); });
  }

  std::string two_fields() {
    const std::string other = one_of({"opening", "pv", "zz"});
    const bool is_json = random_.chance(50);
    return (is_json ? "" : "black,white,result,played," + other + '\n') +
           each_game("", [&](const Known& game) {
             const std::string line = line_of(random_.pick(games_));
             if (!is_json)
               return fmt::format("{},{},{},\"{}\",\"{}\"\n", game.black, game.white, game.result,
                                  line_of(game), line);
             return Json{{"black", game.black},
                         {"white", game.white},
                         {"result", game.result},
                         {"played", line_of(game)},
                         {other, line}}
                        .dump() +
                    '\n';
           });
  }

  // Each of these has a flaw, which must be named.

  std::string game_with_no_moves() {
    Known& missing = games_[random_.below(games_.size())];
    missing.moves.clear();
    const std::string gap = one_of({"Moves: none\n", "(no game, forfeit)\n"});
    return each_game("\n", [&](const Known& game) {
      return captions(game, 0, 2) + (&game == &missing ? gap : line_of(game) + '\n') + captions(game, 2, 3);
    });
  }

  std::string unnamed_fields() {
    return each_game("\n", [&](const Known& game) {
      const std::size_t above = random_.below(4);
      return captions(game, 0, above) + "Opening: " + line_of(game) + "\nPlayed: " + line_of(game) + '\n' +
             captions(game, above, 3);
    });
  }

  std::string first_row_with_no_moves() {
    const std::string gap = one_of({"", "none"}), result = one_of({"", ",1-0"});
    return "Ed,Flo," + gap + result + '\n' + each_game("", [&](const Known& game) {
             return fmt::format("Ann,Bob,{}{}\n", join(game.moves), result);
           });
  }

  std::string moves_in_two_cells() {
    const std::string delimiter = one_of({",", ";", "\t", " "});
    return each_game("", [&](const Known& game) {
      const std::span moves = std::span(game.moves).first(6);
      const std::size_t cut = 2 + random_.below(4);
      const std::string glue = moves[0].size() > 2 ? "/" : "";
      return join(Texts{"Ann", "Bob", join(moves.first(cut), glue), join(moves.subspan(cut), glue)},
                  delimiter) +
             '\n';
    });
  }

  std::string row_for_each_move() {
    const std::string key = one_of({"game", "g"});
    games_.push_back(games_[0]);
    Json rows;
    std::string table = key + ",move\n";
    for (std::size_t i = 0; i < games_.size(); ++i) {
      for (const std::string& move : std::span(games_[i].moves).first(6)) {
        rows.push_back({{key, i + 1}, {"move", move}});
        table += fmt::format("{},{}\n", i + 1, move);
      }
    }
    return one_of({table, rows.dump(), Json{{"moves", rows}}.dump()});
  }

  std::string odd_item() {
    const Texts& moves = games_[0].moves;
    const bool has_objects = random_.chance(50);
    Json items;
    for (const std::string& move : moves) items.push_back(has_objects ? Json{{"move", move}} : Json(move));
    const std::size_t at = random_.chance(40) ? moves.size() - 1 : random_.below(moves.size());
    items[at] = !has_objects ? Json(18) : random_.chance(50) ? Json{{"mv", moves[at]}} : Json{{"move", 18}};
    return Json{{"moves", items}}.dump();
  }

 private:
  std::string one_of(const Texts& choices) { return random_.pick(choices); }
  std::string title() { return one_of({"", "", "Club games\n\n", "Spring Cup, 2025\n", "# saved today\n"}); }

  std::string each_game(const std::string& between,
                        const std::function<std::string(const Known&)>& write) const {
    Texts texts;
    for (const Known& game : games_) texts.push_back(write(game));
    return join(texts, between);
  }

  static std::string captions(const Known& game, std::size_t from, std::size_t to) {
    const Texts lines = {"Black: " + game.black + '\n', "White: " + game.white + '\n',
                         "Result: " + game.result + '\n'};
    return join(std::span(lines).subspan(from, to - from), "");
  }

  static Json players_of(const Known& game, std::size_t shape) {
    if (shape == 0) return {{"black", game.black}, {"white", game.white}};
    if (shape == 1)
      return {{"players", {{"black", game.black}, {"white", game.white}}},
              {"clock", {{"black", "4:31"}, {"white", "3:02"}}}};
    if (shape == 2) return {{"black", {{"name", game.black}, {"id", 7}}}, {"white", {{"name", game.white}}}};
    return {
        {"players", {{{"name", game.white}, {"color", "W"}}, {{"name", game.black}, {"color", "black"}}}}};
  }

  std::string spelled(std::string move) const {
    if (move.size() == 4 && has_dashes_) move.insert(2, "-");
    return is_upper_ ? to_upper(move) : move;
  }

  std::string wrapped(const Known& game, std::size_t width, bool is_numbered) const {
    std::string text;
    for (std::size_t i = 0; i < game.moves.size(); ++i) {
      if (i % width == 0 && is_numbered) text += fmt::format("{}. ", i / 2 + 1);
      const bool ends_line = (i + 1) % width == 0 || i + 1 == game.moves.size();
      const bool needs_space = is_numbered || (separator_.empty() && game.moves[i].size() > 2);
      text += spelled(game.moves[i]) + (ends_line ? "\n" : needs_space ? " " : separator_);
    }
    return text;
  }

  std::string line_of(const Known& game) const { return std::string(trim(wrapped(game, SIZE_MAX, false))); }

  Games games_;
  Random& random_;
  std::string separator_ = one_of({"", " ", " ", ", ", "/"});
  bool is_upper_ = random_.chance(20);
  bool has_dashes_ = random_.chance(50);
};

using Shape = std::string (Scribe::*)();

const std::vector<Shape> kPlainShapes = {&Scribe::paragraphs,     &Scribe::labelled_lines,
                                         &Scribe::unparted_lines, &Scribe::table,
                                         &Scribe::json,           &Scribe::pgn};

struct Heard {
  Games games;
  std::string said;
};

Heard hear(const std::string& text) {
  Heard heard;
  records::Assumed assumed;
  assumed.warn = [&](const std::string& warning) { heard.said += warning + '\n'; };
  try {
    records::RecordReader reader = records::RecordReader::of_text(text, assumed);
    while (const std::optional<records::Entry> entry = reader.next())
      entry->record ? heard.games.push_back(known_of(*entry->record)) : assumed.warn(entry->problem.text());
  } catch (const Error& error) {
    assumed.warn(error.what());
  }
  return heard;
}

constexpr int kRounds = 600;

}  // namespace

TEST_CASE("games in any plain shape are read exactly, and nothing is said") {
  Random random(1);
  int doubted = 0;
  for (int round = 0; round < kRounds; ++round) {
    const Games games = random_games(random);
    std::string text = (Scribe(games, random).*random.pick(kPlainShapes))();
    if (random.chance(20)) text = std::string(kByteOrderMark) + replaced(text, "\n", "\r\n");
    const Heard heard = hear(text);
    INFO(text);
    // Each line of a short Ugolki game may happen to open a game.
    if (!contains(heard.said, "each is legal as a game of its own")) CHECK(heard.said == "");
    doubted += heard.said.empty() ? 0 : 1;
    CHECK((heard.games == games));
  }
  CHECK(doubted < kRounds / 200);
}

TEST_CASE("games in a shape with two readings are read exactly, or the doubt is named") {
  const auto [shape, cause] = GENERATE(table<Shape, std::string>({{&Scribe::tags_on_either_side, "line "},
                                                                  {&Scribe::unparted_moves, "line "},
                                                                  {&Scribe::two_fields, "--moves-field"}}));
  Random random(2);
  int exact = 0;
  for (int round = 0; round < kRounds / 2; ++round) {
    Games games = random_games(random);
    const std::string text = (Scribe(games, random).*shape)();
    Heard heard = hear(text);
    for (Games* each : {&games, &heard.games}) {
      for (Known& game : *each) game = shape == &Scribe::unparted_moves ? Known{game.moves} : game;
    }
    INFO(text);
    if (heard.games != games) CHECK_CONTAINS(heard.said, cause);
    exact += heard.games == games ? 1 : 0;
  }
  CHECK(exact > kRounds / 10);
}

TEST_CASE("a flaw in the shape is named") {
  const auto [shape, cause] =
      GENERATE(table<Shape, std::string>({{&Scribe::game_with_no_moves, "were left out"},
                                          {&Scribe::unnamed_fields, "'Moves:'"},
                                          {&Scribe::first_row_with_no_moves, "line 1 "},
                                          {&Scribe::moves_in_two_cells, "two fields"},
                                          {&Scribe::row_for_each_move, "a row for each move"},
                                          {&Scribe::odd_item, "line 1"}}));
  Random random(4);
  for (int round = 0; round < kRounds / 6; ++round) {
    const Games games = random_games(random);
    const std::string text = (Scribe(games, random).*shape)();
    const Heard heard = hear(text);
    INFO(text);
    CHECK_CONTAINS(heard.said, cause);
    if (shape != &Scribe::game_with_no_moves) continue;
    CHECK(heard.games.size() == games.size() - 1);
    for (const Known& game : heard.games) CHECK(std::ranges::count(games, game) > 0);
  }
}

TEST_CASE("a slip in any move of any shape is named, and costs no other game in silence") {
  Random random(3);
  for (int round = 0; round < kRounds; ++round) {
    Games games = random_games(random);
    const Games meant = games;
    Texts& moves = games[random.below(games.size())].moves;
    std::string& move = moves[random.chance(40) ? moves.size() - 1 : random.below(moves.size())];
    const std::size_t at = random.below(move.size());
    move = random.pick(
        Texts{move + move.back(), move[0] + move, std::string(move).replace(at, 1, at % 2 == 0 ? "z" : "9")});
    const std::string text = (Scribe(games, random).*random.pick(kPlainShapes))();
    const Heard heard = hear(text);
    INFO(text);
    // "BB1" is Black's b1, so a slip may do no harm.
    if (heard.games != meant) CHECK_CONTAINS(heard.said, "line ");
  }
}

}  // namespace cornerstone::test
