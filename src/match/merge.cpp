#include "match/merge.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"
#include "match/journal.h"
#include "match/report.h"

namespace cornerstone::match {
namespace {

namespace fs = std::filesystem;

Setup unsharded(Setup setup) {
  setup.shard = {};
  return setup;
}

void require_same_match(const fs::path& folder, const fs::path& first_folder, const Setup& whole) {
  const Setup setup = unsharded(read_setup(folder));
  if (setup.text() == whole.text()) return;
  const std::string difference = setup.difference_from(whole);
  throw Error(
      ErrorCode::bad_file,
      fmt::format("{} is not of the same match as {}: {}", quoted_path(folder), quoted_path(first_folder),
                  difference.empty() ? "it was run with another --games or --sprt" : difference));
}

// Takes the lowest number on offer each time, so that the games come as nearly in order as each folder has
// them.
template <class Visit>
void visit_games(std::span<const fs::path> folders, Visit visit) {
  std::vector<JournalReader> readers(folders.begin(), folders.end());
  std::multimap<std::int64_t, std::pair<GameSummary, JournalReader*>> offers;
  const auto offer_next = [&](JournalReader& reader) {
    if (const std::optional<GameSummary> game = reader.next())
      offers.emplace(game->number, std::pair(*game, &reader));
  };
  for (JournalReader& reader : readers) offer_next(reader);
  while (!offers.empty()) {
    const auto [game, reader] = offers.extract(offers.begin()).mapped();
    visit(game, reader->entry());
    offer_next(*reader);
  }
}

// Like one run, the folder ends at a test's verdict, and otherwise keeps the games beyond --games too.
void copy_games(std::span<const fs::path> folders, const Setup& whole, const Tally& tally,
                const fs::path& out) {
  const std::int64_t last = tally.verdict() == Sprt::Verdict::undecided ? kMaxGames : tally.totals().games();
  Setup endless = whole;
  endless.games = kMaxGames;
  endless.sprt.reset();
  Tally copied(endless);
  Journal journal(out, whole, copied);
  visit_games(folders, [&](const GameSummary& game, const std::string& entry) {
    if (game.number > last || copied.has(game.number)) return;
    journal.append(entry);
    copied.add(game);
  });
}

}  // namespace

std::string merge_shards(std::span<const fs::path> folders, const std::optional<fs::path>& out) {
  const Setup first = read_setup(folders.front());
  const Setup whole = unsharded(first);
  for (const fs::path& folder : folders) require_same_match(folder, folders.front(), whole);

  Tally tally(whole);
  visit_games(folders, [&](const GameSummary& game, const std::string& /*entry*/) { tally.add(game); });
  if (!tally.is_complete()) {
    throw Error(
        ErrorCode::bad_file,
        fmt::format("game {} of {} is missing: finish shard {} and give its folder too", tally.next_needed(),
                    whole.games, shard_text(shard_holding(tally.next_needed(), first.shard.count))));
  }
  if (out) copy_games(folders, whole, tally, *out);
  return final_report(whole, tally);
}

}  // namespace cornerstone::match
