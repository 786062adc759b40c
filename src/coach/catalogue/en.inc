// The English catalogue. Every other has the same entries, and those translations are model-written.
// "{0}" is a value, and "{0|disc|discs}" a number with the forms for 1 and 2. See ../README.md.

// ==== Hints ====

PHRASE(kAnd, " and ")

// What a move does.
PHRASE(kPass, "Pass: there is no legal move.")
PHRASE(kPlayMove, "Play {0}.")

// Why it is good. {0} is one or two of a game's reasons.
PHRASE(kBecause, "It {0}.")

// What it leads to.
PHRASE(kWinsNow, "That wins the game.")
PHRASE(kDrawsNow, "That ends the game in a draw.")
PHRASE(kLosesNow, "That loses the game.")
PHRASE(kWinsIn, "It wins in {0|move|moves} with best play.")
PHRASE(kLosesIn, "It loses in {0|move|moves} with best play.")
PHRASE(kWinsBy, "It wins by {0|disc|discs} with best play.")
PHRASE(kLosesBy, "It loses by {0|disc|discs} with best play.")
PHRASE(kDraws, "It draws with best play.")
PHRASE(kWinsTie, "It wins on the tie rule with best play.")
PHRASE(kLosesTie, "It loses on the tie rule with best play.")

// How it compares with the best move, which is {0}.
PHRASE(kOnlyMove, "There is no other choice.")
PHRASE(kBest, "The expert would play the same.")
PHRASE(kAsGood, "It is as good as the expert's {0}.")
PHRASE(kALittleWorse, "It is a little worse than {0}.")
PHRASE(kCostsExactly, "But {0} is better by exactly {1|disc|discs}.")
PHRASE(kWinsLater, "But {0} wins {1|move|moves} sooner.")
PHRASE(kLosesSooner, "But {0} holds out {1|move|moves} longer.")
PHRASE(kPassesUpWin, "It passes up a proved win, which starts with {0}.")
PHRASE(kThrowsAwayWin, "It throws away a proved win, which starts with {0}.")
PHRASE(kLoses, "It is a mistake: {0} is better.")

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

// What a move does. It goes from {0} to {1} over {3}, and {2} is one of the last three phrases here.
PHRASE(kStep, "Step from {0} to {1}: {2}.")
PHRASE(kJump, "Jump from {0} over {3} to {1}: {2}.")
PHRASE(kForward, "the man gets {0|square|squares} closer to the goal")
PHRASE(kSideways, "the man goes sideways and gets no closer to the goal")
PHRASE(kBackward, "the man goes back and gets {0|square|squares} farther from the goal")

// Its reasons. Each completes kBecause.
PHRASE(kLeavesHome, "leaves home before the move-40 deadline")
PHRASE(kFillsFarCorner, "fills the far corner")
PHRASE(kBuildsLadder, "builds a ladder for another man")
PHRASE(kSpoilsChain, "spoils the opponent's best chain")
PHRASE(kBringsUpStraggler, "brings up a straggler")
PHRASE(kUsesEnemyBridge, "uses an enemy man as a bridge")
PHRASE(kOpensExit, "opens the exit for a man at home")

// Its scores. {0} is the best move.
PHRASE(kMistakeInMoves, "It is a mistake: {0} is better by about {1|move|moves}.")
PHRASE(kUgolkiLegend,
       "Scores are moves of lead for the side that moves; #5 wins in 5 moves, and #-5 loses in 5.")

// What to do now. {0} is whose turn it is, and then a side.
PHRASE(kMoveMan, "{0}: step or jump toward the far corner.")
PHRASE(kLastReply, "{0} has one last move: only filling the target draws.")

// The countdown. The first three follow another sentence, and the last is for XBoard's narrow window.
PHRASE(kClearHome, " Rule 40 leaves {0|move|moves} to bring {1|man|men} out of home.")
PHRASE(kHomeIsClear, " Home is clear, with {0|move|moves} left under rule 40.")
PHRASE(kHomeIsClosed, " Rule 40 now bars any move that ends at home.")
PHRASE(kRule40Countdown, "Rule 40: {0} left")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonByGoal, "{0} wins by filling the target first.")
PHRASE(kWhiteWonByRule40, "White wins by rule 40: Black still had a man at home after 40 moves.")
PHRASE(kBlackWonByRule40, "Black wins by rule 40: White still had a man at home after 40 moves.")
PHRASE(kWonAtLimit, "{0} wins at the move limit, with more men in the target: {1} to {2}.")
PHRASE(kDrawnByGoal, "A draw: both sides filled their targets in the same number of moves.")
PHRASE(kDrawnAtLimit, "A draw at the move limit: each side has {0|man|men} in the target.")

// In `play`.
PHRASE(kNewUgolki, "A new game. Be first to bring all your men into the opposite corner.")
PHRASE(kUgolkiHelp,
       "Step up, down or sideways, or jump over adjacent men, in a chain if you can. Fill the opposite "
       "corner to win. Type a move's two ends, as in b3d3.")
