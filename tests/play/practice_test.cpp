// Starting from a position, clocks, games that end off the board, values, reviews and puzzles.
#include <atomic>
#include <filesystem>
#include <set>

#include "play/player.h"
#include "records/results.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

namespace fs = std::filesystem;

// Hands out one line at a time, and takes so many seconds over each.
class SlowTypist : public std::streambuf {
 public:
  explicit SlowTypist(std::vector<std::pair<int, std::string>> lines) : lines_(std::move(lines)) {}

  std::atomic<std::chrono::steady_clock::time_point> now;

 private:
  int_type underflow() override {
    if (next_ == lines_.size()) return traits_type::eof();
    auto& [seconds, line] = lines_[next_++];
    now = now.load() + std::chrono::seconds(seconds);
    line += '\n';
    setg(line.data(), line.data(), line.data() + line.size());
    return traits_type::to_int_type(line.front());
  }

  std::vector<std::pair<int, std::string>> lines_;
  std::size_t next_ = 0;
};

std::string plays_slowly(const Player& player, std::string_view flags,
                         std::vector<std::pair<int, std::string>> lines) {
  SlowTypist typist(std::move(lines));
  std::istream in(&typist);
  std::ostringstream out;
  play::run_session(play_flags(flags), {.in = in, .out = out, .now = [&] { return typist.now.load(); }},
                    player.folder.path("cornerstone"));
  return out.str();
}

// Types nothing, while each look at the clock finds it ten seconds later. It leaves once the screen says
// that the game is over.
class Sleeper : public std::streambuf {
 public:
  std::string shown;

 private:
  int_type underflow() override {
    is_over_.wait(false);
    return traits_type::eof();
  }
  int_type overflow(int_type byte) override {
    shown += static_cast<char>(byte);
    if (shown.ends_with("Game over>")) {
      is_over_ = true;
      is_over_.notify_one();
    }
    return byte;
  }

  std::atomic<bool> is_over_ = false;
};

}  // namespace

TEST_CASE("A game starts from moves, a position, a record, a named opening or a random one") {
  const Player player;
  player.plays("--players 2", "b3d3\nfrom f5d6 c3\n");
  CHECK(player.saved_moves("reversi-two-players") == "f5 d6 c3");
  CHECK(player.saved_moves("ugolki-two-players") == "b3d3");
  CHECK_CONTAINS(player.plays("", "from tiger\n"), "Tiger");
  CHECK(player.saved_moves("reversi-two-players") == "f5 d6 c3 d3 c4");
  CHECK(player.saved_moves("reversi-two-players.previous") == "f5 d6 c3");

  const std::string file = player.folder.write("my games.txt", "1. f5 f6\n1. d3 c3 2. c4 e3\n");
  player.plays("", "from " + file + " 2 3\n");
  CHECK(player.saved_moves("reversi-two-players") == "d3 c3 c4");
  player.plays("", "from 5www/5www/4w1ww/8/8/bb1b4/bbb5/bbb5 b 61\n");
  CHECK(player.saved("ugolki-two-players").start().ply == 61);
  player.runs("--game reversi --level easy --from random");
  CHECK(player.saved("reversi-easy").moves().size() == 8);
}

TEST_CASE("A start that cannot be read changes nothing") {
  const Player player;
  CHECK_CONTAINS(player.plays("--players 2", "b3d3\nfrom Tigger\n"),
                 "Cannot start from 'Tigger': it is no file, opening");
  const Finished refused = run(player.command("--from f5d6 --ply 3"));
  CHECK(refused.exit_code == 1);
  CHECK_CONTAINS(refused.err, "its last ply is 2");
  CHECK(run(player.command("--ply 3")).exit_code == 2);
  CHECK(player.saved_moves("ugolki-two-players") == "b3d3");
}

