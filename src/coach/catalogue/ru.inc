// The Russian catalogue. The translations are model-written.
// "{0}" is a value, and "{0|ход|хода|ходов}" a number with the forms for 1, 2 and 5. See ../README.md.

// ==== Hints ====

PHRASE(kAnd, " и ")

// What to do.
PHRASE(kPass, "Пропуск хода: ходить некуда.")
PHRASE(kPlayMove, "Ставьте фишку на {0}.")

// The frames for a reason. In the first two it is {0}, and in the others it is {1}, after the move {0}.
PHRASE(kBecause, "Этот ход {0}.")
PHRASE(kAlso, "Кроме того, он {0}.")
PHRASE(kMoveDoes, "Ход {0} {1}.")
PHRASE(kBetterDoes, "А вот ход {0} {1}.")
PHRASE(kTemptingDoes, "Заманчивый ход {0} хуже: он {1}.")
PHRASE(kOtherDoes, "Ход {0} хуже: он {1}.")

// The reasons that any game has.
PHRASE(kIsOnlyMove, "вынужден: других нет")
PHRASE(kIsLikeAll, "не хуже любого другого: все они симметричны")
PHRASE(kNothingSaves, "не спасает партию, но спасения уже нет")
PHRASE(kKeepsResult, "не проигрывает, в отличие от {0}")

// What follows. {0} is the move with its reply {1}, a line that starts with the move, or a name.
PHRASE(kPunishedBy, "На {0} соперник ответит {1}.")
PHRASE(kBestPlay, "Вариант: {0}.")
PHRASE(kBetterLine, "Лучший вариант: {0}.")
PHRASE(kIsTheory, "Это известная теория.")
PHRASE(kReachesOpening, "Этот дебют называется «{0}».")

// What it leads to.
PHRASE(kWinsNow, "Это победа.")
PHRASE(kDrawsNow, "Партия заканчивается вничью.")
PHRASE(kLosesNow, "Это поражение.")
PHRASE(kWinsAfterReply, "Это победа при любом ответе.")
PHRASE(kLosesAfterReply, "Соперник выигрывает следующим ходом.")
PHRASE(kWinsIn, "При лучшей игре до победы {0|ход|хода|ходов}.")
PHRASE(kLosesIn, "При лучшей игре до поражения {0|ход|хода|ходов}.")
PHRASE(kWinsBy, "При лучшей игре это победа с разницей в {0|фишку|фишки|фишек}.")
PHRASE(kLosesBy, "При лучшей игре это поражение с разницей в {0|фишку|фишки|фишек}.")
PHRASE(kDraws, "При лучшей игре это ничья.")
PHRASE(kWinsTie, "При лучшей игре это победа при равном счёте.")
PHRASE(kLosesTie, "При лучшей игре это поражение при равном счёте.")
PHRASE(kWinsWithKomi, "При лучшей игре это победа с учётом коми.")
PHRASE(kLosesWithKomi, "При лучшей игре это поражение с учётом коми.")
PHRASE(kDrawsWithKomi, "При лучшей игре это ничья с учётом коми.")

// How it compares with the best move, which is {0}. {1} says how much better that is.
PHRASE(kBest, "Эксперт сыграл бы так же.")
PHRASE(kAsGood, "Это не хуже хода эксперта {0}.")
PHRASE(kALittleWorse, "По оценке это немного хуже, чем {0}.")
PHRASE(kSurerWin, "Скорее всего, это тоже выигрывает, но {0} выигрывает наверняка.")
PHRASE(kOnlyThisIsProved, "Это выигрывает наверняка, а для хода эксперта {0} выигрыш не доказан.")
PHRASE(kSeemsNoWorse, "По оценке это не уступает ходу эксперта {0}.")
PHRASE(kOnlyHindsight, "Эксперт не видит здесь ошибки, и лишь задним числом лучше оказывается {0}.")
PHRASE(kInaccuracy, "Это неточность: ход {0} {1}.")
PHRASE(kMistake, "Это ошибка: ход {0} {1}.")
PHRASE(kBlunder, "Это грубая ошибка: ход {0} {1}.")

