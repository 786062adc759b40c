// Trained weights: their file format, and the set built into the program.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.h"

namespace cornerstone {

class Weights;

// One of a game's nets.
struct NetSpec {
  std::uint32_t id;  // in a file's header; no two nets of any games share one
  std::string_view name;
  std::size_t bytes;
  std::string_view (*embedded_file)();
  // Throws a bad-file Error for weights that would not run alike everywhere. May be null.
  void (*check)(const Weights&);
  std::uint32_t version = 1;  // of the file's format, which rises with each change of the net's shape
  // Brings a net of an earlier version into today's shape. Gives nothing if its size is wrong.
  std::optional<Weights> (*upgrade)(std::uint32_t version, std::string_view payload) = nullptr;
};

using NetKind = const NetSpec*;

inline std::string_view name_of(NetKind kind) { return kind->name; }

// One net. Its bytes are the game's own struct, little-endian and aligned to 64, and are used where they lie.
class Weights {
 public:
  // Built in, and so not checked.
  static Weights embedded(NetKind kind);
  // These throw a bad-file Error that says what is wrong.
  static Weights load(const std::filesystem::path& path);
  static Weights parse(std::string_view file_content);
  // Looks only at the header and the checksum.
  static void check_file(std::string_view file_content);

  template <class Net>
  static Weights copy_of(NetKind kind, const Net& net) {
    return from_payload(kind, bytes_of(net));
  }

  template <class Net>
  static Weights owning(NetKind kind, std::unique_ptr<Net> net) {
    const std::string_view payload = bytes_of(*net);
    return {kind, payload, std::move(net)};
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
  // The content must have passed `check_file`, be aligned to 64, and outlive the weights.
  static Weights parse_in_place(std::string_view file_content);
  static Weights from_payload(NetKind kind, std::string_view payload);

  NetKind kind_;
  std::string_view payload_;
  std::shared_ptr<const void> owner_;
};

std::string weights_file(NetKind kind, std::uint32_t version, std::string_view payload);

// The nets that a search uses: the built-in ones, except where others have been put in their place.
class WeightsChoice {
 public:
  WeightsChoice() = default;
  explicit WeightsChoice(const Weights& weights) { use(weights); }

  void use(const Weights& weights) { chosen_.insert_or_assign(weights.kind(), weights); }

  bool has(NetKind kind) const { return chosen_.contains(kind); }
  bool is_empty() const { return chosen_.empty(); }
  Weights get(NetKind kind) const { return has(kind) ? chosen_.at(kind) : Weights::embedded(kind); }

 private:
  std::map<NetKind, Weights> chosen_;
};

}  // namespace cornerstone
