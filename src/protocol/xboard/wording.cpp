#include "protocol/xboard/wording.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/version.h"
#include "coach/phrases.h"
#include "core/notation.h"
#include "protocol/gui_options.h"
#include "protocol/sentences.h"

namespace cornerstone::protocol::xboard {
namespace {

std::string control_of(const Option& option, const Engine& engine) {
  if (option.type() == OptionType::button) return "button";
  const std::string value = option.value(engine);
  if (option.type() == OptionType::check) return fmt::format("check {:d}", value == "true");
  if (option.type() == OptionType::spin)
    return fmt::format("spin {} {} {}", value, option.min(), option.max());
  if (option.type() == OptionType::string) {
    // XBoard has no way to escape a quote.
    return "file " + (value == kNoFile || value.find('"') != std::string::npos ? "" : printable(value));
  }
  const std::string marked = '*' + value;
  std::vector<std::string_view> choices = option.values.names();
  std::ranges::replace(choices, value, marked);
  return "combo " + join(choices, " /// ");
}

// The men are XBoard's eleventh kind of piece, which has no special powers.
std::string setup_line(const Position& position, std::string_view parent_variant) {
  return fmt::format("setup (..........W.....................w...........) 8x8+0_{} {} w - - 0 1",
                     parent_variant,
                     ranks_text(position.men(Side::white), 'W', position.men(Side::black), 'w'));
}

// XBoard forgets the move number of a position that it is given. But it keeps the count of plies since a
// capture, and these men are never captured.
std::int64_t plies_played(Words fields) {
  const auto counter = [&](std::size_t index) {
    return std::clamp<std::int64_t>(index < fields.size() ? parse_integer(fields[index]).value_or(0) : 0, 0,
                                    kMaxPly);
  };
  const std::int64_t moves_by_both = std::max({counter(4) / 2, counter(5) - 1, std::int64_t{0}});
  return 2 * moves_by_both + (fields[1] == "b" ? 1 : 0);
}

}  // namespace

const XBoardHosting& xboard_hosting_of(GameKind game) { return hosting_of(game).xboard.value(); }

std::string variant_names(GameKind game, std::string_view separator) {
  std::vector<std::string_view> names;
  for (const XBoardVariant& variant : xboard_hosting_of(game).variants) names.push_back(variant.name);
  return join(names, separator);
}

const XBoardVariant& parse_variant(GameKind game, std::string_view name) {
  for (const XBoardVariant& variant : xboard_hosting_of(game).variants) {
    if (same_ignoring_case(name, variant.name)) return variant;
  }
  throw Error(ErrorCode::bad_argument, fmt::format("there is no variant {}; use one of {}",
                                                   in_quotes(to_lower(name)), variant_names(game, ", ")));
}

std::string features(const Engine& engine) {
  const GameKind game = engine.game().kind();
  std::string text = fmt::format(
      "feature myname=\"{} {}\" variants=\"{}\"\n"
      "feature setboard=1 usermove=1 ping=1 playother=1 highlight=1 colors=0 draw=1 nps=0 sigint=0 "
      "sigterm=0\n",
      kProgramName, version(), variant_names(game, ","));
  for (const Option* option : gui_options(game)) {
    text += fmt::format("feature option=\"{} -{}\"\n", option->name, control_of(*option, engine));
  }
  return text + "feature done=1";
}

// Only under lion chess and its kin does XBoard let a player pass. And told that the men have no moves, it
// writes every move in full, where it would leave out what it thinks implied.
std::string variant_lines(const Position& start) { return setup_line(start, "lion") + "\npiece W& -"; }

// XBoard heeds a second `setup` only if it changes the parent.
std::string redraw_lines(const Position& position) {
  return setup_line(position, "fairy") + '\n' + setup_line(position, "lion");
}

Position parse_fen(const Rules& rules, std::string_view fen) {
  const std::vector<std::string_view> fields = split_words(fen);
  if (fields.size() < 2 || fields[0].find_first_not_of("Ww12345678/") != std::string_view::npos) {
    throw Error(ErrorCode::bad_position,
                "give a board with W for White's men and w for Black's, then w or b to move");
  }
  std::string board(fields[0]);
  std::ranges::replace(board, 'w', 'b');
  return rules.parse_position(fmt::format("{} {} {}", board, fields[1], plies_played(fields)));
}

std::string highlight_line(const Game& game, Square from) {
  Bitboard ends = 0;
  for (const Move move : game.legal_moves()) {
    if (move.from == from) ends |= bit(move.to);
  }
  return "highlight " + ranks_text(ends, 'Y');
}

std::string move_name(Move move) { return move.is_pass() ? "@@@@" : move_text(move); }

std::string thinking_lines(const Report& report, bool is_batch) {
  constexpr int kMate = 100'000;
  std::vector<std::string> lines;
  for (const Line& line : report.lines) {
    const std::optional<int> mate = line.score.mate;
    std::string& text = lines.emplace_back(fmt::format(
        "{} {} {:.0f} {}", report.depth, mate ? *mate + (*mate > 0 ? kMate : -kMate) : line.score.centi,
        is_batch ? 0 : report.milliseconds / 10, report.nodes));
    for (const Move move : line.moves) text += ' ' + move_name(move);
  }
  std::ranges::reverse(lines);
  return join(lines, "\n");
}

// XBoard shows a line of thinking without numbers, and keeps it out of the record.
std::string book_lines(const Engine& engine) {
  const Report book = engine.book_report();
  const std::string warning = warning_of_unused_book(engine);
  std::string text = warning.empty() ? "" : ' ' + warning + ".\n";
  for (const Line& line : book.lines)
    text += fmt::format(" {} {:+.2f}\n", move_name(line.move()), line.score.centi / 100.0);
  return book.lines.empty() ? text + " This position is not in the book.\n" : text;
}

std::string countdown_line(int moves_left, coach::Language language) {
  return "0 0 0 0 " + coach::say(language, coach::phrases::kRule40Countdown, {moves_left});
}

// XBoard breaks no line by itself, but reads escapes in a text that starts with two backslashes.
std::string popup_line(std::string_view sentences) {
  constexpr std::size_t kMostBytes = 460;  // it keeps 512 of a line
  constexpr int kMostOnOneLine = 110, kColumns = 64;
  if (width_of(sentences) <= kMostOnOneLine) return "telluser " + std::string(sentences);
  if (sentences.size() > kMostBytes) sentences = sentences.substr(0, sentences.rfind(". ", kMostBytes) + 1);
  return R"(telluser \\)" + join(wrapped(sentences, kColumns), R"(\n)");
}

std::string result_line(const Engine& engine) {
  const std::optional<Side> winner = engine.game().outcome().winner;
  std::string_view result = "1/2-1/2";
  if (winner) result = winner == Side::white ? "1-0" : "0-1";
  return fmt::format("{} {{{}}}", result, status_sentence(engine));
}

}  // namespace cornerstone::protocol::xboard
