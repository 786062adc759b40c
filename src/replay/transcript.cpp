#include "replay/transcript.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/text.h"

namespace cornerstone::replay {
namespace {

constexpr int kFormatVersion = 1;
constexpr std::string_view kFormatDirective = "# transcript-format:";
constexpr std::string_view kFlagsDirective = "# flags:";

[[noreturn]] void refuse(const SourceLine& line, std::string_view problem) {
  throw Error(ErrorCode::bad_file, fmt::format("line {} {}", line.index + 1, problem));
}

std::size_t indent_of(std::string_view line) { return std::min(line.find_first_not_of(' '), line.size()); }

SourceLine source_line(std::span<const std::string_view> lines, std::size_t index, std::size_t indent) {
  std::string_view text = lines[index];
  if (text.ends_with('\r')) text.remove_suffix(1);
  return {index, text.substr(std::min(indent, indent_of(text)))};
}

// The run of backticks or tildes that opens or closes a Markdown block, or nothing.
std::string_view fence_of(std::string_view line) {
  if (!line.starts_with("```") && !line.starts_with("~~~")) return {};
  return line.substr(0, line.find_first_not_of(line.front()));
}

// Words, of which quotes keep several together.
void add_flags(const SourceLine& line, std::vector<std::string>& flags) {
  if (line.text.find('\0') != std::string_view::npos) refuse(line, "has a zero byte, which no flag can hold");
  char quote = 0;  // the one that is open
  bool is_in_word = false;
  for (const char c : line.text.substr(kFlagsDirective.size())) {
    if (quote == 0 && is_space(c)) {
      is_in_word = false;
      continue;
    }
    if (!std::exchange(is_in_word, true)) flags.emplace_back();
    if (quote == c) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else {
      flags.back() += c;
    }
  }
  if (quote != 0) refuse(line, "has a quote that is not closed");
}

void read_comment(const SourceLine& line, Transcript& transcript) {
  if (line.text.starts_with(kFlagsDirective)) {
    if (!transcript.exchanges.empty()) refuse(line, "gives flags, which must come before the first command");
    add_flags(line, transcript.flags);
  } else if (line.text.starts_with(kFormatDirective)) {
    const std::string_view version = trim(line.text.substr(kFormatDirective.size()));
    if (parse_integer(version) == kFormatVersion) return;
    refuse(line, fmt::format("asks for format {}, and this program knows only format {}", in_quotes(version),
                             kFormatVersion));
  }
}

}  // namespace

std::vector<Block> markdown_blocks(std::span<const std::string_view> lines) {
  std::vector<Block> blocks;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view opening = trim(lines[index]), fence = fence_of(opening);
    if (fence.empty() || opening.find('`', fence.size()) != std::string_view::npos) continue;
    const auto closes = [&](std::string_view line) {
      return line.starts_with(fence) && fence_of(line) == line;
    };
    Block block{index, indent_of(lines[index])};
    while (++index < lines.size() && !closes(trim(lines[index]))) {
      block.lines.push_back(source_line(lines, index, block.indent));
    }
    const std::vector<std::string_view> labels = split_words(opening.substr(fence.size()));
    if (!labels.empty() && labels.front() == "transcript") blocks.push_back(std::move(block));
  }
  return blocks;
}

Block whole_file_block(std::span<const std::string_view> lines) {
  Block block;
  for (std::size_t index = 0; index < lines.size(); ++index)
    block.lines.push_back(source_line(lines, index, 0));
  return block;
}

Transcript parse_transcript(const Block& block) {
  Transcript transcript;
  for (const SourceLine& line : block.lines) {
    const std::string_view text = without_trailing_space(line.text);
    if (text.empty()) continue;
    if (text.starts_with('#')) {
      read_comment(line, transcript);
    } else if (line.text.starts_with("> ") || text == ">") {
      transcript.exchanges.push_back(
          {{line.index, line.text.substr(std::min<std::size_t>(2, line.text.size()))}});
    } else if (transcript.exchanges.empty()) {
      refuse(line, "is a reply before any command; start a command with '> ' and a comment with '#'");
    } else if (transcript.exchanges.back().expected.size() == kMaxReplyLines) {
      refuse(line, fmt::format("is past the limit of {} lines in a reply", kMaxReplyLines));
    } else {
      transcript.exchanges.back().expected.push_back(
          {line.index, text.substr(text.starts_with('\\') ? 1 : 0)});
    }
  }
  if (transcript.exchanges.empty())
    throw Error(ErrorCode::bad_file, "there is no command; start each with '> '");
  return transcript;
}

std::string escaped(std::string_view line) {
  const bool is_special = line.find_first_of("#>\\") == 0 || !fence_of(trim(line)).empty();
  return std::string(is_special ? "\\" : "").append(line);
}

std::string_view without_trailing_space(std::string_view line) {
  while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
  return line;
}

}  // namespace cornerstone::replay
