#include "match/journal_entry.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/error.h"
#include "match/move_comment.h"
#include "records/dates.h"
#include "records/reader.h"
#include "records/results.h"
#include "records/writer.h"

namespace cornerstone::match {
namespace {

constexpr std::array<Side, 2> kSides = {Side::white, Side::black};
constexpr std::string_view kEvent = "Cornerstone match";
constexpr std::string_view kDetailsTag = "TerminationDetails";
constexpr std::string_view kMatchFormatTag = "MatchFormat";
constexpr std::string_view kIdTag = "MatchId";
constexpr double kMicrosecondsPerSecond = 1e6;

// The nearest of the values that the PGN standard allows.
std::string_view standard_termination(std::string_view ours) {
  using namespace termination;
  if (ours == kTime) return "time forfeit";
  if (ours == kIllegalMove || ours == kProtocol) return "rules infraction";
  if (ours == kCrash || ours == kHang) return "abandoned";
  return ours == kAdjudicated || ours == kUnfinished ? "adjudication" : "normal";
}

void set_termination(records::Tags& tags, const std::string& ours) {
  tags.set(records::kTerminationTag, standard_termination(ours));
  tags.set(kDetailsTag, ours);
}

// Formats 1 and 2 have ours in the standard's tag.
std::string termination_in(const records::Tags& tags) {
  return printable(tags.get(tags.has(kDetailsTag) ? kDetailsTag : records::kTerminationTag));
}

std::string tag_of(Side side, std::string_view suffix) {
  return std::string(side == Side::white ? "White" : "Black").append(suffix);
}

[[noreturn]] void refuse_entry(const std::string& problem) { throw Error(ErrorCode::bad_file, problem); }

std::chrono::milliseconds thinking_time_in(const records::Record& record, Side side) {
  std::chrono::milliseconds total{};
  for (std::size_t i = 0; i < record.game.moves().size(); ++i) {
    if (record.game.position_before(i).turn == side) total += time_in_comment(record.comment(i));
  }
  return total;
}

std::string violations_text(const Violations& violations) {
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < violations.size(); ++i) {
    if (violations[i]) names.push_back(kViolationNames[i]);
  }
  return join(names);
}

Violations parse_violations(std::string_view text) {
  const std::vector<std::string_view> names = split_words(text);
  Violations violations;
  for (std::size_t i = 0; i < violations.size(); ++i)
    violations[i] = std::ranges::count(names, kViolationNames[i]) != 0;
  return violations;
}

Usage usage_in(const records::Record& record, Side side) {
  constexpr std::int64_t kMaxCpuSeconds = 1'000'000'000;
  const std::string cpu_tag = tag_of(side, "Cpu"), moves_tag = tag_of(side, "Moves");
  const double seconds = parse_decimal(record.tags.get(cpu_tag)).value_or(-1);
  if (seconds < 0 || seconds > kMaxCpuSeconds) refuse_entry(cpu_tag + " needs a number of seconds");
  return {std::chrono::microseconds(std::llround(seconds * kMicrosecondsPerSecond)),
          integer_in_range(moves_tag, record.tags.get(moves_tag), 0, kMaxPly), thinking_time_in(record, side),
          parse_violations(record.tags.get(tag_of(side, "Warnings")))};
}

}  // namespace

