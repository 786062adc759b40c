#include <csignal>
#include <filesystem>

#include "base/stopwatch.h"
#include "play/player.h"
#include "support/games.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

std::string typed_moves(const Game& game) {
  std::string typed;
  for (const Move move : game.moves()) {
    if (!move.is_pass()) typed += move_text(move) + "\n";
  }
  return typed;
}

TEST_CASE("two people play a whole game, resume it, and undo and redo all of it") {
  Random random(3);
  for (const GameKind kind : all_games()) {
    const Player player;
    const std::string name(name_of(kind)), save = name + "-two-players";
    const Game game = random_game(make_rules(kind), random);
    REQUIRE(game.is_over());
    const std::string out = player.plays("--players 2 --game " + name, typed_moves(game) + "a1\nhint\n");
    CHECK_CONTAINS(out, "Game over> a1\nThe game is over.\nGame over> hint\nThe game is over.");
    CHECK_FALSE(contains(out, "\x1b"));
    CHECK(player.saved(save).moves() == game.moves());

    const std::string undo_all = repeated("u\n", game.moves().size() + 1);
    CHECK_CONTAINS(player.plays("", undo_all + repeated("redo\n", game.moves().size() + 1)),
                   "no undone move");
    CHECK(player.saved(save).moves() == game.moves());
    CHECK_CONTAINS(player.plays("", undo_all), "no move to take back");
    CHECK(player.saved_moves(save).empty());
  }
}

TEST_CASE("a forced pass is made for the player, and undone with the move before it") {
  const Player player;
  CHECK_CONTAINS(player.plays("--players 2 --game reversi", "d3\nc3\nb3\nb2\nf5\na3\na1\nc1\n"),
                 "Black had no move and passed.");
  CHECK(player.saved_moves("reversi-two-players").ends_with("c1 pass"));
  player.plays("", "undo\n");
  CHECK(player.saved_moves("reversi-two-players").ends_with("a1"));
}

TEST_CASE("a move may be typed in many ways, and a chosen man shows where he can go") {
  for (const std::string_view typed : {"b3d3", "B3-D3\r", "  b3  d3 ", "b3\nd3", "a3\nb3\nh8\nd3", "b3–d3",
                                       "\xEF\xBB\xBF"
                                       "b3d3"}) {
    const Player player;
    player.plays("--players 2", typed);
    CHECK(player.saved_moves("ugolki-two-players") == "b3d3");
  }
  const Player player;
  const std::string out = player.plays("--players 2", "b3\na1\nс3с4\n");
  CHECK_CONTAINS(out, "4  .  *  .  .  .  .  .  .  4\n3  w  w  w  *  .  .  .  .  3");
  CHECK_CONTAINS(out, "The man on a1 has no move.");
  CHECK(player.saved_moves("ugolki-two-players") == "c3c4");
}

