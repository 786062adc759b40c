#include "cli/replay/file_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/files.h"
#include "cli/replay/comparison.h"
#include "cli/replay/dialogue.h"

namespace cornerstone::cli::replay {
namespace {

constexpr std::size_t kMaxFileBytes = 64 << 20;

class FileCheck {
 public:
  FileCheck(const std::filesystem::path& path, const Settings& settings)
      : path_(path), settings_(settings), content_(read_file(path, kMaxFileBytes)) {
    if (content_.starts_with(kByteOrderMark)) byte_order_mark_ = kByteOrderMark;
    lines_ = split(std::string_view(content_).substr(byte_order_mark_.size()), '\n');
  }

  Count run() {
    const std::string extension = to_lower(text_of(path_.extension()));
    const bool is_markdown = extension == ".md" || extension == ".markdown";
    const std::vector<Block> blocks =
        is_markdown ? markdown_blocks(lines_) : std::vector{whole_file_block(lines_)};
    if (blocks.empty()) throw Error(ErrorCode::bad_file, "there is no ```transcript block");
    Count count;
    for (const Block& block : blocks) ++(passes(block) ? count.passed : count.failed);
    if (!edits_.empty()) {
      write_file_atomically(path_, updated_content());
      fmt::print("{}: updated\n", printable(text_of(path_)));
    }
    return count;
  }

 private:
  struct Edit {
    bool is_removed = false;
    std::vector<std::string> added_after;
  };

  bool passes(const Block& block) {
    std::size_t index = block.first_index;
    std::string subject;
    std::vector<DiffLine> differences;
    try {
      const Transcript transcript = parse_transcript(block);
      Dialogue dialogue(settings_.program, transcript.flags, settings_.timeout);
      for (const Exchange& exchange : transcript.exchanges) {
        index = exchange.command.index;
        subject = fmt::format("after {} the program ", in_quotes(exchange.command.text));
        const bool is_last = &exchange == &transcript.exchanges.back();
        note(exchange, compare(exchange, dialogue.ask(exchange.command.text, is_last)), differences);
      }
    } catch (const std::runtime_error& failure) {
      fmt::print("{}: {}{}\n", place(index), subject, failure.what());
      return false;
    }
    if (settings_.update) plan_edits(differences, block);
    return settings_.update || differences.empty();
  }

  void note(const Exchange& exchange, const std::vector<DiffLine>& diff,
            std::vector<DiffLine>& differences) const {
    const std::size_t earlier = differences.size();
    std::ranges::copy_if(diff, std::back_inserter(differences),
                         [](const DiffLine& line) { return line.kind != DiffLine::Kind::matched; });
    if (differences.size() == earlier) return;
    fmt::print("{}: the reply differs (- expected, + received)\n> {}\n{}\n",
               place(differences[earlier].index), printable(exchange.command.text), diff_text(diff));
  }

  // A new line gets the indentation of its block, and the line ends of the file.
  void plan_edits(const std::vector<DiffLine>& differences, const Block& block) {
    const std::string_view end = lines_.front().ends_with('\r') ? "\r" : "";
    for (const DiffLine& line : differences) {
      Edit& edit = edits_[line.index];
      if (line.kind == DiffLine::Kind::missing) {
        edit.is_removed = true;
      } else {
        edit.added_after.push_back(std::string(block.indent, ' ').append(escaped(line.text)).append(end));
      }
    }
  }

  std::string updated_content() const {
    std::vector<std::string_view> lines;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const auto edit = edits_.find(index);
      if (edit == edits_.end() || !edit->second.is_removed) lines.push_back(lines_[index]);
      if (edit == edits_.end()) continue;
      lines.insert(lines.end(), edit->second.added_after.begin(), edit->second.added_after.end());
    }
    return std::string(byte_order_mark_) + join(lines, "\n");
  }

  std::string place(std::size_t index) const {
    return fmt::format("{}:{}", printable(text_of(path_)), index + 1);
  }

  const std::filesystem::path& path_;
  const Settings& settings_;
  std::string content_;
  std::string_view byte_order_mark_;
  std::vector<std::string_view> lines_;
  std::map<std::size_t, Edit> edits_;  // by line index
};

}  // namespace

Count check_file(const std::filesystem::path& path, const Settings& settings) {
  try {
    return FileCheck(path, settings).run();
  } catch (const Error& error) {
    fmt::print("{}: {}\n", printable(text_of(path)), error.what());
    return {.failed = 1};
  }
}

}  // namespace cornerstone::cli::replay