PHRASE(kUgolkiRules, "{0|man|men}, rule 40 {1}")
PHRASE(kMenHelp, "men a side, in Ugolki")
PHRASE(kRule40Help, "leave home within 40 moves, or lose")

// Why a move was refused. Each follows the move and a colon.
PHRASE(kNoMan, "there is no man on that square. Start from one of yours.")
PHRASE(kNotYourMan, "that is not your man.")
PHRASE(kGoesNowhere, "a move may not end where it began.")
PHRASE(kDiagonal, "men never go diagonally, and no chain of jumps leads there.")
PHRASE(kNoChain, "it is more than a step away, and no chain of jumps leads there.")
PHRASE(kBadHop, "each hop of a chain goes straight over one adjacent man. Its two ends are enough.")
PHRASE(kBarredByRule40, "after move 40 a man may not stop in his own home.")
PHRASE(kMirrors, "the second player's 11th move may not leave the board symmetric.")

// ==== Reversi ====

PHRASE(kReversi, "Reversi")

// Its name as kOtherGamesSetting needs it.
PHRASE(kOfReversi, "Reversi")

// What a move does.
PHRASE(kPlaceAndFlip, "Playing {0} turns {1|disc|discs}.")

// Its reasons. Each completes kBecause.
PHRASE(kTakesCorner, "takes a corner")
PHRASE(kForcesPass, "forces the opponent to pass")
PHRASE(kAvoidsGivingCorner, "avoids giving a corner away")
PHRASE(kHoldsEdge, "holds an edge")
PHRASE(kCutsMoves, "cuts the opponent to {0|move|moves}")
PHRASE(kStaysQuiet, "stays quiet instead of grabbing discs early")

// Its scores. {0} is the best move.
PHRASE(kMistakeInDiscs, "It is a mistake: {0} is better by about {1|disc|discs}.")
PHRASE(kReversiLegend, "Scores are discs of lead for the side that moves; one without decimals is exact.")

// What to do now. {0} is whose turn it is.
PHRASE(kPlaceDisc, "{0}: place a disc so that it encloses enemy discs.")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonOnDiscs, "{0} wins with more discs: {1} to {2}.")
PHRASE(kWonOnTie, "{0} wins at {1} to {2}: a tie goes to the second player.")
PHRASE(kDrawnOnDiscs, "A draw: each side has {0|disc|discs}.")

// In `play`.
PHRASE(kNewReversi, "A new game. Whoever has more discs at the end wins.")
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
PHRASE(kNewHelp, "start a new game")
PHRASE(kQuitHelp, "leave; the game is saved after every move")
PHRASE(kGameHelp, "which game")
PHRASE(kLevelHelp, "the computer's strength")
PHRASE(kSkillHelp, "steps above hard; 6 is the expert")
PHRASE(kPlayersHelp, "2 for two people at one keyboard")
PHRASE(kColourHelp, "your colour")
PHRASE(kStartHelp, "who moves first")
PHRASE(kGuideHelp, "the guidance below the board")
PHRASE(kLanguageHelp, "English, Russian or Slovenian")
PHRASE(kNewFlag, "start a new game instead of resuming")
PHRASE(kSeedFlag, "the same number gives the same replies")

// The panel.
PHRASE(kYou, "You")
PHRASE(kComputer, "Computer")
PHRASE(kLevel, "level: {0}")
PHRASE(kSkill, "skill: {0}")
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

// What went wrong.
PHRASE(kNothingToUndo, "You have no move to take back.")
PHRASE(kNothingToRedo, "There is no undone move to play again.")
PHRASE(kGameIsOver, "The game is over.")
PHRASE(kLineTooLong, "That line is too long. The limit is {0} bytes.")
PHRASE(kBadValue, "{0} takes {1}, not {2}")
PHRASE(kCurrentValue, "{0} is {1}; it takes {2}.")
PHRASE(kOtherGamesSetting, "{0} is a setting of {1}, not of {2}")

// Why a move was refused. Each follows the move and a colon.
PHRASE(kUnreadable, "that is neither a move nor a command. Type help to see both.")
PHRASE(kMayNotPass, "you may pass only when you have no move.")
PHRASE(kOccupied, "that square is occupied.")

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
PHRASE(kCannotSetAside, "It could not be set aside ({0}), so nothing will be saved there.")

// The words that a player may type. Each is one word in small letters, and no two mean different things.
WORD(kHintWord, "hint")
WORD(kUndoWord, "undo")
WORD(kRedoWord, "redo")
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

// The page.
PHRASE(kStart, "Start")
PHRASE(kPrevious, "Previous move")
PHRASE(kNext, "Next move")
PHRASE(kEnd, "End")
PHRASE(kNextMistake, "Next mistake")
PHRASE(kBoard, "Board")
PHRASE(kGraph, "Score graph")
PHRASE(kHowToStep,
       "Step with the arrow keys, or click the board, the graph or a move. A dashed mark shows a better "
       "move.")
