#include <fmt/format.h>

#include <cstdio>

#include "cli/record_source.h"
#include "search/searcher.h"
#include "solve/problems.h"

namespace cornerstone::cli {
namespace {

class Solve final : public Subcommand {
 public:
  void declare(Arguments& arguments) override {
    arguments
        .text("file", "FILE",
              "Problems in OBF, or any Reversi record: each game's last position is solved; - for standard "
              "input",
              path_)
        .required();
    declare_encoding(arguments, encoding_);
    arguments.integer("--threads", "N", "Search threads (default: 1)", threads_, 1, Searcher::kMaxThreads);
    arguments.integer("--hash", "MB", "Size of the hash table (default: 64)", hash_megabytes_, 1,
                      HashTable::kMaxMegabytes);
  }

  int run() override {
    refuse_output_to_record(path_);
    records::RecordReader reader = open_record(path_, {}, encoding_);
    Searcher searcher(hash_megabytes_);
    searcher.set_threads(threads_);
    bool has_failed = false;
    while (const std::optional<records::Entry> entry = reader.next()) {
      const solve::Answer answer = solve::answer_to(*entry, searcher);
      if (!answer.line.empty()) fmt::print("{}\n", answer.line);
      std::fflush(stdout);
      if (answer.complaint.empty()) continue;
      fmt::print(stderr, "{}\n", printable(answer.complaint));
      has_failed = true;
    }
    return has_failed ? kExitFailure : kExitSuccess;
  }

 private:
  std::string path_;
  std::string encoding_;
  int threads_ = 1;
  int hash_megabytes_ = 64;
};

const Registration<Solve> kSolve("solve", "Solve Reversi positions exactly");

}  // namespace
}  // namespace cornerstone::cli