// How much better the best move is.
PHRASE(kIsBetter, "лучше")
PHRASE(kIsProvedToWin, "выигрывает наверняка")
PHRASE(kKeepsAChance, "ещё оставляет шансы")
PHRASE(kWinsSooner, "выигрывает на {0|ход|хода|ходов} быстрее")
PHRASE(kHoldsOutLonger, "позволяет продержаться на {0|ход|хода|ходов} дольше")
PHRASE(kBetterByHalfAMove, "лучше примерно на полхода")

// How the move changes the result.
PHRASE(kWinIntoLoss, "Выигранная партия становится проигранной.")
PHRASE(kWinIntoDraw, "Вместо победы остаётся только ничья.")
PHRASE(kDrawIntoLoss, "Ничейная партия становится проигранной.")
PHRASE(kProbablyDecides, "Скорее всего, именно здесь партия проиграна.")

// Why a move was refused, in any game. Each follows the move and a colon.
PHRASE(kNotAMove, "это не ход.")
PHRASE(kMayNotPass, "пропустить ход можно, только когда ходить некуда.")
PHRASE(kOccupied, "эта клетка занята.")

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

// A move as advice, and then as it is described. It goes from {0} to {1} over {3}, with the effect {2}.
PHRASE(kMakeStep, "Шагайте с {0} на {1} — {2}.")
PHRASE(kMakeJump, "Прыгайте с {0} через {3} на {1} — {2}.")
PHRASE(kWillGoForward, "шашка станет ближе к цели на {0|клетку|клетки|клеток}")
PHRASE(kWillGoSideways, "шашка уйдёт в сторону и не станет ближе к цели")
PHRASE(kWillGoBackward, "шашка отступит от цели на {0|клетку|клетки|клеток}")
PHRASE(kStep, "Шаг с {0} на {1}: {2}.")
PHRASE(kJump, "Прыжок с {0} через {3} на {1}: {2}.")
PHRASE(kForward, "шашка приближается к цели на {0|клетку|клетки|клеток}")
PHRASE(kSideways, "шашка уходит в сторону и не приближается к цели")
PHRASE(kBackward, "шашка отступает от цели на {0|клетку|клетки|клеток}")

// Its reasons, which complete "It ...". {0} is a square or a list of them.
PHRASE(kFillsTarget, "приводит последнюю шашку на {0} и заполняет дом соперника")
PHRASE(kLeavesHome, "выводит из дома шашку {0}, ведь до срока всего {1|ход|хода|ходов}")
PHRASE(kWallsIn, "запирает чужую шашку {0}: её путь из дома становится длиннее")
PHRASE(kHoldsIn, "не выпускает {0} из дома до конца срока и выигрывает по правилу 40 ходов")
PHRASE(kBlocksTarget, "занимает клетку {0}, без которой сопернику не выиграть")
PHRASE(kBringsUpStraggler, "подтягивает отставшую шашку с {0}")
PHRASE(kHelpsStraggler, "даёт отставшей шашке {0} прыжок вперёд")
PHRASE(kUsesEnemyBridge, "использует чужой мостик на {0}, пока он есть")
PHRASE(kFillsFarCorner, "заполняет дальний угол {0}, куда потом труднее добраться")
PHRASE(kOpensExit, "открывает шашке {0} выход из дома")
PHRASE(kEntersTarget, "заводит в дом соперника ещё одну шашку — на {0}")
PHRASE(kBreaksRule40, "оставляет {0} в доме к концу срока и проигрывает по правилу 40 ходов")
PHRASE(kIsWalledIn, "позволяет сопернику запереть {0} в доме")
PHRASE(kOpensWall, "размыкает стену и сокращает чужой шашке {0} путь из дома")
PHRASE(kFreesTarget, "освобождает клетку {0}, где шашка мешала сопернику")
PHRASE(kStrands, "оставляет отставшую шашку {0} без прыжка вперёд")
PHRASE(kStrays, "уводит шашку на {0}, далеко от большой диагонали, где строятся мостики")
PHRASE(kRunsAhead, "убегает вперёд на {0}, где рядом нет своих шашек")
PHRASE(kRetreats, "зря теряет {0|клетку|клетки|клеток}")
PHRASE(kMovesRearMan, "двигает заднюю шашку {0} раньше, чем {1}, и не даёт строю растянуться")

