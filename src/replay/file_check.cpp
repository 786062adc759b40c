#include "replay/file_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "base/stopwatch.h"
#include "replay/comparison.h"
#include "replay/dialogue.h"

namespace cornerstone::replay {
namespace {

constexpr std::size_t kMaxFileBytes = 64 << 20;

class FileCheck {
 public:
  FileCheck(const std::filesystem::path& path, const Settings& settings, const Print& print)
      : path_(path), settings_(settings), print_(print), content_(read_file(path, kMaxFileBytes)) {
    if (content_.starts_with(kByteOrderMark)) byte_order_mark_ = kByteOrderMark;
    lines_ = split(std::string_view(content_).substr(byte_order_mark_.size()), '\n');
  }

  std::vector<Verdict> run() {
    const std::string extension = to_lower(text_of(path_.extension()));
    const bool is_markdown = extension == ".md" || extension == ".markdown";
    const std::vector<Block> blocks =
        is_markdown ? markdown_blocks(lines_) : std::vector{whole_file_block(lines_)};
    if (blocks.empty()) throw Error(ErrorCode::bad_file, "there is no ```transcript block");
    std::vector<Verdict> verdicts;
    for (const Block& block : blocks) {
      const Stopwatch stopwatch;
      const Verdict::Kind kind = check(block);
      verdicts.push_back({kind, block.first_index + 1, stopwatch.seconds(), std::exchange(report_, {})});
    }
    if (!edits_.empty()) update(verdicts);
    return verdicts;
  }

 private:
  struct Edit {
    bool is_removed = false;
    std::vector<std::string> added_after;
  };

  Verdict::Kind check(const Block& block) {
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
      report(fmt::format("{}: {}{}\n", place(index), subject, printable(failure.what())));
      return Verdict::Kind::broken;
    }
    if (differences.empty()) return Verdict::Kind::passed;
    if (!settings_.update) return Verdict::Kind::differs;
    plan_edits(differences, block);
    return Verdict::Kind::updated;
  }

  void report(const std::string& text) {
    print_(text);
    report_ += text;
  }

  // If the file cannot be rewritten, the transcripts that needed it have failed.
  void update(std::vector<Verdict>& verdicts) {
    try {
      if (was_regular_ && read_file(path_, kMaxFileBytes) != content_) {
        throw Error(ErrorCode::bad_file,
                    "it was changed during the run, and is left as it is; run --update again");
      }
      write_file_atomically(path_, updated_content());
      print_(printable(text_of(path_)) + ": updated\n");
    } catch (const Error& error) {
      report(fmt::format("{}: {}\n", printable(text_of(path_)), error.what()));
      for (Verdict& verdict : verdicts) {
        if (verdict.kind != Verdict::Kind::updated) continue;
        verdict.kind = Verdict::Kind::differs;
        verdict.report += report_;
      }
    }
  }

  void note(const Exchange& exchange, const std::vector<DiffLine>& diff, std::vector<DiffLine>& differences) {
    const std::size_t earlier = differences.size();
    std::ranges::copy_if(diff, std::back_inserter(differences),
                         [](const DiffLine& line) { return line.kind != DiffLine::Kind::matched; });
    if (differences.size() == earlier) return;
    report(fmt::format("{}: the reply differs (- expected, + received)\n> {}\n{}\n",
                       place(differences[earlier].index), printable(exchange.command.text), diff_text(diff)));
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
  const Print& print_;
  std::string content_;
  bool was_regular_ = regular_file_id(path_).has_value();  // a pipe cannot be read again
  std::string_view byte_order_mark_;
  std::vector<std::string_view> lines_;
  std::map<std::size_t, Edit> edits_;  // by line index
  std::string report_;                 // on the transcript in hand
};

}  // namespace

CheckedFile check_file(const std::filesystem::path& path, const Settings& settings, const Print& print) {
  try {
    return {path, FileCheck(path, settings, print).run()};
  } catch (const Error& error) {
    return refuse_file(path, error.what(), print);
  }
}

CheckedFile refuse_file(const std::filesystem::path& path, const std::string& problem, const Print& print) {
  const std::string report = fmt::format("{}: {}\n", printable(text_of(path)), problem);
  print(report);
  return {path, {{.kind = Verdict::Kind::broken, .report = report}}};
}

}  // namespace cornerstone::replay
