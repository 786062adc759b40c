// The syntax that GGF and SGF share: "(;GM[Othello]PB[name]B[f5];)".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/moves/reading.h"
#include "records/text/text_input.h"

namespace cornerstone::records {

// The properties along a game's main line, one for each value. GGF's CO[] comes as C[], or as what is folded
// in it.
class Properties {
 public:
  struct Property {
    std::string_view name;   // in upper case
    std::string_view value;  // with its escapes
    std::size_t line;
  };

  // After a Fault from this, `skip_to_next_tree` finds the next game.
  explicit Properties(TextInput& input, bool keeps_variations = false);

  std::size_t size() const { return spans_.size(); }
  Property operator[](std::size_t index) const {
    const Span& span = spans_[index];
    const char* const name = text_.data() + span.start;
    return {{name, span.name_size}, {name + span.name_size, span.value_size}, span.line};
  }

  bool is_ascii() const { return records::is_ascii(text_); }
  // Its CA[], or nothing.
  std::string_view declared_encoding() const;
  std::size_t variations_left_out() const { return variations_left_out_; }

  // Of those that were kept. Each is a whole line, from the root.
  std::size_t variations() const { return variations_.size(); }
  void swap_with_variation(std::size_t index) { spans_.swap(variations_[index]); }

 private:
  struct Span {
    std::size_t line;
    std::uint32_t start;
    std::uint32_t name_size;
    std::uint32_t value_size;
  };

  void read_property(TextInput& input, bool is_kept);
  void read_value(TextInput& input);
  void unfold_comment();

  std::string text_;
  std::vector<Span> spans_;
  std::vector<std::vector<Span>> variations_;
  std::size_t variations_left_out_ = 0;
};

// Whether it is B[] or W[].
inline bool is_move(const Properties::Property& property) {
  return property.name == "B" || property.name == "W";
}

// As the game that its GM[] names reads it. Throws an Error.
Record record_of(Properties properties, const Assumptions& assumptions);

// The bytes before a game that starts on this line, such as a count.
std::optional<std::size_t> distance_to_tree(TextInput& input);

void skip_to_next_tree(TextInput& input);

}  // namespace cornerstone::records
