#include "play/history.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/checksum.h"
#include "coach/phrases.h"
#include "core/notation.h"
#include "records/dates.h"
#include "records/reader.h"
#include "records/writer.h"

namespace cornerstone::play {
namespace {

constexpr int kFindingsVersion = 1;

std::string games_file(GameKind kind) { return std::string(name_of(kind)) + "-games.pgn"; }
std::string findings_file(GameKind kind) { return std::string(name_of(kind)) + "-reviews.txt"; }

// Tells apart the endings that undo, or a second window, can give one game. Stored files rely on it.
std::string ending_id(const SavedGame& saved) {
  const std::optional<Concession>& concession = saved.terms.concession;
  return fmt::format("{:016x}",
                     checksum(fmt::format("{} {} {}", saved.terms.id, moves_text(saved.game.moves()),
                                          concession ? static_cast<int>(concession->cause) : -1)));
}

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::vector<std::int64_t> numbers_in(Words words) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : words) {
    numbers.push_back(parse_integer(word).value_or(-1));
    require_intact(numbers.back() >= 0 && numbers.back() < std::int64_t{1} << 40);
  }
  return numbers;
}

Findings findings_from(const std::vector<std::int64_t>& numbers, const Game& game) {
  Findings findings;
  require_intact(numbers.size() >= 2 * findings.moves.size());
  auto number = numbers.begin();
  for (std::size_t phase = 0; phase < findings.moves.size(); ++phase) {
    findings.moves[phase] = *number++;
    findings.losses[phase] = *number++;
  }
  for (; number != numbers.end(); ++number) {
    require_intact(*number < std::ssize(game.moves()));
    findings.mistakes.push_back(static_cast<std::size_t>(*number));
  }
  return findings;
}

}  // namespace

bool is_same_ending(const SavedGame& a, const SavedGame& b) { return ending_id(a) == ending_id(b); }

void History::keep(SavedGame saved) {
  const std::string ending = ending_id(saved);
  saved.terms.next_start.reset();
  folder_.add_to(games_file(saved.game.kind()), [&](std::string_view kept) {
    if (mentions(kept, ending)) return std::string();
    if (mentions(kept, saved.terms.id)) saved.terms.is_rated = false;
    records::Record record = record_of(saved);
    record.tags.set(records::kDateTag, records::today());
    record.tags.set("EndingId", ending);
    return records::to_pgn(record);
  });
}

void History::keep_findings(const SavedGame& saved, const Findings& findings) {
  std::string numbers;
  for (std::size_t phase = 0; phase < findings.moves.size(); ++phase)
    numbers += fmt::format(" {} {}", findings.moves[phase], findings.losses[phase]);
  for (const std::size_t ply : findings.mistakes) numbers += fmt::format(" {}", ply);
  add_line(saved.game.kind(), "review " + ending_id(saved), numbers + '\n');
}

void History::keep_solution(const SavedGame& saved, std::size_t ply) {
  add_line(saved.game.kind(), fmt::format("solved {} {}\n", ending_id(saved), ply), {});
}

// Unless the file has a line that starts so.
void History::add_line(GameKind kind, const std::string& start, const std::string& rest) {
  folder_.load(findings_file(kind), kFindingsVersion, [](std::string_view /*text*/) {});
  folder_.add_to(findings_file(kind), [&](std::string_view kept) {
    if (mentions(kept, start)) return std::string();
    return (kept.empty() ? fmt::format("{} {}\n", kVersionName, kFindingsVersion) : "") + start + rest;
  });
}

std::vector<PastGame> History::games(GameKind kind) {
  std::vector<PastGame> games;
  if (!folder_.has(games_file(kind))) return games;
  const auto leave_out = [&] {
    notes_.add(Tone::warning, coach::phrases::kGamesLeftOut, {shown_path(kind)});
  };
  const auto take = [&](const std::optional<records::Record>& record) {
    try {
      require_intact(record && record->game.kind() == kind &&
                     parse_integer(record->tags.get(kVersionName)) <= kSavedGameVersion);
      SavedGame saved = saved_game_in(*record);
      require_intact(saved.is_over());
      if (saved.terms.has_computer()) games.push_back({std::move(saved), std::nullopt});
    } catch (const Error&) {
      leave_out();
    }
  };
  try {
    records::RecordReader reader(folder_.path_of(games_file(kind)));
    while (const std::optional<records::Entry> entry = reader.next()) take(entry->record);
  } catch (const Error&) {
    leave_out();
  }
  add_findings(kind, games);
  return games;
}

void History::add_findings(GameKind kind, std::vector<PastGame>& games) {
  std::map<std::string, PastGame*, std::less<>> by_ending;
  for (PastGame& game : games) by_ending[ending_id(game.saved)] = &game;
  folder_.load(findings_file(kind), kFindingsVersion, [&](std::string_view text) {
    for (const std::string_view line : split(text, '\n')) {
      const std::vector<std::string_view> words = split_words(line);
      if (words.empty() || words[0] == kVersionName) continue;
      require_intact(words.size() >= 3 && (words[0] == "review" || words[0] == "solved"));
      const auto found = by_ending.find(words[1]);
      if (found == by_ending.end()) continue;
      PastGame& game = *found->second;
      const std::vector<std::int64_t> numbers = numbers_in(Words(words).subspan(2));
      if (words[0] == "review") {
        game.findings = findings_from(numbers, game.saved.game);
      } else if (game.findings) {
        std::erase(game.findings->mistakes, static_cast<std::size_t>(numbers.front()));
      }
    }
  });
}

std::string History::shown_path(GameKind kind) const {
  return folder_.has(games_file(kind)) ? folder_.shown_path(games_file(kind)) : "";
}

}  // namespace cornerstone::play