TEST_CASE("A clock counts each side's time, is saved, and ends the game") {
  const Player player;
  const std::string out = plays_slowly(player, "--players 2 --clock 1+5", {{20, "b3d3"}, {10, "g6e6"}});
  CHECK_CONTAINS(out, "0:45 <");
  CHECK_CONTAINS(out, "0:55");
  CHECK_CONTAINS(plays_slowly(player, "", {{46, "c3e3"}}), "Black wins: White has run out of time.");
  CHECK(player.saved_moves("ugolki-two-players") == "b3d3 g6e6");
  CHECK_CONTAINS(plays_slowly(player, "", {{99, "undo"}, {44, "c3e3"}}), "0:06");
  CHECK_CONTAINS(player.plays("", "clock 5+\n"), "clock takes off|5|5+3, not '5+'");
}

TEST_CASE("The clock runs on the screen, and the flag falls, with nothing typed") {
  const Player player;
  Sleeper sleeper;
  std::istream in(&sleeper);
  std::ostream out(&sleeper);
  std::chrono::steady_clock::time_point now;
  play::run_session(play_flags("--clock 1"),
                    {in, out, [] { return play::Terminal{.has_colour = true}; },
                     [&] { return now += std::chrono::seconds(10); }},
                    player.folder.path("cornerstone"));
  CHECK_CONTAINS(sleeper.shown,
                 "0:30 <\x1b[0m\x1b[K\x1b"
                 "8");
  CHECK_CONTAINS(sleeper.shown, "White has run out of time.");
}

TEST_CASE("After a start drawn by chance, new draws another, until the usual one is asked for") {
  const Player player;
  const std::string file = player.folder.write("openings.txt", "1. f5 d6\n1. d3 c3\n1. e6 f4\n");
  player.runs("--players 2 --number random --from " + file);
  std::set<std::string> starts;
  for (const char* seed : {"new\n", "new\nnew\n", "new\nnew\nnew\n", "new\nnew\nnew\nnew\n"}) {
    player.plays("", seed);
    starts.insert(player.saved_moves("reversi-two-players"));
  }
  CHECK(starts.size() > 1);
  CHECK(std::ranges::includes(std::set<std::string>{"d3 c3", "e6 f4", "f5 d6"}, starts));
  fs::remove(file);
  CHECK_CONTAINS(player.plays("", "new\n"), "Cannot start from");
  player.plays("", "from random\nnew\n");
  CHECK(player.saved("reversi-two-players").moves().size() == 8);
  player.plays("", "from usual\nnew\n");
  CHECK(player.saved_moves("reversi-two-players").empty());
  CHECK(run(player.command("--number 0 --from " + file)).exit_code == 2);
}

TEST_CASE("Ten copied moves get a word, and a third repetition offers the draw") {
  const Player player;
  const std::string copies = "c3c4\nf6f5\nc4c3\nf5f6\n";
  CHECK_FALSE(contains(player.plays("--players 2", copies + "c3c4\nf6f5\nc4c3\n"), "three times"));
  CHECK_CONTAINS(player.plays("", "f5f6\n"), "has stood three times");
  CHECK_FALSE(contains(player.plays("", copies + copies + "c3c4\nf6f5\nc4c3\n"), "Copying"));
  CHECK_CONTAINS(player.plays("", "f5f6\n"), "Copying every move forces a draw. The setting mirror off");
  CHECK_FALSE(contains(player.plays("", copies), "Copying"));
  CHECK_CONTAINS(player.plays("", "draw\n"), "A draw, by agreement.");
}

TEST_CASE("save writes the game, and spares a file of another kind") {
  const Player player;
  const std::string file = player.folder.path("my game.pgn"),
                    notes = player.folder.write("notes.txt", "milk\n");
  CHECK_CONTAINS(player.plays("--players 2", "b3d3\nsave " + file + "\nsave " + notes + "\n"),
                 "Could not save");
  CHECK(moves_text(records::read_record(file).game.moves()) == "b3d3");
  CHECK(player.folder.read("notes.txt") == "milk\n");
}