std::string journal_entry(const Setup& setup, const RunOptions& options, const Fixture& fixture,
                          const PlayedGame& game) {
  records::Record record = game.record;
  records::Tags& tags = record.tags;
  tags.set("Event", options.event.empty() ? std::string(kEvent)
                                          : fmt::format("{}: {}", kEvent, printable(options.event)));
  if (!options.site.empty()) tags.set("Site", printable(options.site));
  tags.set("Date", records::today());
  tags.set("Round", std::to_string(game.summary.number));
  for (const Side side : kSides)
    tags.set(tag_of(side, ""), setup.name(fixture.engines[fixture.seat_of(side)]));
  set_termination(tags, game.summary.termination);
  if (!game.reason.empty()) tags.set(game.summary.is_forfeit() ? "Fault" : "Adjudication", game.reason);
  tags.set(kMatchFormatTag, std::to_string(kFormatVersion));
  tags.set(kIdTag, setup.id());
  tags.set("FirstEngine", name_of(fixture.side_of(0)));
  for (const Side side : kSides) {
    const int seat = fixture.seat_of(side);
    const Usage& usage = game.summary.usage[seat];
    tags.set(tag_of(side, "Cpu"),
             fmt::format("{:.6f}", static_cast<double>(usage.cpu_time.count()) / kMicrosecondsPerSecond));
    tags.set(tag_of(side, "Moves"), std::to_string(usage.moves));
    if (usage.violations.any()) tags.set(tag_of(side, "Warnings"), violations_text(usage.violations));
    if (!fixture.options[seat].empty())
      tags.set(tag_of(side, "Options"), printable(fields_text(fixture.options[seat])));
  }
  return records::to_pgn(record);
}

std::string as_entry_of(const Setup& setup, std::string_view entry) {
  const std::string id = setup.id();
  if (entry.find(fmt::format("\n[{} \"{}\"]\n[{} \"{}\"]", kMatchFormatTag, kFormatVersion, kIdTag, id)) !=
      std::string_view::npos)
    return std::string(entry);
  records::Record record = records::parse_record(entry, setup.rules);
  set_termination(record.tags, termination_in(record.tags));
  record.tags.set(kMatchFormatTag, std::to_string(kFormatVersion));
  record.tags.set(kIdTag, id);
  return records::to_pgn(record);
}

std::size_t whole_entry_size(std::string_view text) {
  std::size_t size = 0;
  bool is_in_paragraph = false;
  for (int paragraphs = 0; paragraphs < 2;) {
    const std::size_t end = text.find('\n', size);
    if (end == std::string_view::npos) return 0;
    const bool is_blank = trim(text.substr(size, end - size)).empty();
    if (std::exchange(is_in_paragraph, !is_blank) && is_blank) ++paragraphs;
    size = end + 1;
  }
  return size;
}

OptionValues options_in_entry(const Setup& setup, std::string_view entry) {
  const records::Record record = records::parse_record(entry, setup.rules);
  OptionValues values;
  for (const std::string& field : split_at_commas(record.tags.get(tag_of(Side::white, "Options")))) {
    const std::size_t sign = field.rfind('=');
    values.push_back({field.substr(0, sign), field.substr(sign + 1)});
  }
  return values;
}

bool is_torn_entry(std::string_view text) {
  text = trim(text.substr(0, text.find('\0')));  // some file systems fill what was not written with zeros
  const std::string start = fmt::format("[Event \"{}", kEvent);
  return start.starts_with(text.substr(0, start.size())) && text.find("\n[Event ") == std::string_view::npos;
}

GameSummary parse_journal_entry(const Setup& setup, std::string_view entry) {
  const records::Record record = records::parse_record(entry, setup.rules);
  const records::Tags& tags = record.tags;
  require_known_format(tags.get(kMatchFormatTag));
  if (tags.get(kIdTag) != setup.id()) refuse_entry("it is from a different match");
  const std::optional<records::Result> result = record.result();
  if (!result) refuse_entry("it has no result");
  const std::string_view first_side = tags.get("FirstEngine");
  if (first_side != name_of(Side::white) && first_side != name_of(Side::black))
    refuse_entry("FirstEngine needs a side");

  GameSummary summary{.number = integer_in_range("Round", tags.get("Round"), 1, kMaxGames),
                      .termination = termination_in(tags)};
  if (!setup.shard.takes(pair_of(summary.number))) refuse_entry("it is from a different shard");
  for (const Side side : kSides) {
    const int seat = name_of(side) == first_side ? 0 : 1;
    summary.usage[seat] = usage_in(record, side);
    if (result->winner == side) summary.winner = seat;
  }
  return summary;
}

}  // namespace cornerstone::match
