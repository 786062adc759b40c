#include "match/run_request.h"

#include <cstdint>
#include <utility>

#include "base/files.h"
#include "base/outputs.h"
#include "match/fields.h"
#include "match/journal.h"

namespace cornerstone::match {
namespace {

constexpr int kDefaultGames = 100;
constexpr int kDefaultGamesOfTest = 100'000;

std::unique_ptr<Openings> openings_for(const RunRequest& request, const records::Warn& warn) {
  const RulesPtr& rules = request.setup.rules;
  const auto seed = static_cast<std::uint64_t>(request.setup.seed);
  if (!request.openings_file)
    return request.opening_choice.plies == 0 ? no_openings(rules) : generate_openings(rules, seed);
  records::Assumed assumed(rules);
  assumed.set_format(request.openings_format);
  assumed.warn = warn;
  return read_openings(*request.openings_file, assumed, seed, request.opening_choice);
}

}  // namespace

void RunRequest::check() const {
  if (options.shards > 1 && !options.folder) refuse_argument("a shard needs --out, to be merged from");
  if (!openings_file && opening_choice != OpeningChoice{} && opening_choice != OpeningChoice{.plies = 0})
    refuse_argument("--opening-order, --opening-start and any --opening-plies but 0 need --openings");
  if (!openings_file && openings_format != records::FileFormat())
    refuse_argument("--encoding, --from and --moves-field need --openings");
  if (!options.cpus.empty() && std::ssize(options.cpus) < options.concurrency)
    refuse_argument("--affinity needs a CPU for each of the games that --concurrency plays at once");
}

void RunRequest::complete_match(bool is_gauntlet) {
  if (setup.gauntlet_seeds != 0 && !is_gauntlet) refuse_argument("--seeds needs --gauntlet");
  if (is_gauntlet && setup.gauntlet_seeds == 0) setup.gauntlet_seeds = 1;
  if (setup.games == 0) setup.games = setup.sprt ? kDefaultGamesOfTest : kDefaultGames;
  setup.check();
  if (!setup.is_tournament()) setup.gauntlet_seeds = 0;  // a gauntlet of two is a match
  check();
}

std::unique_ptr<Openings> RunRequest::prepare(const records::Warn& warn,
                                              std::vector<std::filesystem::path> other_inputs) {
  std::unique_ptr<Openings> openings = openings_for(*this, warn);
  setup.openings = openings->description();

  std::vector<std::filesystem::path> files_in_use = std::move(other_inputs);
  if (openings_file) files_in_use.push_back(*openings_file);
  if (options.folder) {
    make_folder(*options.folder);  // the other files may be in it
    for (const std::filesystem::path& file : files_of_match(*options.folder)) files_in_use.push_back(file);
  }
  for (const std::filesystem::path& file : files_in_use) {
    check_apart(StandardStream::output, regular_file_id(file));
  }
  if (options.log) {
    check_output(*options.log, FileKind::match_log, files_in_use);
    files_in_use.push_back(*options.log);
  }
  report.check(files_in_use);
  return openings;
}

}  // namespace cornerstone::match
