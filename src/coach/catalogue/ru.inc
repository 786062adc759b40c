// The Russian catalogue. The translations are model-written.
// "{0}" is a value, and "{0|ход|хода|ходов}" a number with the forms for 1, 2 and 5. See ../README.md.

// ==== Hints ====

PHRASE(kAnd, " и ")

// What a move does.
PHRASE(kPass, "Пропуск хода: ходить некуда.")
PHRASE(kPlayMove, "Ход {0}.")

// Why it is good. {0} is one or two of a game's reasons.
PHRASE(kBecause, "Этот ход {0}.")

// What it leads to.
PHRASE(kWinsNow, "Это победа.")
PHRASE(kDrawsNow, "Партия заканчивается вничью.")
PHRASE(kLosesNow, "Это поражение.")
PHRASE(kWinsIn, "При лучшей игре это победа за {0|ход|хода|ходов}.")
PHRASE(kLosesIn, "При лучшей игре это поражение за {0|ход|хода|ходов}.")
PHRASE(kWinsBy, "При лучшей игре это победа с разницей в {0|фишку|фишки|фишек}.")
PHRASE(kLosesBy, "При лучшей игре это поражение с разницей в {0|фишку|фишки|фишек}.")
PHRASE(kDraws, "При лучшей игре это ничья.")
PHRASE(kWinsTie, "При лучшей игре это победа при равном счёте.")
PHRASE(kLosesTie, "При лучшей игре это поражение при равном счёте.")

// How it compares with the best move, which is {0}.
PHRASE(kOnlyMove, "Другого выбора нет.")
PHRASE(kBest, "Эксперт сыграл бы так же.")
PHRASE(kAsGood, "Это не хуже хода эксперта {0}.")
PHRASE(kALittleWorse, "Это немного хуже, чем {0}.")
PHRASE(kCostsExactly, "Но {0} лучше ровно на {1|фишку|фишки|фишек}.")
PHRASE(kWinsLater, "Но {0} выигрывает на {1|ход|хода|ходов} быстрее.")
PHRASE(kLosesSooner, "Но {0} позволяет продержаться на {1|ход|хода|ходов} дольше.")
PHRASE(kPassesUpWin, "Доказанный выигрыш даёт другой ход: {0}.")
PHRASE(kThrowsAwayWin, "Так упускается доказанный выигрыш, который даёт {0}.")
PHRASE(kLoses, "Это ошибка: лучше {0}.")

// ==== The status ====

PHRASE(kWhite, "Белые")
PHRASE(kBlack, "Чёрные")
PHRASE(kWhiteToMove, "Ход белых")
PHRASE(kBlackToMove, "Ход чёрных")

// {0} is a side.
PHRASE(kMustPass, "{0} не могут ходить и пропускают ход.")
PHRASE(kWon, "{0} победили.")
PHRASE(kDrawn, "Ничья.")

// ==== Ugolki ====

PHRASE(kUgolki, "Уголки")

// Its name as kOtherGamesSetting needs it.
PHRASE(kOfUgolki, "уголках")

// What a move does. It goes from {0} to {1} over {3}, and {2} is one of the last three phrases here.
PHRASE(kStep, "Шаг с {0} на {1}: {2}.")
PHRASE(kJump, "Прыжок с {0} через {3} на {1}: {2}.")
PHRASE(kForward, "шашка приближается к цели на {0|клетку|клетки|клеток}")
PHRASE(kSideways, "шашка уходит в сторону и не приближается к цели")
PHRASE(kBackward, "шашка отступает от цели на {0|клетку|клетки|клеток}")

// Its reasons. Each completes kBecause.
PHRASE(kLeavesHome, "выводит шашку из дома до истечения 40 ходов")
PHRASE(kFillsFarCorner, "заполняет дальний угол")
PHRASE(kBuildsLadder, "строит лесенку для другой шашки")
PHRASE(kSpoilsChain, "ломает лучшую цепочку соперника")
PHRASE(kBringsUpStraggler, "подтягивает отставшую шашку")
PHRASE(kUsesEnemyBridge, "использует чужую шашку как мостик")
PHRASE(kOpensExit, "открывает другой шашке выход из дома")

