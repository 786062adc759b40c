// What `play` says. The translations are model-written.
#pragma once

#include "coach/language.h"

namespace cornerstone::cli::play::phrases {

using coach::Phrase;

// The flags that are not settings.
constexpr Phrase kNewFlag = {"start a new game instead of resuming", "начать новую партию, а не продолжать",
                             "začne novo igro namesto nadaljevanja"};
constexpr Phrase kSeedFlag = {"the same number gives the same replies",
                              "одно и то же число даёт те же ответы", "isto število da iste odgovore"};

// The panel.
constexpr Phrase kUgolkiRules = {"{0|man|men}, rule 40 {1}", "{0|шашка|шашки|шашек}, правило 40: {1}",
                                 "{0|figura|figuri|figure|figur}, pravilo 40: {1}"};
constexpr Phrase kYou = {"You", "Вы", "Vi"};
constexpr Phrase kComputer = {"Computer", "Компьютер", "Računalnik"};
constexpr Phrase kLevel = {"level: {0}", "уровень: {0}", "stopnja: {0}"};
constexpr Phrase kSkill = {"skill: {0}", "сила: {0}", "moč: {0}"};
constexpr Phrase kTwoPlayers = {"two players", "два игрока", "dva igralca"};

// What to type.
constexpr Phrase kYourMove = {"Your move", "Ваш ход", "Vaša poteza"};
constexpr Phrase kGameOverPrompt = {"Game over", "Конец партии", "Konec igre"};
constexpr Phrase kPressEnter = {"Press Enter to see the board", "Нажмите Enter, чтобы увидеть доску",
                                "Za prikaz plošče pritisnite Enter"};
constexpr Phrase kTypeMove = {"Type a move such as {0}, or just {1} to see where that man can go.",
                              "Введите ход, например {0}, или только {1}, чтобы увидеть ходы шашки.",
                              "Vpišite potezo, npr. {0}, ali samo {1} za prikaz potez te figure."};
constexpr Phrase kTypeSquare = {"Type a marked square, such as {0}.",
                                "Введите отмеченную клетку, например {0}.",
                                "Vpišite označeno polje, npr. {0}."};
constexpr Phrase kTypeNew = {"Type new for another game, or undo to go back.",
                             "Наберите «новая», чтобы сыграть ещё, или «назад», чтобы вернуть ход.",
                             "Za novo igro vpišite »nova«, za vrnitev poteze »nazaj«."};
constexpr Phrase kEnterPlaysHint = {"Enter plays {0}", "Enter: сыграть {0}", "Enter odigra {0}"};

// What happened.
constexpr Phrase kNewUgolki = {"A new game. Be first to bring all your men into the opposite corner.",
                               "Новая партия. Переведите все шашки в противоположный угол раньше соперника.",
                               "Nova igra. Zmaga, kdor prvi pripelje vse svoje figure v nasprotni kot."};
constexpr Phrase kNewReversi = {"A new game. Whoever has more discs at the end wins.",
                                "Новая партия. Побеждает тот, у кого в конце больше фишек.",
                                "Nova igra. Zmaga tisti, ki ima na koncu več žetonov."};
constexpr Phrase kResumed = {"Resumed your saved game.", "Сохранённая партия продолжается.",
                             "Shranjena igra se nadaljuje."};
constexpr Phrase kThinking = {"The computer is thinking...", "Компьютер думает...",
                              "Računalnik razmišlja ..."};
constexpr Phrase kComputerPlayed = {"The computer played {0}.", "Компьютер сыграл {0}.",
                                    "Računalnik je odigral {0}."};
constexpr Phrase kPassed = {"{0} had no move and passed.", "{0} пропускают ход: ходить некуда.",
                            "{0} nima poteze, zato jo je izpustil."};
constexpr Phrase kManCanGo = {"The man on {0} can go to {1}.", "Шашка {0} может пойти на {1}.",
                              "Figura na {0} lahko gre na {1}."};
constexpr Phrase kManIsStuck = {"The man on {0} has no move.", "Шашке {0} некуда ходить.",
                                "Figura na {0} nima nobene poteze."};
constexpr Phrase kUndone = {"Taken back: {0}.", "Отменено: {0}.", "Razveljavljeno: {0}."};
constexpr Phrase kRedone = {"Played again: {0}.", "Сыграно снова: {0}.", "Znova odigrano: {0}."};
constexpr Phrase kYouWon = {"You won!", "Вы победили!", "Zmagali ste!"};
constexpr Phrase kComputerWon = {"The computer won.", "Победил компьютер.", "Zmagal je računalnik."};
constexpr Phrase kForNextGame = {"The game in progress is kept. Type new to start one with {0}.",
                                 "Начатая партия оставлена. Наберите «новая», чтобы начать другую: {0}.",
                                 "Začeta igra ostaja. Vpišite »nova«, da začnete drugo: {0}."};
constexpr Phrase kGoodbye = {"Your game is saved. Goodbye!", "Партия сохранена. До встречи!",
                             "Igra je shranjena. Nasvidenje!"};

// What went wrong.
constexpr Phrase kNothingToUndo = {"You have no move to take back.",
                                   "У вас нет хода, который можно отменить.",
                                   "Nimate poteze, ki bi jo lahko razveljavili."};
constexpr Phrase kNothingToRedo = {"There is no undone move to play again.",
                                   "Нет отменённого хода, который можно повторить.",
                                   "Ni razveljavljene poteze, ki bi jo lahko ponovili."};
constexpr Phrase kGameIsOver = {"The game is over.", "Партия окончена.", "Igra je končana."};
constexpr Phrase kLineTooLong = {"That line is too long. The limit is {0} bytes.",
                                 "Слишком длинная строка. Предел — {0} байт.",
                                 "Vrstica je predolga. Meja je {0} bajtov."};
constexpr Phrase kBadValue = {"{0} takes {1}, not {2}", "{0}: возможны значения {1}, но не {2}",
                              "{0}: mogoče vrednosti so {1}, ne pa {2}"};
constexpr Phrase kCurrentValue = {"{0} is {1}; it takes {2}.", "{0}: сейчас {1}; возможны значения {2}.",
                                  "{0}: zdaj {1}; mogoče vrednosti so {2}."};
constexpr Phrase kUgolkiOnly = {"{0} is a setting of Ugolki, not of Reversi",
                                "{0}: эта настройка есть в уголках, но не в реверси",
                                "{0}: ta nastavitev velja za igro ugolki, ne za reversi"};

// Saved games. {0} is a file.
constexpr Phrase kCannotSave = {"Could not save {0} ({1}). You can play on.",
                                "Не удалось сохранить {0} ({1}). Можно играть дальше.",
                                "Datoteke {0} ni bilo mogoče shraniti ({1}). Lahko igrate naprej."};
constexpr Phrase kNoBackup = {
    "This game stays, since it could not be backed up. Type new again to play one that is not saved.",
    "Партия оставлена: не удалось записать её копию. Наберите «новая» ещё раз, чтобы играть без сохранения.",
    "Igra ostaja, ker njene kopije ni bilo mogoče shraniti. Znova vpišite »nova« za igro brez shranjevanja."};
constexpr Phrase kPlayingUnsaved = {"The earlier game stays in {0}, so the new one is not saved.",
                                    "Прежняя партия остаётся в {0}, поэтому новая не сохраняется.",
                                    "Prejšnja igra ostaja v {0}, zato se nova ne shranjuje."};
constexpr Phrase kOtherGameKept = {
    "The save held moves that were not on this board. They are kept in {0}.",
    "В сохранении были ходы, которых не было на этой доске. Они записаны в {0}.",
    "V shranjeni igri so bile poteze, ki jih ni bilo na tej plošči. Shranjene so v {0}."};
constexpr Phrase kNowhereToSave = {
    "Games are not saved, since neither XDG_STATE_HOME nor HOME is set.",
    "Партии не сохраняются: не заданы ни XDG_STATE_HOME, ни HOME.",
    "Igre se ne shranjujejo, ker nista nastavljena ne XDG_STATE_HOME ne HOME."};
constexpr Phrase kDamaged = {"The save {0} is damaged.", "Файл {0} повреждён.",
                             "Datoteka {0} je poškodovana."};
constexpr Phrase kNewer = {"The save {0} is from a newer version of Cornerstone.",
                           "Файл {0} записан более новой версией Cornerstone.",
                           "Datoteko {0} je zapisala novejša različica programa Cornerstone."};
constexpr Phrase kSetAside = {"It was set aside as {0}.", "Он отложен под именем {0}.",
                              "Odložena je pod imenom {0}."};
constexpr Phrase kCannotSetAside = {"It could not be set aside ({0}), so nothing will be saved there.",
                                    "Отложить его не удалось ({0}), поэтому записи в него не будет.",
                                    "Ni je bilo mogoče odložiti ({0}), zato se vanjo ne bo nič shranilo."};

}  // namespace cornerstone::cli::play::phrases
