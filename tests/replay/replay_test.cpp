#include "replay/replay.h"

#include "match/matches.h"
#include "support/catch.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

using replay::Settings;

const Settings kUpdate = {.update = true};

struct Replayed : replay::Summary {
  std::string out;
  std::string file;  // its content afterwards
};

Replayed replay_file(std::string_view name, std::string_view content, Settings settings = {}) {
  const ScratchFolder folder;
  if (settings.program.empty()) settings.program = program();
  std::string out;
  const replay::Summary summary = replay::run({.paths = {folder.write(name, content)}, .settings = settings},
                                              [&out](std::string_view text) { out += text; });
  return {summary, out, folder.read(name)};
}

void check_passes(std::string_view transcript) {
  const Replayed replayed = replay_file("t.txt", transcript);
  INFO(transcript);
  CHECK(replayed.out == "1 passed, 0 failed\n");
  CHECK(replayed.passed == 1);
  CHECK(replayed.failed == 0);
}

void check_fails(std::string_view transcript, std::string_view message, const Settings& settings = {}) {
  const Replayed replayed = replay_file("t.txt", transcript, settings);
  INFO(transcript);
  CHECK_CONTAINS(replayed.out, message);
  CHECK(replayed.out.ends_with("\n0 passed, 1 failed\n"));
  CHECK(replayed.failed == 1);
  CHECK(replayed.file == transcript);
}

TEST_CASE("a transcript passes if each reply is as expected") {
  check_passes(
      "# A comment.\n\n> move b3-d3\nmoved b3d3\n> go level hard play\nbestmove *\n> undo\nundone * b3d3");
  check_passes("\xEF\xBB\xBF> moves b3\r\nmoves b3b4 b3d3  \r\n");
  check_passes("> move a1a8\nerror illegal-move: *\n");
  check_passes("# transcript-format: 1\n# flags: --rules \"12 40off\" --batch\n> rules\nrules 12 40off *\n");
}

TEST_CASE("a star stands for any text within one line") {
  for (const std::string pattern : {"*", "**", "moves*", "*b3d3", "moves b3b4* b3d3", "m*b3*b3*3"}) {
    check_passes("> moves b3\n" + pattern);
  }
  for (const std::string pattern : {"*b3b4", "b3*", "moves b3b4 b3d3*3", "*b3*b3*b3*", "moves", "*\n*"}) {
    check_fails("> moves b3\n" + pattern, "the reply differs");
  }
  check_fails("> board\n*\n", "the reply differs");
}

TEST_CASE("info lines count only if the reply lists some") {
  check_passes("> go depth 2\nbestmove *\n");
  check_passes("> go depth 1\ninfo depth 1 *\nbestmove *\n");
  check_fails("> go depth 2\ninfo depth 1 *\nbestmove *\n", "+ info depth 2");
}

TEST_CASE("a reply belongs to its own command, around isready and quit too") {
  check_fails("> moves b3\n> ucinewgame\nmoves b3b4 b3d3\n", "t.txt:1: the reply differs");
  check_passes("> isready\nreadyok\n> isready\nreadyok\n> ucinewgame\n> history\nhistory\n");
  check_fails("> isready\n> history\nhistory\n", "+ readyok");
  check_passes("> go depth 3\nbestmove *\n> quit\n> fen\n");
  check_fails("> quit\n> fen\nfen *\n", "- fen *");
}

TEST_CASE("a failure is shown as a diff, with its file and line") {
  check_fails(
      "> game reversi\ngame reversi\n> moves\n# Wrong.\nmoves a1\n",
      "t.txt:5: the reply differs (- expected, + received)\n> moves\n- moves a1\n+ moves c4 d3 e6 f5\n");
}

