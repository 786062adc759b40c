// The kept games, the player's rating, and his mistakes as puzzles.
#include <cmath>
#include <filesystem>

#include "play/player.h"
#include "play/player_rating.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

const std::string kGames = "cornerstone/reversi-games.pgn";
const std::string kQuickly = "--game reversi --guide off";
const std::string kLoss = "f5\nresign\n";

// The value of a tag in each kept game.
std::string kept(const Player& player, std::string_view tag, const std::string& file = kGames) {
  records::RecordReader reader(player.folder.path(file));
  std::vector<std::string> values;
  while (const std::optional<records::Entry> entry = reader.next()) {
    REQUIRE(entry->record);
    values.emplace_back(entry->record->tags.get(tag));
  }
  return join(values);
}

TEST_CASE("Each finished game is kept once, in a file that analyze and explore read") {
  const Player player;
  player.plays(kQuickly, "resign\nnew\nd3\nnew\n" + kLoss + "new\n" + kLoss);
  player.plays("", "elo 1400\n" + kLoss + "players 2\nd3\nresign\n");
  CHECK(kept(player, "WhiteElo") == "1000 1000 1400 ");
  CHECK(kept(player, "Rated") == "yes yes yes no");
  const std::string file = player.folder.path(kGames);
  CHECK(run_cornerstone({"analyze", file, "--number", "1-4", "--nodes", "1000"}).exit_code == 0);
  CHECK_CONTAINS(run_cornerstone({"explore", file, "--game", "reversi"}).out, "f5");

  const std::string stats = player.plays("", "stats\n");
  CHECK_CONTAINS(stats, "after 3 games, and very likely from");
  CHECK_CONTAINS(stats,
                 "elo 1400            won 0, drawn 0, lost 1\nmedium              won 0, drawn 0, lost 2");
  CHECK_CONTAINS(stats, "opening       0.00  ___\nmiddle           -");
}

TEST_CASE("A game with help, or from a chosen position, does not count, even in a later run") {
  const Player player;
  player.plays(kQuickly, GENERATE("hint\n", "values\n", "book\n", "d3\nundo\n", "from f5f6e6f4g7\n",
                                  "from f5d6\nreview\n\n"));
  const Game game = player.saved("reversi-medium");
  CHECK_CONTAINS(player.plays("", move_text(game.legal_moves().front()) + "\nresign\n"),
                 "This game did not count");
  CHECK(kept(player, "Rated") == "no");
  CHECK_CONTAINS(player.plays("", "stats\n"), "You have no rating yet.");
}

TEST_CASE("Between two people, the costliest move is told on the line of its side") {
  const std::string out = Player().plays("--game reversi --players 2", "f5\nf6\ne6\nf4\ng7\nresign\n");
  CHECK_CONTAINS(out, "The costliest move was 3. g7??. Type review to see why.\nWhite: ");
}

TEST_CASE("The moves that were given as the start are nobody's mistakes") {
  const std::string start = "from f5f6e6f4g7\n", flags = "--game reversi --players 2";
  const std::string out = Player().plays(flags, start + "c6\nresign\nreview\n\n");
  CHECK_CONTAINS(out, "Black: 0 mistakes");
  CHECK_FALSE(contains(out, "g7?"));
  CHECK_FALSE(contains(Player().plays(flags, start + "resign\n"), " mistake"));
}

TEST_CASE("save spares play's own files, however they are reached") {
  namespace fs = std::filesystem;
  const Player player;
  const auto path = [&](const std::string& name) { return player.folder.path(name); };
  player.plays(kQuickly, kLoss + "new\n");
  const std::string before = player.folder.read(kGames), future = "cornerstone/ugolki-games.pgn";
  fs::create_symlink(kGames, path("link.pgn"));
  fs::create_symlink(future, path("early.pgn"));
  fs::create_hard_link(path(kGames), path("hard.pgn"));
  fs::create_directory_symlink("cornerstone", path("state"));
  fs::create_symlink("../moved.pgn", path("cornerstone/reversi-hard.pgn"));
  for (const std::string& name : std::vector<std::string>{
           kGames, future, "cornerstone/../" + kGames, "link.pgn", "early.pgn", "hard.pgn",
           "state/reversi-games.pgn", "moved.pgn", "cornerstone/reversi-hard.pgn"}) {
    CAPTURE(name);
    CHECK_CONTAINS(player.plays("", "save " + path(name) + "\n"), "play keeps its own files there");
  }
  CHECK_CONTAINS(
      player.runs("--puzzles " + player.folder.write("puzzle.pgn", "[Game \"Reversi\"]\n\n1. f5 f6 *\n"),
                  "play\nsave " + path(kGames) + "\n"),
      "play keeps its own files there");
  CHECK(player.folder.read(kGames) == before);
  CHECK_FALSE(fs::exists(path(future)));
  CHECK_FALSE(fs::exists(path("moved.pgn")));
}

