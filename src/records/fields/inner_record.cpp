#include "records/fields/inner_record.h"

#include <sstream>

#include "records/trees/tree_games.h"
#include "records/writer.h"

namespace cornerstone::records {
namespace {

template <class Scan>
auto scan_whole(const std::string& text, Scan scan) {
  std::istringstream stream(text);
  ByteInput bytes(stream);
  TextInput input(Decoder(bytes, "", [](const std::string&) {}));
  auto game = scan(input);
  input.skip_spaces();
  if (!input.at_end()) throw Fault(1, "a value goes on after its game; give each game a value of its own");
  return game;
}

}  // namespace

bool is_inner_record(std::string_view value) {
  if (value.size() < 2 || !value.starts_with('[')) return value.starts_with("(;");
  return is_letter(value[1]) && value.find("\"]") != std::string_view::npos;
}

PgnGame inner_record(const std::string& value, const Assumptions& assumptions) {
  const auto tree_as_pgn = [&](TextInput& input) {
    return to_pgn(record_of(Properties(input), assumptions));
  };
  PgnGame game = scan_whole(value.starts_with('(') ? scan_whole(value, tree_as_pgn) : value, scan_pgn);
  for (const Tag& tag : Tags(game.tags)) {
    if (tag.value == "?" || tag.value == "*") game.tags.take(tag.name);
  }
  return game;
}

}  // namespace cornerstone::records
