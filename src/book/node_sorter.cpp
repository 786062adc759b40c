#include "book/node_sorter.h"

#include <algorithm>
#include <utility>

#include "base/files.h"

namespace cornerstone::book {
namespace {

constexpr std::size_t kNodesInBlock = 2048;

// What is left of a run.
struct Run {
  std::uint64_t next, end;
  std::vector<Node> block;  // last first

  // Returns whether the block then has a node.
  bool fill(std::istream& file) {
    if (!block.empty() || next == end) return !block.empty();
    block.resize(std::min<std::uint64_t>(kNodesInBlock, end - next));
    file.seekg(static_cast<std::streamoff>(next * sizeof(Node)));
    file.read(reinterpret_cast<char*>(block.data()),
              static_cast<std::streamsize>(block.size() * sizeof(Node)));
    std::ranges::reverse(block);
    next += block.size();
    return true;
  }
};

}  // namespace

void NodeSorter::add(const Node& node) {
  run_.push_back(node);
  if (run_.size() == run_size_) write_run();
}

void NodeSorter::write_run() {
  sort_uniquely(run_);
  std::error_code problem = run_ends_.empty() ? runs_.open(book_, book_) : std::error_code();
  if (!problem) problem = runs_.write(bytes_of_nodes(run_));
  if (problem) throw file_error("write", book_, cause_of(problem));
  run_ends_.push_back((run_ends_.empty() ? 0 : run_ends_.back()) + run_.size());
  run_.clear();
}

void NodeSorter::for_each_block(const TakeNodes& take) {
  if (run_ends_.empty()) {
    sort_uniquely(run_);
    return take(run_);
  }
  if (!run_.empty()) write_run();
  std::ifstream file = open_for_reading(runs_.path());
  std::vector<Run> heap;
  for (std::size_t i = 0; i < run_ends_.size(); ++i)
    heap.emplace_back(Run{i == 0 ? 0 : run_ends_[i - 1], run_ends_[i]}).fill(file);
  const auto comes_later = [](const Run& a, const Run& b) {
    return precedes(b.block.back(), a.block.back());
  };
  std::ranges::make_heap(heap, comes_later);
  std::vector<Node> block;
  while (!heap.empty()) {
    std::ranges::pop_heap(heap, comes_later);
    Run& run = heap.back();
    if (block.empty() || block.back().key() != run.block.back().key()) {
      if (block.size() == kNodesInBlock) take(std::exchange(block, {}));
      block.push_back(run.block.back());
    }
    run.block.pop_back();
    if (run.fill(file)) {
      std::ranges::push_heap(heap, comes_later);
    } else {
      heap.pop_back();
    }
  }
  if (!file) throw file_error("write", book_, "its sorted positions cannot be read back");
  take(block);
}

}  // namespace cornerstone::book
