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

std::string engine_key(int engine, int engines) {
  if (engines == 2) return engine == 0 ? "first-engine" : "second-engine";
  return fmt::format("engine-{}", engine + 1);
}

std::string checksum_key(int engine) { return fmt::format("program-{}", engine + 1); }

std::string end_text(const Setup& setup) {
  return fmt::format("games {}\nsprt {}\n", setup.games, setup.sprt ? setup.sprt->text() : "off");
}

std::string tuning_key(std::size_t index) { return fmt::format("tuning-{}", index + 1); }

records::Tags identity_of(const Setup& setup) {
  records::Tags lines;
  lines.set("game", name_of(setup.rules->kind()));
  lines.set("rules", setup.rules->settings_text());
  if (setup.is_tournament()) lines.set("engines", std::to_string(setup.engine_count()));
  if (setup.gauntlet_seeds != 0) lines.set("gauntlet", std::to_string(setup.gauntlet_seeds));
  for (int engine = 0; engine < setup.engine_count(); ++engine) {
    lines.set(engine_key(engine, setup.engine_count()), setup.engines[engine].text);
  }
  if (const auto& rule = setup.adjudication.resign) lines.set("resign", rule->text());
  if (const auto& rule = setup.adjudication.draw) lines.set("draw", rule->text());
  for (std::size_t i = 0; i < setup.tuning.size(); ++i) lines.set(tuning_key(i), setup.tuning[i]);
  lines.set("openings", setup.openings);
  lines.set("seed", std::to_string(setup.seed));
  return lines;
}

std::string identity_text(const Setup& setup, int format) {
  std::string text = fmt::format("{} {}\n", kFormatKey, format);
  for (const auto& [key, value] : identity_of(setup)) text += fmt::format("{} {}\n", key, value);
  return text;
}

records::Tags keyed_lines_of(std::string_view text) {
  records::Tags lines;
  for (std::string_view line : split(text, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    const std::size_t space = line.find(' ');
    if (space != std::string_view::npos) lines.set(line.substr(0, space), line.substr(space + 1));
  }
  return lines;
}

}  // namespace

std::string_view Setup::kind() const {
  if (!is_tournament()) return "match";
  return gauntlet_seeds == 0 ? "round-robin" : "gauntlet";
}

Schedule Setup::schedule() const {
  return {engine_count(), gauntlet_seeds == 0 ? engine_count() : gauntlet_seeds, games, shard};
}

std::string Setup::name(int engine) const {
  const std::string& given = engines[engine].name;
  if (std::ranges::count(engines, given, &EngineSpec::name) == 1) return given;
  return fmt::format("{} ({})", given, engine + 1);
}

void Setup::check() const {
  if (engines.size() < 2 || engines.size() > kMaxEngines) {
    refuse_argument(
        fmt::format("a match needs --engine twice, and a tournament up to {} times", kMaxEngines));
  }
  if (gauntlet_seeds >= engine_count()) refuse_argument("a gauntlet needs more engines than --seeds");
  if (sprt && is_tournament()) refuse_argument("--sprt compares two engines, so it cannot stop a tournament");
  const std::int64_t pairings = std::ssize(schedule().pairings());
  if ((games + games % 2) * pairings > kMaxGames) {
    refuse_argument(fmt::format("{} games for each of {} pairings are over the limit of {} in all", games,
                                pairings, kMaxGames));
  }
}

void Setup::adopt_engines_of(const Setup& other, bool may_have_moved) {
  for (std::size_t i = 0; i < std::min(engines.size(), other.engines.size()); ++i) {
    EngineSpec& own = engines[i];
    const EngineSpec& theirs = other.engines[i];
    if (own.text != theirs.text && !(may_have_moved && own.is_moved_copy_of(theirs))) continue;
    own.text = theirs.text;
    own.name = theirs.name;
    if (!theirs.program_checksum.empty()) own.program_checksum = theirs.program_checksum;
  }
}

std::string Setup::text() const {
  std::string lines = identity_text(*this, kFormatVersion);
  for (int engine = 0; engine < engine_count(); ++engine) {
    const std::string& sum = engines[engine].program_checksum;
    if (!sum.empty()) lines += fmt::format("{} {}\n", checksum_key(engine), sum);
  }
  return fmt::format("{}{}shard {}\n", lines, end_text(*this), shard_text(shard));
}

bool Setup::has_same_end_as(const Setup& other) const { return end_text(*this) == end_text(other); }

// Always hashed as format 1, so that a folder's games stay its own when a later release resumes it.
std::string Setup::id() const { return fmt::format("{:016x}", checksum(identity_text(*this, 1))); }

std::string Setup::difference_from(const Setup& expected) const {
  if (engines.size() != expected.engines.size()) {
    return fmt::format("it has {} engines, not {}", engines.size(), expected.engines.size());
  }
  if (tuning.empty() != expected.tuning.empty()) {
    return tuning.empty() ? "it was not made by tune" : "it was made by tune";
  }
  const records::Tags own = identity_of(*this);
  const records::Tags other = identity_of(expected);
  for (const auto& [key, value] : own) {
    if (other.has(key) && other.get(key) == value) continue;
    return fmt::format("it has {} '{}', not '{}'", key, printable(value),
                       other.has(key) ? printable(other.get(key)) : "off");
  }
  for (const auto& [key, value] : other) {
    if (!own.has(key)) return fmt::format("it has {} 'off', not '{}'", key, printable(value));
  }
  return {};
}

Setup parse_setup(std::string_view text) {
  const records::Tags lines = keyed_lines_of(text);
  const auto value = [&](std::string_view key) {
    if (!lines.has(key)) throw Error(ErrorCode::bad_file, fmt::format("it has no '{}' line", key));
    return lines.get(key);
  };
  const auto count_or = [&](std::string_view key, int usual) {
    return lines.has(key) ? static_cast<int>(integer_in_range(key, value(key), 1, kMaxEngines)) : usual;
  };
  require_known_format(value(kFormatKey));
  Setup setup;
  setup.rules = make_rules(parse_game_kind(value("game")), value("rules"));
  const int engines = count_or("engines", 2);
  for (int engine = 0; engine < engines; ++engine) {
    setup.engines.push_back(parse_engine_spec(value(engine_key(engine, engines))));
    setup.engines.back().program_checksum = lines.get(checksum_key(engine));
  }
  setup.gauntlet_seeds = count_or("gauntlet", 0);
  if (lines.has("resign")) setup.adjudication.resign = parse_resign_rule(value("resign"));
  if (lines.has("draw")) setup.adjudication.draw = parse_draw_rule(value("draw"));
  for (std::size_t i = 0; lines.has(tuning_key(i)); ++i) setup.tuning.emplace_back(value(tuning_key(i)));
  setup.openings = value("openings");
  setup.seed = integer_in_range("seed", value("seed"), 0, std::numeric_limits<std::int64_t>::max());
  setup.games = integer_in_range("games", value("games"), 1, kMaxGames);
  if (value("sprt") != "off") setup.sprt = parse_sprt(value("sprt"));
  setup.shard = parse_shard(value("shard"));
  setup.check();
  return setup;
}

void require_known_format(std::string_view version) {
  const std::int64_t number = parse_integer(version).value_or(0);
  if (number < 1) throw Error(ErrorCode::bad_file, "it was not written by a match");
  if (number <= kFormatVersion) return;
  throw Error(
      ErrorCode::bad_file,
      fmt::format("it is in match format {}, and this program knows only formats up to {}; use a newer one",
                  number, kFormatVersion));
}

}  // namespace cornerstone::match
