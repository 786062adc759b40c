#include "records/fields/inner_record.h"

#include <sstream>

#include "records/trees/tree_games.h"
#include "records/writer.h"

namespace cornerstone::records {
namespace {

constexpr const char* kGoesOn = "a value goes on after its game; give each game a value of its own";

template <class Scan>
auto scan_value(std::string_view value, Scan scan) {
  std::istringstream stream{std::string(value)};
  ByteInput bytes(stream);
  TextInput input(Decoder(bytes, "", [](const std::string&) {}));
  return scan(input);
}

bool is_pgn(std::string_view value) { return value.starts_with('[') && scan_value(value, starts_pgn); }

std::string tree_as_pgn(std::string_view value, const Assumptions& assumptions) {
  const std::vector<std::string> trees = trees_in(value);
  if (trees.size() != 1) throw Fault(1, kGoesOn);
  return to_pgn(
      record_of(scan_value(trees[0], [](TextInput& input) { return Properties(input); }), assumptions));
}

}  // namespace

std::vector<std::string> trees_in(std::string_view value) {
  if (value.find('(') == std::string_view::npos || value.find(';') == std::string_view::npos) return {};
  return scan_value(value, [](TextInput& input) {
    std::vector<std::string> trees;
    const std::string whole(input.ahead(std::string::npos));
    while (true) {
      input.skip_until([](char c) { return c == '('; });
      if (input.at_end()) return trees;
      const std::size_t start = input.game_bytes();
      if (distance_to_tree(input) != 0) {
        input.skip(1);
        continue;
      }
      try {
        [[maybe_unused]] const Properties skipped(input);
      } catch (const Fault&) {
        skip_to_next_tree(input);
      }
      trees.push_back(whole.substr(start, input.game_bytes() - start));
    }
  });
}

bool is_inner_record(std::string_view value) { return is_pgn(value) || !trees_in(value).empty(); }

PgnGame inner_record(std::string_view value, const Assumptions& assumptions) {
  PgnGame game = scan_value(is_pgn(value) ? value : tree_as_pgn(value, assumptions), [](TextInput& input) {
    PgnGame scanned = scan_pgn(input);
    input.skip_spaces();
    if (!input.at_end()) throw Fault(1, kGoesOn);
    return scanned;
  });
  for (const Tag& tag : Tags(game.tags)) {
    if (tag.value == "?" || tag.value == "*") game.tags.take(tag.name);
  }
  return game;
}

}  // namespace cornerstone::records
