// No command loses a file that the user did not mean to replace.
#include <sys/wait.h>
#include <unistd.h>

#include <set>

#include "base/files.h"
#include "base/files_draft.h"
#include "support/catch.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/text.h"

namespace cornerstone::test {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

const std::string kThreeGames =
    "[Event \"One\"]\n1. f5 *\n\n[Event \"Two\"]\n1. d3 *\n\n[Event \"Bad\"]\n1. a1 *\n";

// The script runs in the folder, with the program as $0.
Finished shell_in(const ScratchFolder& folder, const std::string& script, std::string_view input = {}) {
  return run({"sh", "-c", "cd \"$1\" && " + script, program(), folder.path()}, input);
}

std::string replies_in(const ScratchFolder& folder, std::string_view commands) {
  return shell_in(folder, "\"$0\"", commands).out;
}

Names names_in(const ScratchFolder& folder) {
  Names names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.path()))
    names.insert(entry.path().filename());
  return names;
}

TEST_CASE("A write-protected file is not replaced, even by root") {
  const ScratchFolder folder;
  fs::permissions(folder.write("a.pgn", kThreeGames), fs::perms::owner_read);
  fs::create_symlink("a.pgn", folder.path("link"));
  CHECK(replies_in(folder, "save a.pgn\nsave link\n") ==
        "error bad-file: cannot write 'a.pgn': it is write-protected\n"
        "error bad-file: cannot write 'link': it is write-protected\n");
  CHECK(folder.read("a.pgn") == kThreeGames);
  CHECK(names_in(folder) == Names{"a.pgn", "link"});
}

