// An external merge sort, for more positions than should be held in memory.
#pragma once

#include <filesystem>
#include <vector>

#include "base/files_draft.h"
#include "book/book_file.h"

namespace cornerstone::book {

// Its methods throw a bad-file Error.
class NodeSorter {
 public:
  // The sorted runs wait in a draft beside `book`, since the folder for temporary files may lie in memory.
  NodeSorter(std::filesystem::path book, std::size_t run_size)
      : book_(std::move(book)), run_size_(run_size) {}

  void add(const Node& node);
  // All that were added, as `sort_uniquely` would leave them.
  void for_each_block(const TakeNodes& take);

 private:
  void write_run();

  std::filesystem::path book_;
  std::size_t run_size_;
  std::vector<Node> run_;
  std::vector<std::uint64_t> run_ends_;  // in nodes
  Draft runs_;
};

}  // namespace cornerstone::book
