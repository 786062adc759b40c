#include "cli/play/faults.h"

namespace cornerstone::cli::play {
namespace {

// {0} is the list of legal moves. The translations are model-written.
coach::Phrase phrase_for(MoveFault fault) {
  switch (fault) {
    case MoveFault::unreadable:
      return {"that is neither a move nor a command. Type help to see both.",
              "это не ход и не команда. Наберите «помощь», чтобы увидеть список.",
              "to ni niti poteza niti ukaz. Za seznam vpišite »pomoč«."};
    case MoveFault::may_not_pass:
      return {"you may pass only when you have no move.", "пропустить ход можно, только когда ходить некуда.",
              "potezo smete izpustiti le, če nimate nobene."};
    case MoveFault::no_man:
      return {"there is no man on that square. Start from one of yours.",
              "на этой клетке нет шашки. Начните ход со своей.", "na tem polju ni figure. Začnite s svojo."};
    case MoveFault::not_your_man:
      return {"that is not your man.", "это не ваша шашка.", "to ni vaša figura."};
    case MoveFault::goes_nowhere:
      return {"a move may not end where it began.", "ход не может закончиться там, где начался.",
              "poteza se ne sme končati tam, kjer se je začela."};
    case MoveFault::occupied:
      return {"that square is occupied.", "эта клетка занята.", "to polje je zasedeno."};
    case MoveFault::diagonal:
      return {"men never go diagonally, and no chain of jumps leads there.",
              "по диагонали шашки не ходят, и цепочки прыжков туда нет.",
              "figure ne hodijo po diagonali in nobena veriga skokov ne vodi tja."};
    case MoveFault::no_chain:
      return {"it is more than a step away, and no chain of jumps leads there.",
              "это дальше одного шага, и цепочки прыжков туда нет.",
              "to je dlje od enega koraka in nobena veriga skokov ne vodi tja."};
    case MoveFault::bad_hop:
      return {"each hop of a chain goes straight over one adjacent man. Its two ends are enough.",
              "каждый прыжок идёт по прямой через одну соседнюю шашку. Достаточно указать начало и конец.",
              "vsak skok gre naravnost čez eno sosednjo figuro. Dovolj je vpisati začetek in konec."};
    case MoveFault::barred_by_rule40:
      return {"after move 40 a man may not stop in his own home.",
              "после 40-го хода шашке нельзя останавливаться в своём доме.",
              "po 40. potezi se figura ne sme ustaviti v svojem domu."};
    case MoveFault::mirrors:
      return {"the second player's 11th move may not leave the board symmetric.",
              "после 11-го хода второго игрока позиция не должна быть симметричной.",
              "po 11. potezi drugega igralca položaj ne sme biti simetričen."};
    case MoveFault::turns_no_disc:
      return {"a disc there would turn none. You can play {0}.",
              "такой ход не переворачивает ни одной фишки. Возможные ходы: {0}.",
              "ta poteza ne obrne nobenega žetona. Možne poteze: {0}."};
  }
  return {};
}

}  // namespace

std::string fault_sentence(const Game& game, MoveFault fault, std::string_view typed,
                           coach::Language language) {
  return in_quotes(typed) + ": " + say(language, phrase_for(fault), {moves_text(game.legal_moves())});
}

}  // namespace cornerstone::cli::play
