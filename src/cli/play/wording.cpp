#include "cli/play/wording.h"

#include <algorithm>

#include "base/square.h"
#include "cli/play/phrases.h"
#include "cli/play/vocabulary.h"
#include "coach/status.h"
#include "core/notation.h"
#include "games/reversi/module.h"
#include "games/ugolki/board.h"
#include "games/ugolki/module.h"

namespace cornerstone::cli::play {
namespace {

using namespace phrases;
using coach::Language;

// The translations are model-written.
constexpr Phrase kUgolkiHelp = {
    "Step up, down or sideways, or jump over adjacent men, in a chain if you can. Fill the opposite corner "
    "to "
    "win. Type a move's two ends, as in b3d3.",
    "Шагайте по вертикали и горизонтали или прыгайте через соседние шашки, можно цепочкой. Цель: занять дом "
    "соперника. Ход: начало и конец, например b3d3.",
    "Stopite gor, dol ali vstran ali preskakujte sosednje figure, tudi v verigi. Zapolnite nasprotni kot. "
    "Vpišite začetek in konec poteze, npr. b3d3."};
constexpr Phrase kReversiHelp = {
    "Place a disc so that a line of enemy discs lies between it and one of yours: they turn over. More discs "
    "wins. Type the square, as in f5.",
    "Зажмите ряд чужих фишек между новой и своей: они перевернутся. Побеждает тот, у кого больше фишек. Ход: "
    "одна клетка, например f5.",
    "Z novim in enim svojim žetonom ujemite vrsto nasprotnikovih, da se obrnejo. Zmaga, kdor jih ima več. "
    "Vpišite polje, npr. f5."};

struct CommandHelp {
  std::string_view name, shortcut;
  Phrase help;
};

constexpr CommandHelp kCommands[] = {
    {"hint",
     "h",
     {"the expert's move; add a move of yours to have it judged",
      "ход эксперта; добавьте свой ход, чтобы его оценить", "mojstrova poteza; dodajte svojo, da jo oceni"}},
    {"undo",
     "u",
     {"take back your last move, as often as you like", "отменить свой ход, сколько угодно раз",
      "razveljavi vašo zadnjo potezo, kolikorkrat želite"}},
    {"redo", "r", {"play it again", "повторить отменённый ход", "znova odigra razveljavljeno potezo"}},
    {"new", "", {"start a new game", "начать новую партию", "začne novo igro"}},
    {"quit",
     "q",
     {"leave; the game is saved after every move", "выйти; партия сохраняется после каждого хода",
      "konča; igra se shrani po vsaki potezi"}},
};

// The longest way forward makes the best example of an Ugolki move.
Move example_move(const Game& game) {
  const auto gain = [&](Move move) { return ugolki::squares_gained(game.position().turn, move); };
  return std::ranges::max(game.legal_moves(), {}, gain);
}

std::string what_to_type(const Game& game, const Marks& marks, Language language) {
  if (marks.dots != 0) return say(language, kTypeSquare, {square_name(lowest(marks.dots))});
  const Move example = example_move(game);
  return say(language, kTypeMove, {move_text(example), square_name(example.from)});
}

}  // namespace

std::string route_text(const Game& game, Move move) {
  if (game.kind() == reversi::kKind) return move_text(move);
  std::vector<std::string> squares;
  for (const Square square : game.rules().path(game.position(), move)) squares.push_back(square_name(square));
  return join(squares, "-");
}

Scene scene_for(const Table& table, const Choices& choices, const Marks& marks) {
  const Game& game = table.game();
  const Language language = choices.language();
  const auto local = [&](std::string_view english) { return local_words(english, language); };
  const std::string opponent = !choices.has_computer() ? say(language, kTwoPlayers)
                               : choices.has_reduced_skill()
                                   ? say(language, kSkill, {choices.skill()})
                                   : say(language, kLevel, {local(name_of(choices.level()))});
  Scene scene = {
      game, marks, {{coach::game_name(game.kind(), language) + ", " + opponent, Tone::strong}}, {}, {}};
  if (game.kind() == ugolki::kKind) {
    const std::string rule40 = local(game.rules().deadline(game.position()) ? "on" : "off");
    scene.heading.push_back(
        {say(language, kUgolkiRules, {ugolki::army_size(game.position()), rule40}), Tone::quiet});
  }
  for (const Side side : {Side::white, Side::black}) {
    scene.players[index_of(side)] = choices.has_computer()
                                        ? say(language, table.is_computer(side) ? kComputer : kYou)
                                        : coach::side_name(side, language);
  }
  scene.footer = join(split(local("hint|undo|help|quit"), '|'), "  ");
  return scene;
}

std::vector<Note> guidance(const Table& table, const Choices& choices, const Marks& marks) {
  const Game& game = table.game();
  const Language language = choices.language();
  const bool is_wanted = choices.value("guide") == "on";
  std::string status = coach::status_sentence(game, language);
  if (!game.is_over()) {
    if (!is_wanted) return {};
    if (marks.hint) return {{status, Tone::quiet}};
    return {{status + " " + what_to_type(game, marks, language), Tone::quiet}};
  }
  if (const std::optional<Side> winner = game.outcome().winner; winner && choices.has_computer()) {
    status = say(language, table.is_computer(*winner) ? kComputerWon : kYouWon) + " " + status;
  }
  std::vector<Note> notes = {{status, Tone::strong}};
  if (is_wanted) notes.push_back({say(language, kTypeNew), Tone::quiet});
  return notes;
}

std::vector<Note> help_page(GameKind kind, Language language) {
  constexpr int kCommandWidth = 15, kSettingWidth = 42;
  std::vector<Note> page = {{say(language, kind == ugolki::kKind ? kUgolkiHelp : kReversiHelp)}, {}};
  for (const CommandHelp& command : kCommands) {
    std::string names = local_words(command.name, language);
    if (!command.shortcut.empty()) names.append(", ").append(command.shortcut);
    page.push_back({padded(names, kCommandWidth) + say(language, command.help)});
  }
  page.emplace_back();
  for (const Setting& setting : settings()) {
    const std::string usage =
        local_words(setting.name, language) + " " + local_words(setting.values, language);
    page.push_back({padded(usage, kSettingWidth) + say(language, setting.help)});
  }
  page.emplace_back();
  return page;
}

}  // namespace cornerstone::cli::play
