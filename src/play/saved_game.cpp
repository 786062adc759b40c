#include "play/saved_game.h"

#include <algorithm>
#include <array>

#include "play/state_folder.h"
#include "records/results.h"
#include "search/rating.h"

namespace cornerstone::play {
namespace {

constexpr std::array<std::string_view, 3> kCauses = {"resignation", "time forfeit", "agreement"};
constexpr std::string_view kPersonName = "Player", kComputerPrefix = "Cornerstone ";

std::string name_tag(Side side) { return side == Side::white ? "White" : "Black"; }

std::string final_position(const Game& game) { return game.rules().position_text(game.position()); }

std::optional<Concession> concession_in(const records::Record& record) {
  const auto cause = std::ranges::find(kCauses, record.tags.get(records::kTerminationTag));
  if (!record.declared || cause == kCauses.end()) return std::nullopt;
  return Concession{static_cast<Concession::Cause>(cause - kCauses.begin()), record.declared->winner};
}

std::optional<std::size_t> number_in(const records::Record& record, std::string_view tag, std::int64_t most) {
  if (!record.tags.has(tag)) return std::nullopt;
  const std::int64_t number = parse_integer(record.tags.get(tag)).value_or(-1);
  require_intact(number >= 0 && number <= most);
  return static_cast<std::size_t>(number);
}

}  // namespace

bool SavedGame::has_been_played(std::size_t first_ply) const {
  for (std::size_t i = first_ply; i < game.moves().size(); ++i) {
    if (terms.is_person(game.position_before(i).turn) && !game.moves()[i].is_pass()) return true;
  }
  return false;
}

records::Record record_of(const SavedGame& saved) {
  const Terms& terms = saved.terms;
  records::Record record = {saved.game};
  records::Tags& tags = record.tags;
  for (const Side side : {Side::white, Side::black}) {
    tags.set(name_tag(side), terms.is_person(side) ? std::string(kPersonName)
                                                   : std::string(kComputerPrefix) + terms.opponent);
  }
  tags.set(kVersionName, std::to_string(kSavedGameVersion));
  tags.set("PlayerSide", name_of(terms.player));
  if (terms.computer_elo != 0)
    tags.set(name_tag(opposite(terms.player)) + "Elo", std::to_string(terms.computer_elo));
  if (!terms.id.empty()) tags.set("GameId", terms.id);
  tags.set("Rated", terms.is_rated ? "yes" : "no");
  if (terms.given_plies != 0) tags.set("GivenPlies", std::to_string(terms.given_plies));
  if (terms.next_start) {
    tags.set("NextStart", terms.next_start->source);
    if (terms.next_start->plies) tags.set("NextStartPlies", std::to_string(*terms.next_start->plies));
  }
  // A file cut short would otherwise pass for a shorter game.
  tags.set("FinalPosition", final_position(saved.game));
  terms.clock.write_to(record);
  if (terms.concession) {
    record.declare({terms.concession->winner});
    tags.set(records::kTerminationTag, kCauses[terms.concession->cause]);
  }
  return record;
}

SavedGame saved_game_in(const records::Record& record) {
  const records::Tags& tags = record.tags;
  const std::string_view side = tags.get("PlayerSide");
  require_intact((side == "white" || side == "black") &&
                 tags.get("FinalPosition") == final_position(record.game));
  const Side player = side == "white" ? Side::white : Side::black;
  const std::string other = name_tag(opposite(player));
  const std::string_view name = tags.get(other);
  Terms terms = {
      .player = player,
      .opponent =
          std::string(name.starts_with(kComputerPrefix) ? name.substr(kComputerPrefix.size()) : kNoComputer),
      .computer_elo =
          static_cast<int>(number_in(record, other + "Elo", 2 * std::int64_t{kHighestElo}).value_or(0)),
      .clock = GameClock::of(record),
      .concession = concession_in(record),
      .id = std::string(tags.get("GameId")),
      .is_rated = tags.get("Rated") == "yes",
      .given_plies = number_in(record, "GivenPlies", std::ssize(record.game.moves())).value_or(0)};
  if (tags.has("NextStart"))
    terms.next_start = {std::string(tags.get("NextStart")), std::nullopt,
                        number_in(record, "NextStartPlies", kMaxPly)};
  return {record.game, terms};
}

}  // namespace cornerstone::play
