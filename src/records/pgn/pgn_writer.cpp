#include <algorithm>
#include <array>

#include "core/notation.h"
#include "records/game_records.h"
#include "records/pgn/tag_names.h"
#include "records/results.h"
#include "records/solutions.h"
#include "records/text/escapes.h"
#include "records/text/text_input.h"
#include "records/writer.h"

namespace cornerstone::records {
namespace {

bool is_written_from_record(std::string_view name) {
  return std::ranges::any_of(
      std::array{kFormatTag, kVariantTag, kRulesTag, kSetUpTag, kPositionTag, kResultTag, kSolutionsTag},
      [name](std::string_view other) { return same_ignoring_case(name, other); });
}

void append_tag(std::string& out, std::string_view name, std::string_view value) {
  out += name.empty() ? "[_" : "[";
  for (const char c : name) out += is_letter(c) || is_digit(c) || c == '-' ? c : '_';
  out += " \"";
  append_escaped(out, value, '"');
  out += "\"]\n";
}

void append_tags(std::string& out, const Record& record, std::string_view result) {
  const Game& game = record.game;
  append_tag(out, kEventTag, record.tags.has(kEventTag) ? record.tags.get(kEventTag) : kNoEvent);
  const std::optional<double> margin = margin_beyond_result_text(record);
  for (const Tag& tag : record.tags) {
    const bool is_replaced = is_written_from_record(tag.name) || same_ignoring_case(tag.name, kEventTag) ||
                             (margin && same_ignoring_case(tag.name, kMarginTag));
    const bool is_old_termination = same_ignoring_case(tag.name, kTerminationTag) &&
                                    !record.tags.has(kTerminationDetailsTag) &&
                                    !termination_of(record.tags).pgn.empty();
    if (is_old_termination) append_tag(out, kTerminationTag, termination_of(record.tags).pgn);
    if (!is_replaced) append_tag(out, is_old_termination ? kTerminationDetailsTag : tag.name, tag.value);
  }
  append_tag(out, kResultTag, result);
  if (margin) append_tag(out, kMarginTag, number_text(*margin));
  append_tag(out, kVariantTag, name_of(game.kind()));
  append_tag(out, kRulesTag, game.rules().settings_text());
  if (game.is_set_up()) {
    append_tag(out, kSetUpTag, "1");
    append_tag(out, kPositionTag, game.rules().position_text(game.start()));
  }
  if (const std::string text = solutions_text(record); !text.empty()) append_tag(out, kSolutionsTag, text);
  append_tag(out, kFormatTag, std::to_string(kPgnFormat));
}

// Fills lines with pieces that are never broken.
class Paragraph {
 public:
  explicit Paragraph(std::string& out) : out_(out), line_start_(out.size()) {}

  // Returns the text to append the piece to.
  std::string& next_piece() {
    end_piece();
    if (out_.size() > line_start_) {
      gap_ = out_.size();
      out_ += ' ';
    }
    return out_;
  }

  void add_comment(std::string_view text) {
    if (text.empty()) return;
    next_piece() += '{';
    append_escaped(out_, text, '}');
    out_ += '}';
  }

  void end_piece() {
    constexpr std::size_t kWidth = 79;
    if (out_.size() - line_start_ <= kWidth || gap_ < line_start_) return;
    out_[gap_] = '\n';
    line_start_ = gap_ + 1;
  }

 private:
  std::string& out_;
  std::size_t line_start_;
  std::size_t gap_ = 0;
};

void append_movetext(std::string& out, const Record& record, std::string_view result) {
  const Game& game = record.game;
  const auto first_ply = static_cast<std::size_t>(records_of(game).plies_before(game));
  Paragraph paragraph(out);
  paragraph.add_comment(record.preface);
  for (std::size_t i = 0; i < game.moves().size(); ++i) {
    const std::size_t ply = first_ply + i;
    std::string& text = paragraph.next_piece();
    if (ply % 2 == 0 || i == 0) text.append(std::to_string(ply / 2 + 1)).append(ply % 2 == 0 ? ". " : "... ");
    text += game.moves()[i].is_pass() ? "--" : move_text(game.moves()[i]);
    paragraph.add_comment(record.comment(i));
  }
  paragraph.next_piece() += result;
  paragraph.end_piece();
}

}  // namespace

std::string to_pgn(const Record& record) {
  constexpr std::size_t kUsualSize = 1000;
  const std::string result = result_text(record);
  std::string out;
  out.reserve(kUsualSize);
  append_tags(out, record, result);
  out += '\n';
  append_movetext(out, record, result);
  out += "\n\n";
  return out;
}

}  // namespace cornerstone::records
