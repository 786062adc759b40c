#include <fmt/format.h>

#include <cstdio>

#include "base/progress.h"
#include "cli/analyze/page.h"
#include "cli/analyze/wording.h"
#include "cli/record_source.h"
#include "engine/options.h"

namespace cornerstone::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kDefaultNodes = 1'000'000;
constexpr std::int64_t kMostOfAnything = 1'000'000'000'000;

void print_line(std::string_view text) {
  fmt::print("{}\n", text.substr(0, text.find_last_not_of(' ') + 1));
  if (std::fflush(stdout) != 0) throw Error(ErrorCode::bad_file, "cannot write the output");
}

void print_row(const Row& row, std::string_view mark = {}, std::string_view sentence = {}) {
  print_line(fmt::format("{:>4}  {:<6}  {:<6} {:>7}  {:<9} {:>7} {:>7}  {:<2} {}", row[0], row[1], row[2],
                         row[3], row[4], row[5], row[6], mark, sentence));
}

bool may_hold_games(const fs::path& file) {
  constexpr std::size_t kEnough = 512;
  const std::string start = to_lower(trim(read_start(file, kEnough)));
  // The reader of records would find moves in a page too, and none in an archive of games.
  if (start.starts_with("<!doctype html") || start.starts_with("<html")) return false;
  return start.find('\0') != std::string::npos || records::count_games(file, 1) > 0;
}

class Analyze final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    source_.declare(arguments);
    arguments.integer("--number", "N", "Which game of the file (default: 1)", number_, 1, kMostOfAnything);
    arguments.text("--html", "OUT", "Also write a web page with a board and a score graph", page_file_);
    arguments.integer("--nodes", "N",
                      fmt::format("Nodes for each move (default: {}, if no other limit)", kDefaultNodes),
                      limits_.nodes, 1, kMostOfAnything);
    arguments.integer("--depth", "D", "Depth for each move", limits_.depth, 1, kMaxDepth);
    arguments.integer("--movetime", "MS", "Time to find each best move", limits_.move_time_ms, 1,
                      kMostOfAnything);
    arguments.text("--threads", "N", "Search threads (default: 1, which is repeatable)", threads_);
    arguments.text("--hash", "MB", "Size of the hash table", hash_);
    arguments.value("--language", "en|ru|sl", "The language of the report (default: en)",
                    [this](std::string_view name) { language_ = coach::parse_language(name); });
  }

  int run() override {
    Engine engine;
    apply_flags([&] { set_up(engine); });
    if (!page_file_.empty()) check_page_file();  // so that no long work is wasted
    const records::Record record = read_game();
    const Review review = print_review(engine, record);
    if (page_file_.empty()) return kExitSuccess;
    check_page_file();  // a game may have been saved there meanwhile
    write_file_atomically(path_from_text(page_file_), page_of(record, review, language_));
    return kExitSuccess;
  }

 private:
  void set_up(Engine& engine) {
    if (!limits_.any()) limits_.nodes = kDefaultNodes;
    engine.set_language(language_);
    if (!threads_.empty()) set_option(engine, "Threads", threads_);
    if (!hash_.empty()) set_option(engine, "Hash", hash_);
  }

  void check_page_file() const {
    const fs::path page = path_from_text(page_file_);
    if (would_replace(page)) {
      if (regular_file_id(page) == id_of_record(source_.file())) {
        throw UsageError("--html names the record itself, which would be lost; give another file");
      }
      if (may_hold_games(page)) {
        throw UsageError("--html names " + quoted_path(page) +
                         ", a game record or other data that would be lost; give another file");
      }
    }
    require_writable(page);
  }

  records::Record read_game() const {
    records::RecordReader reader = source_.open();
    records::Record record = reader.seek(number_.value_or(1));
    if (!number_ && reader.next()) tell("this is the first game of the file; --number chooses another");
    return record;
  }

  Review print_review(Engine& engine, const records::Record& record) const {
    const Game& game = record.game;
    const auto [first, second] = sides_in_order(game);
    print_line(player_name(record, first, language_) + " - " + player_name(record, second, language_));
    print_line(join(facts_of(record, language_), ", "));
    print_line(legend_for(game.kind(), language_) + '\n');
    print_row(heading_row(language_));

    ProgressBar progress(game.moves().size());
    progress.show(0);
    Review review = review_game(engine, game, limits_, [&](const MoveReview& move) {
      progress.erase();
      print_row(row_of(move, language_), mark_of(move.severity),
                move.hint.empty() ? "" : move.sentence + ' ' + hint_text(move, language_));
      progress.show(move.index + 1);
    });
    progress.erase();

    if (review.next) print_row(row_of_next(game, *review.next, language_), "", review.closing_sentence);
    print_line("");
    if (!review.next) print_line(review.closing_sentence);
    for (const Side side : {first, second}) {
      print_line(side_name(side, language_) + ": " + summary_text(summary_of(review, side), language_));
    }
    return review;
  }

  RecordSource source_;
  std::optional<std::size_t> number_;
  std::string page_file_;
  Limits limits_;
  std::string threads_;
  std::string hash_;
  coach::Language language_ = coach::Language::en;
};

const Registration<Analyze> kAnalyze("analyze", "Score each move of a game, and explain its mistakes");

}  // namespace
}  // namespace cornerstone::cli