// These are about a later jump, from {0} to {1}.
PHRASE(kBuildsLadder, "строит лесенку, по которой шашка {0} допрыгнет до {1}")
PHRASE(kBuildsBridge, "ставит мостик для прыжка с {0} на {1}")
PHRASE(kPreparesChain, "готовит следующий прыжок этой шашки — с {0} на {1}")
PHRASE(kClearsWay, "освобождает дорогу для прыжка с {0} на {1}")
PHRASE(kKeepsJump, "оставляет прыжок с {0} на {1} на потом")
PHRASE(kBuildsLaterLadder, "ставит ступеньку для будущего прыжка с {0} на {1}")
PHRASE(kKeepsRung, "оставляет шашку {2} ступенькой для будущего прыжка с {0} на {1}")
PHRASE(kSpoilsChain, "лишает соперника прыжка с {0} на {1}")
PHRASE(kGivesChain, "дарит сопернику прыжок с {0} на {1}")
PHRASE(kBreaksLadder, "ломает свою же лесенку с {0} на {1}")

// These compare a number of this move, {0}, with that of the move {1}, which is {2}.
PHRASE(kGainsMore, "продвигает шашку на {0|клетку|клетки|клеток}, а {1} — на {2}")
PHRASE(kGainsLess, "продвигает шашку всего на {0|клетку|клетки|клеток}, а {1} — на {2}")
PHRASE(kRunsFaster, "позволяет заполнить дом соперника за {0|ход|хода|ходов}, а {1} — за {2}")
PHRASE(kRunsSlower, "позволяет заполнить дом соперника только за {0|ход|хода|ходов}, а {1} — за {2}")

// These give the difference in the lead, {0}, between this move's line and that of {1}, after {2} moves each.
PHRASE(kGainsLead, "за {2|ход|хода|ходов} выигрывает в гонке на {0|клетку|клетки|клеток} больше, чем {1}")
PHRASE(kLosesLead, "за {2|ход|хода|ходов} теряет в гонке {0|клетку|клетки|клеток} по сравнению с {1}")

// Its scores.
PHRASE(kBetterByAboutMoves, "лучше примерно на {0|ход|хода|ходов}")
PHRASE(kUgolkiLegend,
       "Оценка — перевес в ходах для того, кто ходит; #5 — до выигрыша 5 ходов, #-5 — до проигрыша.")

// What to do now. {0} is whose turn it is, and then a side.
PHRASE(kMoveMan, "{0}: шагайте или прыгайте к дальнему углу.")
PHRASE(kLastReply, "{0} делают последний ход: для ничьей нужно заполнить дом соперника.")

// The countdown. The first follows another sentence, and the second is for XBoard's narrow window.
PHRASE(kClearHome, " У вас есть {0|ход|хода|ходов}, чтобы вывести из дома {1|шашку|шашки|шашек}.")
PHRASE(kDangerAtHome, "Дома опасно ({0}): соперник грозит победить не позже срока.")
PHRASE(kDangerDefence, "От этого защищает ход {0}.")
PHRASE(kTooLateToLeave, "При лучшей игре соперника выход из дома ({0}) уже не спасёт партию.")
PHRASE(kRule40Countdown, "Ходов на выход из дома: {0}")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonByGoal, "{0} победили, первыми заняв дом соперника.")
PHRASE(kWhiteWonByRule40, "Белые победили: чёрные не освободили свой дом за {0|ход|хода|ходов}.")
PHRASE(kBlackWonByRule40, "Чёрные победили: белые не освободили свой дом за {0|ход|хода|ходов}.")
PHRASE(kWonByOverstay, "{0} победили: к сроку у них осталось дома меньше шашек, {1} против {2}.")
PHRASE(kDrawnByOverstay, "Ничья: к сроку в обоих домах осталось поровну шашек, {0}:{0}.")
PHRASE(kWonAtLimit, "{0} победили: ходы исчерпаны, а счёт шашек в доме соперника {1}:{2}.")
PHRASE(kDrawnByGoal, "Ничья: обе стороны заняли дом соперника за одно и то же число ходов.")
PHRASE(kDrawnAtLimit, "Ничья: ходы исчерпаны, а счёт шашек в доме соперника {0}:{0}.")

// What lost it: the side {0} played {1} at ply {2}, with a man on {3}.
PHRASE(kLostShutIn, "{0} проиграли по правилу 40 ходов: ход {1} (полуход {2}) позволил запереть шашку {3}.")
PHRASE(kLostTooLate,
       "{0} проиграли по правилу 40 ходов: после хода {1} (полуход {2}) шашка {3} уже не успевала выйти из "
       "дома.")

