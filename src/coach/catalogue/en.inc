// The English catalogue. Every other has the same entries, and those translations are model-written.
// "{0}" is a value, and "{0|disc|discs}" a number with the forms for 1 and 2. See ../README.md.

// ==== Hints ====

PHRASE(kAnd, " and ")

// What to do.
PHRASE(kPass, "Pass: there is no legal move.")
PHRASE(kPlayMove, "Play {0}.")

// The frames for a reason. In the first two it is {0}, and in the others it is {1}, after the move {0}.
PHRASE(kBecause, "It {0}.")
PHRASE(kAlso, "It also {0}.")
PHRASE(kMoveDoes, "Playing {0} {1}.")
PHRASE(kBetterDoes, "The better {0} {1}.")
PHRASE(kTemptingDoes, "The tempting {0} is worse: it {1}.")
PHRASE(kOtherDoes, "The alternative {0} is worse: it {1}.")

// The reasons that any game has.
PHRASE(kIsOnlyMove, "is the only legal move")
PHRASE(kIsLikeAll, "is as good as any other, since they are all its mirror images")
PHRASE(kNothingSaves, "cannot save the game, but nor can any other move")
PHRASE(kKeepsResult, "does not lose, as {0} would")

// What follows. {0} is the move with its reply {1}, a line that starts with the move, or a name.
PHRASE(kPunishedBy, "The reply that punishes {0} is {1}.")
PHRASE(kBestPlay, "The line is {0}.")
PHRASE(kBetterLine, "The better line is {0}.")
PHRASE(kIsTheory, "It is known theory.")
PHRASE(kReachesOpening, "Players call this opening '{0}'.")

// What it leads to.
PHRASE(kWinsNow, "That wins the game.")
PHRASE(kDrawsNow, "That ends the game in a draw.")
PHRASE(kLosesNow, "That loses the game.")
PHRASE(kWinsAfterReply, "That wins, whatever the reply.")
PHRASE(kLosesAfterReply, "The reply then wins the game.")
PHRASE(kWinsIn, "With best play this move wins in {0|move|moves}.")
PHRASE(kLosesIn, "With best play this move loses in {0|move|moves}.")
PHRASE(kWinsBy, "With best play this move wins by {0|disc|discs}.")
PHRASE(kLosesBy, "With best play this move loses by {0|disc|discs}.")
PHRASE(kDraws, "With best play this move draws.")
PHRASE(kWinsTie, "With best play this move wins on the tie rule.")
PHRASE(kLosesTie, "With best play this move loses on the tie rule.")
PHRASE(kWinsWithKomi, "With best play this move wins, counting the komi.")
PHRASE(kLosesWithKomi, "With best play this move loses, counting the komi.")
PHRASE(kDrawsWithKomi, "With best play this move draws, counting the komi.")

// How it compares with the best move, which is {0}. {1} says how much better that is.
PHRASE(kBest, "The expert would play the same.")
PHRASE(kAsGood, "It is as good as the expert's {0}.")
PHRASE(kALittleWorse, "It seems a little worse than {0}.")
PHRASE(kSurerWin, "It probably still wins, but {0} is proved to.")
PHRASE(kOnlyThisIsProved, "It is proved to win, and the expert's {0} is not.")
PHRASE(kSeemsNoWorse, "It seems no worse than the expert's {0}.")
PHRASE(kOnlyHindsight, "The expert finds no fault with it, and only hindsight favours {0}.")
PHRASE(kInaccuracy, "It is an inaccuracy: {0} {1}.")
PHRASE(kMistake, "It is a mistake: {0} {1}.")
PHRASE(kBlunder, "It is a blunder: {0} {1}.")

// How much better the best move is.
PHRASE(kIsBetter, "is better")
PHRASE(kIsProvedToWin, "is proved to win")
PHRASE(kKeepsAChance, "may still hold")
PHRASE(kWinsSooner, "wins {0|move|moves} sooner")
PHRASE(kHoldsOutLonger, "holds out {0|move|moves} longer")
PHRASE(kBetterByHalfAMove, "is better by about half a move")

// How the move changes the result.
PHRASE(kWinIntoLoss, "It turns a win into a loss.")
PHRASE(kWinIntoDraw, "It turns a win into a draw.")
PHRASE(kDrawIntoLoss, "It turns a draw into a loss.")
PHRASE(kProbablyDecides, "It probably throws the game away.")

