// What hot code needs of a game. It is a concept, not an interface, so that a node costs no virtual call.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>

#include "core/position.h"

namespace cornerstone {

class MoveList {
 public:
  static constexpr int kCapacity = 304;

  void add(Move move) { moves_[size_++] = move; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move& operator[](int index) { return moves_[index]; }
  Move operator[](int index) const { return moves_[index]; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  int size_ = 0;
  std::array<Move, kCapacity> moves_;  // left uninitialised: a list is made at every node
};

template <class M>
concept GameMechanics = requires(const M mechanics, const Position position, Move move, MoveList moves) {
  // Fills an empty list, with a pass if there is nothing else. The game must not be over.
  mechanics.generate(position, moves);
  { mechanics.after(position, move) } -> std::same_as<Position>;
  { mechanics.outcome(position) } -> std::same_as<Outcome>;
  // Equal for positions with the same future.
  { mechanics.key(position) } -> std::same_as<std::uint64_t>;
  // Perft 2 of an unfinished game, where counting can be much faster than listing.
  { mechanics.count_two_plies(position) } -> std::same_as<std::uint64_t>;
};

}  // namespace cornerstone
