// The analyze subcommand: its table, and its page in a real browser.
#include <unistd.h>

#include "base/text.h"
#include "records/readings.h"
#include "review/page.h"
#include "review/table.h"
#include "support/catch.h"
#include "support/memory.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/sanitizers.h"

using namespace cornerstone;
using namespace cornerstone::test;

namespace {

// Black takes the last white disc with a1.
const std::string kEndgame = "-O" + std::string(62, 'X') + " X";
const std::string kHostileName = "</title></script><img src=x onerror=\\\"document.title='run'\\\">&lt;";

// White's last man can finish with f5f6, and steps away instead.
const std::string kMissedWin = "fen 5www/5www/6ww/5w2/8/bbb5/bbb5/b2b1b2 w 100 moves f5f4";

struct Reviewed {
  std::string table;
  std::string page;
};

// By the library.
Reviewed reviewed(std::string_view text, coach::Language language = coach::Language::en) {
  const records::Record record = records::parse_record(text);
  Searcher searcher(32);
  const review::Review found =
      review::review_game(searcher, record.game,
                          {.limits = {.depth = 4}, .explains_sound_moves = true, .values_every_move = true});
  review::PlayerTable players(language);
  players.add(record, found);
  return {review::table_of(record, found, language) + players.text(),
          review::page_of(record, found, language)};
}

// By the program.
Finished analyze(std::string_view record, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"analyze", "-", "--depth", "4"});
  return run_cornerstone(flags, record);
}

std::vector<std::string> row_of(const std::string& table, std::string_view ply) {
  for (const std::string& line : lines_of(table)) {
    const std::vector<std::string_view> words = split_words(line);
    if (!words.empty() && words[0] == ply) return {words.begin(), words.end()};
  }
  FAIL("no row " << ply << " in " << table);
  return {};
}

bool has_browser() {
  if (run({"sh", "-c", "command -v chromium"}).exit_code == 0) return true;
  skip("there is no chromium on PATH");
  return false;
}

// Runs `steps` after the page's own script, and returns what they pass to `note`, separated by '|'.
std::string notes_from_browser(std::string_view record, const std::string& steps,
                               const std::string& window = "1366,700") {
  const ScratchFolder folder;
  const std::string probe = R"(<script>
    const notes = [], note = value => notes.push(value), find = name => document.querySelector(name);
    const press = key => document.dispatchEvent(new KeyboardEvent('keydown', {key}));
    const all = name => document.querySelectorAll(name).length, step = () => find('#step').textContent;
    const click = (name, share) => {
      const box = find(name).getBoundingClientRect();
      find(name).dispatchEvent(new MouseEvent('click', {clientX: box.left + share * box.width}));
    };)" + steps + "document.body.textContent = 'NOTES' + notes.join('|') + 'NOTES';</script></body>";
  std::vector<std::string> command = {
      "chromium",
      "--headless",
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--user-data-dir=" + folder.path("profile"),
      "--window-size=" + window,
      "--dump-dom",
      "file://" + folder.write("probed.html", replaced(reviewed(record).page, "</body>", probe))};
  if (geteuid() == 0) command.emplace_back("--no-sandbox");  // it does not start as root otherwise
  const std::string page = run(command).out;
  const std::size_t start = page.find("NOTES") + 5;
  return page.substr(start, page.rfind("NOTES") - start);
}

}  // namespace

TEST_CASE("each move gets its score, the best move and the loss") {
  const std::string table = reviewed(kBeforePass + " e3").table;
  for (int ply = 1; ply <= 10; ++ply) {
    const std::vector<std::string> row = row_of(table, std::to_string(ply));
    REQUIRE(row.size() >= 7);
    CHECK(row[1] == (ply % 2 == 1 ? "Black" : "White"));
    CHECK(parse_decimal(row[6]).value() ==
          Approx(parse_decimal(row[5]).value() - parse_decimal(row[3]).value()).margin(0.001));
    const bool is_excused = row.size() > 8 && row[8] == "expert";
    CHECK((row.size() > 7 && (row[7].starts_with('?') || is_excused)) ==
          (parse_decimal(row[6]).value() >= 2));
  }
  CHECK(row_of(table, "9")[2] == "pass");
  CHECK(row_of(table, "11")[2] == "-");
}

