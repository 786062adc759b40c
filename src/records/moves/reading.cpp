#include "records/moves/reading.h"

#include <algorithm>
#include <tuple>

#include "games/reversi/module.h"
#include "games/ugolki/module.h"
#include "records/moves/playing.h"

namespace cornerstone::records {
namespace {

template <class OnComment>
Progress play_items(Game& game, const Movetext& movetext, OnComment on_comment) {
  const std::size_t before = game.moves().size();
  Progress progress;
  for (const Movetext::Item& item : movetext.items()) {
    if (item.is_comment) {
      on_comment(movetext.text_of(item));
    } else {
      progress.unplayed_bytes = play_word(game, movetext.text_of(item)).size();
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

// For choosing whose message to show when the very first move is illegal in both games.
GameKind kind_by_shape(std::string_view move) {
  const bool has_two_squares = move.size() == 4 || move.size() == 5;
  return has_two_squares || move.find_first_of("-:Ww") != std::string_view::npos ? ugolki::kKind
                                                                                 : reversi::kKind;
}

}  // namespace

Assumptions::Assumptions(const Assumed& assumed) {
  const auto add = [this](const RulesPtr& rules) { starts_.push_back({rules, rules->start()}); };
  const GameKind likelier = assumed.rules ? assumed.rules->kind() : reversi::kKind;
  for (const GameKind kind : {likelier, likelier == reversi::kKind ? ugolki::kKind : reversi::kKind}) {
    if (kind == likelier && assumed.rules && assumed.has_settings) {
      add(assumed.rules);
    } else if (kind == reversi::kKind) {
      add(make_rules(kind));
    } else {
      for (const std::string_view settings : {"9", "12", "9 40off", "12 40off"})
        add(make_rules(kind, settings));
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
      if (count(parsed.mover) == count(candidate.position.mover) || candidates.size() == 1) {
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
                      reading.record.game.kind() == kind_by_shape(movetext.first_move()));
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
