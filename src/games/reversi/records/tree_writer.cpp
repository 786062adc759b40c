#include "games/reversi/records/tree_writer.h"

#include <fmt/format.h>

#include "base/square.h"
#include "games/reversi/rules.h"
#include "records/dates.h"
#include "records/results.h"
#include "records/solutions.h"
#include "records/text/escapes.h"
#include "records/text/words.h"
#include "records/trees/vocabulary.h"

namespace cornerstone::reversi {
namespace {

char colour_of(Side side) { return side == Side::black ? 'B' : 'W'; }

std::string point_of(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('a' + rank_of(square))};
}

bool starts_node(std::string_view text) {
  const auto first = std::ranges::find_if_not(text, is_space);
  return first != text.end() && *first == ';';
}

constexpr std::size_t kLongestValue = 240;  // Edax reads no more than 255 bytes

// A '(' is escaped where it could be taken for the start of the next game.
std::string ggf_escaped(std::string_view value) {
  std::string text;
  for (std::size_t at = value.find('('); at != std::string_view::npos; at = value.find('(')) {
    records::append_escaped(text, value.substr(0, at), ']');
    value.remove_prefix(at + 1);
    text += starts_node(value) ? "\\x28" : "(";
  }
  records::append_escaped(text, value, ']');
  return text;
}

std::string with_sgf_backslashes(std::string_view value) {
  std::string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    const char c = value[i];
    if (c == ']' || c == '\\' || (c == '(' && starts_node(value.substr(i + 1)))) text += '\\';
    text += c;
  }
  return text;
}

// Whether other programs can read this as a property of GGF. NBoard stops at one that it does not know, at a
// value that it cannot parse, and at a komi.
bool suits_ggf(std::string_view name, std::string_view value) {
  const auto is_made_of = [&value](std::string_view characters) {
    return !value.empty() && is_digit(value.front()) &&
           value.find_first_not_of(characters) == std::string_view::npos;
  };
  if (name == "RB" || name == "RW") return is_made_of("0123456789.") && parse_decimal(value);
  if (name == "TI" || name == "TB" || name == "TW") return is_made_of("0123456789:/");
  if (name == "TY" && value.starts_with('s')) value.remove_prefix(1);
  if (name == "TY") return value.starts_with('8') && is_made_of("0123456789brsw");
  return (name == "PC" || name == "DT" || name == "PB" || name == "PW") &&
         ggf_escaped(value).size() <= kLongestValue;
}

// SGF's date is in ISO form, and may go on with more days, as in "2026-12-26,27".
bool suits_sgf(std::string_view name, std::string_view value) {
  if (name != "DT") return !name.empty() && name != "TY";
  std::string first(value.substr(0, value.find(',')));
  std::ranges::replace(first, '-', '.');
  return value.find_first_not_of("0123456789-,") == std::string_view::npos && records::date_with('-', first);
}

// The properties of the SGF standard that have one text for a value. Any other may have a list.
bool is_sgf_text(std::string_view name) {
  return records::holds(" AN AP BR BT CP DT EV GC GN ON OT PB PC PW RO RU SO US WR WT ",
                        fmt::format(" {} ", name));
}

// Takes "[%eval 2.5]" or the like off the front of a comment, and returns its number.
std::string_view take_command(std::string_view& comment, std::string_view command) {
  if (!comment.starts_with(command)) return {};
  std::size_t end = command.size();
  while (end < comment.size() && comment[end] >= '+' && comment[end] <= ':' && comment[end] != '/') ++end;
  if (end == command.size() || !comment.substr(end).starts_with(']')) return {};
  const std::string_view number = comment.substr(command.size(), end - command.size());
  comment.remove_prefix(end + 1);
  if (comment.starts_with(' ')) comment.remove_prefix(1);
  return number;
}

class TreeWriter {
 public:
  TreeWriter(const records::Record& record, records::TreeForm form)
      : record_(record), game_(record.game), form_(form) {
    constexpr std::size_t kUsualSize = 1200;
    out_.reserve(kUsualSize);
  }

  std::string ggf() && {
    out_ += "(;GM[Othello]";
    add_tags();
    if (!suits_ggf("TY", record_.tags.get("TY"))) out_ += "TY[8]";
    add_ggf_result();
    add_ggf_board();
    add_comment(record_.preface);
    for (std::size_t i = 0; i < game_.moves().size(); ++i) add_ggf_move(i);
    out_ += ";)\n";
    return std::move(out_);
  }

