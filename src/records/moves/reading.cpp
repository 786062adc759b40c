#include "records/moves/reading.h"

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
      progress.unplayed_bytes = notation.play_word(game, movetext.text_of(item)).size();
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

std::vector<GameKind> games_likeliest_first(GameKind named) {
  std::vector<GameKind> games(all_games().begin(), all_games().end());
  std::ranges::stable_sort(games, std::greater(), [named](GameKind kind) {
    return std::pair(kind == named, kind->records().precedence());
  });
  return games;
}

}  // namespace

Assumptions::Assumptions(const Assumed& assumed) : encoding_(assumed.encoding) {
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

Progress play_moves(Game& game, const Movetext& movetext) {
  return play_items(game, movetext, [](std::string_view) {});
}

Reading best_reading(const Movetext& movetext, std::span<const Start> starts) {
  const auto merit = [&](const Reading& reading) {
    return std::tuple(reading.progress.is_complete(), reading.progress.plies,
                      records_of(reading.record.game).looks_like_move(movetext.first_move()));
  };
  Reading best = reading_from(starts.front(), movetext);
  for (const Start& start : starts.subspan(1)) {
    if (best.progress.is_complete()) break;
    Reading other = reading_from(start, movetext);
    if (merit(other) > merit(best)) best = std::move(other);
  }
  return best;
}

Record complete_record(Reading&& reading, const Movetext& movetext) {
  if (reading.progress.is_complete()) return std::move(reading.record);
  const Movetext::Item& item = movetext.items()[reading.progress.items];
  const std::string_view word = movetext.text_of(item);
  throw refusal_of(reading.record.game, word.substr(word.size() - reading.progress.unplayed_bytes),
                   item.line);
}

}  // namespace cornerstone::records