// Why a move was refused, in any game. Each follows the move and a colon.
PHRASE(kNotAMove, "that is not a move.")
PHRASE(kMayNotPass, "you may pass only when you have no move.")
PHRASE(kOccupied, "that square is occupied.")

// ==== The status ====

PHRASE(kWhite, "White")
PHRASE(kBlack, "Black")
PHRASE(kWhiteToMove, "White to move")
PHRASE(kBlackToMove, "Black to move")

// {0} is a side.
PHRASE(kMustPass, "{0} has no legal move and must pass.")
PHRASE(kWon, "{0} wins.")
PHRASE(kDrawn, "A draw.")

// ==== Ugolki ====

PHRASE(kUgolki, "Ugolki")

// Its name as kOtherGamesSetting needs it.
PHRASE(kOfUgolki, "Ugolki")

// A move as advice, and then as it is described. It goes from {0} to {1} over {3}, with the effect {2}.
PHRASE(kMakeStep, "Step from {0} to {1}: {2}.")
PHRASE(kMakeJump, "Jump from {0} over {3} to {1}: {2}.")
PHRASE(kWillGoForward, "the man gets {0|square|squares} closer to the goal")
PHRASE(kWillGoSideways, "the man goes sideways and gets no closer to the goal")
PHRASE(kWillGoBackward, "the man goes back and gets {0|square|squares} farther from the goal")
PHRASE(kStep, "Step from {0} to {1}: {2}.")
PHRASE(kJump, "Jump from {0} over {3} to {1}: {2}.")
PHRASE(kForward, "the man gets {0|square|squares} closer to the goal")
PHRASE(kSideways, "the man goes sideways and gets no closer to the goal")
PHRASE(kBackward, "the man goes back and gets {0|square|squares} farther from the goal")

// Its reasons, which complete "It ...". {0} is a square or a list of them.
PHRASE(kFillsTarget, "fills the target, with the last man on {0}")
PHRASE(kLeavesHome, "brings the man on {0} out of home, with the deadline only {1|move|moves} away")
PHRASE(kWallsIn, "shuts the enemy man on {0} in, so that his way out of home is longer")
PHRASE(kHoldsIn, "keeps {0} shut in until the deadline, and so wins by rule 40")
PHRASE(kBlocksTarget, "puts a man on {0}, which the opponent must fill to win")
PHRASE(kBringsUpStraggler, "brings up the straggler from {0}")
PHRASE(kHelpsStraggler, "gives the straggler on {0} a jump forward")
PHRASE(kUsesEnemyBridge, "uses the opponent's bridge on {0} while it is there")
PHRASE(kFillsFarCorner, "fills the far corner {0}, which gets harder to reach later")
PHRASE(kOpensExit, "opens the exit from home for the man on {0}")
PHRASE(kEntersTarget, "brings another man into the target, on {0}")
PHRASE(kBreaksRule40, "leaves {0} at home at the deadline, and so loses by rule 40")
PHRASE(kIsWalledIn, "lets the opponent wall {0} in at home")
PHRASE(kOpensWall, "opens the wall, and shortens the way out for the enemy man on {0}")
PHRASE(kFreesTarget, "gives up {0}, where the man stood in the opponent's way")
PHRASE(kStrands, "leaves the straggler on {0} with no jump forward")
PHRASE(kStrays, "strays to {0}, far from the long diagonal where the bridges are")
PHRASE(kRunsAhead, "runs ahead to {0}, where no man of its own is near enough to help")
PHRASE(kRetreats, "gives up {0|square|squares} for nothing")
PHRASE(kMovesRearMan, "moves the rear man on {0} before the one on {1}, which keeps the army together")

// These are about a later jump, from {0} to {1}.
PHRASE(kBuildsLadder, "builds a ladder for the man on {0} to climb to {1}")
PHRASE(kBuildsBridge, "makes a bridge for the jump from {0} to {1}")
PHRASE(kPreparesChain, "gets the man ready to jump on from {0} to {1}")
PHRASE(kClearsWay, "clears the way for the jump from {0} to {1}")
PHRASE(kKeepsJump, "keeps the jump from {0} to {1} in hand for later")
PHRASE(kBuildsLaterLadder, "lays a rung for the later jump from {0} to {1}")
PHRASE(kKeepsRung, "leaves the man on {2} as a rung for the later jump from {0} to {1}")
PHRASE(kSpoilsChain, "spoils the opponent's jump from {0} to {1}")
PHRASE(kGivesChain, "gives the opponent a jump from {0} to {1}")
PHRASE(kBreaksLadder, "breaks up the ladder that leads from {0} to {1}")