// In `play`.
PHRASE(kNewUgolki, "Новая партия. Переведите все шашки в противоположный угол раньше соперника.")
PHRASE(
    kUgolkiHelp,
    "Ходите на шаг по прямой или прыгайте через соседние шашки, можно цепочкой. Ход: откуда и куда, например "
    "b3d3. Побеждает тот, кто займёт угол напротив. Если это начинавший, у второго есть ответный ход: займёт "
    "и он — ничья.")
PHRASE(kOverstayLoses, "По правилу 40 проигрывает тот, у кого после {0}-го хода осталась шашка дома.")
PHRASE(kOverstayCounts, "По правилу 40 проигрывает тот, у кого после {0}-го хода дома больше шашек.")
PHRASE(kUgolkiRules, "{0|шашка|шашки|шашек}, правило 40: {1}")
PHRASE(kUgolkiDeadline, "{0|шашка|шашки|шашек}, срок: {1}")
PHRASE(kMenHelp, "расстановка; 10 — треугольник")
PHRASE(kDeadlineHelp, "сколько ходов на выход из дома")
PHRASE(kOverstayHelp, "кто проиграл, если опоздали оба")
PHRASE(kRule40Help, "освободить дом в срок")
PHRASE(kLimitHelp, "после скольких ходов решает счёт")
PHRASE(kMirrorHelp, "можно ли повторять все ходы")
PHRASE(kOverstayIsCount,
       "При 16 шашках действует «опоздание подсчёт»: проигрывает тот, у кого к сроку дома больше шашек.")
PHRASE(kCopyingDraws, "Зеркальная игра даёт верную ничью. Её запрещает настройка «зеркало выкл».")
PHRASE(kInMoves, "в ходах")

// Why a move was refused. Each follows the move and a colon.
PHRASE(kNoMan, "на этой клетке нет шашки. Начните ход со своей.")
PHRASE(kNotYourMan, "это не ваша шашка.")
PHRASE(kGoesNowhere, "ход не может закончиться там, где начался.")
PHRASE(kDiagonal, "по диагонали шашки не ходят, и цепочки прыжков туда нет.")
PHRASE(kNoChain, "это дальше одного шага, и цепочки прыжков туда нет.")
PHRASE(kBadHop, "каждый прыжок идёт по прямой через одну соседнюю шашку. Достаточно указать начало и конец.")
PHRASE(kBarredByRule40, "срок вышел, и останавливаться в своём доме больше нельзя.")
PHRASE(kMirrors, "после 11-го хода второго игрока позиция не должна быть симметричной.")

// ==== Reversi ====

PHRASE(kReversi, "Реверси")

// Its name as kOtherGamesSetting needs it.
PHRASE(kOfReversi, "реверси")

// Its reasons, which complete "It ...". {0} is a square or a list of them.
PHRASE(kWipesOut, "на {0} начинает разгром: у соперника не останется ни одной фишки")
PHRASE(kTakesCorner, "занимает угол {0}, который уже не перевернуть")
PHRASE(kAssuresCorner, "открывает дорогу в угол {0}, и сопернику её не закрыть")
PHRASE(kSacrificesCorner, "жертвует угол {0}")
PHRASE(kWinsCorner, "через несколько ходов выигрывает угол {0}")
PHRASE(kForcesPass, "оставляет соперника без хода: ему придётся пропустить очередь")
PHRASE(kWedges, "вклинивается на краю между {0}")
PHRASE(kKeepsParity, "идёт в нечётную область ({0}) и забирает в ней последний ход")
PHRASE(kGetsLastMove, "сохраняет за собой последний ход партии — на {0}")
PHRASE(kGainsTempo, "выигрывает темп: фишка на {0} не даёт сопернику новых ходов")
PHRASE(kIsQuiet, "тихий: он переворачивает только {0}, вдали от пустых клеток")
PHRASE(kDenies, "отнимает у соперника хороший ход {0}")
PHRASE(kKeepsToCentre, "держится центра доски")
PHRASE(kKeepsSpareMove, "оставляет ход {0} про запас")
PHRASE(kIsWipedOut, "на {0} ведёт к разгрому: пропадают все фишки")
PHRASE(kGivesCorner, "отдаёт сопернику угол {0}")
PHRASE(kTakesXSquare, "занимает X-клетку {1} и открывает сопернику путь в пустой угол {0}")
PHRASE(kTakesCSquare, "занимает C-клетку {1}, а это опасно рядом с пустым углом {0}")
PHRASE(kLosesCorner, "через несколько ходов теряет угол {0}")
PHRASE(kRunsOutOfMoves, "ведёт к пропуску хода после {0}")
PHRASE(kAllowsWedge, "позволяет сопернику вклиниться на {1}, между {0}")
PHRASE(kLosesParity, "вскрывает чётную область ({0}), и последний ход в ней достаётся сопернику")
PHRASE(kUnbalancesEdge, "создаёт несбалансированную сторону ({0}), которую легко атаковать")
PHRASE(kOpensMoves, "открывает сопернику новые ходы: {0}")
PHRASE(kBuildsWall, "переворачивает пограничные фишки {0} и строит стену")
PHRASE(kAllowsQuietReply, "даёт сопернику тихий ход на {0}")
PHRASE(kOpensReply, "открывает клетку {0}, куда соперник и хочет пойти")
PHRASE(kLosesSquare, "позволяет сопернику первым занять {0}")

