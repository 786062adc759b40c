#include "records/pgn/pgn_reader.h"

#include "records/game_records.h"
#include "records/lists/positions.h"
#include "records/pgn/tag_names.h"
#include "records/results.h"
#include "records/solutions.h"
#include "records/text/look_alikes.h"

namespace cornerstone::records {
namespace {

void check_format(std::string_view format) {
  const std::optional<std::int64_t> version = parse_integer(trim(format));
  if (version && *version >= 1 && *version <= kPgnFormat) return;
  throw Error(ErrorCode::bad_file, "the game is saved in format " + in_quotes(format) +
                                       ", and this program reads format " + std::to_string(kPgnFormat) +
                                       "; a newer Cornerstone may read it");
}

std::optional<GameKind> kind_named(std::string_view name) {
  const std::string lower = to_lower(trim(fold_look_alikes(name)));
  if (const GameKind kind = find_game(lower)) return kind;
  for (const GameKind kind : all_games()) {
    if (kind->records().is_variant(lower)) return kind;
  }
  return std::nullopt;
}

std::optional<GameKind> take_kind(Tags& tags) {
  const std::string variant = tags.take(kVariantTag).value_or("");
  if (const std::optional<GameKind> kind = kind_named(variant)) return kind;
  if (!variant.empty() && variant != "?" && !same_ignoring_case(variant, "standard") &&
      !same_ignoring_case(variant, "normal")) {
    throw Error(ErrorCode::bad_file, "the variant is " + in_quotes(variant) + ", not " + all_titles());
  }
  return kind_named(tags.get("Game"));
}

// With no kind stated, the settings may be any game's.
std::vector<Start> starts_under(std::string_view settings, std::optional<GameKind> kind,
                                const std::optional<WrittenPosition>& position) {
  std::vector<Start> starts;
  for (const GameKind candidate : all_games()) {
    if (kind && kind != candidate) continue;
    try {
      const RulesPtr rules = make_rules(candidate, settings);
      starts.push_back({rules, position ? rules->parse_position(position->text) : rules->start()});
    } catch (const Error&) {
      if (kind || (starts.empty() && candidate == all_games().back())) throw;
    }
  }
  return starts;
}

// Empty if the tags say nothing of the game.
std::vector<Start> take_starts(Tags& tags, const Assumptions& assumptions) {
  const std::string variant = to_lower(trim(tags.get(kVariantTag)));
  std::optional<GameKind> kind = take_kind(tags);
  const std::optional<std::string> settings = tags.take(kRulesTag);
  const std::string position_text = tags.take(kPositionTag).value_or("");
  tags.take(kSetUpTag);
  std::optional<WrittenPosition> position;
  if (!trim(position_text).empty()) {
    position = whole_position(fold_look_alikes(position_text), kind.value_or(assumptions.likeliest_game()));
    if (kind && kind != position->kind) {
      throw Error(ErrorCode::bad_file, "the FEN tag is not a position of " + std::string(name_of(*kind)));
    }
    kind = position->kind;
  }
  if (settings) return starts_under(fold_look_alikes(*settings), kind, position);
  if (!kind) return {};
  std::vector<Start> starts =
      position ? assumptions.starts_at(*kind, position->text) : assumptions.starts_of(*kind);
  std::stable_partition(starts.begin(), starts.end(), [&](const Start& start) {
    return (*kind)->records().is_named_by(*start.rules, variant);
  });
  return starts;
}

void take_result(Record& record, const std::string& closing_result) {
  const std::string stated = record.tags.take(kResultTag).value_or("*");
  declare_result_text(record, fold_notation(trim(stated == "*" || stated.empty() ? closing_result : stated)));
  if (stated != closing_result && !closing_result.empty() && record.result()) {
    Record closed{record.game};
    declare_result_text(closed, closing_result);
    if (closed.result() && closed.result()->winner != record.result()->winner)
      record.doubts.push_back("the Result tag was taken, but the moves end with " + closing_result);
  }
  const std::optional<double> margin = parse_decimal(record.tags.get(kMarginTag));
  if (const std::optional<Result> result = record.result();
      result && result->winner && margin && *margin >= 0 && *margin != kNoMargin) {
    record.declare({result->winner, margin});
    record.tags.take(kMarginTag);
  }
}

}  // namespace

Record record_of(PgnGame&& game, const Assumptions& assumptions) {
  const std::optional<std::string> format = game.tags.take(kFormatTag);
  if (format) check_format(*format);
  if (game.tags.get(kEventTag) == kNoEvent) game.tags.take(kEventTag);
  if (format && game.closing_result.empty()) {
    throw Fault(game.last_line,
                "the game has no closing result, so it may be cut short; if it is whole, end it with *");
  }
  const std::vector<Start> starts = take_starts(game.tags, assumptions);
  Record record = record_of(game.movetext, starts.empty() ? assumptions.starts() : starts, assumptions);
  if (assumptions.wants_variations()) add_variations(record, game);
  record.tags = std::move(game.tags);
  take_result(record, game.closing_result);
  if (const std::optional<std::string> solutions = record.tags.take(kSolutionsTag)) {
    read_solutions(record, *solutions);
  }
  return record;
}

}  // namespace cornerstone::records
