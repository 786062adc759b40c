// solve's forms, limits and folders, through the program.
#include <fmt/format.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <thread>
#include <utility>

#include "solve/result_text.h"
#include "solve/solves.h"
#include "support/catch.h"
#include "support/games.h"
#include "support/paths.h"
#include "support/process.h"

namespace cornerstone::test {
namespace {

using Arguments = std::vector<std::string>;

std::string small_positions() {
  Random random(3);
  std::string text;
  for (const std::size_t plies : {46, 47, 48, 49, 50, 99})
    text += reversi_rules()->position_text(random_game(reversi_rules(), random, plies).position()) + ";\n";
  return text;
}

// Nobody will solve it.
std::string opening() {
  Random random(5);
  return reversi_rules()->position_text(random_game(reversi_rules(), random, 20).position()) + ";\n";
}

class Solves {
 public:
  explicit Solves(std::string_view positions = kHardPosition) : file_(folder.write("in.obf", positions)) {}

  Arguments command(Arguments more) const {
    more.insert(more.begin(), {program(), "solve", file_, "--hash", "4"});
    return more;
  }
  Arguments in_folder(Arguments more = {}) const {
    more.insert(more.end(), {"--out", out, "--to", "json"});
    return command(more);
  }
  Finished merged() const { return run_cornerstone({"merge", out, "--to", "json"}); }
  std::string journal() const { return folder.read("out/solve.txt"); }

  void wait_for_lines(std::size_t lines) const {
    while (!std::filesystem::exists(out + "/solve.txt") || lines_of(journal()).size() < lines)
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }

  ScratchFolder folder;
  std::string out = folder.path("out");

 private:
  std::string file_;
};

std::vector<nlohmann::json> rows_in(const Finished& finished) {
  std::vector<nlohmann::json> rows;
  for (const std::string& line : lines_of(finished.out)) rows.push_back(nlohmann::json::parse(line));
  return rows;
}

std::optional<int> margin_of_line(std::string_view position, const nlohmann::json& row) {
  const Game game = game_from(reversi::kKind, "", position, join(row["line"].get<Arguments>()));
  return margin_after(game.start(), game.moves());
}

void check_solved(const Finished& finished) {
  INFO(finished.err);
  REQUIRE(finished.exit_code == 0);
  const nlohmann::json row = rows_in(finished).at(0);
  CHECK((row["lower"] == kHardMargin && row["upper"] == kHardMargin && row["move"] == row["line"][0]));
  CHECK(margin_of_line(kHardPosition, row) == kHardMargin);
}

std::vector<nlohmann::json> without_costs(std::vector<nlohmann::json> rows) {
  for (nlohmann::json& row : rows) row.erase("seconds");
  return rows;
}

// All but a torn end.
std::string whole_lines(const std::string& text) { return text.substr(0, text.rfind('\n') + 1); }

}  // namespace

TEST_CASE("solve writes JSON and CSV, with a line that ends at the margin") {
  const Arguments positions = lines_of(small_positions());
  const Solves solves(small_positions());
  const std::vector<nlohmann::json> rows = rows_in(run(solves.command({"--to", "json"})));
  const Arguments table = lines_of(run(solves.command({})).out),
                  csv = lines_of(run(solves.command({"--to", "csv"})).out);
  REQUIRE(rows.size() == positions.size());
  CHECK(csv.at(0) == "number,move,lower,upper,line,nodes,seconds,result");
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const int margin = rows[i]["lower"];
    const std::string move = rows[i]["move"].is_null() ? "" : rows[i]["move"].get<std::string>();
    const std::uint64_t nodes = rows[i]["nodes"];
    CHECK((rows[i]["number"] == i + 1 && rows[i]["upper"] == margin));
    CHECK(rows[i]["result"] == (margin > 0 ? "win" : margin < 0 ? "loss" : "draw"));
    CHECK(margin_of_line(split_once(positions[i], ';').first, rows[i]) == margin);
    CHECK(table.at(i).starts_with(
        fmt::format("{} {} {:+} {} ", i + 1, move.empty() ? "(none)" : move, margin, nodes)));
    CHECK(csv.at(i + 1).starts_with(fmt::format("{},{},{},{},{},{},", i + 1, move, margin, margin,
                                                join(rows[i]["line"].get<Arguments>()), nodes)));
  }
  CHECK(rows.back()["move"].is_null());
  CHECK(without_costs(rows_in(run(solves.command({"--to", "json", "--number", "2-3"})))) ==
        without_costs({rows[1], rows[2]}));
  CHECK_CONTAINS(run(solves.command({"--number", "7"})).err, "there is no game 7");
  for (const Arguments& wrong : {Arguments{"--to", "pgn"}, {"--nodes", "0"}, {"--shard", "1/2"}})
    CHECK(run(solves.command(wrong)).exit_code == 2);
}

