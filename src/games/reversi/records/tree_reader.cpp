#include "games/reversi/records/tree_reader.h"

#include <algorithm>
#include <cmath>

#include "base/square.h"
#include "core/notation.h"
#include "games/reversi/records/disc_counts.h"
#include "games/reversi/records/tree_header.h"
#include "games/reversi/records/written_moves.h"
#include "records/moves/playing.h"
#include "records/results.h"
#include "records/solutions.h"
#include "records/text/escapes.h"
#include "records/text/look_alikes.h"
#include "records/trees/vocabulary.h"

namespace cornerstone::reversi {
namespace {

using Property = records::Properties::Property;

class TreeReader {
 public:
  explicit TreeReader(const TreeHeader& header)
      : form_(header.form),
        counts_rows_up_(header.counts_rows_up),
        record_{Game(header.start.rules, header.start.position)} {}

  void read_in_header(const Property& property) {
    if (property.name == records::kTagProperty) {
      const std::string text = text_of(property);
      const auto [name, value] = split_once(text, ':');
      // A type that GGF cannot hold stands in place of the plain one that follows it.
      has_type_ = has_type_ || same_ignoring_case(name, "TY");
      record_.tags.add(name, value);
    } else if (property.name == "TY" && has_type_) {
      return;
    } else if (!read_anywhere(property) && !records::is_structural(property.name)) {
      const auto named =
          std::ranges::find(records::kNamedProperties, property.name,
                            [&](const records::NamedProperty& other) { return other.in(form_); });
      const bool is_named = named != records::kNamedProperties.end();
      std::string text = text_of(property);
      if (is_named && form_ == records::TreeForm::sgf) std::ranges::replace_if(text, is_space, ' ');
      record_.tags.add(is_named ? named->tag : property.name, text);
    }
  }

  void read_among_moves(const Property& property) {
    if (records::is_move(property)) return read_move(property);
    if (read_anywhere(property) || property.name == "PL") return;
    if (records::is_structural(property.name)) {
      throw records::Fault(property.line,
                           std::string(property.name) + "[] comes after a move; it belongs before the first");
    }
    record_.add_comment("[%" + std::string(property.name) + ' ' + text_of(property) + ']');
  }

  records::Record finish(std::size_t variations_left_out) && {
    if (!result_.empty() && result_ != "?" && !same_ignoring_case(result_, "void") && !declare_result())
      record_.tags.set(records::kOriginalResultTag, result_);
    if (const std::optional<std::string> solutions = record_.tags.take(records::kSolutionsTag)) {
      records::read_solutions(record_, *solutions);
    }
    if (variations_left_out > 0)
      record_.tags.set(records::kVariationsLeftOutTag, std::to_string(variations_left_out));
    return std::move(record_);
  }

 private:
  std::string text_of(const Property& property) const {
    return form_ == records::TreeForm::sgf
               ? records::sgf_unescaped(property.value)
               : records::unescaped(property.value, ']', records::ByteEscapes::present);
  }

  bool read_anywhere(const Property& property) {
    if (property.name == "C") record_.add_comment(text_of(property));
    if (property.name == "RE") result_ = records::fold_notation(trim(text_of(property)));
    return property.name == "C" || property.name == "RE";
  }

  void read_move(const Property& property) {
    const auto [move, eval_and_time] = split_once(property.value, '/');
    const std::string_view written = trim(move);
    play(written.size() <= 2 ? written : records::fold_look_alikes(written), property);
    if (!eval_and_time.empty()) keep_eval_and_time(eval_and_time);
  }

  void play(std::string_view text, const Property& property) {
    Game& game = record_.game;
    const Side side = property.name == "B" ? Side::black : Side::white;
    std::optional<Square> square = parse_point(text);
    if (square && counts_rows_up_) square = upside_down(*square);
    const bool is_pass = !square && (text.empty() || is_pass_text(text) || same_ignoring_case(text, "tt"));
    if (side != game.position().turn && !game.is_over()) {
      if (!game.must_pass()) {
        throw records::Fault(property.line,
                             in_quotes(text) + ": it is " + std::string(name_of(opposite(side))) +
                                 "'s turn, not " + std::string(name_of(side)) + "'s",
                             records::next_move_number(game));
      }
      game.play(Move::pass());
    }
    if (square && !try_disc(game, *square))
      throw records::refusal_of(game, square_name(*square), property.line);
    if (square && game.position().turn == side) {
      game.take_back();
      throw records::Fault(property.line,
                           in_quotes(text) + ": " + std::string(name_of(side)) + " has no move and must pass",
                           records::next_move_number(game));
    }
    if (is_pass && !records::try_pass(game)) throw records::refusal_of(game, "pass", property.line);
    if (!square && !is_pass) {
      throw records::Fault(property.line, in_quotes(text) + " is not a square of the board",
                           records::next_move_number(game));
    }
  }

  void keep_eval_and_time(std::string_view text) {
    const auto [eval, time] = split_once(text, '/');
    notes_.clear();
    if (!eval.empty()) notes_.append(records::kEvalCommand).append(eval).append("]");
    if (!time.empty()) notes_.append(records::kTimeCommand).append(time).append("]");
    record_.add_comment(notes_);
  }

  void note_termination(std::string_view mark) {
    for (const records::Termination& termination : records::kTerminations) {
      const std::string_view own = form_ == records::TreeForm::ggf ? termination.ggf : termination.sgf;
      if (!own.empty() && records::starts_ignoring_case(mark, own) &&
          !record_.tags.has(records::kTerminationTag)) {
        record_.tags.set(records::kTerminationTag, termination.name);
      }
    }
  }

  // "+4.00" or "-64:r" for Black, "W+4", "B+R" or "Draw". Returns false if it is none of them.
  bool declare_result() {
    const std::string_view text = result_;
    const auto [number, mark] = split_once(text, ':');
    if (const std::optional<double> lead = parse_decimal(number)) {
      note_termination(mark);
      const records::Termination termination = records::termination_of(record_.tags);
      const bool is_token = std::abs(*lead) == records::kTokenMargin || std::abs(*lead) == kSquares;
      if (is_token && !termination.name.empty() && termination.ggf != "s") {
        record_.declare({*lead > 0 ? Side::black : Side::white});
      } else {
        declare_black_lead(record_, *lead);
      }
    } else if (same_ignoring_case(text, "draw")) {
      record_.declare({});
    } else if (records::starts_ignoring_case(text, "B+") || records::starts_ignoring_case(text, "W+")) {
      const Side winner = to_lower(text[0]) == 'b' ? Side::black : Side::white;
      const std::optional<double> margin = parse_decimal(text.substr(2));
      if (margin && *margin > 0) {
        declare_black_lead(record_, winner == Side::black ? *margin : -*margin);
      } else {
        record_.declare({winner});
        note_termination(text.substr(2));
      }
    } else {
      return false;
    }
    return true;
  }

  records::TreeForm form_;
  bool counts_rows_up_;
  bool has_type_ = false;
  records::Record record_;
  std::string result_;
  std::string notes_;  // a member only so that its memory is reused
};

}  // namespace

records::Record record_of_tree(const records::Properties& properties,
                               const records::Assumptions& assumptions) {
  const TreeHeader header = read_header(properties, assumptions);
  TreeReader reader(header);
  for (std::size_t i = 0; i < header.size; ++i) reader.read_in_header(properties[i]);
  for (std::size_t i = header.size; i < properties.size(); ++i) reader.read_among_moves(properties[i]);
  return std::move(reader).finish(properties.variations_left_out());
}

}  // namespace cornerstone::reversi