TEST_CASE("the program prints the library's table and writes its page") {
  const ScratchFolder folder;
  const Finished done = analyze(kBeforePass + " e3", {"--language", "sl", "--html", folder.path("a.html")});
  CHECK(done.exit_code == 0);
  CHECK(done.err.empty());
  const Reviewed expected = reviewed(kBeforePass + " e3", coach::Language::sl);
  CHECK(done.out == expected.table);
  CHECK(folder.read("a.html") == expected.page);
}

TEST_CASE("a missed win is marked and explained, in the chosen language") {
  const std::string table = reviewed(kMissedWin).table;
  const std::vector<std::string> row = row_of(table, "1");
  CHECK(row[2] == "f5f4");
  CHECK(row[4] == "f5f6");
  CHECK(row[5] == "#1");
  CHECK(row[7].starts_with('?'));
  CHECK_CONTAINS(table, "Hint: Step from f5 to f6");
  CHECK_CONTAINS(reviewed(kMissedWin, coach::Language::ru).table, "Подсказка: ");
}

TEST_CASE("a solved position shows its exact margin, and a finished game its result") {
  CHECK(row_of(reviewed(kEndgame + " a1").table, "1") ==
        std::vector<std::string>{"1", "Black", "a1", "+64", "a1", "+64", "0.00"});
  CHECK_CONTAINS(reviewed(kWipeOut).table, "Black wins");
}

TEST_CASE("analyze picks a game, and refuses before it starts work") {
  CHECK_CONTAINS(analyze("f5d6\nd3c3").err, "--number");
  CHECK(row_of(analyze("f5d6\nd3c3", {"--number", "2"}).out, "1")[2] == "d3");
  const ScratchFolder folder;
  const std::string record = folder.write("game.txt", "f5d6");
  for (const auto& [done, exit_code] :
       std::vector<std::pair<Finished, int>>{{analyze("f5a1"), 1},
                                             {analyze("f5", {"--number", "2"}), 1},
                                             {analyze("f5", {"--html", folder.path("missing/page.html")}), 1},
                                             {analyze("f5", {"--threads", "0"}), 2},
                                             {run_cornerstone({"analyze", record, "--html", record}), 2}}) {
    INFO(done.err);
    CHECK(done.exit_code == exit_code);
    CHECK(done.out.empty());
  }
  CHECK(folder.read("game.txt") == "f5d6");
}

TEST_CASE("a record's text stays text, and the page needs no other file") {
  const Reviewed done = reviewed("[Black \"" + kHostileName + "\x1b[2J\"]\n1. f5 {<img src=y>}");
  CHECK(!contains(done.table, "\x1b"));
  const std::string& page = done.page;
  CHECK_CONTAINS(page, "&lt;/script&gt;&lt;img src=x onerror=&quot;");
  for (const char* part : {"<img", "<link", "href=", "http:", "https:", "url("}) CHECK(!contains(page, part));
}

TEST_CASE("the page's rows tell a route from a placement, and its board which way up it is") {
  const std::string reversi = reviewed("f5").page, ugolki = reviewed(kMissedWin).page;
  CHECK_CONTAINS(reversi, R"(data-played="37" data-flipped="36")");
  CHECK_CONTAINS(reversi, R"(data-ranks="12345678")");
  CHECK_CONTAINS(ugolki, R"(data-played="37 29" data-flipped="" data-better="37 45")");
  CHECK_CONTAINS(ugolki, R"(data-ranks="87654321")");
}

TEST_CASE("the Reversi page steps by key and by click", "[may-skip]") {
  if (!has_browser()) return;
  const std::string steps = R"(
    note(all('#board .man')); note(all('img')); note(document.title.includes('script><img src=x'));
    press('ArrowLeft'); note(step());
    press('ArrowRight'); note(all('#board .man.b')); note(find('#comment').textContent);
    press('End'); press('ArrowRight'); note(all('#board .man.w')); note(find('#black').textContent);
    press('ArrowLeft'); note(all('#board .man'));
    press('Home'); find('#next').click(); click('#board', .9); note(all('#board .man'));
    click('#board', .1); note(all('#board .man'));
    find('tbody').rows[3].click(); note(all('#board .man'));
    click('#graph', 1); note(find('#next').disabled); note(find('#graph polygon').points.length);)";
  CHECK(notes_from_browser("[Black \"" + kHostileName + "\"]\ne6 {fine [%emt 3]}" + kWipeOut.substr(2),
                           steps) == "4|0|true|Start|4|fine|0|64|12|6|5|7|true|14");
}