TEST_CASE("bad input is explained and changes nothing") {
  const Player player;
  for (const auto& [typed, reply] : std::vector<std::pair<std::string, std::string_view>>{
           {"dance", "neither a move nor a command"},
           {"\x1b[2J\xff", "neither a move"},
           {"pass", "only when you have no move"},
           {"e4", "no man on that square"},
           {"f6f5", "not your man"},
           {"c3c3", "where it began"},
           {"a1a2", "occupied"},
           {"c3d4", "diagonal"},
           {"c3c6", "no chain"},
           {"b3-d3-f3", "each hop"},
           {"hint c3d4", "diagonal"},
           {"level 9", "takes easy|medium|hard|expert, not '9'"},
           {std::string(100'000, 'x'), "too long. The limit is 1000 bytes."}}) {
    const std::string out = player.plays("", typed);
    CHECK_CONTAINS(out, reply);
    CHECK_FALSE(contains(out, "\x1b"));
  }
  CHECK(player.saved_moves("ugolki-medium").empty());
  CHECK_CONTAINS(player.plays("--game reversi", "a1"), "turn none. You can play c4 d3 e6 f5.");
  CHECK_CONTAINS(player.plays("", "men 12"), "not of Reversi");
  for (const std::string_view flags :
       {"--level grand", "--men 11", "--skill 7", "--game reversi --rule40 off"}) {
    CHECK(run(player.command(flags)).exit_code == 2);
  }
}

TEST_CASE("the computer answers, Enter plays a hint, and undo returns to the player's move") {
  const Player player;
  const std::string out = player.plays("--level easy", "\nh\n\n");
  const Game game = player.saved("ugolki-easy");
  REQUIRE(game.moves().size() == 2);
  CHECK_CONTAINS(out, "closer to the goal");
  CHECK_CONTAINS(out, "(Enter plays " + move_text(game.moves().front()) + ")");
  CHECK_CONTAINS(player.plays("", "undo\n"), "Taken back: " + moves_text(game.moves()));
  CHECK(player.saved_moves("ugolki-easy").empty());
  CHECK_CONTAINS(player.plays("", "hint a3a4\n\n"), "Step from a3 to a4");
  CHECK(player.saved_moves("ugolki-easy").starts_with("a3a4 "));
}

TEST_CASE("the guidance counts down, and stays hidden once hidden") {
  const Player player;
  CHECK_CONTAINS(player.plays("", "b3d3\nguide off\n"), "Rule 40 leaves 39 moves");
  CHECK_FALSE(contains(player.plays(""), "Rule 40 leaves"));
  CHECK_CONTAINS(player.plays("--guide on"), "Rule 40 leaves 39 moves");
}

TEST_CASE("colour and who starts can be chosen apart") {
  struct Case {
    std::string_view flags, yours;
    Side first;
    std::size_t plies;
  };
  for (const Case& example : {Case{"--colour black", "b  You", Side::white, 1},
                              {"--start computer", "b  You", Side::white, 1},
                              {"--color black --start you", "b  You", Side::black, 0},
                              {"--colour white --start computer", "w  You", Side::black, 1}}) {
    const Player player;
    CHECK_CONTAINS(player.runs(example.flags, "undo\n"), example.yours);
    CHECK(player.saved("ugolki-medium").start().turn == example.first);
    CHECK(player.saved("ugolki-medium").moves().size() == example.plies);
  }
}

TEST_CASE("starting by turns alternates from game to game, and from run to run") {
  const Player player;
  const auto plies_after = [&](std::string_view flags, std::string_view typed) {
    player.runs(flags, typed);
    return player.saved("reversi-medium").moves().size();
  };
  CHECK(plies_after("--game reversi --start alternate", "") == 0);
  CHECK(plies_after("", "new\n") == 1);
  CHECK(plies_after("--start alternate", "") == 1);
  CHECK(plies_after("--new", "") == 0);
}

TEST_CASE("each game and level has a save of its own") {
  const Player player;
  player.plays("--level 1", "a3a4\nlevel hard\nb3b4\nskill 1\nc3c4\ngame reversi\nf5\n");
  CHECK(player.saved_moves("ugolki-easy").starts_with("a3a4 "));
  CHECK(player.saved_moves("ugolki-hard").starts_with("b3b4 "));
  CHECK(player.saved_moves("ugolki-skill-1").starts_with("c3c4 "));
  CHECK_CONTAINS(player.plays(""), "1. f5");
  CHECK_CONTAINS(player.plays("--game ugolki --level hard"), "1. b3b4");
}

TEST_CASE("flags that conflict with a game in progress wait for the next one") {
  const Player player;
  player.plays("", "b3d3\n");
  const std::string moves = player.saved_moves("ugolki-medium");
  CHECK_FALSE(contains(player.plays("--men 9 --colour white"), "is kept"));
  CHECK_CONTAINS(player.plays("--men 12 --rule40 off"), "Type new to start one with men 12, rule40 off.");
  CHECK(player.saved_moves("ugolki-medium") == moves);
  player.plays("", "new\n");
  CHECK(player.saved("ugolki-medium").rules().settings_text().starts_with("12 40off"));
  CHECK(player.saved_moves("ugolki-medium.previous") == moves);
  player.plays("", "men 9\n");
  CHECK(player.saved("ugolki-medium").rules().settings_text().starts_with("9 40off"));
}

TEST_CASE("a killed game has lost no move") {
  const Player player;
  Process process(player.command(""));
  process.ask("b3d3", "The computer played");
  kill(process.id(), SIGKILL);
  process.wait();
  CHECK(player.saved("ugolki-medium").moves().size() == 2);
}

TEST_CASE("a damaged or newer save is set aside whole") {
  const Player player;
  const std::string file = "cornerstone/ugolki-medium.pgn";
  player.plays("", "b3d3\nc3c4\n");
  const std::string good = player.folder.read(file);
  int number = 0;
  for (const std::string& bad :
       {good.substr(0, good.find(" 2. ")), good.substr(0, 70), std::string(), std::string(99, '\0')}) {
    player.folder.write(file, bad);
    CHECK_CONTAINS(player.plays("", "a3a4\n"), "is damaged. It was set aside");
    CHECK(player.folder.read(file + ".damaged-" + std::to_string(++number)) == bad);
    CHECK(player.saved_moves("ugolki-medium").starts_with("a3a4 "));
  }
  player.folder.write(file, "[SaveVersion \"3\"] in a form to come");
  player.folder.write("cornerstone/choices.txt", "SaveVersion 1\nlevel hard\ngame chess\n");
  const std::string out = player.plays("");
  CHECK_CONTAINS(out, "from a newer version");
  CHECK_CONTAINS(out, "set aside as choices.txt.damaged-1");
  CHECK(player.folder.read(file + ".newer-1") == "[SaveVersion \"3\"] in a form to come");
}

TEST_CASE("a save that fails is reported, keeps the old save and does not end the game") {
  Player player;
  player.runs("--players 2", "b3d3\n");
  player.environment = {"sh", "-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh"};
  const std::string out = player.runs("", "f6f5\nc3c4\n");
  CHECK_CONTAINS(out, "Could not save");
  CHECK_CONTAINS(out, "2. c3c4");
  CHECK_FALSE(contains(out, "is saved"));
  CHECK(player.saved_moves("ugolki-two-players") == "b3d3");
}

TEST_CASE("saves go under the home when no state folder is named") {
  Player player;
  player.environment = {"XDG_STATE_HOME=", "HOME=" + player.folder.path()};
  player.runs("");
  CHECK(std::filesystem::exists(player.folder.path(".local/state/cornerstone/ugolki-medium.pgn")));
  player.environment = {"XDG_STATE_HOME=", "HOME="};
  CHECK_CONTAINS(player.runs("", "b3d3\n"), "Games are not saved");
}

TEST_CASE("the language follows the flag, LC_ALL, LC_MESSAGES and LANG, in that order") {
  Player player;
  player.environment = {"LANG=ru_RU.UTF-8"};
  CHECK_CONTAINS(player.runs("", "c3d4\n"), "по диагонали");
  CHECK_CONTAINS(run(player.command("--men 11")).err, "возможны значения");
  player.environment.emplace_back("LC_MESSAGES=sl_SI");
  CHECK_CONTAINS(player.runs("", "POMOC\n"), "razveljavi vašo zadnjo potezo");
  player.environment.emplace_back("LC_ALL=rup_MK");
  CHECK_CONTAINS(player.runs(""), "Your move");
  CHECK_CONTAINS(player.runs("--language ru", "Уровень легкий\n"), "уровень: лёгкий");
}

TEST_CASE("a coloured board has its game's colours, and its letters beside the first rank") {
  Player player;
  player.terminal = {.has_colour = true};
  const std::string ugolki = player.plays("--game ugolki");
  CHECK_CONTAINS(ugolki, " 1 \x1b[38;5;231;48;5;95m(O)");
  CHECK(ugolki.find("a  b  c") > ugolki.find("\n 1 "));
  const std::string reversi = player.plays("--game reversi");
  CHECK_CONTAINS(reversi, " 1 \x1b[38;5;0;48;5;29m   ");
  CHECK(reversi.find("a  b  c") < reversi.find("\n 1 "));
}

TEST_CASE("on a terminal the board has colour unless NO_COLOR is set, and the computer takes its time",
          "[may-skip]") {
  if (!contains(run({"sh", "-c", "script --version"}).out, "util-linux")) {
    skip("util-linux's script, which provides the terminal, is missing");
    return;
  }
  Player player;
  const auto on_terminal = [&](std::string_view typed) {
    Process process({"script", "-qec", "'" + join(player.command("--level easy"), "' '") + "'", "/dev/null"});
    process.send(typed);
    return process.wait().out;
  };
  const Stopwatch stopwatch;
  CHECK_CONTAINS(on_terminal("b3d3\nquit\n"), "\x1b[38;5;");
  CHECK(stopwatch.milliseconds() >= 500);
  player.environment = {"NO_COLOR=1"};
  const std::string plain = on_terminal("quit\n");
  CHECK_CONTAINS(plain, "1. b3d3");
  CHECK_FALSE(contains(plain, "\x1b"));
}

}  // namespace
}  // namespace cornerstone::test
