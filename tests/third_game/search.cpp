// A model with no evaluation and no pruning.
#include "search/deepening.h"
#include "search/game_search.h"
#include "third_game/noughts.h"

namespace cornerstone::noughts {
namespace {

class Model {
 public:
  using MechanicsType = Mechanics;
  static constexpr bool kTakesProofsFromTable = true;

  class Picker {
   public:
    Picker(Model& /*model*/, const Node& node, int /*depth*/, std::optional<Move> /*hash_move*/) {
      Mechanics::generate(node.position, moves_);
    }

    std::optional<Move> next() {
      return ++place_ < moves_.size() ? std::optional(moves_[place_]) : std::nullopt;
    }
    int place() const { return place_; }
    Move return_to(int place) const { return moves_[place]; }
    void reward_latest() {}
    static int extension() { return 0; }
    static bool wants_more(bool /*on_pv*/) { return true; }
    static std::optional<int> futility(bool /*on_pv*/, int /*alpha*/) { return std::nullopt; }
    static int reduction(bool /*on_pv*/, int /*alpha*/) { return 0; }

   private:
    MoveList moves_;
    int place_ = -1;
  };

  explicit Model(const WorkerSetup& /*setup*/) {}

  static Mechanics mechanics() { return {}; }
  NodeCounter& counter() { return counter_; }
  void set_root(const Position& /*root*/) {}
  static Node play(const Node& node, Move move) {
    return {Mechanics::after(node.position, move), node.height + 1};
  }

  static std::optional<Iteration> begin_iteration(const Position& root, const Iteration& last,
                                                  int max_depth) {
    return one_ply_deeper(last, std::min(max_depth, count(kGrid & root.empty())));
  }

  static std::optional<int> solved_score(const Node& node, int /*depth*/, int /*alpha*/, int /*beta*/) {
    const Outcome outcome = Mechanics::outcome(node.position);
    if (!outcome.is_over()) return std::nullopt;
    return score_of_result(node.position, outcome, node.height);
  }

  static int evaluate(const Node& /*node*/) { return 0; }
  static void learn(const Node& /*node*/, int /*depth*/, int /*score*/, Bound /*bound*/) {}

  Choice search_last_ply(const Node& node, int /*beta*/) {
    Choice best{Move::pass(), -kInfinity};
    for (const Square square : SquaresOf(kGrid & node.position.empty())) {
      counter_.count();
      const int score = -solved_score(play(node, Move::at(square)), 0, 0, 0).value_or(0);
      if (score > best.score) best = {Move::at(square), score};
    }
    return best;
  }

  static std::optional<int> futility(const Node& /*node*/, int /*depth*/, int /*beta*/) {
    return std::nullopt;
  }
  static std::optional<int> probcut(auto& /*search*/, const Node& /*node*/, int /*depth*/, int /*beta*/) {
    return std::nullopt;
  }

  static bool is_proof(int score) { return !is_estimate(score); }
  static bool is_final(int score, int /*depth*/) { return is_proof(score); }
  static Score score_of(const Position& /*root*/, int score, const Iteration& /*iteration*/) {
    return score_from(score);
  }
  void complete_line(const Position& /*root*/, Line& /*line*/) {}
  static int depth_cost(Move /*move*/) { return 1; }
  static int reduction_without_hash_move(int /*depth*/) { return 0; }
  static int root_reduction(const Iteration& /*iteration*/, int /*index*/) { return 0; }
  static int split_depth() { return 4; }
  static int aspiration_window() { return 10; }

 private:
  NodeCounter counter_;
};

std::unique_ptr<Worker> make_worker(const WorkerSetup& setup) {
  return std::make_unique<Deepening<Model>>(setup);
}

std::vector<Move> every_move(const Rules& /*rules*/, const Position& /*position*/,
                             const std::vector<Move>& moves, Level /*level*/, Random& /*random*/) {
  return moves;
}

}  // namespace

const GameSearch& game_search() {
  static const GameSearch search = {
      .make_worker = make_worker,
      .keeps_rules = [](const Position&, Symmetry symmetry) { return image_of(kGrid, symmetry) == kGrid; },
      .moves_left = [](const Position&) { return 4; },
      .expert_nodes = 1'000'000,
      .skill_depths = {2, 3, 4, 5, 6},
      .plain = {every_move, [](const Position&, Level) { return 0; }, score_of_result, 0}};
  return search;
}

}  // namespace cornerstone::noughts
