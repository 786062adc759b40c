// Lays out the board, the panel beside it and the words below it.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "play/board_picture.h"
#include "play/terminal.h"

namespace cornerstone::play {

enum class Tone { plain, strong, quiet, hint, warning };

struct Note {
  std::string text;
  Tone tone = Tone::plain;
};

struct Scene {
  const Game& game;
  Marks marks;
  std::vector<Note> heading;
  std::array<std::string, 2> players;  // by side
  std::string footer;
  std::array<std::string, 2> clocks;  // by side; empty if there is no clock
  bool has_ended = false;             // even if not on the board
};

constexpr std::size_t kMaxTypedBytes = 1000;

class Screen {
 public:
  // The console must outlive it.
  explicit Screen(const Console& console) : console_(console) {}

  Terminal terminal() const { return console_.terminal(); }

  // A terminal with colour is redrawn in place. Anywhere else the text just goes on.
  void show(const Scene& scene, const std::vector<Note>& notes);
  void show_page(const std::vector<Note>& notes);
  // Redraws what has changed of the scene on a terminal with colour, and leaves what is being typed alone.
  void refresh(const Scene& scene);
  // Adds to what is there.
  void print(const std::vector<Note>& notes) const;

  // Empty at the end of the input. Of a line that is too long, one byte more than the limit is kept.
  // `meanwhile` is called several times a second until the line comes.
  std::optional<std::string> ask(std::string_view prompt, const std::function<void()>& meanwhile = {}) const;
  // For when `meanwhile` has shown another screen.
  void show_prompt(std::string_view prompt) const;

 private:
  void show_above(const std::vector<std::string>& lines, const std::vector<Note>& notes);
  void write(std::string_view text) const;

  const Console& console_;
  bool is_blank_ = true;
  std::vector<std::string> drawn_;  // the scene's lines; none under a page
  int rows_used_ = 0;               // with the prompt's
};

}  // namespace cornerstone::play
