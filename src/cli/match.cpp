#include <cstdio>

#include "base/files.h"
#include "cli/seconds_argument.h"
#include "cli/subcommand.h"
#include "games/ugolki/module.h"
#include "match/runner.h"

namespace cornerstone::cli {
namespace {

// About twice the length of a normal game.
constexpr std::string_view kUgolkiMoveLimit = "limit 80";
constexpr int kDefaultGames = 100;
constexpr int kDefaultGamesOfTest = 100'000;
constexpr int kMaxConcurrency = 1024;

class Match final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    declare_games(arguments);
    declare_running(arguments);
  }

  int run() override {
    if (engines_.size() != 2) throw UsageError("a match needs --engine exactly twice");
    if (setup_.shard.count > 1 && !options_.folder)
      throw UsageError("a shard needs --out, to be merged from");
    setup_.games = games_ != 0 ? games_ : setup_.sprt ? kDefaultGamesOfTest : kDefaultGames;
    setup_.engines = {engines_[0], engines_[1]};
    const auto seed = static_cast<std::uint64_t>(setup_.seed);
    const std::unique_ptr<match::Openings> openings =
        openings_file_ ? match::read_openings(*openings_file_, setup_.rules, seed)
                       : match::generate_openings(setup_.rules, seed);
    setup_.openings = openings->description();
    std::fputs(match::run_match(setup_, *openings, options_).c_str(), stdout);
    return kExitSuccess;
  }

 private:
  static RulesPtr default_rules(GameKind kind) {
    return make_rules(kind, kind == ugolki::kKind ? kUgolkiMoveLimit : "");
  }

  static auto path_into(std::optional<std::filesystem::path>& path) {
    return [&path](std::string_view text) {
      if (text.empty()) throw Error(ErrorCode::bad_argument, "it needs a path");
      path = path_from_text(text);
    };
  }

  void declare_games(Arguments& arguments) {
    arguments.value("--game", "ugolki|reversi", "The game (default: ugolki)",
                    [this](std::string_view text) { setup_.rules = default_rules(parse_game_kind(text)); });
    arguments.value("--rules", "SETTINGS",
                    "Such as \"12 40on\". Ugolki has \"limit 80\" unless this says otherwise",
                    [this](std::string_view text) { setup_.rules = setup_.rules->with(split_words(text)); });
    arguments
        .value("--engine", "SPEC",
               "Twice. Comma-separated: cmd=PATH (default: this program), arg=WORD (repeatable), dir=FOLDER, "
               "protocol=uci|gtp|nboard, name=, level=, depth=, nodes=, movetime=MS, tc=SECONDS+INCREMENT, "
               "timemargin=MS, option.NAME=VALUE",
               [this](std::string_view text) { engines_.push_back(match::parse_engine_spec(text)); })
        .required()
        .repeatable();
    arguments.integer("--games", "N", "Games in all, two to an opening (default: 100, or 100000 with --sprt)",
                      games_, 1, match::kMaxGames);
    arguments.value("--openings", "FILE",
                    "Move lists, positions or any other record (default: made from the seed)",
                    path_into(openings_file_));
    arguments.integer("--seed", "N", "Picks the openings and the engines' seeds (default: 1)", setup_.seed, 0,
                      std::numeric_limits<std::int64_t>::max());
    arguments.value("--sprt", "ELO0,ELO1",
                    "Stop once the first engine's lead is shown to be one or the other",
                    [this](std::string_view text) { setup_.sprt = match::parse_sprt(text); });
  }

  void declare_running(Arguments& arguments) {
    arguments.integer("--concurrency", "N", "Games played at once (default: 1)", options_.concurrency, 1,
                      kMaxConcurrency);
    arguments.value("--shard", "I/N", "Play only part I of N, from 1, for `merge` to join",
                    [this](std::string_view text) { setup_.shard = parse_shard(text); });
    arguments.value("--out", "DIR", "Write games.pgn here, and resume from it", path_into(options_.folder));
    arguments.value("--log", "FILE", "Append every line to and from the engines", path_into(options_.log));
    declare_seconds(arguments, "--timeout", "An engine with no clock is hung when this late (default: 60)",
                    options_.timeouts.move);
    declare_seconds(arguments, "--start-timeout",
                    "How long an engine may take to start, or to begin a game (default: 60)",
                    options_.timeouts.start);
  }

  match::Setup setup_{.rules = default_rules(ugolki::kKind)};
  match::RunOptions options_;
  std::int64_t games_ = 0;  // until it is given
  std::vector<match::EngineSpec> engines_;
  std::optional<std::filesystem::path> openings_file_;
};

const Registration<Match> kMatch("match", "Referee games between two engines");

}  // namespace
}  // namespace cornerstone::cli