// These name discs that decide the final count, and the other move as {1}.
PHRASE(kKeepsDiscs, "в итоге сохраняет {0}, а после {1} там были бы фишки соперника")
PHRASE(kLosesDiscs, "в итоге отдаёт {0}, а после {1} там остались бы свои фишки")

// These count the discs that can no longer be flipped, name two of them as {1}, and give the reply as {2}.
PHRASE(kSecures, "навсегда закрепляет {0|фишку|фишки|фишек}, в том числе {1}")
PHRASE(kGivesStable,
       "позволяет сопернику ходом {2} навсегда закрепить {0|фишку|фишки|фишек}, в том числе {1}")

// These compare a number, {0}, with that after another move. The last two values are that move and
// its number.
PHRASE(kCutsMoves, "оставляет сопернику {0|ход|хода|ходов}, а {1} оставил бы {2}")
PHRASE(kLeavesMoves, "оставляет сопернику {0|ход|хода|ходов}, а {1} оставил бы только {2}")
PHRASE(kKeepsMoves, "после ответа {1} оставляет на выбор {0|ход|хода|ходов}, а {2} — только {3}")
PHRASE(kKeepsFewMoves, "сохраняет после {1} лишь {0|ход|хода|ходов} на выбор, а {2} — {3}")
PHRASE(kLeavesFrontier, "оставляет рядом с пустыми клетками {0|фишку|фишки|фишек}, а {1} — только {2}")

// These give both sides' numbers of moves, two moves later, and then those after the move {2}.
PHRASE(kSqueezes, "через два хода даёт лучший счёт возможных ходов: {0}:{1}, а после {2} было бы {3}:{4}")
PHRASE(kIsSqueezed, "через два хода даёт худший счёт возможных ходов: {0}:{1}, а после {2} было бы {3}:{4}")

// Its scores.
PHRASE(kBetterByAboutDiscs, "лучше примерно на {0|фишку|фишки|фишек}")
PHRASE(kBetterByDiscs, "лучше ровно на {0|фишку|фишки|фишек}")
PHRASE(kReversiLegend, "Оценка — перевес в фишках для того, кто ходит; оценка без дробной части точна.")

// What to do now. {0} is whose turn it is.
PHRASE(kPlaceDisc, "{0}: поставьте фишку так, чтобы зажать фишки соперника.")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonOnDiscs, "{0} победили по числу фишек: {1}:{2}.")
PHRASE(kWonOnTie, "{0} победили при счёте {1}:{2}: равенство в пользу ходившего вторым.")
PHRASE(kDrawnOnDiscs, "Ничья: у каждой стороны {0|фишка|фишки|фишек}.")
PHRASE(kEmptiesCounted, " Счёт включает {0|пустую клетку|пустые клетки|пустых клеток}.")

