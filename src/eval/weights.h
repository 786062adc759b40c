// Trained weights: their file format, and the set built into the program.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.h"
#include "games/rules.h"

namespace cornerstone {

enum class NetKind : std::uint32_t { ugolki9, ugolki12, reversi };

constexpr int kNetKinds = 3;

constexpr std::string_view name_of(NetKind kind) {
  constexpr std::array<std::string_view, kNetKinds> kNames = {"ugolki9", "ugolki12", "reversi"};
  return kNames[static_cast<int>(kind)];
}

constexpr NetKind net_for(GameKind game, const Position& position) {
  if (game == GameKind::reversi) return NetKind::reversi;
  return count(position.mover) == 9 ? NetKind::ugolki9 : NetKind::ugolki12;
}

// One net. Its bytes are the game's own struct, little-endian and aligned to 64, and are used where they lie.
class Weights {
 public:
  static constexpr std::uint32_t kFormatVersion = 1;

  // Built in, and so not checked.
  static Weights embedded(NetKind kind);
  // These throw a bad-file Error that says what is wrong.
  static Weights load(const std::filesystem::path& path);
  static Weights parse(std::string_view file_content);

  template <class Net>
  static Weights copy_of(NetKind kind, const Net& net) {
    return from_payload(kind, bytes_of(net));
  }

  NetKind kind() const { return kind_; }
  std::string file_content() const;

  template <class Net>
  const Net& as() const {
    return *reinterpret_cast<const Net*>(payload_.data());
  }

 private:
  Weights(NetKind kind, std::string_view payload, std::shared_ptr<const void> owner)
      : kind_(kind), payload_(payload), owner_(std::move(owner)) {}
  static Weights from_payload(NetKind kind, std::string_view payload);

  NetKind kind_;
  std::string_view payload_;
  std::shared_ptr<const void> owner_;
};

// The nets that a search uses: the built-in ones, except where others have been put in their place.
class WeightsChoice {
 public:
  void use(const Weights& weights) { chosen_[static_cast<int>(weights.kind())] = weights; }

  bool has(NetKind kind) const { return chosen_[static_cast<int>(kind)].has_value(); }
  bool is_empty() const {
    return std::ranges::none_of(chosen_, [](const auto& chosen) { return chosen.has_value(); });
  }
  Weights get(NetKind kind) const {
    const std::optional<Weights>& chosen = chosen_[static_cast<int>(kind)];
    return chosen ? *chosen : Weights::embedded(kind);
  }

 private:
  std::array<std::optional<Weights>, kNetKinds> chosen_;
};

}  // namespace cornerstone
