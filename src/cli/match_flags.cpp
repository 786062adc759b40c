#include "cli/match_flags.h"

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "base/error.h"
#include "base/text.h"
#include "cli/record_source.h"
#include "cli/validators.h"
#include "core/game_module.h"
#include "match/cpu_list.h"
#include "match/game_match.h"
#include "match/move_comment.h"

namespace cornerstone::cli {
namespace {

constexpr int kMaxConcurrency = 1024;

std::string rules_help() {
  std::string help = "Such as \"12 40on\"";
  for (const GameKind kind : all_games()) {
    const std::string_view settings = kind->match().default_settings;
    if (settings.empty()) continue;
    help += fmt::format(". {} has \"{}\" unless this says otherwise", capitalised_name(kind), settings);
  }
  return help;
}

bool is_sequential(std::string_view order) {
  if (order == "sequential" || order == "random") return order == "sequential";
  throw Error(ErrorCode::bad_argument, "use random or sequential, not " + in_quotes(order));
}

void add_opening_flags(CLI::App& command, match::RunRequest& request) {
  match::OpeningChoice& choice = request.opening_choice;
  command.add_option("--openings", "Move lists, positions or any other record (default: made from the seed)")
      ->type_name("FILE")
      ->check(parsed_into(request.openings_file, parse_path));
  add_format_flags(command, request.openings_format);
  command.add_option("--opening-order", "In which the file's openings are played (default: random)")
      ->type_name("random|sequential")
      ->check(parsed_into(choice.is_sequential, is_sequential));
  command.add_option("--opening-start", choice.start, "The first of them to be played (default: 1)")
      ->type_name("N")
      ->transform(in_range(1, match::kMaxGames));
  command
      .add_option("--opening-plies", choice.plies,
                  "Take no more than these from each; 0 plays from the start, and needs no file")
      ->type_name("N")
      ->transform(in_range(0, kMaxPly));
}

void add_adjudication_flags(CLI::App& command, match::Adjudication& rules) {
  command
      .add_option("--resign",
                  "Adjudicate a loss, as in movecount=3,score=1600[,twosided=true]; a score is in hundredths")
      ->type_name("RULE")
      ->check(parsed_into(rules.resign, match::parse_resign_rule));
  command.add_option("--draw", "Adjudicate a draw, as in movenumber=30,movecount=8,score=10")
      ->type_name("RULE")
      ->check(parsed_into(rules.draw, match::parse_draw_rule));
}

void add_output_flags(CLI::App& command, match::RunOptions& options) {
  command.add_option("--out", "Write games.pgn here, and resume from it")
      ->type_name("DIR")
      ->check(parsed_into(options.folder, parse_path));
  command.add_option("--event", options.event, "For the games' Event tag")->type_name("NAME");
  command.add_option("--site", options.site, "For the games' Site tag")->type_name("NAME");
  command.add_option("--annotate", "Also record for each move: nodes, nps, seldepth, hashfull, pv, timeleft")
      ->type_name("LIST")
      ->check(parsed_into(options.annotations, match::parse_annotations));
  command.add_option("--log", "Append every line to and from the engines, and their stderr")
      ->type_name("FILE")
      ->check(parsed_into(options.log, parse_path));
}

}  // namespace

void add_game_flags(CLI::App& command, RulesPtr& rules) {
  command.add_option("--game")
      ->description(fmt::format("The game (default: {})", name_of(default_game())))
      ->type_name(game_names("|"))
      ->check(read_by(
          [&rules](std::string_view name) { rules = match::default_match_rules(parse_game_kind(name)); }));
  command.add_option("--rules")
      ->description(rules_help())
      ->type_name("SETTINGS")
      ->check(read_by([&rules](std::string_view text) { rules = rules->with(split_words(text)); }));
}

void add_running_flags(CLI::App& command, match::RunRequest& request) {
  match::RunOptions& options = request.options;
  add_opening_flags(command, request);
  command.add_option("--seed", request.setup.seed, "Picks the openings and the engines' seeds (default: 1)")
      ->type_name("N")
      ->transform(in_range(0, kMaxSeed));
  add_adjudication_flags(command, request.setup.adjudication);
  command.add_option("--concurrency", options.concurrency, "Games played at once (default: 1)")
      ->type_name("N")
      ->transform(in_range(1, kMaxConcurrency));
  command.add_option("--affinity", "Such as 0,2,4-7: bind each game's engines to its own share of these")
      ->type_name("CPUS")
      ->check(parsed_into(options.cpus, match::parse_cpu_list));
  add_output_flags(command, options);
  add_json_flag(command, request.report);
  command.add_option("--progress", "Between lines of progress on stderr (default: 60)")
      ->type_name("SECONDS")
      ->check(parsed_into(options.progress_seconds, parse_seconds));
  command.add_option("--timeout", "An engine with no clock is hung when this late (default: 60)")
      ->type_name("SECONDS")
      ->check(parsed_into(options.timeouts.move, parse_seconds));
  command
      .add_option("--start-timeout", "How long an engine may take to start, or to begin a game (default: 60)")
      ->type_name("SECONDS")
      ->check(parsed_into(options.timeouts.start, parse_seconds));
}

void add_json_flag(CLI::App& command, match::ReportOutput& report) {
  command.add_option("--json", "Also write the report as JSON; - prints it in place of the text")
      ->type_name("FILE")
      ->check(parsed_into(report.json, parse_path));
}

}  // namespace cornerstone::cli
