#include <fmt/format.h>

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "base/files.h"
#include "base/outputs.h"
#include "base/progress.h"
#include "book/player_name.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/review_flags.h"
#include "cli/validators.h"
#include "coach/phrases.h"
#include "records/writer.h"
#include "review/forms.h"
#include "review/page.h"
#include "review/table.h"

namespace cornerstone::cli {
namespace {

struct AnalyzeFlags : ReviewFlags {
  review::Form form = review::Form::table;
  std::string page_file;
  std::string player;
  coach::Language language = coach::Language::en;

  review::Options options() const {
    return {
        .limits = limits,
        .exact_empties = review::exact_empties_for(exact_empties, limits),
        .explains_sound_moves = form == review::Form::json || form == review::Form::csv || !page_file.empty(),
        .values_every_move = !page_file.empty()};
  }
};

// Empty for the whole file.
std::string among(review::GameRange games) {
  if (games.last == review::GameRange{}.last) return "";
  return games.is_one_game() ? fmt::format(" with --number {}", games.first)
                             : fmt::format(" with --number {}-{}", games.first, games.last);
}

void run_analyze(const AnalyzeFlags& flags) {
  const review::GameRange games =
      flags.range.value_or(flags.player.empty() ? review::GameRange{1, 1} : review::GameRange{});
  if (!flags.page_file.empty()) {
    if (!games.is_one_game()) throw UsageError("--html shows one game; choose it with --number N");
    apply_flags([&] { check_output(path_from_text(flags.page_file), FileKind::page); });
  }
  records::RecordReader reader = flags.source.open();
  review::PlayerTable players(flags.language);
  std::string before_game = review::heading_for(flags.form);
  book::PlayerName player(flags.player);
  std::mutex player_mutex;
  const auto has_played = [&](const records::Record& record) {
    const std::lock_guard lock(player_mutex);
    return std::max(player.match(record.tags.get("White")), player.match(record.tags.get("Black"))) !=
           book::PlayerName::Match::none;
  };

  const auto review_one = [&](const records::Entry& entry, Searcher& searcher) -> review::Delivery {
    if (!has_played(*entry.record)) return [] {};
    if (flags.form == review::Form::ggf)
      records::to_ggf(*entry.record);  // refuses a game that it cannot hold
    ProgressBar progress(entry.record->game.moves().size());
    const auto show_progress = [&](std::size_t done) {
      if (games.is_one_game() || flags.threads == 1) progress.show(done);
    };
    return [&, entry, found = review::review_game(searcher, *entry.record, flags.options(), show_progress)] {
      const bool is_table = flags.form == review::Form::table;
      if (is_table && !games.is_one_game())
        before_game +=
            say(flags.language, coach::phrases::kGameNumber, {std::to_string(entry.number)}) + '\n';
      print_or_give_up(before_game +
                       review::written_as(flags.form, entry.number, *entry.record, found, flags.language));
      before_game = is_table ? "\n" : "";
      players.add(*entry.record, found);
      if (flags.page_file.empty()) return;
      write_output(path_from_text(flags.page_file), FileKind::page,
                   review::page_of(*entry.record, found, flags.language));
    };
  };
  flags.work_through(reader, games, review_one, [&] {
    if (flags.form == review::Form::table) print_now(players.text());
    if (!player.is_everybody() && !player.has_met_any())
      throw Error(ErrorCode::bad_argument,
                  fmt::format("no game{} has a player named {}", among(games), in_quotes(flags.player)));
    if (const std::vector<std::string> names = player.longer_names();
        names.size() > (player.has_met_whole() ? 0 : 1))
      tell(fmt::format("{} stands for several players, such as {}", in_quotes(flags.player),
                       join(names, "; ")));
    if (!flags.range && reader.next()) tell("this is the first game of the file; --number chooses others");
  });
}

}  // namespace

void add_analyze(CLI::App& app) {
  CLI::App* analyze = app.add_subcommand("analyze", "Score each move of a game, and explain its mistakes");
  const auto flags = std::make_shared<AnalyzeFlags>();
  add_review_flags(*analyze, *flags, "1", std::to_string(review::kDefaultNodes),
                   fmt::format("{}, if no other limit", review::kDefaultExactEmpties));
  analyze->add_option("--to", "The form to write on standard output (default: table)")
      ->type_name("table|pgn|ggf|json|csv")
      ->check(parsed_into(flags->form, review::parse_form));
  analyze->add_option("--html", flags->page_file, "Also write a web page with a board and a score graph")
      ->type_name("OUT");
  analyze->add_option("--player", flags->player, "Only this player's games, by default from the whole file")
      ->type_name("NAME");
  analyze->add_option("--language", "The language of the report (default: en)")
      ->type_name("en|ru|sl")
      ->check(parsed_into(flags->language, coach::parse_language));
  analyze->callback([flags] { run_analyze(*flags); });
}

}  // namespace cornerstone::cli
