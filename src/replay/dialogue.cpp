#include "replay/dialogue.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "replay/transcript.h"

namespace cornerstone::replay {
namespace {

using protocol::DialectKind;

constexpr std::size_t kMaxReplyBytes = 16 << 20;

match::Command batch_command(const std::string& program, std::vector<std::string> flags) {
  if (std::ranges::count(flags, "--batch") == 0) flags.insert(flags.begin(), "--batch");
  return {program, std::move(flags)};
}

std::optional<DialectKind> dialect_named_in(const std::vector<std::string>& flags) {
  constexpr std::string_view kJoined = "--protocol=";
  std::string name = "auto";
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (flags[i].starts_with(kJoined)) name = flags[i].substr(kJoined.size());
    if (i > 0 && flags[i - 1] == "--protocol") name = flags[i];
  }
  return protocol::parse_dialect(name);
}

// GTP may number a command.
bool is_command(Words words, std::string_view name) {
  if (words.size() > 1 && parse_integer(words.front())) words = words.subspan(1);
  return !words.empty() && same_ignoring_case(words.front(), name);
}

}  // namespace

Dialogue::Dialogue(const std::string& program, const std::vector<std::string>& flags, double timeout)
    : process_(batch_command(program, flags)), timeout_(timeout), dialect_(dialect_named_in(flags)) {}

std::vector<std::string> Dialogue::ask(std::string_view command, bool is_last) {
  if (has_ended_) return {};
  const match::Deadline deadline = match::deadline_in(timeout_);
  const std::vector<std::string_view> words =
      split_words(command.substr(command.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
  if (!dialect_ && !words.empty() && !words.front().starts_with('#')) {
    dialect_ = protocol::recognise_dialect(words).value_or(DialectKind::uci);
  }
  reply_.clear();
  reply_bytes_ = 0;
  process_.send(command, deadline);
  // Until a command has picked the dialect, a marker would pick it.
  if (dialect_) {
    const Marker marker = next_marker();
    process_.send(marker.command, deadline);
    // `isready` gets one line, which may be the marker's answer too.
    if (is_command(words, marker.command)) keep(process_.read_line(deadline));
    has_ended_ = !read_until(marker.answer, deadline);
    if (has_ended_ && !is_command(words, "quit")) throw process_.ending();
  }
  if (dialect_ == DialectKind::gtp && !reply_.empty() && !reply_.back().empty()) {
    throw std::runtime_error("did not end its GTP reply with a blank line");
  }
  if (dialect_ == DialectKind::gtp && !has_ended_) read_until("", deadline);
  if (is_last || has_ended_) {
    process_.close_input();
    read_until(std::nullopt, deadline);
    require_clean_exit();
  }
  std::erase(reply_, "");
  return std::move(reply_);
}

// Numbered far above anything that a transcript would use.
Dialogue::Marker Dialogue::next_marker() {
  const std::int64_t number = 1'900'000'000 + ++markers_;
  if (dialect_ == DialectKind::uci) return {"isready", "readyok"};
  if (dialect_ == DialectKind::gtp)
    return {fmt::format("{} protocol_version", number), fmt::format("={} 2", number)};
  return {fmt::format("ping {}", number), fmt::format("pong {}", number)};
}

bool Dialogue::read_until(const std::optional<std::string>& answer, match::Deadline deadline) {
  while (const std::optional<std::string_view> line = process_.read_line_or_end(deadline)) {
    if (answer == without_trailing_space(*line)) return true;
    keep(*line);
  }
  return false;
}

void Dialogue::keep(std::string_view line) {
  reply_.emplace_back(without_trailing_space(line));
  reply_bytes_ += line.size();
  if (reply_.size() <= kMaxReplyLines && reply_bytes_ <= kMaxReplyBytes) return;
  throw std::runtime_error(
      fmt::format("replied with over {} lines or {} MiB", kMaxReplyLines, kMaxReplyBytes >> 20));
}

// Exit code 1 only says that a command failed, which the transcript may expect.
void Dialogue::require_clean_exit() {
  const auto patience = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(timeout_));
  const std::optional<match::Exit> exit = process_.wait_for_exit(patience);
  if (!exit || !exit->code || *exit->code > 1) throw process_.ending();
}

}  // namespace cornerstone::replay
