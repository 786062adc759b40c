#include <fmt/format.h>

#include <iostream>

#include "cli/record_source.h"
#include "engine/options.h"
#include "review/page.h"
#include "review/page_file.h"
#include "review/report.h"

namespace cornerstone::cli {
namespace {

class Analyze final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    constexpr std::int64_t kMostOfAnything = 1'000'000'000'000;
    source_.declare(arguments);
    arguments.integer("--number", "N", "Which game of the file (default: 1)", number_, 1, kMostOfAnything);
    arguments.text("--html", "OUT", "Also write a web page with a board and a score graph", page_file_);
    arguments.integer(
        "--nodes", "N",
        fmt::format("Nodes for each move (default: {}, if no other limit)", review::kDefaultNodes),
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
    apply_flags([&] {
      if (!threads_.empty()) set_option(engine, "Threads", threads_);
      if (!hash_.empty()) set_option(engine, "Hash", hash_);
    });
    if (!page_file_.empty()) check_page_file();  // so that no long work is wasted
    const records::Record record = read_game();
    const review::Review found = review::print_review(engine, record, limits_, language_, std::cout);
    if (page_file_.empty()) return kExitSuccess;
    check_page_file();  // a game may have been saved there meanwhile
    write_file_atomically(path_from_text(page_file_), review::page_of(record, found, language_));
    return kExitSuccess;
  }

 private:
  void check_page_file() const {
    apply_flags(
        [this] { review::check_page_file(path_from_text(page_file_), id_of_record(source_.file())); });
  }

  records::Record read_game() const {
    records::RecordReader reader = source_.open();
    records::Record record = reader.seek(number_.value_or(1));
    if (!number_ && reader.next()) tell("this is the first game of the file; --number chooses another");
    return record;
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
