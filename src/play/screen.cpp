#include "play/screen.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <istream>
#include <limits>
#include <ostream>

#include "coach/status.h"
#include "core/notation.h"
#include "play/game_play.h"

namespace cornerstone::play {
namespace {

constexpr int kTextWidth = 79;
constexpr int kNarrowestWithPanel = 64;

std::optional<std::string> read_typed_line(std::istream& in) {
  constexpr int kEndOfInput = std::istream::traits_type::eof();
  std::streambuf& bytes = *in.rdbuf();
  std::string line;
  for (int byte = bytes.sbumpc(); byte != '\n'; byte = bytes.sbumpc()) {
    if (byte == kEndOfInput) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() <= kMaxTypedBytes) line += static_cast<char>(byte);
  }
  if (line.size() <= kMaxTypedBytes && line.ends_with('\r')) line.pop_back();
  return line;
}

std::string in_tone(std::string_view text, Tone tone, const Terminal& terminal) {
  constexpr std::string_view kEscapes[] = {"", "\x1b[1m", "\x1b[38;5;245m", "\x1b[38;5;32m",
                                           "\x1b[38;5;167m"};
  if (!terminal.has_colour || tone == Tone::plain) return std::string(text);
  return std::string(kEscapes[static_cast<int>(tone)]).append(text).append("\x1b[0m");
}

// Through a pipe, a note stays on one line.
std::vector<std::string> lines_of(const std::vector<Note>& notes, const Terminal& terminal) {
  const int width =
      terminal.is_watched ? std::min(terminal.columns - 1, kTextWidth) : std::numeric_limits<int>::max();
  std::vector<std::string> lines;
  for (const Note& note : notes) {
    for (const std::string& line : wrapped(note.text, width))
      lines.push_back(in_tone(line, note.tone, terminal));
  }
  return lines;
}

// Too many rows would push the board off the screen. Notes are then run together, and guidance gives way.
std::vector<Note> fitted(const std::vector<Note>& notes, int rows, const Terminal& terminal) {
  const auto fits = [&](const std::vector<Note>& some) {
    return std::ssize(lines_of(some, terminal)) <= rows;
  };
  const auto run_together = [&](bool keeps_quiet_ones) {
    std::vector<Note> joined;
    for (const Note& note : notes) {
      if (note.tone == Tone::quiet && !keeps_quiet_ones) continue;
      if (joined.empty() || joined.back().tone != note.tone) {
        joined.push_back(note);
      } else {
        joined.back().text += ' ' + note.text;
      }
    }
    return joined;
  };
  if (fits(notes)) return notes;
  // In a window that is too small in any case, nothing is gained by leaving guidance out.
  return run_together(fits(run_together(true)) || !fits(run_together(false)));
}

std::string score_line(const Scene& scene, Side side, const Terminal& terminal) {
  const Game& game = scene.game;
  const bool is_to_move = !game.is_over() && !scene.has_ended && game.position().turn == side;
  std::string score = std::to_string(coach::shown_score(game.rules(), game.position(), side));
  if (const auto winning_score = game.kind()->play().winning_score) {
    score += "/" + std::to_string(winning_score(game.position()));
  }
  if (const std::string& clock = scene.clocks[index_of(side)]; !clock.empty())
    score = padded(score, 6) + clock;
  const int name_width = std::max(width_of(scene.players[0]), width_of(scene.players[1])) + 2;
  return piece_sample(game.kind(), side, terminal) + " " +
         in_tone(padded(scene.players[index_of(side)], name_width) + score + (is_to_move ? " <" : ""),
                 is_to_move ? Tone::strong : Tone::plain, terminal);
}

std::vector<std::string> latest_moves(const Game& game, int rows) {
  const auto plies = static_cast<int>(game.moves().size());
  std::vector<std::string> lines;
  for (int ply = 2 * std::max(0, (plies + 1) / 2 - rows); ply < plies; ply += 2) {
    std::string line =
        (ply < 18 ? " " : "") + std::to_string(ply / 2 + 1) + ". " + move_text(game.moves()[ply]);
    if (ply + 1 < plies) line = padded(line, 9) + " " + move_text(game.moves()[ply + 1]);
    lines.push_back(line);
  }
  return lines;
}

// The list of moves gets whatever height the rest leaves.
std::vector<std::string> panel(const Scene& scene, int height, const Terminal& terminal) {
  std::vector<std::string> lines = lines_of(scene.heading, terminal);
  lines.emplace_back();
  const Side first = scene.game.start().turn;
  for (const Side side : {first, opposite(first)}) lines.push_back(score_line(scene, side, terminal));
  lines.emplace_back();
  const int footer_row = height - 1;
  for (std::string& line : latest_moves(scene.game, footer_row - static_cast<int>(lines.size()) - 1)) {
    lines.push_back(std::move(line));
  }
  lines.resize(std::max(footer_row, static_cast<int>(lines.size())));
  lines.push_back(in_tone(scene.footer, Tone::quiet, terminal));
  return lines;
}

std::vector<std::string> picture_of(const Scene& scene, const Terminal& terminal) {
  std::vector<std::string> lines = board_picture(scene.game, scene.marks, terminal);
  const bool fits_beside = terminal.columns >= kNarrowestWithPanel;
  const std::vector<std::string> side =
      panel(scene, fits_beside ? static_cast<int>(lines.size()) : 0, terminal);
  for (std::size_t row = 0; row < side.size(); ++row) {
    if (!fits_beside || row >= lines.size()) {
      lines.push_back(side[row]);
    } else if (!side[row].empty()) {
      lines[row].append("   ").append(side[row]);
    }
  }
  return lines;
}

}  // namespace

