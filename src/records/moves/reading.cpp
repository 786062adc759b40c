#include "records/moves/reading.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "records/game_records.h"
#include "records/moves/playing.h"

namespace cornerstone::records {
namespace {

template <class OnComment>
Progress play_items(Game& game, const Movetext& movetext, OnComment on_comment) {
  const std::size_t before = game.moves().size();
  const GameRecords& notation = records_of(game);
  Progress progress;
  for (const Movetext::Item& item : movetext.items()) {
    if (item.is_comment) {
      on_comment(movetext.text_of(item));
    } else {
      progress.unplayed_bytes = play_with_passes(game, notation, movetext.text_of(item)).size();
      if (!progress.is_complete()) break;
    }
    ++progress.items;
  }
  progress.plies = game.moves().size() - before;
  return progress;
}

Reading reading_from(const Start& start, const Movetext& movetext) {
  Reading reading{Record{Game(start.rules, start.position)}};
  reading.progress = play_items(reading.record.game, movetext,
                                [&](std::string_view comment) { reading.record.add_comment(comment); });
  return reading;
}

void note_rival(Record& record, const Movetext& movetext, std::span<const Start> rivals) {
  for (const Start& start : rivals) {
    const GameKind other = start.rules->kind();
    if (other == record.game.kind() || other->records().resemblance(movetext.first_move()) == 0 ||
        !reading_from(start, movetext).progress.is_complete()) {
      continue;
    }
    record.doubts.push_back(
        fmt::format("the moves were read as {}, but are legal in {} too; --game says which is meant",
                    capitalised_name(record.game.kind()), capitalised_name(other)));
    return;
  }
}

std::vector<GameKind> games_likeliest_first(GameKind named) {
  std::vector<GameKind> games(all_games().begin(), all_games().end());
  std::ranges::stable_sort(games, std::greater(), [named](GameKind kind) {
    return std::pair(kind == named, kind->records().precedence());
  });
  return games;
}

}  // namespace

Assumptions::Assumptions(const Assumed& assumed) : assumed_(assumed) {
  const auto add = [this](const RulesPtr& rules) { starts_.push_back({rules, rules->start()}); };
  const GameKind named = assumed.rules ? assumed.rules->kind() : nullptr;
  for (const GameKind kind : games_likeliest_first(named)) {
    if (kind == named && assumed.has_settings) {
      add(assumed.rules);
    } else {
      for (const std::string& settings : kind->records().settings_to_try()) add(make_rules(kind, settings));
    }
  }
}

const RulesPtr& Assumptions::rules_for(GameKind kind) const {
  return std::ranges::find(starts_, kind, [](const Start& start) { return start.rules->kind(); })->rules;
}

std::vector<Start> Assumptions::starts_of(GameKind kind) const {
  std::vector<Start> starts = starts_;
  std::erase_if(starts, [kind](const Start& start) { return start.rules->kind() != kind; });
  return starts;
}

std::vector<Start> Assumptions::starts_at(GameKind kind, std::string_view position) const {
  const std::vector<Start> candidates = starts_of(kind);
  std::vector<Start> starts;
  for (const Start& candidate : candidates) {
    try {
      const Position parsed = candidate.rules->parse_position(position);
      if (candidates.size() == 1 || kind->records().suits(*candidate.rules, parsed)) {
        starts.push_back({candidate.rules, parsed});
      }
    } catch (const Error&) {
      if (starts.empty() && &candidate == &candidates.back()) throw;
    }
  }
  return starts;
}

std::string_view play_with_passes(Game& game, const GameRecords& notation, std::string_view word) {
  if (std::ranges::none_of(word, is_digit) && game.must_pass() && try_pass(game)) return {};
  for (word = notation.play_word(game, word); !word.empty() && game.must_pass();
       word = notation.play_word(game, word)) {
    const std::size_t digit = word.find_first_of("0123456789");
    const std::size_t size =
        digit == std::string_view::npos ? word.size() : std::max<std::size_t>(digit, 1) - 1;
    if (size == 0 || !try_pass(game)) break;
    word.remove_prefix(size);
  }
  return word;
}

Progress play_moves(Game& game, const Movetext& movetext) {
  return play_items(game, movetext, [](std::string_view) {});
}

Reading best_reading(const Movetext& movetext, std::span<const Start> starts) {
  const auto merit = [&](const Reading& reading) {
    const int resemblance = records_of(reading.record.game).resemblance(movetext.first_move());
    return std::tuple(reading.progress.is_complete(), reading.progress.items,
                      reading.progress.plies + static_cast<std::size_t>(resemblance));
  };
  Reading best = reading_from(starts.front(), movetext);
  for (const Start& start : starts.subspan(1)) {
    if (best.progress.is_complete()) break;
    Reading other = reading_from(start, movetext);
    if (merit(other) > merit(best)) best = std::move(other);
  }
  return best;
}

Record record_of(const Movetext& movetext, std::span<const Start> starts, const Assumptions& assumptions) {
  return complete_record(best_reading(movetext, starts), movetext,
                         assumptions.names_game() ? starts.first(0) : starts);
}

Record complete_record(Reading&& reading, const Movetext& movetext, std::span<const Start> rivals) {
  if (reading.progress.is_complete()) {
    note_rival(reading.record, movetext, rivals);
    return std::move(reading.record);
  }
  const Movetext::Item& item = movetext.items()[reading.progress.items];
  const std::string_view word = movetext.text_of(item);
  throw refusal_of(reading.record.game, word.substr(word.size() - reading.progress.unplayed_bytes),
                   item.line);
}

}  // namespace cornerstone::records
