// The forecasts of a position that no search has reached.
#pragma once

#include "games/reversi/search/forecast.h"

namespace cornerstone::test {

struct Forecasts {
  reversi::Forecast by_net, linear;
};

inline Forecasts forecasts_of(const reversi::Net& net, reversi::Board board, int threshold) {
  reversi::Codes codes;
  codes.read(board.own, board.enemy);
  reversi::EvaluatedMove move{.child = board,
                              .replies = reversi::moves_of(board),
                              .next_moves = reversi::moves_of(board.after_pass())};
  move.take(reversi::judge(net, codes, board.own, board.enemy, move.replies, move.next_moves));
  return {reversi::net_forecast(net.forecasts, codes, move, threshold),
          reversi::linear_forecast(move, threshold)};
}

}  // namespace cornerstone::test