void Screen::show(const Scene& scene, const std::vector<Note>& notes) {
  const Terminal terminal = console_.terminal();
  const std::vector<std::string> lines = picture_of(scene, terminal);
  show_above(lines, terminal.has_colour
                        ? fitted(notes, terminal.rows - static_cast<int>(lines.size()) - 1, terminal)
                        : notes);
}

void Screen::refresh(const Scene& scene) {
  const Terminal terminal = console_.terminal();
  const std::vector<std::string> lines = picture_of(scene, terminal);
  if (!terminal.has_colour || lines.size() != drawn_.size()) return;
  const int scrolled = std::max(rows_used_ - terminal.rows, 0);
  for (int row = scrolled; row < std::ssize(lines); ++row) {
    if (lines[row] != drawn_[row])
      write(
          fmt::format("\x1b"
                      "7\x1b[{};1H{}\x1b[K\x1b"
                      "8",
                      row - scrolled + 1, lines[row]));
  }
  drawn_ = lines;
}

void Screen::show_page(const std::vector<Note>& notes) { show_above({}, notes); }

void Screen::show_above(const std::vector<std::string>& lines, const std::vector<Note>& notes) {
  const Terminal terminal = console_.terminal();
  // Writing over the old screen, and erasing only what is left of it, does not flicker.
  std::string text = terminal.has_colour ? "\x1b[H" : "\n";
  if (terminal.has_colour && is_blank_) text += "\x1b[2J";
  const std::string_view line_end = terminal.has_colour ? "\x1b[K\n" : "\n";
  for (const std::string& line : lines) text.append(line, 0, line.find_last_not_of(' ') + 1).append(line_end);
  const std::vector<std::string> words = lines_of(notes, terminal);
  if (!lines.empty() && static_cast<int>(lines.size() + words.size()) + 3 <= terminal.rows) text += line_end;
  for (const std::string& line : words) text.append(line).append(line_end);
  write(terminal.has_colour ? text + "\x1b[J" : text);
  is_blank_ = false;
  drawn_ = lines;
  rows_used_ = static_cast<int>(std::ranges::count(text, '\n')) + 1;
}

void Screen::print(const std::vector<Note>& notes) const {
  for (const std::string& line : lines_of(notes, console_.terminal())) write(line + '\n');
}

void Screen::show_prompt(std::string_view prompt) const {
  write(in_tone(prompt, Tone::strong, console_.terminal()));
}

std::optional<std::string> Screen::ask(std::string_view prompt,
                                       const std::function<void()>& meanwhile) const {
  constexpr std::chrono::milliseconds kTick(100);
  show_prompt(prompt);
  auto typed = std::async(meanwhile ? std::launch::async : std::launch::deferred, read_typed_line,
                          std::ref(console_.in));
  while (typed.wait_for(kTick) == std::future_status::timeout) meanwhile();
  std::optional<std::string> line = typed.get();
  if (!line || !console_.terminal().echoes) write(printable(trim(line.value_or(""))) + '\n');
  return line;
}

void Screen::write(std::string_view text) const { console_.out << text << std::flush; }

}  // namespace cornerstone::play
