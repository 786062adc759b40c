// What the net knows of time: how near rule 40's deadline and the move limit are, and whether the first
// player, who meets them first, is to move.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "games/ugolki/mechanics.h"

namespace cornerstone::ugolki {

// The phases on the way to one ply. The last two stand for there being no such ply.
class Countdown {
 public:
  static constexpr int kLongest = 128;  // plies

  // A new phase begins when fewer plies than each of the `steps` are left. A ply that is more than `horizon`
  // plies off counts as none.
  constexpr Countdown(std::initializer_list<int> steps, int horizon)
      : size_(2 * (static_cast<int>(steps.size()) + 2)) {
    for (int left = 0; left <= kLongest; ++left) {
      const auto passed = std::count_if(steps.begin(), steps.end(), [&](int step) { return left < step; });
      phases_[left] = static_cast<std::uint8_t>(left <= horizon ? 2 * passed : size_ - 2);
    }
  }

  constexpr int size() const { return size_; }

  constexpr int phase_at(int ply, int last_ply) const {
    if (last_ply == Mechanics::kNever) return size_ - 2 + ply % 2;
    return phases_[std::clamp(last_ply - ply, 0, kLongest)] + ply % 2;
  }

 private:
  int size_;
  std::array<std::uint8_t, kLongest + 1> phases_{};
};

constexpr Countdown kToDeadline({64, 48, 36, 28, 20, 14, 8, 4, 1}, 2 * kUsualDeadline);
// However far off it is, a limit decides a blockade.
constexpr Countdown kToLimit({100, 76, 58, 44, 34, 26, 20, 14, 10, 6, 4, 2}, Countdown::kLongest);

struct Phases {
  int deadline;
  int limit;
};

inline Phases phases_at(int ply, const Mechanics& mechanics) {
  return {kToDeadline.phase_at(ply, mechanics.deadline_ply()), kToLimit.phase_at(ply, mechanics.limit_ply())};
}

}  // namespace cornerstone::ugolki
