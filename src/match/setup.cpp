#include "match/setup.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "base/checksum.h"
#include "base/error.h"
#include "records/record.h"

namespace cornerstone::match {
namespace {

constexpr std::string_view kFormatKey = "cornerstone-match";

std::vector<records::Tag> identity_of(const Setup& setup) {
  return {{"game", std::string(name_of(setup.rules->kind()))},
          {"rules", setup.rules->settings_text()},
          {"first-engine", setup.engines[0].text},
          {"second-engine", setup.engines[1].text},
          {"openings", setup.openings},
          {"seed", std::to_string(setup.seed)}};
}

std::string identity_text(const Setup& setup) {
  std::string text = fmt::format("{} {}\n", kFormatKey, kFormatVersion);
  for (const auto& [key, value] : identity_of(setup)) text += fmt::format("{} {}\n", key, value);
  return text;
}

}  // namespace

std::string Setup::name(int engine) const {
  return engines[0].name == engines[1].name ? fmt::format("{} ({})", engines[engine].name, engine + 1)
                                            : engines[engine].name;
}

std::string Setup::text() const {
  return fmt::format("{}games {}\nsprt {}\nshard {}\n", identity_text(*this), games,
                     sprt ? fmt::format("{},{}", sprt->elo0, sprt->elo1) : "off", shard_text(shard));
}

std::string Setup::id() const { return fmt::format("{:016x}", checksum(identity_text(*this))); }

std::string Setup::difference_from(const Setup& expected) const {
  const std::vector<records::Tag> own = identity_of(*this), other = identity_of(expected);
  const auto [mine, theirs] = std::ranges::mismatch(own, other);
  if (mine == own.end()) return {};
  return fmt::format("it has {} '{}', not '{}'", mine->name, printable(mine->value),
                     printable(theirs->value));
}

Setup parse_setup(std::string_view text) {
  records::Tags lines;
  for (std::string_view line : split(text, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    const std::size_t space = line.find(' ');
    if (space != std::string_view::npos) lines.set(line.substr(0, space), line.substr(space + 1));
  }
  const auto value = [&](std::string_view key) {
    if (!lines.has(key)) throw Error(ErrorCode::bad_file, fmt::format("it has no '{}' line", key));
    return lines.get(key);
  };
  require_known_format(value(kFormatKey));
  Setup setup;
  setup.rules = make_rules(parse_game_kind(value("game")), value("rules"));
  setup.engines = {parse_engine_spec(value("first-engine")), parse_engine_spec(value("second-engine"))};
  setup.openings = value("openings");
  setup.seed = integer_in_range("seed", value("seed"), 0, std::numeric_limits<std::int64_t>::max());
  setup.games = integer_in_range("games", value("games"), 1, kMaxGames);
  if (value("sprt") != "off") setup.sprt = parse_sprt(value("sprt"));
  setup.shard = parse_shard(value("shard"));
  return setup;
}

Sprt parse_sprt(std::string_view text) {
  constexpr double kMaxElo = 1000;
  const std::vector<std::string_view> parts = split(text, ',');
  const std::optional<double> elo0 = parse_decimal(trim(parts.front())),
                              elo1 = parse_decimal(trim(parts.back()));
  if (parts.size() == 2 && elo0 && elo1 && -kMaxElo <= *elo0 && *elo0 < *elo1 && *elo1 <= kMaxElo) {
    return {*elo0, *elo1};
  }
  throw Error(ErrorCode::bad_argument,
              fmt::format("a test is ELO0,ELO1 from -{0} to {0} with the lower first, such as 0,10, not {1}",
                          kMaxElo, in_quotes(text)));
}

void require_known_format(std::string_view version) {
  const std::int64_t number = parse_integer(version).value_or(0);
  if (number == kFormatVersion) return;
  if (number < kFormatVersion) throw Error(ErrorCode::bad_file, "it was not written by a match");
  throw Error(ErrorCode::bad_file,
              fmt::format("it is in match format {}, and this program knows only format {}; "
                          "use a newer one",
                          number, kFormatVersion));
}

}  // namespace cornerstone::match
