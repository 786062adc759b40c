#include "base/journal_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <utility>

#include "base/files.h"

namespace cornerstone {

// The file is opened anew in each turn, since only that shows a network file system's latest state. It is
// closed before the turn ends, since only that hands what was written to other hosts.

JournalFile::JournalFile(std::filesystem::path path, const JournalFormat& format, SharedFolder* folder)
    : path_(std::move(path)), format_(format), folder_(folder) {}

std::optional<std::string_view> JournalFile::next() {
  if (given_ == entries_.size()) {
    if (folder_ == nullptr) {
      read_more();
    } else {
      folder_->take_turn([this] { read_more(); });
    }
  }
  if (given_ == entries_.size()) return std::nullopt;
  std::string_view entry = std::string_view(entries_).substr(given_);
  entry = entry.substr(0, format_.entry_size(entry));
  given_ += entry.size();
  line_ = lines_given_ + 1;
  lines_given_ += std::ranges::count(entry, '\n');
  return entry;
}

void JournalFile::append(std::string_view entry) {
  folder_->take_turn([&] {
    while (!read_more()) continue;
    std::error_code problem;
    if (has_torn_end_) std::filesystem::resize_file(path_, read_, problem);
    if (problem) throw file_error("write", path_, cause_of(problem));
    std::ofstream stream(path_, std::ios::binary | std::ios::app);
    stream << entry;
    stream.close();
    if (!stream) throw file_error("write", path_, cause_of({errno, std::generic_category()}));
  });
}

bool JournalFile::read_more() {
  constexpr std::uint64_t kBytesAtOnce = 1 << 16;
  entries_.erase(0, std::exchange(given_, 0));
  std::ifstream file = open_for_reading(path_);
  const std::streamoff size = file.seekg(0, std::ios::end).tellg();
  if (std::cmp_less(size, read_)) throw file_error("read", path_, "it was cut short while in use");
  const std::uint64_t unread = static_cast<std::uint64_t>(size) - read_;

  std::string text;
  std::size_t whole = 0;
  for (std::uint64_t wanted = kBytesAtOnce; whole == 0 && text.size() < unread; wanted *= 2) {
    text.resize(static_cast<std::size_t>(std::min(wanted, unread)));
    if (!file.seekg(static_cast<std::streamoff>(read_)).read(text.data(), std::ssize(text)))
      throw file_error("read", path_, "it ended too soon");
    while (const std::size_t entry = format_.entry_size(std::string_view(text).substr(whole))) whole += entry;
  }
  entries_.append(text, 0, whole);
  read_ += whole;
  const bool is_at_end = text.size() == unread;
  has_torn_end_ = is_at_end && whole < text.size();
  if (has_torn_end_ && !format_.is_torn(std::string_view(text).substr(whole))) {
    throw Error(ErrorCode::bad_file,
                fmt::format("{} has text from line {} on that no {} wrote", quoted_path(path_),
                            lines_given_ + std::ranges::count(entries_, '\n') + 1, format_.writer));
  }
  return is_at_end;
}

}  // namespace cornerstone