  std::string sgf() && {
    out_ += "(;GM[2]FF[4]CA[UTF-8]SZ[8]";
    add_tags();
    add_sgf_result();
    if (game_.start() != kStandard.start()) add_sgf_board();
    add_comment(record_.preface);
    for (std::size_t i = 0; i < game_.moves().size(); ++i) add_sgf_move(i);
    out_ += ")\n";
    return std::move(out_);
  }

 private:
  inline static const ReversiRules kStandard{Settings{}};

  void add(std::string_view name, std::string_view value) {
    if (form_ == records::TreeForm::sgf) {
      const bool may_hold_lines = name == "C" || name == "GC";
      out_.append(name).append("[").append(
          printable(with_sgf_backslashes(value), may_hold_lines ? "\n\t" : "")) += ']';
    } else if (name == "C") {
      add_ggf_comment(value.starts_with('%') ? "\\x25" + ggf_escaped(value.substr(1)) : ggf_escaped(value));
    } else if (name == records::kTagProperty || name == records::kRulesProperty) {
      add_ggf_comment(fmt::format("{}{} {}", records::kFolded, name, ggf_escaped(value)));
    } else {
      out_.append(name).append("[").append(ggf_escaped(value)) += ']';
    }
  }

  void add_ggf_comment(std::string_view text) {
    for (bool is_first = true; !text.empty(); is_first = false) {
      std::size_t size = 0;
      while (size < std::min(text.size(), kLongestValue))
        size += text[size] == '\\' ? 2 : std::max<std::size_t>(utf8_length(text.substr(size)), 1);
      out_.append("CO[")
          .append(is_first ? "" : std::string(records::kFolded) + "+ ")
          .append(text.substr(0, size)) += ']';
      text.remove_prefix(size);
    }
  }

  void add_comment(std::string_view text) {
    if (!text.empty()) add("C", text);
  }