TEST_CASE("At a limit, solve gives proved bounds, which more nodes narrow") {
  const Solves solves;
  int width = 2 * kSquares + 1;
  for (const std::uint64_t nodes : {1, 300'000, 6'000'000}) {
    const Finished finished = run(solves.command({"--to", "json", "--nodes", std::to_string(nodes)}));
    CHECK(finished.exit_code == 0);
    const nlohmann::json row = rows_in(finished).at(0);
    const int lower = row["lower"], upper = row["upper"];
    CHECK((lower <= kHardMargin && kHardMargin <= upper && lower < upper));
    CHECK(upper - lower < std::exchange(width, upper - lower));
    CHECK(row["nodes"] < nodes + 100'000);
  }
  CHECK_CONTAINS(run(Solves(opening()).command({"--movetime", "50"})).out, "..");
  CHECK(lines_of(run(solves.command({"--all", "--nodes", "99"})).out).size() ==
        reversi_rules()->legal_moves(reversi_rules()->parse_position(kHardPosition)).size());
}

TEST_CASE("solve shows progress, and after Ctrl-C gives its bounds and ends by the signal") {
  const Solves solves(opening() + small_positions());
  std::signal(SIGINT, SIG_DFL);  // in case the tests run in the background
  for (Arguments command : {solves.command({"--to", "json"}), solves.in_folder()}) {
    command.insert(command.begin(), {"sh", "-c", "exec \"$@\" 2>&1", "sh"});
    Process process(command);
    CHECK_CONTAINS(process.read_until("position 1: ").back(), ", proved -");
    if (std::filesystem::exists(solves.out))
      CHECK_CONTAINS(run(solves.in_folder()).err, "in use by another run");
    kill(process.id(), SIGINT);
    const nlohmann::json row = nlohmann::json::parse(process.read_until("{").back());
    CHECK((row["number"] == 1 && row["lower"] < row["upper"] && row["move"].is_string()));
    const Finished finished = process.wait();
    CHECK((finished.exit_code == 128 + SIGINT && finished.out.empty()));
  }
}

TEST_CASE("A solve in a script's background ignores Ctrl-C, and gives its bounds at SIGTERM") {
  const Solves solves(opening());
  Arguments command = solves.in_folder();
  command.insert(command.begin(), {"sh", "-c", "trap '' INT; exec \"$@\"", "sh"});
  Process process(command);
  solves.wait_for_lines(5);
  kill(process.id(), SIGINT);
  solves.wait_for_lines(lines_of(solves.journal()).size() + 3);
  kill(process.id(), SIGTERM);
  const Finished finished = process.wait();
  CHECK((finished.exit_code == 128 + SIGTERM && rows_in(finished).size() == 1));
  // The last job narrows the bounds of the whole position, as the first guessed at it.
  const Arguments lines = lines_of(solves.journal());
  const solve::Result last = solve::parse_result(lines.back()).value();
  CHECK((last.kind == solve::Result::Kind::bounds && last.nodes > 5'000'000));
  CHECK(last.subject.position.occupied() ==
        solve::parse_result(lines.at(4)).value().subject.position.occupied());
}

TEST_CASE("A solve that is killed, or meets its limit, keeps its work and goes on") {
  const Solves solves;
  std::string kept;
  for (const std::size_t lines : {4, 8}) {
    Process process(solves.in_folder());
    solves.wait_for_lines(lines);
    kill(process.id(), SIGKILL);
    process.wait();
    CHECK(solves.journal().starts_with(kept));
    kept = whole_lines(solves.journal());
  }
  const nlohmann::json limited = rows_in(run(solves.in_folder({"--nodes", "500000"}))).at(0);
  CHECK((limited["lower"] <= kHardMargin && limited["upper"] >= kHardMargin && limited["nodes"] > 4'000'000));
  CHECK(rows_in(solves.merged()).at(0) == limited);

  const Finished finished = run(solves.in_folder({"--threads", "2"}));
  check_solved(finished);
  const std::string journal = solves.journal();
  CHECK(journal.starts_with(kept));
  CHECK(journal.find(" guess ") == journal.rfind(" guess "));
  CHECK(run(solves.in_folder()).out == finished.out);
  CHECK(solves.journal() == journal);
}

TEST_CASE("Wherever a kill tears the journal, the answers are those of one run") {
  const Solves solves(small_positions());
  const auto expected = without_costs(rows_in(run(solves.command({"--to", "json"}))));
  CHECK(without_costs(rows_in(run(solves.in_folder()))) == expected);
  const std::string whole = solves.journal();
  for (std::size_t size = whole.find('\n', whole.find("\nresults ") + 1) + 1; size < whole.size();
       size += 53) {
    solves.folder.write("out/solve.txt", whole.substr(0, size));
    CHECK(without_costs(rows_in(run(solves.in_folder()))) == expected);
    CHECK(solves.journal().starts_with(whole_lines(whole.substr(0, size))));
  }
  std::string damaged = whole;
  damaged[damaged.find(" answer ") + 8] ^= 1;
  solves.folder.write("out/solve.txt", damaged);
  CHECK(without_costs(rows_in(run(solves.in_folder()))) == expected);
}

TEST_CASE("A full disk ends a solve with an error, and the next run goes on") {
  const Solves solves;
  for (const char* blocks : {"0", "1"}) {
    Arguments command = solves.in_folder({"--shard", "1/2"});
    command.insert(command.begin(), {"sh", "-c", "trap '' XFSZ; ulimit -f $0; exec \"$@\"", blocks});
    const Finished full = run(command);
    CHECK(full.exit_code == 1);
    CHECK_CONTAINS(full.err, "solve.txt");
  }
  const std::string kept = whole_lines(solves.journal());
  check_solved(run(solves.in_folder()));
  CHECK(solves.journal().starts_with(kept));
}

TEST_CASE("Shards share a position though one is killed, one is started twice and one never starts") {
  const Solves solves(std::string(kHardPosition) + ";\n" + small_positions());
  Process killed(solves.in_folder({"--shard", "1/4"}));
  solves.wait_for_lines(12);
  Process second(solves.in_folder({"--shard", "2/4"})), again(solves.in_folder({"--shard", "2/4"}));
  Process third(solves.in_folder({"--shard", "3/4"}));
  solves.wait_for_lines(20);
  kill(killed.id(), SIGKILL);
  std::string printed = killed.wait().out;
  for (Process* const shard : {&second, &again, &third}) {
    const Finished finished = shard->wait();
    CHECK(finished.exit_code == 0);
    printed += finished.out;
  }
  check_solved(solves.merged());
  const std::vector<nlohmann::json> rows = rows_in(solves.merged());
  auto expected = without_costs(rows_in(run(solves.command({"--to", "json", "--number", "2-7"}))));
  CHECK(without_costs({rows.begin() + 1, rows.end()}) == expected);
  for (const char* number : {"\"number\":1,", "\"number\":4,"})
    CHECK(printed.find(number) == printed.rfind(number));
  const std::string journal = solves.journal();
  CHECK(journal.find(" 1 0 answer ") == journal.rfind(" 1 0 answer "));
}

TEST_CASE("A folder gives every move's result, and merge checks the file's margins") {
  const Solves solves;
  const auto results_of = [](const Finished& finished) {
    std::map<std::string, std::string> results;
    for (const nlohmann::json& row : rows_in(finished)) results[row["move"]] = row["result"];
    return results;
  };
  CHECK(results_of(run(solves.in_folder({"--all", "--wld", "--shard", "1/8"}))) ==
        results_of(run(solves.command({"--all", "--wld", "--to", "json"}))));

  const std::string first = lines_of(small_positions()).at(0);
  const std::string move = rows_in(run(Solves(first).command({"--to", "json"}))).at(0)["move"];
  const Solves wrong(fmt::format("{0} {1}:+64;\n{0} +64;\n", first, move));
  for (const Finished& finished : {run(wrong.in_folder()), wrong.merged()}) {
    CHECK(finished.exit_code == 1);
    CHECK_CONTAINS(finished.err, "position 1: the file says " + move + " +64");
    CHECK_CONTAINS(finished.err, "position 2: the file says +64");
  }
}

TEST_CASE("solve leaves alone a folder of other work, and says why") {
  const Solves solves(small_positions());
  REQUIRE(run(solves.in_folder()).exit_code == 0);
  const std::string whole = solves.journal();
  const auto refusal_of = [&](const std::string& content, const Arguments& more = {}) {
    solves.folder.write("out/solve.txt", content);
    const Finished finished = run(solves.in_folder(more));
    CHECK((finished.exit_code == 1 && solves.journal() == content));
    return finished.err;
  };
  CHECK_CONTAINS(refusal_of(whole, {"--wld"}), "another question");
  CHECK_CONTAINS(refusal_of(whole, {"--number", "2"}), "another file or --number");
  CHECK_CONTAINS(refusal_of("my notes\n"), "holds other text");
  CHECK_CONTAINS(refusal_of(whole + "My notes."), "that no solve wrote");
  CHECK_CONTAINS(refusal_of(whole.substr(0, 60) + '\n'), "is damaged");
  CHECK_CONTAINS(refusal_of("cornerstone-solve 2\n"), "has format version 2");
}

TEST_CASE("merge gives both the match and the solve of one folder, and says if a folder has neither") {
  const Solves solves(small_positions());
  CHECK_CONTAINS(solves.merged().err, "it has no match.txt or solve.txt");
  std::filesystem::copy(source_dir() / "tests/stored/version-1/reversi-match", solves.out);
  CHECK(solves.merged().exit_code == 2);
  const Finished match = run_cornerstone({"merge", solves.out});
  REQUIRE(match.exit_code == 0);
  const Finished solved = run(solves.in_folder());
  CHECK(rows_in(solved).size() == lines_of(small_positions()).size());
  CHECK(solves.merged().out == solved.out);
  CHECK(run_cornerstone({"merge", solves.out}).out == match.out);
}

TEST_CASE("A solve's folder of version 1 gives its bounds, and goes on") {
  const Solves solves;
  std::filesystem::copy(source_dir() / "tests/stored/version-1/solve", solves.out);
  const nlohmann::json stored = rows_in(solves.merged()).at(0);
  CHECK(solves.merged().out == solves.folder.read("out/merged.json"));
  CHECK(stored["lower"] > -kSquares);
  check_solved(run(solves.in_folder()));
}

}  // namespace cornerstone::test
