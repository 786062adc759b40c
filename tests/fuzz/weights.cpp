// A weights file. Random bytes never get past the checksum, so the input is also taken as edits to a built-in
// net, which is then sealed again, loaded and searched with.
#include <cstring>

#include "core/weights.h"
#include "fuzz/targets.h"
#include "games/reversi/eval/net.h"
#include "games/ugolki/eval/net.h"
#include "search/searcher.h"
#include "support/games.h"

namespace cornerstone::fuzz {
namespace {

// Five bytes: a place counted from the end, where the few weights that matter most lie; a length; a value.
constexpr std::size_t kEditBytes = 5;

void apply_edits(std::span<char> bytes, std::string_view edits) {
  for (; edits.size() >= kEditBytes; edits.remove_prefix(kEditBytes)) {
    const auto at = [edits](std::size_t i) { return std::size_t{static_cast<unsigned char>(edits[i])}; };
    const std::size_t start = bytes.size() - 1 - (at(0) | at(1) << 8 | at(2) << 16) % bytes.size();
    std::memset(&bytes[start], edits[4], std::min(1 + at(3) * at(3), bytes.size() - start));
  }
}

template <class Net>
std::string edited_file(NetKind kind, std::string_view edits) {
  const auto net = std::make_unique<Net>(Weights::embedded(kind).as<Net>());
  apply_edits({reinterpret_cast<char*>(net.get()), sizeof(Net)}, edits);
  return Weights::copy_of(kind, *net).file_content();
}

Report search_with(const Weights& weights, const Game& game, CpuLevel level) {
  use_cpu_level(level);
  const WeightsChoice choice(weights);
  Searcher searcher(1);
  searcher.set_weights(choice);
  return searcher.search(game.rules(), game.position(), {.limits = {.nodes = 400}});
}

void load_and_search(std::string_view file, std::uint64_t seed) {
  std::optional<Weights> weights;
  try {
    weights = Weights::parse(file);
  } catch (const Error& error) {
    return require(error.code() == ErrorCode::bad_file, "weights are refused as a bad file", error.what());
  }
  const NetKind kind = weights->kind();
  const auto layout = std::ranges::find(ugolki::kLayouts, kind, &ugolki::Layout::net);
  const RulesPtr rules =
      kind == reversi::kNet ? make_rules(reversi::kKind) : make_rules(ugolki::kKind, layout->name);
  Random random(seed);
  const Game game = test::random_game(rules, random, random.below(50));
  if (game.is_over()) return;
  const Report report = search_with(*weights, game, CpuLevel::portable);
  require(std::ranges::count(game.legal_moves(), report.best().move()) == 1, "any net plays a legal move");
  for (const CpuLevel level : supported_cpu_levels()) {
    if (level == CpuLevel::portable) continue;
    const Report other = search_with(*weights, game, level);
    require(other.best().moves == report.best().moves && other.best().score == report.best().score,
            "every CPU level searches the same tree", name_of(kind));
  }
}

}  // namespace

// The first byte says what is edited, and the second picks the position.
void fuzz_weights(std::string_view input) {
  load_and_search(input, 0);
  if (input.size() < 2) return;
  const std::string_view edits = input.substr(2);
  std::string file;
  if (input[0] == '9') file = edited_file<ugolki::Net>(&ugolki::kNet3x3, edits);
  if (input[0] == 'c') file = edited_file<ugolki::Net>(&ugolki::kNet4x3, edits);
  if (input[0] == 'r') file = edited_file<reversi::Net>(reversi::kNet, edits);
  if (input[0] == 'h') {
    constexpr std::size_t kHeaderBytes = 64;
    file = ugolki::kNet3x3.embedded_file();
    apply_edits(std::span(file).first(kHeaderBytes), edits);
  }
  load_and_search(file, static_cast<unsigned char>(input[1]));
}

}  // namespace cornerstone::fuzz