// Its scores. {0} is the best move.
PHRASE(kMistakeInMoves, "Это ошибка: {0} лучше примерно на {1|ход|хода|ходов}.")
PHRASE(kUgolkiLegend,
       "Оценка — перевес в ходах для того, кто ходит; #5 — выигрыш за 5 ходов, #-5 — проигрыш.")

// What to do now. {0} is whose turn it is, and then a side.
PHRASE(kMoveMan, "{0}: шагайте или прыгайте к дальнему углу.")
PHRASE(kLastReply, "{0} делают последний ход: для ничьей нужно заполнить дом соперника.")

// The countdown. The first three follow another sentence, and the last is for XBoard's narrow window.
PHRASE(kClearHome,
       " Правило 40 ходов оставляет {0|ход|хода|ходов}, чтобы вывести из дома {1|шашку|шашки|шашек}.")
PHRASE(kHomeIsClear, " Дом свободен; правило 40 ходов оставляет ещё {0|ход|хода|ходов}.")
PHRASE(kHomeIsClosed, " По правилу 40 ходов возвращаться в свой дом уже нельзя.")
PHRASE(kRule40Countdown, "Правило 40: ещё {0}")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonByGoal, "{0} победили, первыми заняв дом соперника.")
PHRASE(kWhiteWonByRule40, "Белые победили по правилу 40 ходов: соперник не успел освободить свой дом.")
PHRASE(kBlackWonByRule40, "Чёрные победили по правилу 40 ходов: соперник не успел освободить свой дом.")
PHRASE(kWonAtLimit, "{0} победили: ходы исчерпаны, а счёт шашек в доме соперника {1}:{2}.")
PHRASE(kDrawnByGoal, "Ничья: обе стороны заняли дом соперника за одно и то же число ходов.")
PHRASE(kDrawnAtLimit, "Ничья: ходы исчерпаны, а счёт шашек в доме соперника {0}:{0}.")

// In `play`.
PHRASE(kNewUgolki, "Новая партия. Переведите все шашки в противоположный угол раньше соперника.")
PHRASE(kUgolkiHelp,
       "Шагайте по вертикали и горизонтали или прыгайте через соседние шашки, можно цепочкой. Цель: занять "
       "дом соперника. Ход: начало и конец, например b3d3.")
PHRASE(kUgolkiRules, "{0|шашка|шашки|шашек}, правило 40: {1}")
PHRASE(kMenHelp, "число шашек в уголках")
PHRASE(kRule40Help, "освободить дом за 40 ходов")

// Why a move was refused. Each follows the move and a colon.
PHRASE(kNoMan, "на этой клетке нет шашки. Начните ход со своей.")
PHRASE(kNotYourMan, "это не ваша шашка.")
PHRASE(kGoesNowhere, "ход не может закончиться там, где начался.")
PHRASE(kDiagonal, "по диагонали шашки не ходят, и цепочки прыжков туда нет.")
PHRASE(kNoChain, "это дальше одного шага, и цепочки прыжков туда нет.")
PHRASE(kBadHop, "каждый прыжок идёт по прямой через одну соседнюю шашку. Достаточно указать начало и конец.")
PHRASE(kBarredByRule40, "после 40-го хода шашке нельзя останавливаться в своём доме.")
PHRASE(kMirrors, "после 11-го хода второго игрока позиция не должна быть симметричной.")

// ==== Reversi ====

PHRASE(kReversi, "Реверси")

// Its name as kOtherGamesSetting needs it.
PHRASE(kOfReversi, "реверси")

// What a move does.
PHRASE(kPlaceAndFlip, "Ход на {0} переворачивает {1|фишку|фишки|фишек}.")

// Its reasons. Each completes kBecause.
PHRASE(kTakesCorner, "занимает угол")
PHRASE(kForcesPass, "вынуждает соперника пропустить ход")
PHRASE(kAvoidsGivingCorner, "не отдаёт сопернику угол")
PHRASE(kHoldsEdge, "закрепляется на краю доски")
PHRASE(kCutsMoves, "оставляет сопернику лишь {0|ход|хода|ходов}")
PHRASE(kStaysQuiet, "не гонится за фишками раньше времени")

// Its scores. {0} is the best move.
PHRASE(kMistakeInDiscs, "Это ошибка: {0} лучше примерно на {1|фишку|фишки|фишек}.")
PHRASE(kReversiLegend, "Оценка — перевес в фишках для того, кто ходит; оценка без дробной части точна.")