TEST_CASE("Quotes around a typed name are dropped") {
  const Player player;
  const std::string quote = GENERATE("\"", "'");
  const std::string file = player.folder.path("Bob's Game.pgn"), typed = quote + file + quote;
  CHECK_CONTAINS(player.plays("--players 2", "b3d3\nf6f5\nsave " + typed + "\n"), "written to " + file + ".");
  CHECK(moves_text(records::read_record(file).game.moves()) == "b3d3 f6f5");
  player.plays("", "from " + typed + " 1 1\n");
  CHECK(player.saved_moves("ugolki-two-players") == "b3d3");
  player.plays("", "from " + typed + "\n");
  CHECK(player.saved_moves("ugolki-two-players") == "b3d3 f6f5");
  player.plays("", "from " + quote + "c3c4 f6f5" + quote + "\n");
  CHECK(player.saved_moves("ugolki-two-players") == "c3c4 f6f5");

  run_cornerstone({"--batch"}, "load " + typed + " 1\nundo\nmove f6e6\nsave " + typed + "\n");
  CHECK(moves_text(records::read_record(file).game.moves()) == "b3d3 f6e6");
}

TEST_CASE("The help, the settings and the statistics fit 80 by 24") {
  for (const coach::Language language : coach::kLanguages) {
    for (const std::string game : {"ugolki", "reversi"}) {
      Player player;
      const std::string flags =
          "--guide off --game " + game + " --language " + std::string(name_of(language));
      player.plays(flags, "b3d3\nf5\nresign\nlevel easy\nb3d3\nf5\nresign\n");
      player.terminal = {.is_watched = true, .has_colour = true};
      for (const std::string page : {"help", "settings", "stats"}) {
        const std::string out = player.plays(flags, page + "\n");
        const std::string shown = out.substr(out.rfind("\x1b[H"), out.rfind("\x1b[J") - out.rfind("\x1b[H"));
        INFO(shown);
        CHECK(std::ranges::count(shown, '\n') < 24);
      }
    }
  }
  CHECK_CONTAINS(Player().plays("", "help\n"),
                 "the second has one reply, and draws by filling his too. By rule 40");
}

TEST_CASE("A screen with much to say keeps the whole board in sight") {
  Player player;
  player.terminal = {.is_watched = true, .has_colour = true, .has_unicode = true, .has_block_glyphs = true};
  const std::string out = player.plays("--men 16 --language ru", "from random\nhint\n");
  const std::string screens = replaced(out, "\x1b[H", "\f");
  for (const std::string_view screen : split(screens, '\f')) {
    INFO(screen);
    CHECK(std::ranges::count(screen.substr(0, screen.find("\x1b[J")), '\n') < 24);
  }
}

TEST_CASE("Resigning and draws end the game, are saved, and can be taken back") {
  const Player player;
  CHECK_CONTAINS(player.plays("", "b3d3\nresign\nc3e3\n"),
                 "The computer won. Black wins: White has resigned.");
  const records::Record record = records::parse_record(player.folder.read("cornerstone/ugolki-medium.pgn"));
  CHECK(records::result_text(record) == "0-1");
  CHECK(record.game.moves().size() == 2);
  CHECK_CONTAINS(player.plays("", "undo\n"), "The game goes on.");

  CHECK_CONTAINS(player.plays("", "from 5www/5www/3w2ww/8/8/bb1b4/bbb5/bbb5 w 60\ndraw\n"),
                 "The computer declines");
  CHECK_CONTAINS(player.plays("", "from 5www/5www/3w2ww/8/8/bb1b4/bbb5/bbb5 b 61\ndraw\n"),
                 "A draw, by agreement.");
  CHECK_FALSE(contains(player.plays("--players 2", "draw\nb3d3\ndraw\n"), "by agreement"));
  CHECK_CONTAINS(player.plays("", "draw\ndraw\n"), "by agreement");
}

