#include "play/wording.h"

#include <algorithm>

#include "base/square.h"
#include "coach/diagram.h"
#include "coach/phrases.h"
#include "coach/status.h"
#include "core/notation.h"
#include "play/game_play.h"
#include "play/vocabulary.h"

namespace cornerstone::play {
namespace {

using namespace coach::phrases;
using coach::Language;
using coach::Phrase;

struct CommandHelp {
  std::string_view name, shortcut;
  Phrase help;
};

constexpr CommandHelp kCommands[] = {
    {"hint", "h", kHintHelp},    {"undo", "u", kUndoHelp},      {"redo", "r", kRedoHelp},
    {"values", "", kValuesHelp}, {"book", "", kBookHelp},       {"moves", "", kMovesHelp},
    {"review", "", kReviewHelp}, {"draw", "", kDrawHelp},       {"resign", "", kResignHelp},
    {"new", "", kNewHelp},       {"from", "", kFromHelp},       {"save", "", kSaveHelp},
    {"stats", "", kStatsHelp},   {"puzzles", "", kPuzzlesHelp}, {"settings", "", kSettingsHelp},
    {"quit", "q", kQuitHelp},
};

struct HelpRow {
  std::string typed;
  Phrase meaning;
};

std::vector<Note> page_of(const std::string& preface, const std::vector<HelpRow>& rows, Language language) {
  int width = 0;
  for (const HelpRow& row : rows) width = std::max(width, width_of(row.typed) + 2);
  std::vector<Note> page = {{preface}, {}};
  for (const HelpRow& row : rows) page.push_back({padded(row.typed, width) + say(language, row.meaning)});
  page.emplace_back();
  return page;
}

std::string opponent_text(const Choices& choices, const Terms& terms) {
  const Language language = choices.language();
  if (!choices.has_computer()) return say(language, kTwoPlayers);
  if (choices.has_elo()) return say(language, kRating, {terms.computer_elo});
  if (choices.has_reduced_skill()) return say(language, kSkill, {choices.skill()});
  return say(language, kLevel, {local_words(name_of(choices.level()), language)});
}

std::string concession_sentence(const Concession& concession, Language language) {
  if (!concession.winner) return say(language, kDrawAgreed);
  return say(language, concession.cause == Concession::time ? kWonOnTime : kWonByResignation,
             {coach::side_name(*concession.winner, language),
              coach::side_name(opposite(*concession.winner), language)});
}

std::string what_to_type(const Game& game, const Marks& marks, Language language) {
  if (marks.dots != 0) return say(language, kTypeSquare, {square_name(lowest(marks.dots))});
  const Move example = game.kind()->play().example_move(game);
  return say(language, kTypeMove, {move_text(example), square_name(example.from)});
}

}  // namespace

std::string route_text(const Game& game, Move move) {
  std::vector<std::string> squares;
  for (const Square square : coach::route_of(game.rules(), game.position(), move)) {
    squares.push_back(square_name(square));
  }
  return join(squares, "-");
}

Scene scene_for(const CurrentGame& current, const Choices& choices, const Marks& marks,
                std::int64_t used_ms) {
  const Game& game = current.game();
  const Language language = choices.language();
  const std::string title =
      coach::game_name(game.kind(), language) + ", " + opponent_text(choices, current.terms());
  Scene scene = {.game = game, .marks = marks, .heading = {{title, Tone::strong}}};
  if (const auto rules_lines = game.kind()->play().rules_lines) {
    for (const std::string& line : rules_lines(game, language)) scene.heading.push_back({line, Tone::quiet});
  }
  if (!current.opening().empty())
    scene.heading.push_back({std::string(split_once(current.opening(), '/').first), Tone::quiet});
  scene.has_ended = current.is_over();
  for (const Side side : {Side::white, Side::black}) {
    if (current.clock().is_on()) {
      const bool is_to_move = game.position().turn == side;
      const bool has_run_out =
          is_to_move && current.concession() && current.concession()->cause == Concession::time;
      const std::int64_t left =
          current.clock().left_ms(game, side) - (is_to_move && !current.is_over() ? used_ms : 0);
      scene.clocks[index_of(side)] = clock_reading(has_run_out ? 0 : left);
    }
    scene.players[index_of(side)] = choices.has_computer()
                                        ? say(language, current.is_computer(side) ? kComputer : kYou)
                                        : coach::side_name(side, language);
  }
  scene.footer = join(split(local_words("hint|undo|help|quit", language), '|'), "  ");
  return scene;
}

std::vector<Note> guidance(const CurrentGame& current, const Choices& choices, const Marks& marks) {
  const Game& game = current.game();
  const Language language = choices.language();
  const bool is_wanted = choices.value("guide") == "on";
  const std::optional<Concession>& concession = current.concession();
  std::string status =
      concession ? concession_sentence(*concession, language) : coach::status_sentence(game, language);
  if (!current.is_over()) {
    if (!is_wanted) return {};
    if (marks.hint || !marks.labels.empty()) return {{status, Tone::quiet}};
    return {{status + " " + what_to_type(game, marks, language), Tone::quiet}};
  }
  if (const std::optional<Side> winner = concession ? concession->winner : game.outcome().winner;
      winner && choices.has_computer()) {
    status = say(language, current.is_computer(*winner) ? kComputerWon : kYouWon) + " " + status;
  }
  std::vector<Note> notes = {{status, Tone::strong}};
  if (is_wanted) notes.push_back({say(language, kTypeNew), Tone::quiet});
  return notes;
}

std::vector<Note> help_page(const Game& game, Language language) {
  std::vector<HelpRow> rows;
  for (const CommandHelp& command : kCommands) {
    std::string names = local_words(command.name, language);
    if (!command.shortcut.empty()) names.append(", ").append(command.shortcut);
    rows.push_back({names, command.help});
  }
  return page_of(game.kind()->play().help(game, language), rows, language);
}

std::vector<Note> settings_page(GameKind kind, Language language) {
  std::vector<HelpRow> rows;
  for (const Setting& setting : settings()) {
    if (setting.game != nullptr && setting.game != kind) continue;
    rows.push_back(
        {local_words(setting.name, language) + " " + local_words(setting.values, language), setting.help});
  }
  return page_of(say(language, kHowToSet), rows, language);
}

}  // namespace cornerstone::play
