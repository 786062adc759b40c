#include "match/merge.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"
#include "match/journal.h"
#include "match/journal_entry.h"
#include "match/tune/tuning.h"

namespace cornerstone::match {
namespace {

namespace fs = std::filesystem;

Setup unsharded(Setup setup) {
  setup.shard = {};
  return setup;
}

void require_same_match(const fs::path& folder, const fs::path& first_folder, const Setup& whole) {
  Setup setup = read_setup(folder);
  setup.adopt_engines_of(whole, true);
  const std::string difference = setup.difference_from(whole);
  if (difference.empty() && setup.has_same_end_as(whole)) return;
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

}  // namespace

Shards::Shards(std::span<const fs::path> folders)
    : folders_(folders.begin(), folders.end()),
      count_(read_setup(folders.front()).shard.count),
      whole_(unsharded(read_setup(folders.front()))),
      tally_(whole_, [this](int lead) {
        if (spsa_) spsa_->count_pair(lead);
      }) {
  for (const fs::path& folder : folders) require_same_match(folder, folders.front(), whole_);
  if (!whole_.tuning.empty()) {
    JournalReader reader(folders.front());
    spsa_.emplace(
        stored_spsa(whole_, reader.next() ? options_in_entry(whole_, reader.entry()) : OptionValues{}));
  }
  visit_games(folders, [&](const GameSummary& game, std::string_view /*entry*/) { tally_.add(game); });
}

void Shards::require_complete() const {
  if (tally_.is_complete()) return;
  const std::int64_t missing = tally_.next_needed();
  const std::string remedy = count_ == 1 ? "run the same command again, or give --unfinished"
                                         : fmt::format("finish shard {} and give its folder too",
                                                       shard_text(shard_holding(missing, count_)));
  throw Error(ErrorCode::bad_file,
              fmt::format("game {} of {} is missing: {}", missing, tally_.schedule().size(), remedy));
}

// Like one run's, the folder ends at a test's verdict, and otherwise keeps the games beyond --games too.
void Shards::copy_to(const fs::path& out) const {
  const std::int64_t last = tally_.verdict() == Sprt::Verdict::undecided ? kMaxGames : tally_.games();
  Setup endless = whole_;
  endless.games = kMaxGames;
  endless.sprt.reset();
  Tally copied(endless);
  Setup setup = whole_;
  Journal journal(out, setup, false);
  journal.catch_up(copied);
  visit_games(folders_, [&](const GameSummary& game, std::string_view entry) {
    if (game.number > last || copied.has(game.number)) return;
    journal.append(as_entry_of(setup, entry));
    journal.catch_up(copied);
  });
}

}  // namespace cornerstone::match
