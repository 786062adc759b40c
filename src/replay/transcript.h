// Dialogues kept as text: a whole file, or the `transcript` blocks of a Markdown file.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cornerstone::replay {

// A line of the file, without its indentation in a Markdown block and without its end.
struct SourceLine {
  std::size_t index = 0;  // from 0
  std::string_view text;
};

constexpr std::size_t kMaxReplyLines = 10'000;

struct Exchange {
  SourceLine command;
  std::vector<SourceLine> expected;  // never blank
};

struct Transcript {
  std::vector<std::string> flags;
  std::vector<Exchange> exchanges;  // never empty
};

// The lines that make up one transcript.
struct Block {
  std::size_t first_index = 0;  // in Markdown, the fence's
  std::size_t indent = 0;
  std::vector<SourceLine> lines;
};

std::vector<Block> markdown_blocks(std::span<const std::string_view> lines);
Block whole_file_block(std::span<const std::string_view> lines);

// Throws a bad-file Error.
Transcript parse_transcript(const Block& block);

// A line of a reply, written so that it reads back as one.
std::string escaped(std::string_view line);

std::string_view without_trailing_space(std::string_view line);

}  // namespace cornerstone::replay