// These compare a number of this move, {0}, with that of the move {1}, which is {2}.
PHRASE(kGainsMore, "gains {0|square|squares}, where {1} gains {2}")
PHRASE(kGainsLess, "gains only {0|square|squares}, where {1} gains {2}")
PHRASE(kRunsFaster, "can fill the target in {0|move|moves}, where {1} needs {2}")
PHRASE(kRunsSlower, "needs {0|move|moves} to fill the target, where {1} needs {2}")

// These give the difference in the lead, {0}, between this move's line and that of {1}, after {2} moves each.
PHRASE(kGainsLead, "comes out {0|square|squares} better than {1} in the race, after {2|move|moves} each")
PHRASE(kLosesLead, "comes out {0|square|squares} worse than {1} in the race, after {2|move|moves} each")

// Its scores.
PHRASE(kBetterByAboutMoves, "is better by about {0|move|moves}")
PHRASE(kUgolkiLegend,
       "Scores are moves of lead for the side that moves; #5 wins in 5 moves, and #-5 loses in 5.")

// What to do now. {0} is whose turn it is, and then a side.
PHRASE(kMoveMan, "{0}: step or jump toward the far corner.")
PHRASE(kLastReply, "{0} has one last move: only filling the target draws.")

// The countdown. The first follows another sentence, and the second is for XBoard's narrow window.
PHRASE(kClearHome, " Rule 40 leaves {0|move|moves} to bring {1|man|men} out of home.")
PHRASE(kDangerAtHome, "Danger at home for {0}: the opponent threatens to win by the deadline.")
PHRASE(kDangerDefence, "The move {0} prevents that.")
PHRASE(kTooLateToLeave, "Against best play, it is too late to save the game by bringing {0} out of home.")
PHRASE(kRule40Countdown, "Rule 40: {0} left")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonByGoal, "{0} wins by filling the target first.")
PHRASE(kWhiteWonByRule40, "White wins by rule 40: Black still had a man at home after {0|move|moves}.")
PHRASE(kBlackWonByRule40, "Black wins by rule 40: White still had a man at home after {0|move|moves}.")
PHRASE(kWonByOverstay, "{0} wins by rule 40, with fewer men still at home: {1} to {2}.")
PHRASE(kDrawnByOverstay, "A draw by rule 40: each side still had {0|man|men} at home.")
PHRASE(kWonAtLimit, "{0} wins at the move limit, with more men in the target: {1} to {2}.")
PHRASE(kDrawnByGoal, "A draw: both sides filled their targets in the same number of moves.")
PHRASE(kDrawnAtLimit, "A draw at the move limit: each side has {0|man|men} in the target.")

// What lost it: the side {0} played {1} at ply {2}, with a man on {3}.
PHRASE(kLostShutIn, "{0} lost by rule 40: {1} at ply {2} let the man on {3} be shut in.")
PHRASE(kLostTooLate,
       "{0} lost by rule 40: {1} at ply {2} left too little time for the man on {3} to leave home.")

// In `play`.
PHRASE(kNewUgolki, "A new game. Be first to bring all your men into the opposite corner.")
PHRASE(kUgolkiHelp,
       "Step up, down or sideways, or jump over adjacent men, in a chain if you can. Type a move's two ends, "
       "as in b3d3. Fill the opposite corner to win. If the first player fills it, the second has one reply, "
       "and draws by filling his too.")
PHRASE(kOverstayLoses, "By rule 40, a man still at home after your move {0} loses the game.")
PHRASE(kOverstayCounts, "By rule 40, whoever has more men at home after move {0} loses.")
PHRASE(kUgolkiRules, "{0|man|men}, rule 40 {1}")
PHRASE(kUgolkiDeadline, "{0|man|men}, deadline {1}")
PHRASE(kMenHelp, "Ugolki's layout; 10 is the triangle")
PHRASE(kDeadlineHelp, "the moves that rule 40 allows")
PHRASE(kOverstayHelp, "who loses if both stay home")
PHRASE(kRule40Help, "leave home by the deadline, or lose")
PHRASE(kLimitHelp, "the moves after which the count decides")
PHRASE(kMirrorHelp, "whether copying every move is allowed")
PHRASE(kOverstayIsCount,
       "With 16 men, overstay is count: whoever has more men at home at the deadline loses.")
