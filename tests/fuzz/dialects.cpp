// A whole dialogue through the line loop.
#include <algorithm>
#include <memory>

#include "book/book_file.h"
#include "core/weights.h"
#include "fuzz/targets.h"
#include "games/reversi/module.h"
#include "games/ugolki/layout.h"
#include "games/ugolki/module.h"
#include "protocol/loop.h"
#include "support/paths.h"

namespace cornerstone::fuzz {
namespace {

namespace fs = std::filesystem;
using protocol::DialectKind;

// A file's name starts a word, or follows XBoard's '='. Without these, no name leads out of the current
// folder.
bool may_name_outside_file(std::string_view input) {
  for (std::size_t i = 1; i < input.size(); ++i) {
    if (input[i] == '/' && (is_space(input[i - 1]) || input[i - 1] == '=')) return true;
    if (input[i] == '.' && input[i - 1] == '.') return true;
  }
  return false;
}

// The current folder during a dialogue, with files to load. libFuzzer's own paths may be relative, so it is
// left again.
class InScratchFolder {
 public:
  explicit InScratchFolder(bool may_write) : may_write_(may_write) { fs::current_path(folder()->path()); }
  ~InScratchFolder() {
    fs::current_path(before_);
    if (may_write_) folder() = furnished();
  }

 private:
  static std::unique_ptr<test::ScratchFolder> furnished() {
    auto folder = std::make_unique<test::ScratchFolder>();
    folder->write("games", "(;GM[2];B[fe];W[ff])\nb3d3 f6f5\n");
    folder->write("net", ugolki::kNet3x3.embedded_file());
    folder->write("book", book::file_content(book::Book(make_rules(reversi::kKind))));
    return folder;
  }
  static std::unique_ptr<test::ScratchFolder>& folder() {
    static std::unique_ptr<test::ScratchFolder> folder = furnished();
    return folder;
  }

  bool may_write_;
  fs::path before_ = fs::current_path();
};

// The loop's reading thread may outlive the dialogue, so this owns its text.
protocol::LineReader::Source source_of(std::string_view input) {
  return [text = std::string(input), used = std::size_t{0}](std::span<char> buffer) mutable {
    constexpr std::size_t kPiece = 100;
    const std::size_t size = text.copy(buffer.data(), std::min(buffer.size(), kPiece), used);
    used += size;
    return size;
  };
}

std::size_t count_go_commands(std::string_view input) {
  protocol::LineReader reader(source_of(input));
  std::size_t count = 0;
  while (const std::optional<protocol::InputLine> line = reader.next()) {
    const std::string name = to_lower(split_words(line->text).front());
    if (name == "quit") break;
    count += name == "go" ? 1 : 0;
  }
  return count;
}

std::size_t count_best_moves(std::string_view replies) {
  return std::ranges::count_if(split(replies, '\n'),
                               [](std::string_view line) { return line.starts_with("bestmove "); });
}

void require_legal(const Game& game) {
  for (std::size_t i = 0; i < game.moves().size(); ++i) {
    require(std::ranges::count(game.rules().legal_moves(game.position_before(i)), game.moves()[i]) == 1,
            "every move of the game is legal", game.rules().position_text(game.position_before(i)));
  }
}

}  // namespace

// The input's length picks the loop: --batch if it is even, and the usual one with its threads if it is odd.
void fuzz_dialect(DialectKind kind, std::string_view input) {
  if (may_name_outside_file(input)) return;
  const std::string lower = to_lower(input);
  const bool may_learn = lower.find("learn") != std::string::npos;
  const InScratchFolder folder(may_learn || lower.find("save") != std::string::npos);
  Engine engine({.hash_megabytes = 1, .threads = 2, .perft_depth = 3, .nodes = 200});
  engine.set(&EngineSettings::seed, 1);
  // Under the sanitizers, each change to the built-in book would take seconds.
  if (may_learn) engine.set(&EngineSettings::book_file, "book");
  std::string replies;
  protocol::Output output([&replies](std::string_view text) { replies += text; });
  protocol::run_loop({engine, output, input.size() % 2 == 0}, kind, source_of(input));

  require_legal(engine.game());
  if (kind == DialectKind::uci) {
    require(count_best_moves(replies) == count_go_commands(input), "one bestmove for every go", replies);
  }
}

}  // namespace cornerstone::fuzz