// In `play`.
PHRASE(kNewReversi, "Новая партия. Побеждает тот, у кого в конце больше фишек.")
PHRASE(kSetupHelp, "как стоят первые четыре фишки")
PHRASE(kTieHelp, "кто побеждает при равном счёте")
PHRASE(kInDiscs, "в фишках")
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
PHRASE(kValuesHelp, "оценки всех ходов на доске")
PHRASE(kMovesHelp, "список ходов партии")
PHRASE(kReviewHelp, "разбор главных ошибок партии")
PHRASE(kDrawHelp, "предложить ничью или согласиться на неё")
PHRASE(kResignHelp, "сдать партию")
PHRASE(kFromHelp, "начать с ходов, позиции, файла, дебюта или случайно")
PHRASE(kNewHelp, "начать новую партию")
PHRASE(kBookHelp, "ходы дебютной книги на доске")
PHRASE(kSaveHelp, "записать партию в файл; добавьте имя, например game.pgn")
PHRASE(kStatsHelp, "ваш рейтинг, результаты и успехи")
PHRASE(kPuzzlesHelp, "ваши ошибки как задачи, пока вы их не решите")
PHRASE(kSettingsHelp, "как сменить игру, уровень, часы и правила")
PHRASE(kHowToSet,
       "Наберите настройку и значение, например «уровень лёгкий». После «эло авто» компьютер играет в вашу "
       "силу.")
PHRASE(kQuitHelp, "выйти; партия сохраняется после каждого хода")
PHRASE(kGameHelp, "во что играть")
PHRASE(kLevelHelp, "как играет компьютер")
PHRASE(kSkillHelp, "выше трудного уровня; 6 — эксперт")
PHRASE(kEloHelp, "рейтинг компьютера; средний — 1000")
PHRASE(kPlayersHelp, "2 — вдвоём за одной клавиатурой")
PHRASE(kColourHelp, "ваш цвет")
PHRASE(kStartHelp, "чей первый ход")
PHRASE(kGuideHelp, "советы под доской")
PHRASE(kClockHelp, "минуты на партию и секунды на ход")
PHRASE(kLanguageHelp, "английский, русский, словенский")
PHRASE(kNewFlag, "начать новую партию, а не продолжать")
PHRASE(kSeedFlag, "одно и то же число даёт те же ответы")
PHRASE(kNumberFlag, "с какой партии или задачи в файле начать, или random")
PHRASE(kPlyFlag, "сколько полуходов оставить из того, что задаёт --from")
PHRASE(kPuzzlesFlag, "решать задачи из этого файла, а без файла — свои ошибки")

// The panel.
PHRASE(kYou, "Вы")
PHRASE(kComputer, "Компьютер")
PHRASE(kLevel, "уровень: {0}")
PHRASE(kSkill, "сила: {0}")
PHRASE(kRating, "рейтинг соперника: {0}")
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
PHRASE(kForNextGame, "Текущая партия продолжается. Чтобы начать другую ({0}), наберите «новая».")
PHRASE(kGoodbye, "Партия сохранена. До встречи!")
PHRASE(kStartsFrom, "Новая партия с выбранной вами позиции.")
PHRASE(kStartsAtRandom, "Новая партия со случайного дебюта. Обычное начало: «позиция обычная».")
PHRASE(kNotInBook, "Этой позиции нет в дебютной книге.")
PHRASE(kSavedTo, "Партия записана в {0}.")
PHRASE(kValuesAre, "Оценки: {0}.")
PHRASE(kNoMovesYet, "Ходов ещё не было.")
PHRASE(kReviewing, "Идёт разбор партии...")
PHRASE(kNoMistakes, "Ошибок не найдено.")
PHRASE(kWorstMove, "Дороже всего обошёлся ход {0}. Наберите «разбор», чтобы узнать почему.")

// A game that ends off the board. {0} is a side, and {1} the other.
PHRASE(kDrawOffered, "{0} предлагают ничью. {1} могут набрать «ничья», чтобы согласиться, или играть дальше.")
PHRASE(kDrawDeclined, "Компьютер отказывается от ничьей.")
PHRASE(kThirdTime, "Позиция повторилась трижды. Наберите «ничья» или играйте дальше.")
PHRASE(kDrawAgreed, "Ничья по соглашению.")
PHRASE(kGoesOn, "Партия продолжается.")
PHRASE(kWonByResignation, "{1} сдались. {0} победили.")
PHRASE(kWonOnTime, "{1} просрочили время. {0} победили.")