PHRASE(kCopyingDraws, "Copying every move forces a draw. The setting mirror off forbids it.")
PHRASE(kInMoves, "in moves")

// Why a move was refused. Each follows the move and a colon.
PHRASE(kNoMan, "there is no man on that square. Start from one of yours.")
PHRASE(kNotYourMan, "that is not your man.")
PHRASE(kGoesNowhere, "a move may not end where it began.")
PHRASE(kDiagonal, "men never go diagonally, and no chain of jumps leads there.")
PHRASE(kNoChain, "it is more than a step away, and no chain of jumps leads there.")
PHRASE(kBadHop, "each hop of a chain goes straight over one adjacent man. Its two ends are enough.")
PHRASE(kBarredByRule40, "after the deadline a man may not stop in his own home.")
PHRASE(kMirrors, "the second player's 11th move may not leave the board symmetric.")

// ==== Reversi ====

PHRASE(kReversi, "Reversi")

// Its name as kOtherGamesSetting needs it.
PHRASE(kOfReversi, "Reversi")

// Its reasons, which complete "It ...". {0} is a square or a list of them.
PHRASE(kWipesOut, "starts a forced wipe-out from {0}: the opponent loses every disc")
PHRASE(kTakesCorner, "takes the corner {0}, which can never be flipped")
PHRASE(kAssuresCorner, "opens the corner {0}, and no reply can close it again")
PHRASE(kSacrificesCorner, "offers the corner {0} as a sacrifice")
PHRASE(kWinsCorner, "wins the corner {0} within a few moves")
PHRASE(kForcesPass, "leaves the opponent no move, and so forces a pass")
PHRASE(kWedges, "wedges in between {0} on the edge")
PHRASE(kKeepsParity, "plays into an odd region ({0}), and so gets the last move there")
PHRASE(kGetsLastMove, "keeps the last move of the game, on {0}")
PHRASE(kGainsTempo, "gains a tempo: the disc on {0} gives the opponent no new move")
PHRASE(kIsQuiet, "stays quiet: it flips only {0}, away from the frontier")
PHRASE(kDenies, "takes the good move {0} away from the opponent")
PHRASE(kKeepsToCentre, "keeps to the centre of the board")
PHRASE(kKeepsSpareMove, "keeps {0} as a spare move for later")
PHRASE(kIsWipedOut, "loses every disc by force after {0}")
PHRASE(kGivesCorner, "lets the opponent take the corner {0}")
PHRASE(kTakesXSquare, "takes the X-square {1}, which opens the way to the empty corner {0}")
PHRASE(kTakesCSquare, "takes the C-square {1}, which is risky beside the empty corner {0}")
PHRASE(kLosesCorner, "loses the corner {0} within a few moves")
PHRASE(kRunsOutOfMoves, "has to be followed by a pass after {0}")
PHRASE(kAllowsWedge, "lets the opponent wedge in at {1}, between {0}")
PHRASE(kLosesParity, "opens an even region ({0}), where the opponent gets the last move")
PHRASE(kUnbalancesEdge, "makes an unbalanced edge ({0}), which invites an attack on its corner")
PHRASE(kOpensMoves, "opens new moves for the opponent at {0}")
PHRASE(kBuildsWall, "flips the frontier discs {0}, and so builds a wall")
PHRASE(kAllowsQuietReply, "gives the opponent a quiet move at {0}")
PHRASE(kOpensReply, "opens {0}, which is just where the opponent wants to play")
PHRASE(kLosesSquare, "lets the opponent get to {0} first")

// These name discs that decide the final count, and the other move as {1}.
PHRASE(kKeepsDiscs, "ends with {0}, which would go to the opponent after {1}")
PHRASE(kLosesDiscs, "ends without {0}, which {1} would keep")