TEST_CASE("A file that only others may write is not replaced") {
  constexpr uid_t kNobody = 65534;
  const ScratchFolder folder;
  const std::string file = folder.write("a.pgn", "theirs");
  fs::permissions(folder.path(), fs::perms::all);
  fs::permissions(file, static_cast<fs::perms>(getuid() == 0 ? 0644 : 0464));
  const pid_t child = fork();
  if (child == 0) {
    if (getuid() == 0 && setuid(kNobody) != 0) _exit(2);
    _exit(contains(error_from([&] { write_file_atomically(file, "mine"); }), "write-protected") ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  CHECK(status == 0);
  CHECK(folder.read("a.pgn") == "theirs");
}

TEST_CASE("A name with a zero byte is refused") {
  const ScratchFolder folder;
  folder.write("a", "f5\n");
  const std::string name("a\0b\n", 4);
  for (const std::string command : {"save ", "load ", "setoption name EvalFile value "}) {
    CHECK_CONTAINS(replies_in(folder, command + name), "the path 'a\\x00b' holds a zero byte");
  }
  folder.write("t.txt", "# flags: --log " + name + "> isready\nreadyok\n");
  CHECK_CONTAINS(shell_in(folder, "\"$0\" replay t.txt").out, "line 1 has a zero byte");
  CHECK(folder.read("a") == "f5\n");
}

TEST_CASE("Symbolic links are written through, even if they dangle") {
  const ScratchFolder folder;
  fs::create_directory(folder.path("sub"));
  fs::create_symlink("sub/second", folder.path("first"));
  fs::create_symlink("game.pgn", folder.path("sub/second"));
  CHECK(replies_in(folder, "save first\nmove b3d3\nsave first\n") ==
        "saved first\nmoved b3d3\nsaved first\n");
  CHECK(fs::is_symlink(folder.path("first")));
  CHECK(fs::is_symlink(folder.path("sub/second")));
  CHECK_CONTAINS(folder.read("sub/game.pgn"), "1. b3d3");

  fs::create_symlink("circle", folder.path("circle"));
  fs::create_symlink("no/folder", folder.path("astray"));
  for (const std::string name : {"circle", "astray"}) {
    CHECK(replies_in(folder, "save " + name).starts_with("error bad-file: cannot write"));
    CHECK(fs::is_symlink(folder.path(name)));
  }
}

TEST_CASE("A replaced file keeps its permissions, and its name may be as long as any") {
  const ScratchFolder folder;
  const std::string name(255, 'n');
  constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write(name, "old"), kPrivate);
  write_file_atomically(folder.path(name), "new");
  CHECK(folder.read(name) == "new");
  CHECK(fs::status(folder.path(name)).permissions() == kPrivate);
}

TEST_CASE("A save to the program's own output adds to it") {
  const ScratchFolder folder;
  replies_in(folder, "save game\n");
  const std::string game = folder.read("game");
  for (const std::string name : {"/dev/stdout", "log"}) {
    folder.write("log", kThreeGames);
    shell_in(folder, "\"$0\" >> log", "isready\nsave " + name + "\nisready\n");
    CHECK(folder.read("log") == kThreeGames + "readyok\n" + game + "saved " + name + "\nreadyok\n");
  }
  shell_in(folder, "\"$0\" > log", "isready\nsave /dev/stdout\n");
  CHECK(folder.read("log") == "readyok\n" + game + "saved /dev/stdout\n");
  folder.write("log", "earlier\n");
  shell_in(folder, "\"$0\" 2>> log 7>> log", "save /dev/stderr\nsave /dev/fd/7\n");
  CHECK(folder.read("log") == "earlier\n" + game + game);
  CHECK(replies_in(folder, "save /dev/stdout\n") == game + "saved /dev/stdout\n");
  CHECK(names_in(folder) == Names{"game", "log"});
}

TEST_CASE("A save replaces neither the log nor the commands") {
  const ScratchFolder folder;
  CHECK_CONTAINS(shell_in(folder, "\"$0\" --log log", "isready\nsave log\n").out, "it holds a log");
  CHECK(folder.read("log").starts_with("> isready\nreadyok\n"));
  folder.write("commands", "save /dev/stdin\n");
  CHECK(shell_in(folder, "\"$0\" < commands").out.starts_with("error bad-file"));
  CHECK(folder.read("commands") == "save /dev/stdin\n");
}

TEST_CASE("A save over several games keeps them in a backup, and says so") {
  const ScratchFolder folder;
  folder.write("a.pgn", kThreeGames);
  folder.write("a.pgn.backup-1", "an older one");
  CHECK(
      lines_of(replies_in(folder, "load a.pgn 2\nmove c3\nsave a.pgn\nsave a.pgn\nload a.pgn\nhistory\n")) ==
      Lines{"loaded a.pgn", "moved c3",
            "info string the file held several games, which are kept in 'a.pgn.backup-2'", "saved a.pgn",
            "saved a.pgn", "loaded a.pgn", "history d3 c3"});
  CHECK(folder.read("a.pgn.backup-1") == "an older one");
  CHECK(folder.read("a.pgn.backup-2") == kThreeGames);
  CHECK(names_in(folder).size() == 3);
}

TEST_CASE("A save keeps a game of chess") {
  const ScratchFolder folder;
  const std::string chess = "[Event \"Casual\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n";
  folder.write("a.pgn", chess);
  CHECK_CONTAINS(replies_in(folder, "save a.pgn\n"), "kept in 'a.pgn.backup-1'");
  CHECK(folder.read("a.pgn.backup-1") == chess);
}

TEST_CASE("A log is not added to a quoted letter") {
  const ScratchFolder folder;
  const std::string letter = "> Dear Ann,\n> shall we meet?\nYes.\n";
  folder.write("letter", letter);
  CHECK_CONTAINS(shell_in(folder, "\"$0\" --log letter", "isready\n").err, "not a log");
  CHECK(folder.read("letter") == letter);
  for (const std::string_view command : {"typo\n", "isready\n", "isready\n"})
    CHECK(shell_in(folder, "\"$0\" --log log", command).err.empty());
  CHECK(folder.read("log").ends_with("> isready\nreadyok\n> isready\nreadyok\n"));
}

TEST_CASE("Several games stay where they are if the backup fails") {
  const ScratchFolder folder;
  const std::string games = repeated(kThreeGames, 100);
  folder.write("a.pgn", games);
  CHECK(shell_in(folder, "trap '' XFSZ; ulimit -f 2; \"$0\"", "save a.pgn\n")
            .out.starts_with("error bad-file: cannot back up"));
  CHECK(folder.read("a.pgn") == games);
  CHECK(names_in(folder) == Names{"a.pgn"});
}

TEST_CASE("The next save clears away what a killed one left, and nothing else") {
  const ScratchFolder folder;
  // The limit kills it in the middle of the write. ThreadSanitizer would write in TMPDIR before that.
  REQUIRE(
      shell_in(folder, "ulimit -c 0; ulimit -f 0; TMPDIR=absent exec \"$0\"", "save killed.pgn\n").exit_code >
      128);
  REQUIRE(names_in(folder).size() == 1);
  Names kept = {"notes.tmp", "a.pgn.2000000000-0.tmp", ".cornerstone-2000000000-01.tmp"};
  for (const std::string& name : kept) folder.write(name, "not abandoned");
  CHECK(replies_in(folder, "save a.pgn\n") == "saved a.pgn\n");
  kept.insert("a.pgn");
  CHECK(names_in(folder) == kept);
}

TEST_CASE("A draft that is being written is left alone by other runs") {
  const ScratchFolder folder;
  Draft draft;
  REQUIRE_FALSE(draft.open(folder.path("slow"), {}));
  REQUIRE_FALSE(draft.write("whole"));
  CHECK(replies_in(folder, "save slow\n") == "saved slow\n");
  CHECK_FALSE(draft.commit());
  CHECK(folder.read("slow") == "whole");
}

}  // namespace
}  // namespace cornerstone::test