  // A tag holds a list with "; " between its values.
  void add_sgf_values(std::string_view name, std::string values) {
    if (is_sgf_text(name)) {
      if (name != "GC") std::ranges::replace_if(values, is_space, ' ');
      return add(name, values);
    }
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 2) {
      end = values.find("; ", start);
      add(start == 0 ? name : "", values.substr(start, end - start));
    }
  }

  // A node's marks and labels were read into its comment, as "[%LB aa:x]", and become properties again.
  void add_sgf_comment(std::string comment) {
    for (const std::string_view name : {"AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TR"}) {
      const std::string opening = fmt::format("[%{} ", name);
      std::string rest;
      std::size_t done = 0;
      for (std::size_t at = comment.find(opening); at != std::string::npos;
           at = comment.find(opening, done)) {
        const std::size_t end = comment.find(']', at);
        if (end == std::string::npos) break;
        add(done == 0 ? name : "", comment.substr(at + opening.size(), end - at - opening.size()));
        rest.append(comment, done, at - done);
        done = end + 1;
      }
      if (done > 0) comment = trim(rest.append(comment, done));
    }
    add_comment(comment);
  }

  // Empty if the form has none for this tag.
  std::string_view property_for(std::string_view tag) const {
    for (const records::NamedProperty& named : records::kNamedProperties) {
      if (same_ignoring_case(tag, named.tag)) return named.in(form_);
      if (tag == named.in(form_)) return {};
    }
    const bool is_property =
        tag.size() == 2 && std::ranges::all_of(tag, [](char c) { return c >= 'A' && c <= 'Z'; });
    return is_property && !records::is_structural(tag) ? tag : std::string_view();
  }

  void add_tags() {
    std::vector<std::string> extras;
    const bool is_ggf = form_ == records::TreeForm::ggf;
    const std::optional<std::string> date =
        records::date_with(is_ggf ? '.' : '-', record_.tags.get(records::kDateTag));
    const std::string_view time = record_.tags.get(records::kTimeTag);
    const bool joins_time = is_ggf && date && time.find(':') != std::string_view::npos &&
                            suits_ggf("DT", *date + '_' + std::string(time));
    for (const records::Tag& tag : record_.tags) {
      const std::string_view property = property_for(tag.name);
      if (property == "DT" && date) {
        add(property, joins_time ? *date + '_' + std::string(time) : *date);
      } else if (is_ggf && suits_ggf(property, tag.value)) {
        add(property, tag.value);
      } else if (!is_ggf && suits_sgf(property, tag.value)) {
        add_sgf_values(property, tag.value);
      } else if (!joins_time || !same_ignoring_case(tag.name, records::kTimeTag)) {
        extras.push_back(tag.name + ':' + tag.value);
      }
    }
    if (const std::string solutions = records::solutions_text(record_); !solutions.empty())
      extras.push_back(fmt::format("{}:{}", records::kSolutionsTag, solutions));
    // SGF lists a property's values after one name, which GGF cannot do.
    for (const std::string& extra : extras) {
      add(form_ == records::TreeForm::ggf || &extra == &extras.front() ? records::kTagProperty : "", extra);
    }
    const Settings& settings = settings_of(game_.rules());
    if (settings.tie_goes_to_second || game_.rules().start() != kStandard.start()) {
      add(records::kRulesProperty, game_.rules().settings_text());
    }
  }

  records::Termination termination() const { return records::termination_of(record_.tags); }

  // Only the sign of Black's lead names the winner, so a declared win that has no margin is given one.
  void add_ggf_result() {
    const std::optional<records::Result> result = record_.result();
    if (!result) return add("RE", "?");
    if (!result->winner && game_.outcome().winner)
      return add("RE", "Draw");  // a lead of 0 may be a tie that wins
    double margin = result->margin.value_or(0);
    if (record_.declared && result->winner && margin == 0)
      margin = termination().name.empty() || termination().ggf == "s" ? kSquares : records::kTokenMargin;
    std::string number = fmt::format("{:.3f}", margin);
    if (parse_decimal(number) != margin) number = records::number_text(margin);
    // NBoard stops at the mark of an agreed score. The Termination tag has it too.
    const std::string_view mark = termination().ggf == "s" ? "" : termination().ggf;
    add("RE", fmt::format("{}{}{}{}", result->winner == Side::white && margin > 0 ? '-' : '+', number,
                          mark.empty() ? "" : ":", mark));
  }

  void add_sgf_result() {
    const std::optional<records::Result> result = record_.result();
    if (!result) return;
    if (!result->winner) return add("RE", result->margin ? "0" : "Draw");
    const std::string_view mark = record_.declared ? termination().sgf : "";
    add("RE",
        std::string{colour_of(*result->winner), '+'} +
            (result->margin && mark.empty() ? records::number_text(*result->margin) : std::string(mark)));
  }

  void add_ggf_board() {
    const Position& start = game_.start();
    out_ += "BO[8";
    for (Square square = 0; square < kSquares; ++square) {
      if (file_of(square) == 0) out_ += ' ';
      out_ += has(start.men(Side::black), square) ? '*' : has(start.men(Side::white), square) ? 'O' : '-';
    }
    out_ += start.turn == Side::black ? " *]" : " O]";
  }

  void add_sgf_board() {
    const auto add_points = [&](std::string_view name, Bitboard set) {
      for (const Square square : SquaresOf(set)) add(square == lowest(set) ? name : "", point_of(square));
    };
    add_points("AB", game_.start().men(Side::black));
    add_points("AW", game_.start().men(Side::white));
    add_points("AE", game_.start().empty() & kStandard.start().occupied());
    add("PL", std::string{colour_of(game_.start().turn)});
  }

  void add_ggf_move(std::size_t index) {
    const Move move = game_.moves()[index];
    std::string_view comment = record_.comment(index);
    const std::string_view eval = take_command(comment, records::kEvalCommand);
    const std::string_view time = take_command(comment, records::kTimeCommand);
    out_ += colour_of(game_.position_before(index).turn);
    out_ += '[';
    out_ += move.is_pass() ? "PA" : square_name(move.to);
    if (!eval.empty() || !time.empty()) out_.append("/").append(eval);
    if (!time.empty()) out_.append("/").append(time);
    out_ += ']';
    add_comment(comment);
  }

  // Quarry expects no passes, so one is written only where it could not be supplied again.
  void add_sgf_move(std::size_t index) {
    constexpr std::size_t kMovesPerLine = 10;
    const Move move = game_.moves()[index];
    if (index % kMovesPerLine == 0) out_ += '\n';
    if (move.is_pass() && record_.comment(index).empty() && index + 1 < game_.moves().size()) return;
    out_ += {';', colour_of(game_.position_before(index).turn), '['};
    if (!move.is_pass()) out_ += point_of(move.to);
    out_ += ']';
    if (!record_.comment(index).empty()) add_sgf_comment(std::string(record_.comment(index)));
  }

  const records::Record& record_;
  const Game& game_;
  records::TreeForm form_;
  std::string out_;
};

}  // namespace

std::string tree_text(const records::Record& record, records::TreeForm form) {
  return form == records::TreeForm::ggf ? TreeWriter(record, form).ggf() : TreeWriter(record, form).sgf();
}

}  // namespace cornerstone::reversi
