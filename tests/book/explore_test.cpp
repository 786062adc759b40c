// `explore`: what was played in a position.
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/text.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

std::string pgn_game(const std::string& black, const std::string& white, const std::string& moves,
                     const std::string& result) {
  return "[Black \"" + black + "\"]\n[White \"" + white + "\"]\n[Result \"" + result +
         "\"]\n[Variant \"reversi\"]\n"
         "[CornerstoneFormat \"1\"]\n\n" +
         moves + ' ' + result + "\n\n";
}

// The first three reach one position: as it stands, turned, and in another order.
std::string club_games() {
  return pgn_game("Novak Ana", "Boris", "f5 d6 c3 d3 c4 f4", "0-1") +
         pgn_game("Boris", "Novak Ana", "c4 e3 f6 e6 f5 c5", "1-0") +
         pgn_game("Boris", "Novak Jan", "f5 d6 c4 d3 c3 b3", "1/2-1/2") +
         pgn_game("Novak", "Boris", "f5 f6", "*");
}

Finished explore(std::vector<std::string> flags, const std::string& games = club_games()) {
  flags.insert(flags.begin(), {"explore", "-"});
  return run_cornerstone(flags, games);
}

TEST_CASE("explore merges images and transpositions, in the orientation asked for") {
  CHECK(explore({}).out == "f5 4 1 1 1\n");
  CHECK(explore({"--moves", "f5"}).out == "d6 3 1 1 1\nf6 1 0 0 0\n");
  CHECK(explore({"--moves", "f5d6c3d3c4"}).out == "f4 2 1 0 1\nb3 1 0 1 0\n");
  CHECK(explore({"--moves", "1. E6 F4 2. C3 C4 3. D3"}).out == "d6 2 1 0 1\nc2 1 0 1 0\n");
  CHECK(explore({"--moves", "tiger"}).out == explore({"--moves", "f5d6c3d3c4"}).out);
}

TEST_CASE("explore gives a player's games as a tree for each side, with his results") {
  const std::vector<std::string> flags = {"--player", "Boris", "--depth", "6", "--nodes", "500"};
  const std::string table = explore(flags).out;
  for (const std::string_view part : {"As black\n", "As white\n", "Tiger", "transposes"})
    CHECK_CONTAINS(table, part);
  CHECK_FALSE(contains(table, "Loses"));
  CHECK_CONTAINS(explore({"--player", "Novak Ana", "--depth", "6", "--nodes", "500"}).out,
                 "Loses the most games after\n");

  std::vector<std::string> in_json = flags;
  in_json.insert(in_json.end(), {"--to", "json"});
  const auto rows = nlohmann::json::parse(explore(in_json).out).at("moves");
  const auto row_of = [&](std::string_view side, std::size_t plies) {
    return *std::find_if(rows.begin(), rows.end(), [&](const nlohmann::json& row) {
      return row.at("player_side").get<std::string>() == side &&
             split_words(row.at("line").get<std::string>()).size() == plies;
    });
  };
  const nlohmann::json first = row_of("black", 1), reply = row_of("black", 2), as_white = row_of("white", 2);
  CHECK((first["games"] == 2 && first["wins"] == 1 && first["draws"] == 1 && first["losses"] == 0));
  CHECK((reply["side"] == "white" && reply["wins"] == 1 && reply["in_book"] == true));
  CHECK((as_white["share"] == 0.5 && as_white["wins"] == 1));

  const auto stored =
      nlohmann::json::parse(read_file(source_dir() / "tests/stored/version-1/explore.json", 1 << 16));
  for (const auto& item : stored.at("moves").at(0).items()) CHECK(first.contains(item.key()));
}

TEST_CASE("explore says where a player leaves the book, and what that costs") {
  const std::string games = pgn_game("Ana", "Boris", "f5 d6 c3 d3 c4 g6", "1-0");
  const ScratchFolder folder;
  const std::string book = folder.path("tiger.book");
  REQUIRE(run_cornerstone({"book", "import", book, "-", "--nodes", "2000"}, "f5d6c3d3c4\n").exit_code == 0);
  const std::string table =
      explore({"--player", "boris", "--depth", "10", "--nodes", "2000", "--book", book}, games).out;
  CHECK_CONTAINS(table, "leaves the book with\n  f5 d6 c3 d3 c4 g6: 1 game, +0 =0 -1");
  CHECK_CONTAINS(table, "Gives away the most with\n  f5 d6 c3 d3 c4 g6:");
  CHECK(lines_of(explore({"--to", "csv", "--moves", "f5"}).out).size() == 3);
}

TEST_CASE("analyze picks a player's games") {
  const auto analyze = [](const std::string& player) {
    return run_cornerstone({"analyze", "-", "--depth", "1", "--to", "json", "--player", player},
                           club_games());
  };
  const Lines games = lines_of(analyze("ana novak").out);
  REQUIRE(games.size() == 2);
  CHECK_CONTAINS(games[1], "\"number\":2");
  CHECK_CONTAINS(analyze("novak").err, "several players");
  CHECK_CONTAINS(analyze("Zoe").err, "no game has a player named");
  CHECK_CONTAINS(run_cornerstone({"analyze", "-", "--player", "Zoe", "--number", "1-2"}, club_games()).err,
                 "no game with --number 1-2 has a player named");
}

TEST_CASE("explore counts one player's moves, by the whole name or by words of it") {
  CHECK(explore({"--moves", "f5", "--player", "ana novak"}).out == "d6 1 0 0 1\n");
  CHECK(explore({"--moves", "f5", "--player", "JAN"}).out == "d6 1 0 1 0\n");
  CHECK(explore({"--player", "Novak"}).out == "f5 1 0 0 0\n");
  CHECK_CONTAINS(explore({"--player", "Nov"}).err, "no game has a player named 'Nov'");
}

TEST_CASE("explore merges Ugolki's images, colours and tempi, and keeps armies apart") {
  const auto game = [](const std::string& rules, const std::string& moves) {
    return "[Variant \"ugolki\"]\n[Rules \"" + rules + "\"]\n\n" + moves + " *\n\n";
  };
  const std::string games = game("9", "b3d3 f6f5") + game("9", "c2c4 f6e6") +
                            game("9 first black", "g6e6 c3c4") + game("9", "b3b4 h6h5 b4b3 h5h6 b3d3 g7e7") +
                            game("12", "c3e3 e6e5") + game("3x4", "c3c5 f5e5");
  const Finished nine = explore({"--moves", "b3d3"}, games);
  CHECK(nine.out == "f6f5 3 0 0 0\ng7e7 1 0 0 0\n");
  CHECK_CONTAINS(nine.err, "left out 2 of another game or army");
  CHECK(explore({"--moves", "c3c5", "--rules", "3x4"}, games).out == "f5e5 2 0 0 0\n");
}

TEST_CASE("explore adds up files, and names a bad game or a bad move") {
  const ScratchFolder folder;
  const Finished finished =
      run_cornerstone({"explore", folder.write("a", club_games()), folder.write("b", "d3c5\nf5f5\n")});
  CHECK(finished.out == "f5 5 1 1 1\n");
  CHECK(finished.exit_code == 1);
  CHECK_CONTAINS(finished.err, folder.path("b") + ": game 2, line 2");
  const Finished refused = explore({"--moves", "f5a1"});
  CHECK(refused.exit_code == 1);
  CHECK_CONTAINS(refused.err, "--moves: ");
  CHECK_CONTAINS(refused.err, "'a1'");
}

}  // namespace
}  // namespace cornerstone::test
