// libFuzzer's entry points. `--target=NAME` picks the target, and `--list` names them all.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "fuzz/targets.h"
#include "games/reversi/records/wthor.h"

namespace cornerstone::fuzz {
namespace {

template <protocol::DialectKind kind>
void dialect(std::string_view input) {
  fuzz_dialect(kind, input);
}

// One reader tells the forms apart by content, so `suits` keeps each form's corpus to that form.
struct Target {
  std::string_view name;
  void (*run)(std::string_view);
  bool (*suits)(std::string_view) = [](std::string_view) { return true; };
};

bool is_json(std::string_view input) {
  return input.starts_with('{') || input.starts_with("[{") || input.starts_with("[\"") ||
         input.starts_with("[[");
}
bool is_pgn(std::string_view input) { return input.starts_with('[') && !is_json(input); }
bool is_tree(std::string_view input) { return input.starts_with("(;"); }
bool is_table(std::string_view input) { return input.starts_with("id,") || input.starts_with("id;"); }
bool is_list(std::string_view input) {
  return !is_json(input) && !is_pgn(input) && !is_tree(input) && !is_table(input) &&
         !reversi::is_wthor(input);
}

using enum protocol::DialectKind;

const Target kTargets[] = {
    {"uci", dialect<uci>},
    {"gtp", dialect<gtp>},
    {"xboard", dialect<xboard>},
    {"nboard", dialect<nboard>},
    {"positions", fuzz_positions},
    {"lists", fuzz_records, is_list},
    {"tables", fuzz_records, is_table},
    {"json", fuzz_records, is_json},
    {"pgn", fuzz_records, is_pgn},
    {"trees", fuzz_records, is_tree},
    {"wthor", fuzz_records, reversi::is_wthor},
    {"weights", fuzz_weights},
    {"books", fuzz_books},
    {"imports", fuzz_foreign_books},
};

const Target* chosen = nullptr;

void choose_target(std::span<char*> arguments) {
  for (const std::string_view argument : arguments) {
    for (const Target& target : kTargets) {
      if (argument == "--list") std::puts(target.name.data());
      if (argument == "--target=" + std::string(target.name)) chosen = &target;
    }
    if (argument == "--list") std::exit(EXIT_SUCCESS);
  }
  if (chosen != nullptr) return;
  std::fputs("give --target=NAME; --list names them\n", stderr);
  std::exit(2);
}

}  // namespace

void require(bool holds, std::string_view promise, std::string_view evidence) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n%s\n", std::string(promise).c_str(),
               std::string(evidence).c_str());
  std::abort();
}

}  // namespace cornerstone::fuzz

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  cornerstone::fuzz::choose_target({*arguments, static_cast<std::size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  if (cornerstone::fuzz::chosen->suits(input)) cornerstone::fuzz::chosen->run(input);
  return 0;
}