// These count the discs that can no longer be flipped, name two of them as {1}, and give the reply as {2}.
PHRASE(kSecures, "makes {0|disc|discs} stable, among them {1}")
PHRASE(kGivesStable, "lets {2} make {0|disc|discs} stable, among them {1}")

// These compare a number, {0}, with that after another move. The last two values are that move and
// its number.
PHRASE(kCutsMoves, "leaves the opponent {0|move|moves}, where {1} would leave {2}")
PHRASE(kLeavesMoves, "leaves the opponent {0|move|moves}, where {1} would leave only {2}")
PHRASE(kKeepsMoves, "keeps a choice of {0|move|moves} after the reply {1}, where {2} keeps {3}")
PHRASE(kKeepsFewMoves, "keeps a choice of only {0|move|moves} after {1}, where {2} keeps {3}")
PHRASE(kLeavesFrontier, "leaves {0|disc|discs} on the frontier, where {1} leaves {2}")

// These give both sides' numbers of moves, two moves later, and then those after the move {2}.
PHRASE(kSqueezes,
       "is better off for moves two turns later: {0} to the opponent's {1}, where {2} gives {3} to {4}")
PHRASE(kIsSqueezed,
       "is worse off for moves two turns later: {0} to the opponent's {1}, where {2} gives {3} to {4}")

// Its scores.
PHRASE(kBetterByAboutDiscs, "is better by about {0|disc|discs}")
PHRASE(kBetterByDiscs, "is better by exactly {0|disc|discs}")
PHRASE(kReversiLegend, "Scores are discs of lead for the side that moves; one without decimals is exact.")

// What to do now. {0} is whose turn it is.
PHRASE(kPlaceDisc, "{0}: place a disc so that it encloses enemy discs.")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonOnDiscs, "{0} wins with more discs: {1} to {2}.")
PHRASE(kWonOnTie, "{0} wins at {1} to {2}: a tie goes to the second player.")
PHRASE(kDrawnOnDiscs, "A draw: each side has {0|disc|discs}.")
PHRASE(kEmptiesCounted, " That counts {0|empty square|empty squares}.")

// In `play`.
PHRASE(kNewReversi, "A new game. Whoever has more discs at the end wins.")
PHRASE(kSetupHelp, "how the first four discs lie")
PHRASE(kTieHelp, "who wins with equal discs")
PHRASE(kInDiscs, "in discs")
PHRASE(kReversiHelp,
       "Place a disc so that a line of enemy discs lies between it and one of yours: they turn over. More "
       "discs wins. Type the square, as in f5.")

// Why a move was refused. It follows the move and a colon, and {0} is the legal moves.
PHRASE(kFlipsNoDisc, "a disc there would turn none. You can play {0}.")

// ==== play ====

// The help.
PHRASE(kPlainHelp, "Type a move to play it.")
PHRASE(kHintHelp, "the expert's move; add a move of yours to have it judged")
PHRASE(kUndoHelp, "take back your last move, as often as you like")
PHRASE(kRedoHelp, "play it again")
PHRASE(kValuesHelp, "every move's value, on the board")
PHRASE(kMovesHelp, "the moves of the game")
PHRASE(kReviewHelp, "the game's worst mistakes, explained")
PHRASE(kDrawHelp, "offer a draw, or accept one")
PHRASE(kResignHelp, "give the game up")
PHRASE(kFromHelp, "start from moves, a position, a file, an opening's name, or random")
PHRASE(kNewHelp, "start a new game")
PHRASE(kBookHelp, "the opening book's moves, on the board")
PHRASE(kSaveHelp, "write the game to a file; add its name, as in game.pgn")
PHRASE(kStatsHelp, "your rating, results and progress")
PHRASE(kPuzzlesHelp, "your own mistakes, until you solve them")
PHRASE(kSettingsHelp, "how to change the game, the level, the clock and the rules")
PHRASE(kHowToSet,
       "Type a setting and its value, as in level easy. With elo auto the computer matches your strength.")
