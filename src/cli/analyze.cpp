#include <fmt/format.h>

#include <cstdint>
#include <iostream>
#include <memory>
#include <optional>
#include <string>

#include "base/files.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/record_source.h"
#include "cli/validators.h"
#include "coach/language.h"
#include "engine/engine.h"
#include "engine/options.h"
#include "review/page.h"
#include "review/page_file.h"
#include "review/report.h"

namespace cornerstone::cli {
namespace {

struct AnalyzeFlags {
  RecordSource source;
  std::optional<std::size_t> number;
  std::string page_file;
  Limits limits;
  std::string threads;
  std::string hash;
  coach::Language language = coach::Language::en;
};

records::Record read_chosen_game(const AnalyzeFlags& flags) {
  records::RecordReader reader = flags.source.open();
  records::Record record = reader.seek(flags.number.value_or(1));
  if (!flags.number && reader.next()) tell("this is the first game of the file; --number chooses another");
  return record;
}

void run_analyze(const AnalyzeFlags& flags) {
  Engine engine;
  apply_flags([&] {
    if (!flags.threads.empty()) set_option(engine, "Threads", flags.threads);
    if (!flags.hash.empty()) set_option(engine, "Hash", flags.hash);
  });
  const auto check_page_file = [&] {
    review::check_page_file(path_from_text(flags.page_file), flags.source.id());
  };
  if (!flags.page_file.empty()) apply_flags(check_page_file);  // so that no long work is wasted
  const records::Record record = read_chosen_game(flags);
  const review::Review found = review::print_review(engine, record, flags.limits, flags.language, std::cout);
  if (flags.page_file.empty()) return;
  apply_flags(check_page_file);  // a game may have been saved there meanwhile
  write_file_atomically(path_from_text(flags.page_file), review::page_of(record, found, flags.language));
}

}  // namespace

void add_analyze(CLI::App& app) {
  constexpr std::int64_t kMostOfAnything = 1'000'000'000'000;
  CLI::App* analyze = app.add_subcommand("analyze", "Score each move of a game, and explain its mistakes");
  const auto flags = std::make_shared<AnalyzeFlags>();
  add_record_flags(*analyze, flags->source);
  analyze->add_option("--number", flags->number, "Which game of the file (default: 1)")
      ->type_name("N")
      ->transform(in_range(1, kMostOfAnything));
  analyze->add_option("--html", flags->page_file, "Also write a web page with a board and a score graph")
      ->type_name("OUT");
  analyze->add_option("--nodes", flags->limits.nodes)
      ->description(
          fmt::format("Nodes for each move (default: {}, if no other limit)", review::kDefaultNodes))
      ->type_name("N")
      ->transform(in_range(1, kMostOfAnything));
  analyze->add_option("--depth", flags->limits.depth, "Depth for each move")
      ->type_name("D")
      ->transform(in_range(1, kMaxDepth));
  analyze->add_option("--movetime", flags->limits.move_time_ms, "Time to find each best move")
      ->type_name("MS")
      ->transform(in_range(1, kMostOfAnything));
  analyze->add_option("--threads", flags->threads, "Search threads (default: 1, which is repeatable)")
      ->type_name("N");
  analyze->add_option("--hash", flags->hash, "Size of the hash table")->type_name("MB");
  analyze->add_option("--language", "The language of the report (default: en)")
      ->type_name("en|ru|sl")
      ->check(parsed_into(flags->language, coach::parse_language));
  analyze->callback([flags] { run_analyze(*flags); });
}

}  // namespace cornerstone::cli
