// Things to tell the player, gathered until they are shown.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "play/choices.h"
#include "play/screen.h"

namespace cornerstone::play {

class Notes {
 public:
  // Follows the language of `choices`, which must outlive it.
  explicit Notes(const Choices& choices) : choices_(choices) {}

  coach::Language language() const { return choices_.language(); }
  std::string say(const coach::Phrase& phrase, std::initializer_list<coach::Value> values = {}) const {
    return coach::say(choices_.language(), phrase, values);
  }

  // What is already pending is not said twice.
  void add(Tone tone, std::string text) {
    if (std::ranges::count(notes_, text, &Note::text) == 0) notes_.push_back({std::move(text), tone});
  }
  void add(Tone tone, const coach::Phrase& phrase, std::initializer_list<coach::Value> values = {}) {
    add(tone, say(phrase, values));
  }
  void withdraw(const coach::Phrase& phrase) {
    std::erase_if(notes_, [&](const Note& note) { return note.text == say(phrase); });
  }

  const std::vector<Note>& pending() const { return notes_; }
  std::vector<Note> take() { return std::exchange(notes_, {}); }

 private:
  const Choices& choices_;
  std::vector<Note> notes_;
};

}  // namespace cornerstone::play