PHRASE(kQuitHelp, "leave; the game is saved after every move")
PHRASE(kGameHelp, "which game")
PHRASE(kLevelHelp, "the computer's strength")
PHRASE(kSkillHelp, "steps above hard; 6 is the expert")
PHRASE(kEloHelp, "the computer's rating; medium: 1000")
PHRASE(kPlayersHelp, "2 for two people at one keyboard")
PHRASE(kColourHelp, "your colour")
PHRASE(kStartHelp, "who moves first")
PHRASE(kGuideHelp, "the guidance below the board")
PHRASE(kClockHelp, "minutes each, and seconds a move")
PHRASE(kLanguageHelp, "English, Russian or Slovenian")
PHRASE(kNewFlag, "start a new game instead of resuming")
PHRASE(kSeedFlag, "the same number gives the same replies")
PHRASE(kNumberFlag, "which game or puzzle of the file to start with, or random")
PHRASE(kPlyFlag, "keep only so many plies of what --from gives")
PHRASE(kPuzzlesFlag, "ask the puzzles of this file, or with none your own mistakes")

// The panel.
PHRASE(kYou, "You")
PHRASE(kComputer, "Computer")
PHRASE(kLevel, "level: {0}")
PHRASE(kSkill, "skill: {0}")
PHRASE(kRating, "opponent rated {0}")
PHRASE(kTwoPlayers, "two players")

// What to type.
PHRASE(kYourMove, "Your move")
PHRASE(kGameOverPrompt, "Game over")
PHRASE(kPressEnter, "Press Enter to see the board")
PHRASE(kTypeMove, "Type a move such as {0}, or just {1} to see where that man can go.")
PHRASE(kTypeSquare, "Type a marked square, such as {0}.")
PHRASE(kTypeNew, "Type new for another game, or undo to go back.")
PHRASE(kEnterPlaysHint, "Enter plays {0}")

// What happened.
PHRASE(kNewGame, "A new game.")
PHRASE(kResumed, "Resumed your saved game.")
PHRASE(kThinking, "The computer is thinking...")
PHRASE(kComputerPlayed, "The computer played {0}.")
PHRASE(kPassed, "{0} had no move and passed.")
PHRASE(kManCanGo, "The man on {0} can go to {1}.")
PHRASE(kManIsStuck, "The man on {0} has no move.")
PHRASE(kUndone, "Taken back: {0}.")
PHRASE(kRedone, "Played again: {0}.")
PHRASE(kYouWon, "You won!")
PHRASE(kComputerWon, "The computer won.")
PHRASE(kForNextGame, "The game in progress is kept. Type new to start one with {0}.")
PHRASE(kGoodbye, "Your game is saved. Goodbye!")
PHRASE(kStartsFrom, "A new game, from the position that you chose.")
PHRASE(kStartsAtRandom, "A new game, from a random opening. Type from usual for the usual start.")
PHRASE(kNotInBook, "The opening book does not have this position.")
PHRASE(kSavedTo, "The game was written to {0}.")
PHRASE(kValuesAre, "Values: {0}.")
PHRASE(kNoMovesYet, "No move has been played.")
PHRASE(kReviewing, "Reviewing the game...")
PHRASE(kNoMistakes, "There is no mistake to show.")
PHRASE(kWorstMove, "The costliest move was {0}. Type review to see why.")

// A game that ends off the board. {0} is a side, and {1} the other.
PHRASE(kDrawOffered, "{0} offers a draw. {1}, type draw to accept, or play on.")
PHRASE(kDrawDeclined, "The computer declines the draw.")
PHRASE(kThirdTime, "The same position has stood three times. Type draw to take a draw, or play on.")
PHRASE(kDrawAgreed, "A draw, by agreement.")
PHRASE(kGoesOn, "The game goes on.")
PHRASE(kWonByResignation, "{0} wins: {1} has resigned.")
PHRASE(kWonOnTime, "{0} wins: {1} has run out of time.")

// The player's progress. In kYourRating, {1} and {2} are the ends of the interval.
PHRASE(kYourRating, "Your rating is {0} after {3|game|games}, and very likely from {1} to {2}.")
PHRASE(kNoRatingYet, "You have no rating yet. Finish a game against the computer.")
PHRASE(kRatingNow, "Your rating is now {0}. Type stats to see your progress.")
PHRASE(kWhatCounts, "Medium is 1000 on this scale. Games with hints, undo or copying do not count.")
PHRASE(kNotRated, "This game did not count toward your rating.")
PHRASE(kNoLongerRated, "This game no longer counts toward your rating.")
PHRASE(kResults, "won {0}, drawn {1}, lost {2}")
PHRASE(kInPoints, "in points")
PHRASE(kLossGraph,
       "Your mean loss for each move, {0}; less is better. A bar is a game, with the latest on the right, "
       "and a full one is {1}.")