// What to do now. {0} is whose turn it is.
PHRASE(kPlaceDisc, "{0}: поставьте фишку так, чтобы зажать фишки соперника.")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonOnDiscs, "{0} победили по числу фишек: {1}:{2}.")
PHRASE(kWonOnTie, "{0} победили при счёте {1}:{2}: равенство в пользу ходившего вторым.")
PHRASE(kDrawnOnDiscs, "Ничья: у каждой стороны {0|фишка|фишки|фишек}.")

// In `play`.
PHRASE(kNewReversi, "Новая партия. Побеждает тот, у кого в конце больше фишек.")
PHRASE(kReversiHelp,
       "Зажмите ряд чужих фишек между новой и своей: они перевернутся. Побеждает тот, у кого больше фишек. "
       "Ход: одна клетка, например f5.")

// Why a move was refused. It follows the move and a colon, and {0} is the legal moves.
PHRASE(kFlipsNoDisc, "такой ход не переворачивает ни одной фишки. Возможные ходы: {0}.")

// ==== play ====

// The help.
PHRASE(kPlainHelp, "Введите ход, чтобы сыграть его.")
PHRASE(kHintHelp, "ход эксперта; добавьте свой ход, чтобы его оценить")
PHRASE(kUndoHelp, "отменить свой ход, сколько угодно раз")
PHRASE(kRedoHelp, "повторить отменённый ход")
PHRASE(kNewHelp, "начать новую партию")
PHRASE(kQuitHelp, "выйти; партия сохраняется после каждого хода")
PHRASE(kGameHelp, "во что играть")
PHRASE(kLevelHelp, "как играет компьютер")
PHRASE(kSkillHelp, "выше трудного уровня; 6 — эксперт")
PHRASE(kPlayersHelp, "2 — вдвоём за одной клавиатурой")
PHRASE(kColourHelp, "ваш цвет")
PHRASE(kStartHelp, "чей первый ход")
PHRASE(kGuideHelp, "советы под доской")
PHRASE(kLanguageHelp, "английский, русский, словенский")
PHRASE(kNewFlag, "начать новую партию, а не продолжать")
PHRASE(kSeedFlag, "одно и то же число даёт те же ответы")

// The panel.
PHRASE(kYou, "Вы")
PHRASE(kComputer, "Компьютер")
PHRASE(kLevel, "уровень: {0}")
PHRASE(kSkill, "сила: {0}")
PHRASE(kTwoPlayers, "два игрока")

// What to type.
PHRASE(kYourMove, "Ваш ход")
PHRASE(kGameOverPrompt, "Конец партии")
PHRASE(kPressEnter, "Нажмите Enter, чтобы увидеть доску")
PHRASE(kTypeMove, "Введите ход, например {0}, или только {1}, чтобы увидеть ходы шашки.")
PHRASE(kTypeSquare, "Введите отмеченную клетку, например {0}.")
PHRASE(kTypeNew, "Наберите «новая», чтобы сыграть ещё, или «назад», чтобы вернуть ход.")
PHRASE(kEnterPlaysHint, "Enter: сыграть {0}")

// What happened.
PHRASE(kNewGame, "Новая партия.")
PHRASE(kResumed, "Сохранённая партия продолжается.")
PHRASE(kThinking, "Компьютер думает...")
PHRASE(kComputerPlayed, "Компьютер сыграл {0}.")
PHRASE(kPassed, "{0} пропускают ход: ходить некуда.")
PHRASE(kManCanGo, "Шашка {0} может пойти на {1}.")
PHRASE(kManIsStuck, "Шашке {0} некуда ходить.")
PHRASE(kUndone, "Отменено: {0}.")
PHRASE(kRedone, "Сыграно снова: {0}.")
PHRASE(kYouWon, "Вы победили!")
PHRASE(kComputerWon, "Победил компьютер.")
PHRASE(kForNextGame, "Начатая партия оставлена. Наберите «новая», чтобы начать другую: {0}.")
PHRASE(kGoodbye, "Партия сохранена. До встречи!")