// The player's progress. In kYourRating, {1} and {2} are the ends of the interval.
PHRASE(kYourRating, "Ваш рейтинг — {0} за {3|партию|партии|партий}, почти наверняка от {1} до {2}.")
PHRASE(kNoRatingYet, "Рейтинга пока нет. Доиграйте партию с компьютером.")
PHRASE(kRatingNow, "Теперь ваш рейтинг — {0}. Подробности покажет «статистика».")
PHRASE(kWhatCounts, "Средний уровень — 1000. Партии с подсказкой, отменой или зеркалом не в счёт.")
PHRASE(kNotRated, "Эта партия не пошла в рейтинг.")
PHRASE(kNoLongerRated, "Эта партия больше не идёт в рейтинг.")
PHRASE(kResults, "побед: {0}, ничьих: {1}, поражений: {2}")
PHRASE(kInPoints, "в очках")
PHRASE(kLossGraph,
       "Средняя потеря за ход, {0}; чем меньше, тем лучше. Столбик — партия, последняя справа; полный "
       "столбик — {1}.")
PHRASE(kMistakesWaiting, "Нерешённых ошибок: {0}. Наберите «задачи», чтобы заняться ими.")
PHRASE(kNoMistakesWaiting, "Нерешённых ошибок нет. Они берутся из доигранных партий.")
PHRASE(kGamesKeptIn, "Ваши партии хранятся в {0}")

// Puzzles.
PHRASE(kPuzzleNumber, "Задача {0}")
PHRASE(kFindBestMove, "{0}. Найдите лучший ход или наберите «подсказка», «дальше» или «выход».")
PHRASE(kRightAnswer, "Верно!")
PHRASE(kGoodEnough, "Этот ход годится.")
PHRASE(kNotThatMove, "Нет, не {0}.")
PHRASE(kTheAnswerIs, "Правильный ход — {0}.")
PHRASE(kTryAgain, "Попробуйте другой ход или наберите «подсказка». Enter — дальше.")
PHRASE(kAgainOrPlay, "Наберите «снова», чтобы повторить, или «играть», чтобы доиграть с экспертом.")
PHRASE(kYouPlayedHere, "В партии вы сыграли здесь {0}.")
PHRASE(kPlayingOut, "Вы доигрываете задачу. Наберите «дальше», чтобы перейти к следующей.")
PHRASE(kEnterForNext, "Нажмите Enter, чтобы продолжить")
PHRASE(kPuzzlesSolved, "Решено задач: {0} из {1}.")

// Drills.
PHRASE(kDrillFlag, "повторять дебютные варианты из этого файла")
PHRASE(kDrillSide, "Ваша сторона в тренировке: {0}. Другую выберет --colour.")
PHRASE(kDrillAsks, "{0}. Сделайте свой ход из репертуара или наберите «подсказка», «дальше» или «выход».")
PHRASE(kDrillGoesOn, "Этот вариант продолжается ходом {0}.")
PHRASE(kDrillLineEnds, "Вариант был таким: {0}.")
PHRASE(kDrillAgain, "Вы знаете все позиции, поэтому каждая будет задана ещё раз.")
PHRASE(kDrillScore, "Верно с первой попытки: {0} из {1}.")
PHRASE(kDrillProgress, "Выучено позиций: {0} из {1}")

// What went wrong.
PHRASE(kNothingToUndo, "У вас нет хода, который можно отменить.")
PHRASE(kNothingToRedo, "Нет отменённого хода, который можно повторить.")
PHRASE(kGameIsOver, "Партия окончена.")
PHRASE(kCannotStartFrom, "Не удалось начать с {0}: {1}.")
PHRASE(kNoSuchStart, "это не файл, не дебют, не позиция и не список ходов ({0})")
PHRASE(kTooFewPlies, "полуходов там всего {0}")
PHRASE(kLineTooLong, "Слишком длинная строка. Предел — {0} байт.")
PHRASE(kBadValue, "{0}: возможны значения {1}, но не {2}")
PHRASE(kCurrentValue, "{0}: сейчас {1}; возможны значения {2}.")
PHRASE(kOtherGamesSetting, "{0}: эта настройка есть в {1}, но не в {2}")

// It follows what was typed, and a colon.
PHRASE(kUnreadable, "это не ход и не команда. Наберите «помощь», чтобы увидеть список.")

// Saved games. {0} is a file, or in kCannotSetAside a cause.
PHRASE(kCannotSave, "Не удалось сохранить {0} ({1}). Можно играть дальше.")
PHRASE(kNoBackup,
       "Текущая партия продолжается: не удалось записать её копию. Наберите «новая» ещё раз, чтобы играть "
       "без сохранения.")