PHRASE(kMistakesWaiting, "Mistakes left to solve: {0}. Type puzzles to try them.")
PHRASE(kNoMistakesWaiting, "None of your mistakes is left to solve. They come from finished games.")
PHRASE(kGamesKeptIn, "Your games are kept in {0}")

// Puzzles.
PHRASE(kPuzzleNumber, "Puzzle {0}")
PHRASE(kFindBestMove, "{0}. Find the best move, or type hint, next or quit.")
PHRASE(kRightAnswer, "Right!")
PHRASE(kGoodEnough, "That move is good enough.")
PHRASE(kNotThatMove, "No, not {0}.")
PHRASE(kTheAnswerIs, "The answer is {0}.")
PHRASE(kTryAgain, "Try another move, or type hint for the answer. Enter goes on.")
PHRASE(kAgainOrPlay, "Type again to try it again, or play to play it out against the expert.")
PHRASE(kYouPlayedHere, "In your game you played {0} here.")
PHRASE(kPlayingOut, "You are playing a puzzle out. Type next for the next one.")
PHRASE(kEnterForNext, "Press Enter to go on")
PHRASE(kPuzzlesSolved, "You solved {0} of {1}.")

// Drills.
PHRASE(kDrillFlag, "practise the opening lines of this file, with their variations")
PHRASE(kDrillSide, "You play {0} in this drill. --colour chooses the side.")
PHRASE(kDrillAsks, "{0}. Play your prepared move, or type hint, next or quit.")
PHRASE(kDrillGoesOn, "This line goes on with {0}.")
PHRASE(kDrillLineEnds, "The line was {0}.")
PHRASE(kDrillAgain, "You know every position, so each is asked once more.")
PHRASE(kDrillScore, "Right at the first try: {0} of {1}.")
PHRASE(kDrillProgress, "Positions known: {0} of {1}")

// What went wrong.
PHRASE(kNothingToUndo, "You have no move to take back.")
PHRASE(kNothingToRedo, "There is no undone move to play again.")
PHRASE(kGameIsOver, "The game is over.")
PHRASE(kCannotStartFrom, "Cannot start from {0}: {1}.")
PHRASE(kNoSuchStart, "it is no file, opening, position or list of moves ({0})")
PHRASE(kTooFewPlies, "its last ply is {0}")
PHRASE(kLineTooLong, "That line is too long. The limit is {0} bytes.")
PHRASE(kBadValue, "{0} takes {1}, not {2}")
PHRASE(kCurrentValue, "{0} is {1}; it takes {2}.")
PHRASE(kOtherGamesSetting, "{0} is a setting of {1}, not of {2}")

// It follows what was typed, and a colon.
PHRASE(kUnreadable, "that is neither a move nor a command. Type help to see both.")

// Saved games. {0} is a file, or in kCannotSetAside a cause.
PHRASE(kCannotSave, "Could not save {0} ({1}). You can play on.")
PHRASE(kNoBackup,
       "This game stays, since it could not be backed up. Type new again to play one that is not saved.")
PHRASE(kPlayingUnsaved, "The earlier game stays in {0}, so the new one is not saved.")
PHRASE(kOtherGameKept, "The save held moves that were not on this board. They are kept in {0}.")
PHRASE(kNowhereToSave, "Games are not saved, since neither XDG_STATE_HOME nor HOME is set.")
PHRASE(kDamaged, "The save {0} is damaged.")
PHRASE(kNewer, "The save {0} is from a newer version of Cornerstone.")
PHRASE(kSetAside, "It was set aside as {0}.")
PHRASE(kGamesLeftOut, "Some games in {0} cannot be read, and are not counted.")
PHRASE(kCannotSetAside, "It could not be set aside ({0}), so nothing will be saved there.")

