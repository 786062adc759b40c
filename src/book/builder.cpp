#include "book/builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <limits>
#include <tuple>

#include "base/files.h"
#include "base/outputs.h"
#include "book/book_file.h"
#include "book/frequent_positions.h"

namespace cornerstone::book {
namespace {

constexpr std::uint32_t kMostNodes = std::numeric_limits<std::uint32_t>::max();

// The table is cleared before each search, which must not take longer than a small search does.
int megabytes_for(const Limits& limits) {
  constexpr std::uint64_t kNodesInMegabyte = 200'000, kMostMegabytes = 256;
  if (!limits.nodes) return HashTable::kDefaultMegabytes;
  return static_cast<int>(std::clamp<std::uint64_t>(*limits.nodes / kNodesInMegabyte, 1, kMostMegabytes));
}

// Every shard builds the trunk, since it needs its values.
bool is_in_share(const Route& route, const Shard& shard) {
  return route.branch == 0 || shard.takes(static_cast<std::int64_t>(route.branch >> 1));
}

}  // namespace

Builder::Builder(Book book, const SearchSettings& search)
    : book_(std::move(book)), graph_(book_), limits_(search.limits) {
  for (int i = 0; i < search.threads; ++i)
    searchers_.emplace_back(megabytes_for(limits_)).set_weights(search.weights);
}

void Builder::note(const Game& game, int most_plies) {
  FrequentPositions positions;
  positions.add(game, most_plies);
  note(positions.in_at_least(1));
}

void Builder::note(const std::set<PositionKey>& keys) {
  for (const PositionKey& key : keys) {
    if (book_.find(key) == nullptr) noted_.insert(key);
  }
}

void Builder::take_noted(const Control& control) {
  if (!noted_.empty()) take(std::vector(noted_.begin(), noted_.end()), control);
}

bool Builder::take_some_noted() {
  constexpr std::size_t kLeastBatch = 32, kShareOfBook = 100;
  const std::size_t batch = std::max(kLeastBatch, (book_.nodes().size() + noted_.size()) / kShareOfBook);
  std::vector<PositionKey> keys(std::min(batch, noted_.size()));
  std::partial_sort_copy(noted_.begin(), noted_.end(), keys.begin(), keys.end(),
                         [](const PositionKey& a, const PositionKey& b) {
                           return std::tuple(a.ply, count(a.mover | a.waiting), a) >
                                  std::tuple(b.ply, count(b.mover | b.waiting), b);
                         });
  if (!keys.empty()) take(keys);
  return !keys.empty();
}

void Builder::take(std::span<const PositionKey> keys, const Control& control) {
  std::vector<Node> nodes;
  nodes.reserve(keys.size());
  for (const PositionKey& key : keys) {
    // Another run may have saved it since it was noted.
    if (book_.find(key) == nullptr) nodes.push_back({key.mover, key.waiting, key.ply});
    noted_.erase(key);
  }
  book_.add(nodes);
  settle(control);
}

void Builder::merge(const Book& other) {
  book_.add(other.nodes());
  settle();
}

// Backing up takes time in proportion to the book, and so must a batch.
std::size_t Builder::batch_size() const {
  const std::size_t size = book_.nodes().size();
  return std::max({std::size_t{2}, std::min<std::size_t>(size / 32, 32), size / 500});
}

bool Builder::grow(const PositionKey& root, const Growth& growth, std::size_t most) {
  const Node* const start = book_.find(root);
  if (start == nullptr) return false;
  std::vector<Route> routes = graph_.routes(book_, *start, growth.ply_cost);
  for (Route& route : routes)
    route.cost += book_.nodes()[route.node].value - book_.nodes()[route.node].leaf_score;
  std::ranges::stable_sort(routes, {}, &Route::cost);
  for (const Route& route : routes) {
    if (noted_.size() >= std::min(most, batch_size())) break;
    const Node& node = book_.nodes()[route.node];
    if (route.plies >= growth.most_plies || std::abs(node.leaf_score) == kLargestValue ||
        !is_in_share(route, growth.shard))
      continue;
    const std::optional<Position> next = position_after_leaf(book_, node);
    if (next && !book_.rules()->outcome(*next).is_over()) noted_.insert(key_of(*book_.rules(), *next));
  }
  const bool grows = !noted_.empty();
  take_noted();
  return grows;
}

bool Builder::deepen(const Growth& growth) {
  std::size_t marked = 0;
  for (const std::size_t root : graph_.roots()) {
    for (const Route& route : graph_.routes(book_, book_.nodes()[root], growth.ply_cost)) {
      Node& node = book_.nodes()[route.node];
      const bool is_shallow =
          limits_.depth ? node.depth < *limits_.depth : node.searched_nodes < limits_.nodes;
      if (marked == batch_size() || !is_shallow || node.leaf == Node::kNoLeaf ||
          !is_in_share(route, growth.shard))
        continue;
      node.depth = 0;
      ++marked;
    }
    if (marked > 0) break;
  }
  if (marked > 0) settle();
  return marked > 0;
}

// A leaf that has come into the book gives way to the next best move.
bool Builder::needs_search(const Node& node) const {
  if (node.depth == 0) return true;
  const std::optional<Position> next = position_after_leaf(book_, node);
  return next && book_.find(key_of(*book_.rules(), *next)) != nullptr;
}

Node Builder::searched(Searcher& searcher, const Node& node, const Control& control) const {
  const Rules& rules = *book_.rules();
  const Position position = book_.position_of(node);
  Node result{.mover = node.mover,
              .waiting = node.waiting,
              .ply = node.ply,
              .searched_nodes = kMostNodes,
              .depth = 1};
  Request request{.limits = limits_, .only_moves = rules.legal_moves(position)};
  std::erase_if(request.only_moves,
                [&](Move move) { return book_.find_after(rules, position, move) != nullptr; });
  if (request.only_moves.empty()) return result;
  searcher.forget();
  const Report report = searcher.search(rules, position, request, control);
  if (control.is_stopped()) throw Error(ErrorCode::stopped, "the book's searches were stopped");
  // A search that ends early has a proof, and has done all that was asked.
  result.searched_nodes =
      static_cast<std::uint32_t>(std::min<std::uint64_t>(limits_.nodes.value_or(report.nodes), kMostNodes));
  result.depth = static_cast<std::uint16_t>(std::max(1, limits_.depth.value_or(report.depth)));
  result.leaf = View(rules, position).turned(report.best().move());
  result.leaf_score =
      static_cast<std::int16_t>(std::clamp(report.best().score.centi, -kLargestValue, kLargestValue));
  return result;
}

void Builder::settle(const Control& control) {
  std::vector<Node*> due;
  for (Node& node : book_.nodes()) {
    if (needs_search(node)) due.push_back(&node);
  }
  std::vector<Node> results(due.size());
  std::vector<std::exception_ptr> failures(searchers_.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&](int thread) {
    try {
      for (std::size_t i = next++; i < due.size(); i = next++)
        results[i] = searched(searchers_[thread], *due[i], control);
    } catch (...) {
      failures[thread] = std::current_exception();
    }
  };
  helpers_.start(static_cast<int>(searchers_.size()) - 1, [&](int index) { work(index + 1); });
  work(0);
  helpers_.wait();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
  for (std::size_t i = 0; i < due.size(); ++i) *due[i] = results[i];
  graph_ = Graph(book_);
  graph_.back_up(book_);
}

void Builder::take_in_saved(const std::filesystem::path& path) {
  const Book saved = load_book(path);
  if (saved.subject() != book_.subject())
    throw file_error("write", path, fmt::format("it holds a book for {}", saved.subject()));
  // What is ours already may have been searched again since.
  std::vector<Node> news;
  for (const Node& node : saved.nodes()) {
    const Node* const own = book_.find(node.key());
    if (own == nullptr || (own->searched_nodes < node.searched_nodes && own->depth <= node.depth))
      news.push_back(node);
  }
  if (!news.empty()) merge(Book(book_.rules(), std::move(news)));
}

void Builder::save(const std::filesystem::path& path) {
  with_file_locked(path, [&] {
    if (would_replace(path)) take_in_saved(path);
    write_output(path, FileKind::book, file_content(book_));
  });
}

}  // namespace cornerstone::book