TEST_CASE("The layouts, the deadline, the limit and mirroring are settings") {
  const Player player;
  player.plays("--men triangle --deadline 30 --limit 70 --mirror off");
  CHECK(player.saved("ugolki-medium").rules().settings_text() ==
        "10 40on first white limit 70 mirror off deadline 30");
  CHECK(player.folder.read("cornerstone/choices.txt").starts_with("SaveVersion 4\n"));
  player.plays("", "men 3X4\ndeadline 40\nlimit off\nmirror on\n");
  CHECK(player.saved("ugolki-medium").rules().settings_text() == "3x4 40on first white limit off mirror on");
  CHECK_CONTAINS(player.plays("", "limit 0\n"), "limit takes off|N, not '0'");
}

TEST_CASE("New games of 16 men count the men who overstay, and stored ones keep their rule") {
  const Player player;
  const auto counts = [&] {
    return contains(player.saved("ugolki-medium").rules().settings_text(), "overstay count");
  };
  CHECK_FALSE(contains(player.plays("--men 16 --overstay first", "d4d5\n"), "overstay is count"));
  CHECK_CONTAINS(player.plays("--overstay auto"), "The game in progress is kept.");
  CHECK_FALSE(counts());
  CHECK_CONTAINS(player.plays("--new"), "With 16 men, overstay is count");
  CHECK(counts());
  CHECK_FALSE(contains(player.plays("--men 12"), "overstay"));
  CHECK_FALSE(counts());
}

TEST_CASE("A game from a position gets the overstay that suits the men on its board") {
  const Player player;
  CHECK_CONTAINS(player.plays("", "from 4bbbb/4bbbb/4bbbb/4bbbb/wwww4/wwww4/wwww4/wwww4 w 0\n"),
                 "With 16 men, overstay is count");
  CHECK_CONTAINS(player.saved("ugolki-medium").rules().settings_text(), "overstay count");
  const Player other;
  other.plays("--men 16", "from 5bbb/5bbb/5bbb/8/8/www5/www5/www5 w 0\n");
  CHECK_FALSE(contains(other.saved("ugolki-medium").rules().settings_text(), "overstay"));
}

TEST_CASE("The help and the panel give rule 40 as it stands in the game") {
  const std::string counted = Player().plays("--men 16 --deadline 30", "help\n");
  CHECK_CONTAINS(counted, "overstay count");
  CHECK_CONTAINS(counted, "after move 30 loses");
  CHECK_CONTAINS(Player().plays("--men 16 --overstay first"), "overstay first");
  CHECK_CONTAINS(Player().plays("", "help\n"), "By rule 40");
  CHECK_FALSE(contains(Player().plays("--rule40 off", "help\n"), "By rule 40"));
}

TEST_CASE("The example of a move heeds the deadline, and shows no way out once there is none") {
  const Player player;
  const std::string threatened =
      player.plays("--men 16", "from 2wwwwww/2bbw1w1/3bwwww/3bw3/b1bb1b1b/b1bwbb1b/1bb5/6ww w 76\n");
  CHECK_CONTAINS(threatened, "such as d3d2");
  const std::string lost =
      player.plays("", "from 2wwwwww/2bbw1w1/3bwwww/3b1w2/b1bb1b1b/b1bwbb1b/bb6/6ww w 78\n");
  const std::string guidance = lost.substr(lost.rfind("White to move"));
  for (const std::string_view way_out : {"such as d3", "prevents", "Rule 40 leaves"})
    CHECK_FALSE(contains(guidance, way_out));
}

TEST_CASE("The moves, their values and a review are shown") {
  const Player player;
  const std::string out = player.plays("--game reversi --players 2", "from f5f6e6f4g7\nmoves\n\nreview\n\n");
  CHECK_CONTAINS(out, "1. f5   f6     2. e6   f4     3. g7");
  CHECK_CONTAINS(out, "3. g7?? It is a blunder");
  const std::string values = player.plays("", "from -O" + std::string(62, 'X') + " X\nvalues\n");
  CHECK_CONTAINS(values, "\n1 +64 O ");
  CHECK_CONTAINS(values, "Values: a1 +64.");
  CHECK_CONTAINS(player.plays("", "from f5f6e6f4\ng7\nresign\n"), "The costliest move was 3. g7??");
}