// The words that a player may type. Each is one word in small letters, and no two mean different things.
WORD(kHintWord, "hint")
WORD(kUndoWord, "undo")
WORD(kRedoWord, "redo")
WORD(kValuesWord, "values")
WORD(kMovesWord, "moves")
WORD(kReviewWord, "review")
WORD(kDrawWord, "draw")
WORD(kResignWord, "resign")
WORD(kFromWord, "from")
WORD(kRandomWord, "random")
WORD(kNextWord, "next")
WORD(kBookWord, "book")
WORD(kSaveWord, "save")
WORD(kStatsWord, "stats")
WORD(kPuzzlesWord, "puzzles")
WORD(kAgainWord, "again")
WORD(kPlayWord, "play")
WORD(kUsualWord, "usual")
WORD(kSettingsWord, "settings")
WORD(kEloWord, "elo")
WORD(kNewWord, "new")
WORD(kHelpWord, "help")
WORD(kQuitWord, "quit")
WORD(kGameWord, "game")
WORD(kUgolkiWord, "ugolki")
WORD(kReversiWord, "reversi")
WORD(kLevelWord, "level")
WORD(kEasyWord, "easy")
WORD(kMediumWord, "medium")
WORD(kHardWord, "hard")
WORD(kExpertWord, "expert")
WORD(kSkillWord, "skill")
WORD(kPlayersWord, "players")
WORD(kColourWord, "colour")
WORD(kWhiteWord, "white")
WORD(kBlackWord, "black")
WORD(kAutoWord, "auto")
WORD(kMenWord, "men")
WORD(kRule40Word, "rule40")
WORD(kDeadlineWord, "deadline")
WORD(kOverstayWord, "overstay")
WORD(kFirstWord, "first")
WORD(kCountWord, "count")
WORD(kLimitWord, "limit")
WORD(kMirrorWord, "mirror")
WORD(kSetupWord, "setup")
WORD(kDiagonalWord, "diagonal")
WORD(kParallelWord, "parallel")
WORD(kTieWord, "tie")
WORD(kSecondWord, "second")
WORD(kClockWord, "clock")
WORD(kTriangleWord, "triangle")
WORD(kOnWord, "on")
WORD(kOffWord, "off")
WORD(kStartWord, "start")
WORD(kYouWord, "you")
WORD(kComputerWord, "computer")
WORD(kAlternateWord, "alternate")
WORD(kGuideWord, "guide")
WORD(kLanguageWord, "language")

// ==== analyze ====

// The table.
PHRASE(kPlyHeading, "ply")
PHRASE(kSideHeading, "side")
PHRASE(kMoveHeading, "move")
PHRASE(kScoreHeading, "score")
PHRASE(kBestHeading, "best")
PHRASE(kLossHeading, "loss")
PHRASE(kHint, "Hint: {0}")
PHRASE(kResult, "result {0}")
PHRASE(kPlainLegend, "Scores are for the side that moves.")
PHRASE(kSummary, "{0|mistake|mistakes} ({1} decisive), mean loss {2}")
PHRASE(kGameNumber, "Game {0}")
PHRASE(kKomi, "komi {0}")
PHRASE(kWonByRecord, "{0} wins, as the record states.")
PHRASE(kDrawnByRecord, "A draw, as the record states.")
PHRASE(kKomiCounted, " That counts a komi of {0}.")

// What lost the game: the side {0} played {1} at ply {2}.
PHRASE(kLostHere, "{0} lost the game with {1} at ply {2}.")
PHRASE(kLostByDegrees, "{0} lost by small steps, and never caught up after {1} at ply {2}.")
PHRASE(kLostFromTheStart, "{0} already stood worse in the starting position, and never caught up.")

// The table of players. {0} is the kind of game.
PHRASE(kLossesTitle, "{0}: the loss in an average game, the share of best moves, and the marks")
PHRASE(kPlayerHeading, "player")
PHRASE(kGamesHeading, "games")
PHRASE(kOpeningHeading, "opening")
PHRASE(kMiddleHeading, "middle")
PHRASE(kEndingHeading, "ending")
PHRASE(kTotalHeading, "total")

// The page.
PHRASE(kStart, "Start")
PHRASE(kPrevious, "Previous move")
PHRASE(kNext, "Next move")
PHRASE(kEnd, "End")
PHRASE(kPreviousMistake, "Previous mistake")
PHRASE(kNextMistake, "Next mistake")
PHRASE(kBoard, "Board")
PHRASE(kGraph, "Score graph")
PHRASE(kBestLineFor, "{0} to move. The best line is {1}.")
PHRASE(kHowToStep,
       "Step with the arrow keys, or click the board, the graph or a move. A dashed mark shows a better "
       "move, and the numbers are the values of the next moves.")
