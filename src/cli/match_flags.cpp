#include "cli/match_flags.h"

#include <fmt/format.h>

#include <cstdio>

#include "base/files.h"
#include "cli/seconds_argument.h"
#include "match/cpu_list.h"
#include "match/game_match.h"
#include "match/journal.h"
#include "match/move_comment.h"
#include "match/outputs.h"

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

void declare_openings(Arguments& arguments, OptionalPath& file, match::OpeningChoice& choice) {
  arguments.value("--openings", "FILE",
                  "Move lists, positions or any other record (default: made from the seed)", path_into(file));
  arguments.value("--opening-order", "random|sequential",
                  "In which the file's openings are played (default: random)",
                  [&choice](std::string_view text) {
                    choice.is_sequential = text == "sequential";
                    if (choice.is_sequential || text == "random") return;
                    throw Error(ErrorCode::bad_argument, "use random or sequential, not " + in_quotes(text));
                  });
  arguments.integer("--opening-start", "N", "The first of them to be played (default: 1)", choice.start, 1,
                    match::kMaxGames);
  arguments.integer("--opening-plies", "N", "Take no more than these from each", choice.plies, 0, kMaxPly);
}

void declare_adjudication(Arguments& arguments, match::Adjudication& rules) {
  arguments.value("--resign", "RULE",
                  "Adjudicate a loss, as in movecount=3,score=1600[,twosided=true]; a score is in hundredths",
                  [&rules](std::string_view text) { rules.resign = match::parse_resign_rule(text); });
  arguments.value("--draw", "RULE", "Adjudicate a draw, as in movenumber=30,movecount=8,score=10",
                  [&rules](std::string_view text) { rules.draw = match::parse_draw_rule(text); });
}

void declare_records(Arguments& arguments, match::RunOptions& options) {
  arguments.value("--out", "DIR", "Write games.pgn here, and resume from it", path_into(options.folder));
  arguments.text("--event", "NAME", "For the games' Event tag", options.event);
  arguments.text("--site", "NAME", "For the games' Site tag", options.site);
  arguments.value(
      "--annotate", "LIST", "Also record for each move: nodes, nps, seldepth, hashfull, pv, timeleft",
      [&options](std::string_view text) { options.annotations = match::parse_annotations(text); });
  arguments.value("--log", "FILE", "Append every line to and from the engines", path_into(options.log));
}

}  // namespace

std::function<void(std::string_view)> path_into(OptionalPath& path) {
  return [&path](std::string_view text) {
    if (text.empty()) throw Error(ErrorCode::bad_argument, "it needs a path");
    path = path_from_text(text);
  };
}

void ReportFlags::declare(Arguments& arguments) {
  arguments.value("--json", "FILE", "Also write the report as JSON; - prints it in place of the text",
                  path_into(json_));
}

void ReportFlags::check(std::span<const std::filesystem::path> files_in_use) const {
  if (!json_ || is_for_stdout()) return;
  match::require_distinct(*json_, files_in_use);
  match::require_fit_for_report(*json_);
}

// The text comes first, so that the result is seen even if the file cannot be written after all.
void ReportFlags::publish(const std::string& text, const std::function<std::string()>& make_json) const {
  std::fputs(is_for_stdout() ? make_json().c_str() : text.c_str(), stdout);
  std::fflush(stdout);
  if (json_ && !is_for_stdout()) write_file_atomically(*json_, make_json());
}

MatchFlags::MatchFlags() : setup{.rules = match::default_match_rules(default_game())} {}

void MatchFlags::declare_game(Arguments& arguments) {
  arguments.value(
      "--game", game_names("|"), fmt::format("The game (default: {})", name_of(default_game())),
      [this](std::string_view text) { setup.rules = match::default_match_rules(parse_game_kind(text)); });
  arguments.value("--rules", "SETTINGS", rules_help(),
                  [this](std::string_view text) { setup.rules = setup.rules->with(split_words(text)); });
}

void MatchFlags::declare_running(Arguments& arguments) {
  declare_openings(arguments, openings_file, opening_choice);
  arguments.integer("--seed", "N", "Picks the openings and the engines' seeds (default: 1)", setup.seed, 0,
                    std::numeric_limits<std::int64_t>::max());
  declare_adjudication(arguments, setup.adjudication);
  arguments.integer("--concurrency", "N", "Games played at once (default: 1)", options.concurrency, 1,
                    kMaxConcurrency);
  arguments.value("--affinity", "CPUS", "Such as 0,2,4-7: bind each game's engines to its own share of these",
                  [this](std::string_view text) { options.cpus = match::parse_cpu_list(text); });
  declare_records(arguments, options);
  report.declare(arguments);
  declare_seconds(arguments, "--progress", "Between lines of progress on stderr (default: 60)",
                  options.progress_seconds);
  declare_seconds(arguments, "--timeout", "An engine with no clock is hung when this late (default: 60)",
                  options.timeouts.move);
  declare_seconds(arguments, "--start-timeout",
                  "How long an engine may take to start, or to begin a game (default: 60)",
                  options.timeouts.start);
}

std::unique_ptr<match::Openings> MatchFlags::prepare(std::vector<std::filesystem::path> other_inputs) {
  if (!openings_file && opening_choice != match::OpeningChoice{}) {
    throw UsageError("--opening-order, --opening-start and --opening-plies need --openings");
  }
  if (!options.cpus.empty() && std::ssize(options.cpus) < options.concurrency) {
    throw UsageError("--affinity needs a CPU for each of the games that --concurrency plays at once");
  }
  const auto seed = static_cast<std::uint64_t>(setup.seed);
  std::unique_ptr<match::Openings> openings =
      openings_file ? match::read_openings(*openings_file, setup.rules, seed, opening_choice)
                    : match::generate_openings(setup.rules, seed);
  setup.openings = openings->description();

  std::vector<std::filesystem::path> files_in_use = std::move(other_inputs);
  if (openings_file) files_in_use.push_back(*openings_file);
  if (options.folder) {
    make_folder(*options.folder);  // the other files may be in it
    for (const std::filesystem::path& file : match::files_of_match(*options.folder))
      files_in_use.push_back(file);
  }
  if (options.log) {
    match::require_distinct(*options.log, files_in_use);
    files_in_use.push_back(*options.log);
  }
  report.check(files_in_use);
  return openings;
}

}  // namespace cornerstone::cli
