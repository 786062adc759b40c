#include "protocol/xboard/player.h"

#include <utility>

#include "coach/status.h"
#include "protocol/sentences.h"
#include "protocol/xboard/wording.h"
#include "search/rating.h"

namespace cornerstone::protocol::xboard {
namespace {

// Zero if the side to move has no deadline to meet.
int moves_to_leave_home(const Game& game) {
  const auto has_men_at_home = xboard_hosting_of(game.kind()).has_men_at_home;
  return has_men_at_home != nullptr && has_men_at_home(game)
             ? game.rules().deadline(game.position()).value_or(0)
             : 0;
}

}  // namespace

void Player::halt() {
  engine.background().abandon();
  play_expected_move();
  is_analysis_due_ = true;
}

void Player::play_expected_move() {
  const std::optional<Move> expected = std::exchange(expected_, std::nullopt);
  if (std::exchange(is_hit_, false)) engine.play(*expected, Chooser::player);
}

void Player::proceed() {
  const Game& game = engine.game();
  if (game.is_over()) return output.line(result_line(engine));
  if (is_analysing || side != game.position().turn) return;
  on_move_ = {};
  engine.start_search(request_at(game.moves().size()), thinking_printer(),
                      [this](const Report& report) { answer(report); });
}

void Player::keep_analysing() {
  if (!is_analysing || !is_position_known || engine.background().is_active() || engine.game().is_over())
    return;
  // Under --batch an analysis ends by itself, and is given once for each position.
  if (!std::exchange(is_analysis_due_, false) && is_batch) return;
  const Limits limits = is_batch ? Limits{.depth = time_control.depth()} : Limits{.infinite = true};
  engine.start_search({.limits = limits, .lines = engine.settings().lines},
                      [this](const Report& report) { output.line(thinking_lines(report, is_batch)); }, {});
}

void Player::take_move(Move move) {
  if (is_pondering() && move == expected_) {
    is_hit_ = true;
    on_move_ = {};
    return engine.background().ponder_hit();
  }
  halt();
  engine.play(move, Chooser::player);
  proceed();
}

bool Player::accepts_draw() {
  if (!side || !is_position_known || engine.game().is_over()) return false;
  halt();
  return engine.would_accept_draw(*side);
}

Request Player::request_at(std::size_t ply) {
  Request request = engine.new_request();
  request.lines = 1;
  request.limits = time_control.limits(ply, request.move_overhead_ms);
  return request;
}

OnReport Player::thinking_printer() {
  return [this](const Report& report) {
    if (shows_thinking) output.line(thinking_lines(report, is_batch));
  };
}

void Player::answer(const Report& report) {
  const std::vector<Move>& line = report.best().moves;
  time_control.count_move(static_cast<std::int64_t>(on_move_.milliseconds()), engine.game().moves().size());
  engine.play(line.front(), Chooser::engine);
  output.line("move " + move_name(line.front()));
  if (engine.game().is_over()) return output.line(result_line(engine));
  if (faces_human) advise_human();
  if (line.size() > 1) ponder(line[1]);
}

void Player::ponder(Move expected) {
  const Game& game = engine.game();
  const EngineSettings& settings = engine.settings();
  const bool gains_from_time = is_unweakened(engine.new_request(), game.kind(), game.position());
  if (!settings.ponder || !gains_from_time || is_batch) return;
  const Position position = game.rules().after(game.position(), expected);
  if (game.rules().outcome(position).is_over() || position.ply >= kMaxPly) return;
  Request request = request_at(game.moves().size() + 1);
  request.limits.ponder = true;
  expected_ = expected;
  // Silent, because its lines would hide the countdown and give away a good move.
  const auto on_finish = [this](const Report& report) {
    const bool was_hit = is_hit_;
    play_expected_move();
    if (!was_hit) return;
    thinking_printer()(report);
    answer(report);
  };
  engine.start_search(request, {}, on_finish, position);
}

void Player::advise_human() {
  const Game& game = engine.game();
  const std::string sentence = status_sentence(engine);
  const int moves_left = moves_to_leave_home(game);
  if (shows_thinking && moves_left > 0) output.line(countdown_line(moves_left, engine.settings().language));
  if (game.must_pass()) return output.line(popup_line(sentence + " Click the other side's clock."));
  const bool is_in_danger = !coach::warning_sentences(game, std::nullopt, engine.settings().language).empty();
  if (is_in_danger || moves_left == 10 || moves_left == 5 || moves_left == 1)
    output.line(popup_line(sentence));
}

}  // namespace cornerstone::protocol::xboard
