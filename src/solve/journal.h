// The one file of a folder: what is asked, and then a line for each result. A failure is a bad-file Error.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/journal_file.h"
#include "solve/job.h"
#include "solve/problem.h"

namespace cornerstone::solve {

struct Assignment {
  Question question;
  std::vector<Problem> problems;  // by rising number
};

// How the file begins. Two assignments are the same if this is.
std::string head_of(const Assignment& assignment);

class Journal {
 public:
  static std::filesystem::path file_in(const std::filesystem::path& folder);
  // Writes the head, unless the folder has a journal. Call it in a turn.
  static void begin(const std::filesystem::path& folder, const Assignment& assignment);

  // Without `shared`, it can only be read.
  explicit Journal(const std::filesystem::path& folder, SharedFolder* shared = nullptr);

  const Assignment& assignment() const { return assignment_; }

  // Hands over the results that it has not handed over yet, and says whether there were any. A line that is
  // damaged is left out, so its job is simply done again.
  bool read_on(const std::function<void(const Result&)>& take);
  void append(std::span<const Result> results);

 private:
  JournalFile file_;
  Assignment assignment_;
};

}  // namespace cornerstone::solve