// What went wrong.
PHRASE(kNothingToUndo, "У вас нет хода, который можно отменить.")
PHRASE(kNothingToRedo, "Нет отменённого хода, который можно повторить.")
PHRASE(kGameIsOver, "Партия окончена.")
PHRASE(kLineTooLong, "Слишком длинная строка. Предел — {0} байт.")
PHRASE(kBadValue, "{0}: возможны значения {1}, но не {2}")
PHRASE(kCurrentValue, "{0}: сейчас {1}; возможны значения {2}.")
PHRASE(kOtherGamesSetting, "{0}: эта настройка есть в {1}, но не в {2}")

// Why a move was refused. Each follows the move and a colon.
PHRASE(kUnreadable, "это не ход и не команда. Наберите «помощь», чтобы увидеть список.")
PHRASE(kMayNotPass, "пропустить ход можно, только когда ходить некуда.")
PHRASE(kOccupied, "эта клетка занята.")

// Saved games. {0} is a file, or in kCannotSetAside a cause.
PHRASE(kCannotSave, "Не удалось сохранить {0} ({1}). Можно играть дальше.")
PHRASE(kNoBackup,
       "Партия оставлена: не удалось записать её копию. Наберите «новая» ещё раз, чтобы играть без "
       "сохранения.")
PHRASE(kPlayingUnsaved, "Прежняя партия остаётся в {0}, поэтому новая не сохраняется.")
PHRASE(kOtherGameKept, "В сохранении были ходы, которых не было на этой доске. Они записаны в {0}.")
PHRASE(kNowhereToSave, "Партии не сохраняются: не заданы ни XDG_STATE_HOME, ни HOME.")
PHRASE(kDamaged, "Файл {0} повреждён.")
PHRASE(kNewer, "Файл {0} записан более новой версией Cornerstone.")
PHRASE(kSetAside, "Он отложен под именем {0}.")
PHRASE(kCannotSetAside, "Отложить его не удалось ({0}), поэтому записи в него не будет.")

// The words that a player may type. Each is one word in small letters, and no two mean different things.
WORD(kHintWord, "подсказка")
WORD(kUndoWord, "назад")
WORD(kRedoWord, "вперёд")
WORD(kNewWord, "новая")
WORD(kHelpWord, "помощь")
WORD(kQuitWord, "выход")
WORD(kGameWord, "игра")
WORD(kUgolkiWord, "уголки")
WORD(kReversiWord, "реверси")
WORD(kLevelWord, "уровень")
WORD(kEasyWord, "лёгкий")
WORD(kMediumWord, "средний")
WORD(kHardWord, "трудный")
WORD(kExpertWord, "эксперт")
WORD(kSkillWord, "сила")
WORD(kPlayersWord, "игроки")
WORD(kColourWord, "цвет")
WORD(kWhiteWord, "белые")
WORD(kBlackWord, "чёрные")
WORD(kAutoWord, "авто")
WORD(kMenWord, "шашки")
WORD(kRule40Word, "правило40")
WORD(kOnWord, "вкл")
WORD(kOffWord, "выкл")
WORD(kStartWord, "начинает")
WORD(kYouWord, "игрок")
WORD(kComputerWord, "компьютер")
WORD(kAlternateWord, "поочерёдно")
WORD(kGuideWord, "советы")
WORD(kLanguageWord, "язык")

// ==== analyze ====

// The table.
PHRASE(kPlyHeading, "№")
PHRASE(kSideHeading, "цвет")
PHRASE(kMoveHeading, "ход")
PHRASE(kScoreHeading, "оценка")
PHRASE(kBestHeading, "лучший")
PHRASE(kLossHeading, "потеря")
PHRASE(kHint, "Подсказка: {0}")
PHRASE(kResult, "результат {0}")
PHRASE(kPlainLegend, "Оценка дана для того, кто ходит.")
PHRASE(kSummary, "{0|ошибка|ошибки|ошибок} (решающих: {1}), средняя потеря {2}")

// The page.
PHRASE(kStart, "Начало")
PHRASE(kPrevious, "Предыдущий ход")
PHRASE(kNext, "Следующий ход")
PHRASE(kEnd, "Конец")
PHRASE(kNextMistake, "Следующая ошибка")
PHRASE(kBoard, "Доска")
PHRASE(kGraph, "График оценки")
PHRASE(kHowToStep,
       "Листайте стрелками или щёлкните по доске, графику или ходу. Пунктиром отмечен лучший ход.")
