// What the one alpha-beta needs to know about a game. Each thread has a model of its own.
#pragma once

#include <concepts>
#include <optional>

#include "core/mechanics.h"
#include "search/budget.h"
#include "search/hash_table.h"
#include "search/scores.h"

namespace cornerstone {

constexpr int kMaxHeight = 128;  // plies from the root

// One round of iterative deepening.
struct Iteration {
  int depth = 0;
  // Zero for the alpha-beta. Higher stages hand the position to the game's solver, ever less selective.
  int solver_stage = 0;
  bool is_exact = false;           // its scores are final
  bool seeks_only_result = false;  // a solver need not tell one winning margin from another
  int confidence = 0;              // of a selective stage: see Report
};

constexpr std::optional<Iteration> one_ply_deeper(const Iteration& last, int max_depth) {
  if (last.depth >= max_depth) return std::nullopt;
  return Iteration{.depth = last.depth + 1, .seeks_only_result = last.seeks_only_result};
}

// A position on the current line, and its distance from the root.
struct Node {
  Position position;
  int height;
};

struct Choice {
  Move move;
  int score;
};

template <class M>
concept SearchModel = GameMechanics<typename M::MechanicsType> &&
    requires(M model, const Node node, Move move, int number, Iteration iteration, Line line,
             typename M::Picker picker) {
  { model.mechanics() } -> std::convertible_to<typename M::MechanicsType>;
  { model.counter() } -> std::same_as<NodeCounter&>;

  // Keep the incremental evaluation in step with the line being searched.
  model.set_root(node.position);
  { model.play(node, move) } -> std::same_as<Node>;

  // What follows this iteration, within the depth limit. The model may jump ahead to its solver.
  { model.begin_iteration(node.position, iteration, number) } -> std::same_as<std::optional<Iteration>>;
  // The score, if the game is over or a solver takes the node. Given depth, alpha and beta.
  { model.solved_score(node, number, number, number) } -> std::same_as<std::optional<int>>;
  // A bound, if the static score is too far from a null window to be worth a search. Given depth and beta.
  { model.futility(node, number, number) } -> std::same_as<std::optional<int>>;
  { model.evaluate(node) } -> std::same_as<int>;
  // A one-ply search up to beta, which is where most of the time goes.
  { model.search_last_ply(node, number) } -> std::same_as<Choice>;

  // Tell it what a search has found. Given depth and score.
  model.learn(node, number, number, Bound::exact);

  // Gives the moves, likeliest first, from the model, the node, the depth and the hash move.
  requires std::constructible_from<typename M::Picker, M&, Node, int, std::optional<Move>>;
  { picker.next() } -> std::same_as<std::optional<Move>>;
  // Where its latest move stands, so that the move can be put off and later be made the latest again.
  { picker.place() } -> std::same_as<int>;
  { picker.return_to(number) } -> std::same_as<Move>;
  // Tell it that its latest move caused a cutoff.
  picker.reward_latest();
  // Whether another move is worth a search, given whether the node is on the principal variation.
  { picker.wants_more(true) } -> std::same_as<bool>;
  // Also given alpha: a score no higher, if its latest move can be passed over, and else the plies that it
  // loses.
  { picker.futility(true, number) } -> std::same_as<std::optional<int>>;
  { picker.reduction(true, number) } -> std::same_as<int>;
  // The plies that its first move gains.
  { picker.extension() } -> std::same_as<int>;

  // Whether a score is a proved result, and whether a search deeper than the given one could still change it.
  { M::is_proof(number) } -> std::same_as<bool>;
  { M::is_final(number, number) } -> std::same_as<bool>;
  { M::kTakesProofsFromTable } -> std::convertible_to<bool>;
  { model.score_of(node.position, number, iteration) } -> std::same_as<Score>;
  // May lengthen a line with what the solver knows.
  model.complete_line(node.position, line);
  { M::depth_cost(move) } -> std::same_as<int>;
  { M::reduction_without_hash_move(number) } -> std::same_as<int>;
  { model.root_reduction(iteration, number) } -> std::same_as<int>;
  // Threads divide the moves of a node that has at least this depth.
  { M::split_depth() } -> std::same_as<int>;
  { M::aspiration_window() } -> std::same_as<int>;
  // Also `probcut(search, node, depth, beta)`: a score for a null window, if a shallower search is enough.
};

}  // namespace cornerstone
