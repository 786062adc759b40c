// The wording of hints. The translations are model-written.
#pragma once

#include "coach/language.h"

namespace cornerstone::coach::phrases {

constexpr Phrase kAnd = {" and ", " и ", " in "};

// What a move does.
constexpr Phrase kPass = {"Pass: there is no legal move.", "Пропуск хода: ходить некуда.",
                          "Izpust poteze: nobena poteza ni mogoča."};
constexpr Phrase kStep = {"Step from {0} to {1}: {2}.", "Шаг с {0} на {1}: {2}.",
                          "Korak s polja {0} na {1}: {2}."};
constexpr Phrase kJump = {"Jump from {0} over {3} to {1}: {2}.", "Прыжок с {0} через {3} на {1}: {2}.",
                          "Skok s polja {0} čez {3} na {1}: {2}."};
constexpr Phrase kForward = {"the man gets {0|square|squares} closer to the goal",
                             "шашка приближается к цели на {0|клетку|клетки|клеток}",
                             "figura se cilju približa za {0|polje|polji|polja|polj}"};
constexpr Phrase kSideways = {"the man goes sideways and gets no closer to the goal",
                              "шашка уходит в сторону и не приближается к цели",
                              "figura gre vstran in se cilju ne približa"};
constexpr Phrase kBackward = {"the man goes back and gets {0|square|squares} farther from the goal",
                              "шашка отступает от цели на {0|клетку|клетки|клеток}",
                              "figura se od cilja oddalji za {0|polje|polji|polja|polj}"};
constexpr Phrase kPlace = {"Playing {0} turns {1|disc|discs}.",
                           "Ход на {0} переворачивает {1|фишку|фишки|фишек}.",
                           "Poteza na {0} obrne {1|žeton|žetona|žetone|žetonov}."};

// Why it is good. Each reason completes kBecause.
constexpr Phrase kBecause = {"It {0}.", "Этот ход {0}.", "Ta poteza {0}."};
constexpr Phrase kLeavesHome = {"leaves home before the move-40 deadline",
                                "выводит шашку из дома до истечения 40 ходов",
                                "spravi figuro od doma pred iztekom 40 potez"};
constexpr Phrase kFillsFarCorner = {"fills the far corner", "заполняет дальний угол",
                                    "zapolni najbolj oddaljeni kot"};
constexpr Phrase kBuildsLadder = {"builds a ladder for another man", "строит лесенку для другой шашки",
                                  "gradi lestev za drugo figuro"};
constexpr Phrase kSpoilsChain = {"spoils the opponent's best chain", "ломает лучшую цепочку соперника",
                                 "pokvari nasprotnikovo najboljšo verigo skokov"};
constexpr Phrase kBringsUpStraggler = {"brings up a straggler", "подтягивает отставшую шашку",
                                       "pripelje naprej zaostalo figuro"};
constexpr Phrase kUsesEnemyBridge = {"uses an enemy man as a bridge", "использует чужую шашку как мостик",
                                     "uporabi nasprotnikovo figuro kot most"};
constexpr Phrase kOpensExit = {"opens the exit for a man at home", "открывает другой шашке выход из дома",
                               "drugi figuri odpre izhod iz doma"};
constexpr Phrase kTakesCorner = {"takes a corner", "занимает угол", "zasede kot"};
constexpr Phrase kForcesPass = {"forces the opponent to pass", "вынуждает соперника пропустить ход",
                                "prisili nasprotnika, da izpusti potezo"};
constexpr Phrase kAvoidsGivingCorner = {"avoids giving a corner away", "не отдаёт сопернику угол",
                                        "nasprotniku ne prepusti kota"};
constexpr Phrase kHoldsEdge = {"holds an edge", "закрепляется на краю доски", "utrdi položaj na robu"};
constexpr Phrase kCutsMoves = {"cuts the opponent to {0|move|moves}",
                               "оставляет сопернику лишь {0|ход|хода|ходов}",
                               "pusti nasprotniku le {0|potezo|potezi|poteze|potez}"};
constexpr Phrase kStaysQuiet = {"stays quiet instead of grabbing discs early",
                                "не гонится за фишками раньше времени", "ne grabi žetonov prezgodaj"};

// What it leads to.
constexpr Phrase kWinsNow = {"That wins the game.", "Это победа.", "To je zmaga."};
constexpr Phrase kDrawsNow = {"That ends the game in a draw.", "Партия заканчивается вничью.",
                              "Igra se s tem konča neodločeno."};
constexpr Phrase kLosesNow = {"That loses the game.", "Это поражение.", "To je poraz."};
constexpr Phrase kWinsIn = {"It wins in {0|move|moves} with best play.",
                            "При лучшей игре это победа за {0|ход|хода|ходов}.",
                            "Ob najboljši igri je to zmaga v {0|potezi|potezah|potezah|potezah}."};
constexpr Phrase kLosesIn = {"It loses in {0|move|moves} with best play.",
                             "При лучшей игре это поражение за {0|ход|хода|ходов}.",
                             "Ob najboljši igri je to poraz v {0|potezi|potezah|potezah|potezah}."};
constexpr Phrase kWinsBy = {"It wins by {0|disc|discs} with best play.",
                            "При лучшей игре это победа с разницей в {0|фишку|фишки|фишек}.",
                            "Ob najboljši igri je to zmaga za {0|žeton|žetona|žetone|žetonov}."};
constexpr Phrase kLosesBy = {"It loses by {0|disc|discs} with best play.",
                             "При лучшей игре это поражение с разницей в {0|фишку|фишки|фишек}.",
                             "Ob najboljši igri je to poraz za {0|žeton|žetona|žetone|žetonov}."};
constexpr Phrase kDraws = {"It draws with best play.", "При лучшей игре это ничья.",
                           "Ob najboljši igri je izid neodločen."};
constexpr Phrase kWinsTie = {"It wins on the tie rule with best play.",
                             "При лучшей игре это победа при равном счёте.",
                             "Ob najboljši igri je to zmaga z izenačenim izidom."};
constexpr Phrase kLosesTie = {"It loses on the tie rule with best play.",
                              "При лучшей игре это поражение при равном счёте.",
                              "Ob najboljši igri je to poraz z izenačenim izidom."};

// How it compares with the best move, which is {0}.
constexpr Phrase kOnlyMove = {"There is no other choice.", "Другого выбора нет.", "Druge izbire ni."};
constexpr Phrase kBest = {"The expert would play the same.", "Эксперт сыграл бы так же.",
                          "Mojster bi igral enako."};
constexpr Phrase kAsGood = {"It is as good as the expert's {0}.", "Это не хуже хода эксперта {0}.",
                            "To ni slabše od mojstrove poteze {0}."};
constexpr Phrase kALittleWorse = {"It is a little worse than {0}.", "Это немного хуже, чем {0}.",
                                  "To je malo slabše od poteze {0}."};
constexpr Phrase kMistakeInMoves = {
    "It is a mistake: {0} is better by about {1|move|moves}.",
    "Это ошибка: {0} лучше примерно на {1|ход|хода|ходов}.",
    "To je napaka: poteza {0} je boljša za približno {1|potezo|potezi|poteze|potez}."};
constexpr Phrase kMistakeInDiscs = {
    "It is a mistake: {0} is better by about {1|disc|discs}.",
    "Это ошибка: {0} лучше примерно на {1|фишку|фишки|фишек}.",
    "To je napaka: poteza {0} je boljša za približno {1|žeton|žetona|žetone|žetonov}."};
constexpr Phrase kCostsDiscs = {"But {0} is better by exactly {1|disc|discs}.",
                                "Но {0} лучше ровно на {1|фишку|фишки|фишек}.",
                                "Toda poteza {0} je boljša za natanko {1|žeton|žetona|žetone|žetonov}."};
constexpr Phrase kWinsLater = {"But {0} wins {1|move|moves} sooner.",
                               "Но {0} выигрывает на {1|ход|хода|ходов} быстрее.",
                               "Toda poteza {0} zmaga {1|potezo|potezi|poteze|potez} prej."};
constexpr Phrase kLosesSooner = {"But {0} holds out {1|move|moves} longer.",
                                 "Но {0} позволяет продержаться на {1|ход|хода|ходов} дольше.",
                                 "Toda poteza {0} poraz odloži za {1|potezo|potezi|poteze|potez}."};
constexpr Phrase kPassesUpWin = {"It passes up a proved win, which starts with {0}.",
                                 "Доказанный выигрыш даёт другой ход: {0}.",
                                 "Dokazano zmago prinaša druga poteza: {0}."};
constexpr Phrase kThrowsAwayWin = {"It throws away a proved win, which starts with {0}.",
                                   "Так упускается доказанный выигрыш, который даёт {0}.",
                                   "To zapravi dokazano zmago, ki jo prinaša poteza {0}."};
constexpr Phrase kLoses = {"It is a mistake: {0} is better.", "Это ошибка: лучше {0}.",
                           "To je napaka: boljša je poteza {0}."};

}  // namespace cornerstone::coach::phrases