TEST_CASE("the page shows every legal move's value, and the best line", "[may-skip]") {
  if (!has_browser()) return;
  const std::string steps = R"(
    note(all('#board .value')); note(all('#board .value.top')); press('ArrowRight'); note(all('#board .value'));
    note(all('#values li')); note(find('#line').textContent.startsWith('White to move. The best line is '));
    find('#values li').click(); note(all('#board .chosen'));)";
  CHECK(notes_from_browser("f5d6", steps) == "4|4|3|3|true|1");
}

TEST_CASE("the Ugolki page shows the move and the better one", "[may-skip]") {
  if (!has_browser()) return;
  const std::string steps = R"(
    note(all('#board .man')); note(all('#board .home')); press('ArrowRight'); note(step().slice(0, 15));
    for (const kind of ['played', 'better']) note(find('#board polyline.' + kind).getAttribute('points'));)";
  CHECK(notes_from_browser(kMissedWin, steps) == "18|18|1. White: f5f4?|5.5,3.5 5.5,4.5|5.5,3.5 5.5,2.5");
}

TEST_CASE("the page steps between mistakes and keeps the ply in its address", "[may-skip]") {
  if (!has_browser()) return;
  const std::string steps = R"(
    note(find('#earlier').disabled); press('End'); note(location.hash);
    const mistakes = [...document.querySelectorAll('tr.mistake, tr.blunder')].map(row => '#' + row.cells[0].textContent);
    const visited = [];
    while (!find('#earlier').disabled) { find('#earlier').click(); visited.unshift(location.hash); }
    note(mistakes.length > 1); note(visited.join() === mistakes.join());)";
  CHECK(notes_from_browser("f5 f6 e6 f4 g7 d6 c3", steps) == "true|#8|true|true");
}

TEST_CASE("the ring on the better move holds that move's value", "[may-skip]") {
  if (!has_browser()) return;
  const std::string steps = R"(
    let rings = 0, right = 0;
    for (const row of find('tbody').rows) {
      row.click();
      const ring = find('#board circle.better');
      if (!ring) continue;
      const inside = document.querySelectorAll(`#board .value[x="${ring.cx.baseVal.value}"][y="${ring.cy.baseVal.value}"]`);
      ++rings;
      right += inside.length === 1 && Math.abs(inside[0].textContent - row.cells[5].textContent) < .06;
    }
    note(rings > 2); note(right === rings);)";
  CHECK(notes_from_browser("f5 f6 e6 f4 g7 d6 c3", steps) == "true|true");
}

TEST_CASE("the page's explanation is in view on a laptop and its graph by the board on a phone",
          "[may-skip]") {
  if (!has_browser()) return;
  const std::string start =
      "const box = name => find(name).getBoundingClientRect(); find('#mistake').click();";
  CHECK(notes_from_browser(
            "f5 f6 e6 f4 g7",
            start + "note(box('#note').bottom < innerHeight); note(box('nav').bottom < innerHeight);") ==
        "true|true");
  CHECK(notes_from_browser("f5 f6 e6 f4 g7",
                           start + "note(Math.abs(box('#graph').top - box('#board').bottom) < 20);",
                           "390,844") == "true");
}

TEST_CASE("the memory of a review does not grow by a searcher for each ply", "[may-skip]") {
  std::string moves;
  for (int i = 0; i < 75; ++i) moves += "c3c4 f6f5 c4c3 f5f6 ";
  const ScratchFolder folder;
  // The output is larger than a pipe, so the program waits there with its work done.
  Process review({program(), "analyze", folder.write("long.txt", moves), "--rules", "9 40off", "--depth", "1",
                  "--html", "/dev/stdout"});
  review.read_line();
  const long kilobytes = resident_kilobytes(review);
  if (kIsSanitized || kilobytes == 0) return skip("memory cannot be measured here");
  CHECK(kilobytes < 100 << 10);
}