TEST_CASE("Puzzles are asked, and the answers checked") {
  const Player player;
  const std::string puzzle =
      "[FEN \"5www/5www/6ww/5w2/8/bbb5/bbb5/b2b1b2 w 100\"]\n[BestMove \"f5f6\"]\n*\n\n";
  const std::string file =
      player.folder.write("puzzles.pgn", puzzle + puzzle + "[FEN \"8/8\"]\n*\n\n" + puzzle + puzzle);
  const std::string out = player.runs("--puzzles " + file, "f5\nf6\n\na1a2\nf5f4\n\nhint\n\nquit\n");
  CHECK_CONTAINS(out, "Right!");
  CHECK_CONTAINS(out, "Puzzle 2. The answer is f5f6.");
  CHECK_CONTAINS(out, "Puzzle 3: ");
  CHECK_CONTAINS(out, "You solved 1 of 3.");
  CHECK_CONTAINS(player.runs("--number 5 --puzzles " + file, "f5f6\n\n"), "You solved 1 of 1.");
  CHECK_CONTAINS(player.runs("--puzzles " + file, "help\n"), "Type a move's two ends");
  CHECK_CONTAINS(player.runs("--number random --puzzles " + file, repeated("f5f6\n\n", 4)),
                 "You solved 4 of 4.");

  const std::string retried =
      player.runs("--number 5 --puzzles " + file, "f5f4\nf5f6\nagain\nplay\nf5f6\nnext\n");
  CHECK_CONTAINS(retried, "No, not f5f4.\nTry another move");
  CHECK_CONTAINS(retried, "Right!");
  CHECK_CONTAINS(retried, "level: expert");
  CHECK_CONTAINS(retried, "The computer played");
  CHECK_CONTAINS(retried, "You solved 0 of 1.");
  CHECK_FALSE(fs::exists(player.folder.path("cornerstone/ugolki-expert.pgn")));
}

TEST_CASE("Russian synonyms are understood, and LANGUAGE is heeded") {
  Player player;
  player.plays("", "уровень сложный\nb3d3\nотмена\n");
  CHECK(player.saved_moves("ugolki-hard").empty());
  CHECK_CONTAINS(player.plays("", "правила\n"), "By rule 40");
  CHECK_CONTAINS(player.plays("", "лёгкий\n"), "level: easy");
  CHECK_CONTAINS(player.plays("", "Меню\n"), "By rule 40");
  CHECK_CONTAINS(player.plays("", "начинает по  очереди\nstart\n"), "start is alternate");
  CHECK_CONTAINS(player.plays("", "начинает вы\nstart\n"), "start is you");
  player.plays("--players 2", "б2б4\nГ6-Ж5\nЦ3 д3\nф6\nе6\nв3с3\nх6х5\n");
  CHECK(player.saved_moves("ugolki-two-players") == "b2b4 g6g5 c3d3 f6e6 b3c3 h6h5");
  player.plays("--players 1");
  player.environment = {"LANG=en_GB.UTF-8", "LANGUAGE=de:sl_SI:ru"};
  CHECK_CONTAINS(player.runs(""), "Vaša poteza");
  player.environment = {"LANG=C", "LANGUAGE=ru"};
  CHECK_CONTAINS(player.runs(""), "Your move");
}

TEST_CASE("A relative XDG_STATE_HOME is ignored, and new folders are private") {
  Player player;
  player.environment = {"XDG_STATE_HOME=relative", "HOME=" + player.folder.path()};
  player.runs("");
  for (const char* name : {".local", ".local/state", ".local/state/cornerstone"})
    CHECK(fs::status(player.folder.path(name)).permissions() == fs::perms::owner_all);
}

}  // namespace cornerstone::test