PHRASE(kPlayingUnsaved, "Прежняя партия остаётся в {0}, поэтому новая не сохраняется.")
PHRASE(kOtherGameKept, "В сохранении были ходы, которых не было на этой доске. Они записаны в {0}.")
PHRASE(kNowhereToSave, "Партии не сохраняются: не заданы ни XDG_STATE_HOME, ни HOME.")
PHRASE(kDamaged, "Файл {0} повреждён.")
PHRASE(kNewer, "Файл {0} записан более новой версией Cornerstone.")
PHRASE(kSetAside, "Он отложен под именем {0}.")
PHRASE(kGamesLeftOut, "Часть партий в {0} не читается и не учтена.")
PHRASE(kCannotSetAside, "Отложить его не удалось ({0}), поэтому записи в него не будет.")

// The words that a player may type. Each is one word in small letters, and no two mean different things.
WORD(kHintWord, "подсказка")
WORD(kUndoWord, "назад")
WORD(kRedoWord, "вперёд")
WORD(kValuesWord, "оценки")
WORD(kMovesWord, "ходы")
WORD(kReviewWord, "разбор")
WORD(kDrawWord, "ничья")
WORD(kResignWord, "сдаюсь")
WORD(kFromWord, "позиция")
WORD(kRandomWord, "случайно")
WORD(kNextWord, "дальше")
WORD(kBookWord, "книга")
WORD(kSaveWord, "сохранить")
WORD(kStatsWord, "статистика")
WORD(kPuzzlesWord, "задачи")
WORD(kAgainWord, "снова")
WORD(kPlayWord, "играть")
WORD(kUsualWord, "обычная")
WORD(kSettingsWord, "настройки")
WORD(kEloWord, "эло")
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
WORD(kDeadlineWord, "срок")
WORD(kOverstayWord, "опоздание")
WORD(kFirstWord, "первый")
WORD(kCountWord, "подсчёт")
WORD(kLimitWord, "лимит")
WORD(kMirrorWord, "зеркало")
WORD(kSetupWord, "расстановка")
WORD(kDiagonalWord, "диагональная")
WORD(kParallelWord, "параллельная")
WORD(kTieWord, "равенство")
WORD(kSecondWord, "второй")
WORD(kClockWord, "часы")
WORD(kTriangleWord, "треугольник")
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
PHRASE(kGameNumber, "Партия {0}")
PHRASE(kKomi, "коми {0}")
PHRASE(kWonByRecord, "{0} победили, как указано в записи.")
PHRASE(kDrawnByRecord, "Ничья, как указано в записи.")
PHRASE(kKomiCounted, " Это с учётом коми {0}.")

// What lost the game: the side {0} played {1} at ply {2}.
PHRASE(kLostHere, "{0} проиграли партию ходом {1} (полуход {2}).")
PHRASE(kLostByDegrees, "{0} уступали понемногу и после хода {1} (полуход {2}) уже не отыгрались.")
PHRASE(kLostFromTheStart, "{0} стояли хуже уже в начальной позиции и так и не отыгрались.")

// The table of players. {0} is the kind of game.
PHRASE(kLossesTitle, "{0}: потери за партию в среднем, доля лучших ходов и число ошибок")
PHRASE(kPlayerHeading, "игрок")
PHRASE(kGamesHeading, "партий")
PHRASE(kOpeningHeading, "дебют")
PHRASE(kMiddleHeading, "середина")
PHRASE(kEndingHeading, "концовка")
PHRASE(kTotalHeading, "всего")

// The page.
PHRASE(kStart, "Начало")
PHRASE(kPrevious, "Предыдущий ход")
PHRASE(kNext, "Следующий ход")
PHRASE(kEnd, "Конец")
PHRASE(kPreviousMistake, "Предыдущая ошибка")
PHRASE(kNextMistake, "Следующая ошибка")
PHRASE(kBoard, "Доска")
PHRASE(kGraph, "График оценки")
PHRASE(kBestLineFor, "{0} ходят. Лучший вариант: {1}.")
PHRASE(kHowToStep,
       "Листайте стрелками или щёлкните по доске, графику или ходу. Пунктиром отмечен лучший ход, а числа — "
       "это оценки следующих ходов.")