TEST_CASE("what is not a transcript does not pass, and is not updated") {
  const Settings more = {.update = GENERATE(false, true)};
  check_fails("", "there is no command", more);
  check_fails("# Only a comment.\n", "there is no command", more);
  check_fails("fen\n> fen\n", "line 1 is a reply before any command", more);
  check_fails("# transcript-format: 2\n> fen\n", "knows only format 1", more);
  check_fails("> fen\n# flags: --level 1\n", "line 2 gives flags", more);
  check_fails("# flags: --rules '12\n> fen\n", "quote that is not closed", more);
  check_fails("# flags: --no-such-flag\n> fen\n", "exited with code 2 (stderr: ", more);
  check_fails("> fen\n" + repeated("x\n", 10'001), "line 10002 is past the limit of 10000 lines", more);
  check_fails("> fen\n", "cannot run './missing'", {.program = "./missing"});
}

TEST_CASE("another build that crashes, hangs or floods fails, and is never taken as the new truth") {
  const Settings more = {.program = fake_engine(), .update = true};
  check_fails("# flags: abort\n> uci\nwrong\n> go\n", "t.txt:4: after 'go' the program was killed by signal",
              more);
  check_fails("# flags: babble\n> go\n", "replied with over 10000 lines", more);
  check_fails("# flags: hang\n> go\n", "did not answer in time", {.program = fake_engine(), .timeout = 0.05});
}

TEST_CASE("updating keeps comments, layout and the wildcards that still match") {
  const Replayed updated =
      replay_file("t.txt",
                  "\xEF\xBB\xBF# Top.\r\n> go depth 2\r\nstale\r\n# Inner.\r\nbestmove *\r\n\r\n"
                  "> moves b3\r\nmoves c*\r\n# After.\r\n> history\r\n",
                  kUpdate);
  CHECK(updated.failed == 0);
  CHECK(updated.file ==
        "\xEF\xBB\xBF# Top.\r\n> go depth 2\r\n# Inner.\r\nbestmove *\r\n\r\n"
        "> moves b3\r\nmoves b3b4 b3d3\r\n# After.\r\n> history\r\nhistory\r\n");
  check_passes(updated.file);
  check_passes(replay_file("t.txt", "> board\n> help\n> uci", kUpdate).file);
}

TEST_CASE("a reply that looks like a comment or a command survives updating") {
  const ScratchFolder folder;
  const std::string program = folder.write(
      "program",
      "#!/bin/sh\nwhile read -r line; do [ \"$line\" = isready ] && line=readyok; echo \"$line\"; done\n");
  std::filesystem::permissions(program, std::filesystem::perms::owner_all);
  const std::string updated =
      replay_file("t.txt", "> > a\n> # b\n", {.program = program, .update = true}).file;
  CHECK(updated == "> > a\n\\> a\n> # b\n\\# b\n");
  CHECK(replay_file("t.txt", updated, {.program = program}).failed == 0);
}

TEST_CASE("each transcript block of a Markdown file is checked in a fresh process, and can be updated") {
  const std::string start =
      "> A quotation.\n\n```transcript\n> move b3d3\nmoved b3d3\n```\n\n"
      "````markdown\n```transcript\n> fen\nnot checked\n```\n````\n\n- In a list:\n  ```transcript\n  > "
      "history\n";
  const Replayed checked = replay_file("page.md", start + "  history b3d3\n  ```\nThe end.\n");
  CHECK_CONTAINS(checked.out, "page.md:18: the reply differs");
  CHECK(checked.out.ends_with("\n1 passed, 1 failed\n"));
  CHECK(replay_file("page.md", checked.file, kUpdate).file == start + "  history\n  ```\nThe end.\n");
  CHECK(replay_file("page.md", "No example.\n").failed == 1);
}

TEST_CASE("folders are searched for transcripts, and an empty or missing one fails") {
  const ScratchFolder folder;
  std::filesystem::create_directories(folder.path("full/deeper"));
  std::filesystem::create_directories(folder.path("empty"));
  folder.write("full/a.txt", "> history\nhistory\n");
  folder.write("full/deeper/b.txt", "> history\nhistory\n");
  folder.write("full/notes.pgn", "not a transcript\n");
  CHECK(run_cornerstone({"replay", folder.path("full")}).out == "2 passed, 0 failed\n");
  const Finished all =
      run_cornerstone({"replay", folder.path("empty"), folder.path("absent"), folder.path("full")});
  CHECK(all.out.ends_with("\n2 passed, 2 failed\n"));
  CHECK(all.exit_code == 1);
}

TEST_CASE("the flags reach the replay, and its result is the exit code") {
  const ScratchFolder folder;
  const std::string file = folder.write("t.txt", "> history\nwrong\n");
  CHECK(run_cornerstone({"replay", file}).exit_code == 1);
  CHECK(run_cornerstone({"replay", file, "--update"}).exit_code == 0);
  CHECK(folder.read("t.txt") == "> history\nhistory\n");
  CHECK(run_cornerstone({"replay", file}).exit_code == 0);
  const std::string hang = folder.write("hang.txt", "# flags: hang\n> go\n");
  const Finished late = run_cornerstone({"replay", hang, "--program", fake_engine(), "--timeout", "0.05"});
  CHECK_CONTAINS(late.out, "did not answer in time");
  CHECK(late.exit_code == 1);
}

TEST_CASE("the first line sent picks the dialect and its marker") {
  check_passes(
      "> # Picks nothing.\n> protocol_version\n= 2\n\n> 7 boardsize 8\n=7\n> play black a1\n? *\n> "
      "quit\n=\n");
  check_passes("# flags: --protocol gtp\n> undo\n? *\n");
  check_passes("> xboard\n> force\n> ping 1\npong 1\n> quit\n");
  check_passes("> nboard 2\nset myname *\n> ping 1\npong 1\n");
  check_fails("> protocol_version\n> boardsize 8\n= 2\n=\n", "t.txt:1: the reply differs");
  check_fails("> xboard\n> ping 1\n> force\npong 1\n", "t.txt:2: the reply differs");
}

TEST_CASE("--update keeps an edit that was made during the run") {
  const ScratchFolder folder;
  const std::string file = folder.write("t.txt", "> move b3d3\nwrong\n");
  const std::string editor = folder.write(
      "editor", "#!/bin/sh\necho '# an edit' >> '" + file + "'\nexec '" + program() + "' \"$@\"\n");
  std::filesystem::permissions(editor, std::filesystem::perms::owner_all);
  const Finished finished = run_cornerstone({"replay", "--update", "--program", editor, file});
  CHECK_CONTAINS(finished.out, "it was changed during the run");
  CHECK(finished.out.ends_with("\n0 passed, 1 failed\n"));
  CHECK(finished.exit_code == 1);
  CHECK(folder.read("t.txt") == "> move b3d3\nwrong\n# an edit\n");
}

TEST_CASE("--junit has a case for each transcript, in which text stays text") {
  const ScratchFolder folder;
  const std::string file =
      folder.write("<a&\"b>.md",
                   "```transcript\n> isready\nreadyok\n```\n"
                   "```transcript\n> isready\n</failure>]]>&\x01\xff\xef\xbf\xbf\n```\n");
  const Arguments call = {"replay", file, folder.path("absent"), "--junit", folder.path("report.xml")};
  run_cornerstone(call);
  const Finished finished = run_cornerstone(call);
  CHECK(finished.exit_code == 1);
  CHECK(finished.out.ends_with("\n1 passed, 2 failed\n"));
  const std::string xml = folder.read("report.xml"), name = folder.path() + "/&lt;a&amp;&quot;b&gt;.md";
  CHECK_CONTAINS(xml, R"(<testsuites name="cornerstone replay" tests="3" failures="1" errors="1" )");
  CHECK_CONTAINS(xml, "<testsuite name=\"" + name + R"(" tests="2" failures="1" errors="0" )");
  CHECK_CONTAINS(xml, " name=\"" + name + ":5\"");
  CHECK_CONTAINS(xml, "\n- &lt;/failure&gt;]]&gt;&amp;\\x01\\xff\\xef\\xbf\\xbf\n+ readyok\n");
  CHECK_CONTAINS(xml, "<error message=\"" + folder.path("absent") + ": cannot read");
}

TEST_CASE("A JUnit class is named after the file, and its package after the folders") {
  const ScratchFolder folder;
  std::filesystem::create_directory(folder.path("v1.8"));
  run_cornerstone(
      {"replay", folder.write("v1.8/moves.txt", "> isready\nreadyok\n"), "--junit", folder.path("xml")});
  CHECK_CONTAINS(folder.read("xml"), ".v1_8.moves_txt\" name=\"");
}

TEST_CASE("--junit is checked before any transcript runs") {
  const ScratchFolder folder;
  const std::string transcript = "> isready\nreadyok\n";
  const std::string first = folder.write("a.txt", transcript), second = folder.write("b.txt", transcript);
  CHECK(run_cornerstone({"replay", "--junit", first, second}).exit_code == 2);
  CHECK(folder.read("a.txt") == transcript);
  const Finished astray = run_cornerstone({"replay", "--junit", folder.path("no/report.xml"), second});
  CHECK(astray.exit_code == 1);
  CHECK(astray.out.empty());
}

}  // namespace
}  // namespace cornerstone::test
