// How `solve` and `merge` print answers, and check the margins that the file states.
#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <span>
#include <string>
#include <utility>

#include "cli/outcome.h"
#include "solve/folder.h"

namespace cornerstone::cli {

class SolveReport {
 public:
  explicit SolveReport(solve::Form form) : form_(form), heading_(solve::heading_of(form)) {}

  void print(const solve::Problem& problem, const solve::Question& question,
             std::span<const solve::Answer> answers) {
    print_now(std::exchange(heading_, {}) + solve::rows_of(problem, question, answers, form_));
    for (const std::string& complaint : solve::disagreements(problem, question, answers)) complain(complaint);
  }
  solve::OnAnswers printer() {
    return [this](const auto&... arguments) { print(arguments...); };
  }

  void complain(const std::string& complaint) {
    fmt::print(stderr, "{}\n", printable(complaint));
    has_failed_ = true;
  }

  void end() const {
    if (has_failed_) throw CLI::RuntimeError(kExitFailure);
  }

 private:
  solve::Form form_;
  std::string heading_;  // until it is printed
  bool has_failed_ = false;
};

}  // namespace cornerstone::cli