TEST_CASE("A window says so if another has already ended its game") {
  const Player player;
  const auto [earlier, rated] =
      GENERATE(std::pair("c4\nresign\n", "yes no"), std::pair("hint\nf5\nresign\n", "no"));
  Process late(player.command(kQuickly));
  late.ask("guide", "guide");
  player.runs("", earlier);
  late.send(kLoss + "quit\n");
  const std::string out = late.wait().out;
  CHECK(kept(player, "Rated") == rated);
  CHECK_CONTAINS(out, "This game did not count");
  CHECK_FALSE(contains(out, "Your rating is now"));
}

TEST_CASE("A full bar of the graph is the loss of the worst phase") {
  const Player player;
  player.plays(kQuickly, kLoss);
  player.folder.write("cornerstone/reversi-reviews.txt",
                      "SaveVersion 1\nreview " + kept(player, "EndingId") + " 3 500 3 200 0 0\n");
  const std::string stats = player.plays("", "stats\n");
  CHECK_CONTAINS(stats, "a full one is 1.67.\nopening       1.67  #\nmiddle        0.67  -");
}

TEST_CASE("Undo after the end does not take a result out of the rating") {
  const Player player;
  player.plays(kQuickly, kLoss + "undo\nundo\nd3\nresign\n");
  CHECK(kept(player, "Rated") == "yes no");
}

TEST_CASE("Windows that finish games at once lose none, and one game counts once") {
  const Player player;
  player.plays(kQuickly, "f5\n");
  const std::string ending = repeated(kLoss + "new\n", 10);
  Process first(player.command("--level easy")), second(player.command("--level hard"));
  for (Process* window : {&first, &second}) window->send(ending + "quit\n");
  for (Process* window : {&first, &second}) CHECK(window->wait().exit_code == 0);
  CHECK(split_words(kept(player, "Rated")).size() == 20);

  Process late(player.command("--level medium"));
  late.ask("guide", "guide");
  player.plays("", "resign\n");
  late.send(move_text(player.saved("reversi-medium").legal_moves().front()) + "\nresign\nquit\n");
  late.wait();
  CHECK(kept(player, "Rated").ends_with("yes yes no"));
}

TEST_CASE("A game that could not be kept is kept later, and a damaged one spoils no other") {
  const Player player;
  std::filesystem::create_directories(player.folder.path(kGames));
  CHECK_CONTAINS(player.plays(kQuickly, kLoss), "Could not save");
  std::filesystem::remove(player.folder.path(kGames));
  const std::string damaged = "[Event \"?\"]\n\n1. f5 a1 *";
  player.folder.write(kGames, damaged);
  const std::string out = player.plays("", "stats\n\n");
  CHECK_CONTAINS(out, "after 1 game,");
  CHECK_CONTAINS(out, "cannot be read, and are not counted");
  CHECK(player.folder.read(kGames).starts_with(damaged));
}

TEST_CASE("The rating's interval holds a player's true strength") {
  Random random(1);
  int misses = 0;
  for (int person = 0; person < 400; ++person) {
    const int truth = 400 + random.below(1400);
    play::PlayerRating rating;
    while (rating.games < 30) {
      const int opponent = std::max(rating.rounded(), 400);
      rating.add(opponent, random.fraction() < 1 / (1 + std::pow(10, (opponent - truth) / 400.0)) ? 1 : 0);
    }
    REQUIRE(rating.margin() <= 200);
    misses += std::abs(rating.rounded() - truth) > rating.margin() ? 1 : 0;
  }
  CHECK(misses <= 32);
}

TEST_CASE("elo auto follows the player's rating, and keeps its opponent for a whole game") {
  const Player player;
  CHECK_CONTAINS(player.plays(kQuickly + " --elo auto", kLoss + "new\nf5\n"), "Your rating is now 620.");
  CHECK(kept(player, "WhiteElo") == "800");
  player.plays("--level easy", kLoss);
  CHECK_CONTAINS(player.plays("--elo auto"), "Reversi, opponent rated 620");
  CHECK_CONTAINS(player.plays("", "elo off\n"), "level: easy");
  CHECK_CONTAINS(player.plays("", "elo 399\n"), "elo takes off|auto|400-3000, not '399'");
}

TEST_CASE("A mistake comes back until it is solved at the first try") {
  const Player player;
  CHECK_CONTAINS(player.plays(kQuickly, "puzzles\n"), "None of your mistakes is left");
  player.plays("", "from f5f6e6f4\ng7\nresign\n");
  const std::string missed = player.plays("", "puzzles\ng7\ne3\n\nstats\n");
  CHECK_CONTAINS(missed, "In your game you played g7 here.");
  CHECK_CONTAINS(missed, "No, not g7.");
  CHECK_CONTAINS(missed, "Right!");
  CHECK_CONTAINS(missed, "Mistakes left to solve: 1.");
  CHECK_CONTAINS(player.plays("", "puzzles\ng7\nc3\n"), "That move is good enough.");
  CHECK_CONTAINS(player.runs("--puzzles", "e3\n\n"), "You solved 1 of 1.");
  CHECK_CONTAINS(player.runs("--puzzles"), "None of your mistakes is left");
}

}  // namespace
}  // namespace cornerstone::test
