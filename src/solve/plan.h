// Where the work on one problem stands. It depends only on the results so far and their order, so shards that
// read the same results agree on what is left to do.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "solve/answer.h"
#include "solve/job.h"
#include "solve/proof_tree.h"

namespace cornerstone::solve {

struct Goal {
  std::vector<Move> only_moves;  // none for the whole position
  Descent descent;               // from the problem to where the probes begin
  std::optional<int> guess;      // for the problem's side to move
  bool is_answered = false;
  Answer answer;  // until then it has the likely line, and the cost so far
};

class Plan {
 public:
  // Each pass ends with shards idle, and the solver's second does not repay that.
  static constexpr std::array kPasses = {1, kProofPass - 1, kProofPass};

  Plan(Problem problem, const Question& question);
  // The tree's nodes point at each other.
  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;

  const Problem& problem() const { return problem_; }
  const Question& question() const { return question_; }
  const std::vector<Goal>& goals() const { return goals_; }
  const ProofTree& tree() const { return tree_; }

  // A result may come twice, or when it is no longer needed.
  void take(const Result& result);

  bool is_started() const;
  bool is_done() const;
  std::size_t last_answered() const { return last_answered_; }
  std::uint64_t nodes() const;

  // Those that are needed now, the most urgent first.
  std::vector<Job> open_jobs();
  // The same, but those near this position come first, since a hash table that served it will serve them.
  std::vector<Job> open_jobs_near(const Position& position);
  // How many nodes a probe gets before it is split.
  std::uint64_t slice_for(int shards) const;

  // Which of `kPasses` is under way.
  std::size_t pass_index(const Goal& goal) const;
  // By the latest pass that has ended.
  int likely_margin(const Goal& goal) const;
  Answer answer_to(const Goal& goal) const;
  // The best first.
  std::vector<Answer> answers() const;

 private:
  // For the side to move where the probes begin, with any wider margin than is asked for cut down.
  MarginBounds bounds_at(const Goal& goal, int pass) const;
  bool is_open(const Goal& goal, int pass) const;
  void add_jobs(std::size_t index, std::vector<Job>& jobs);

  Problem problem_;
  Question question_;
  std::vector<Goal> goals_;
  std::size_t last_answered_ = 0;
  ProofTree tree_;
};

}  // namespace cornerstone::solve
