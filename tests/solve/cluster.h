// Shards on a simulated cluster. One thread does every job for real, with each shard's own hash table, and a
// simulated clock says when the others hear of it. Locks and the file cost nothing here.
#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/system.h"
#include "solve/job_runner.h"
#include "solve/result_text.h"

namespace cornerstone::test {

class Cluster {
 public:
  enum class Clock { cpu_seconds, nodes };

  Cluster(solve::Plan& plan, int shards, int hash_megabytes, Clock clock) : plan_(plan), clock_(clock) {
    for (int i = 0; i < shards; ++i) {
      Member& member = members_.emplace_back(hash_megabytes, control_);
      // This has the system supply the table's memory, which is no part of any job's time.
      member.solver.use(plan.problem().rules);
      member.solver.learn({plan.problem().position});
      member.solver.forget();
      idle_.push_back(&member);
    }
  }

  // Returns the simulated time at which the plan is done.
  double run() {
    hand_out(nullptr);
    while (!plan_.is_done() && !running_.empty()) {
      auto ended = running_.extract(running_.begin());
      now_ = ended.key();
      for (const solve::Result& result : ended.mapped().results) publish(result);
      claimed_.erase(ended.mapped().id);
      idle_.push_front(ended.mapped().member);
      hand_out(ended.mapped().member);
    }
    return now_;
  }

  std::size_t jobs() const { return jobs_; }
  std::size_t journal_bytes() const { return journal_bytes_; }
  // With those of jobs that were still running at the end.
  std::uint64_t nodes() const {
    std::uint64_t sum = 0;
    for (const Member& member : members_) sum += member.solver.nodes();
    return sum;
  }

 private:
  struct Member {
    Member(int hash_megabytes, const Control& control) : solver(hash_megabytes, 1, control) {}

    solve::Solver solver;
    Position latest;
    std::size_t findings_learnt = 0;
    double reading_done = 0;
  };
  struct Running {
    Member* member;
    std::int64_t id;
    std::vector<solve::Result> results;
  };

  void publish(const solve::Result& result) {
    const std::string line = solve::line_of(result);
    journal_bytes_ += line.size();
    const double began = process_cpu_seconds();
    plan_.take(solve::parse_result(std::string_view(line).substr(0, line.size() - 1)).value());
    reading_ += process_cpu_seconds() - began;
    findings_.insert(findings_.end(), result.findings.begin(), result.findings.end());
    if (result.kind == solve::Result::Kind::bounds) findings_.push_back(result.subject);
  }

  void hand_out(const Member* just_busy) {
    while (!idle_.empty() && begin_job(*idle_.front(), idle_.front() == just_busy)) idle_.pop_front();
  }

  // A shard that was idle has kept up with the journal meanwhile. One that was busy pays for that now.
  bool begin_job(Member& member, bool was_busy) {
    const auto id_of = [&](const solve::Job& job) { return job.id(plan_.problem().number); };
    const double before_choosing = process_cpu_seconds();
    const std::vector<solve::Job> open = plan_.open_jobs_near(member.latest);
    const auto job =
        std::ranges::find_if(open, [&](const auto& one) { return !claimed_.contains(id_of(one)); });
    if (job == open.end()) return false;
    const double choosing = process_cpu_seconds() - before_choosing;

    const double before_learning = process_cpu_seconds();
    while (member.findings_learnt < findings_.size())
      member.solver.learn(findings_[member.findings_learnt++]);
    const double began =
        was_busy ? before_learning - (reading_ - member.reading_done) : process_cpu_seconds();
    member.reading_done = reading_;
    const std::uint64_t nodes_before = member.solver.nodes();
    std::vector<solve::Result> results =
        solve::JobRunner(plan_, member.solver)
            .run(*job, static_cast<int>(members_.size()), member.solver.after({}), [] { return true; });
    const double time = clock_ == Clock::nodes ? static_cast<double>(member.solver.nodes() - nodes_before)
                                               : choosing + process_cpu_seconds() - began;
    member.latest = job->probe.position;
    claimed_.insert(id_of(*job));
    running_.emplace(now_ + time, Running{&member, id_of(*job), std::move(results)});
    ++jobs_;
    return true;
  }

  solve::Plan& plan_;
  Clock clock_;
  Control control_;
  std::deque<Member> members_;
  std::deque<Member*> idle_;
  std::multimap<double, Running> running_;  // by the time of their end
  std::set<std::int64_t> claimed_;
  std::vector<Finding> findings_;
  double now_ = 0;
  double reading_ = 0;  // the seconds that one shard needs for the whole journal
  std::size_t jobs_ = 0;
  std::size_t journal_bytes_ = 0;
};

}  // namespace cornerstone::test
