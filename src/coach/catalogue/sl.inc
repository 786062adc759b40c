// The Slovenian catalogue. The translations are model-written.
// "{0}" is a value, and "{0|polje|polji|polja|polj}" a number with the forms for 1, 2, 3 and 5.
// See ../README.md.

// ==== Hints ====

PHRASE(kAnd, " in ")

// What a move does.
PHRASE(kPass, "Izpust poteze: nobena poteza ni mogoča.")
PHRASE(kPlayMove, "Poteza {0}.")

// Why it is good. {0} is one or two of a game's reasons.
PHRASE(kBecause, "Ta poteza {0}.")

// What it leads to.
PHRASE(kWinsNow, "To je zmaga.")
PHRASE(kDrawsNow, "Igra se s tem konča neodločeno.")
PHRASE(kLosesNow, "To je poraz.")
PHRASE(kWinsIn, "Ob najboljši igri je to zmaga v {0|potezi|potezah|potezah|potezah}.")
PHRASE(kLosesIn, "Ob najboljši igri je to poraz v {0|potezi|potezah|potezah|potezah}.")
PHRASE(kWinsBy, "Ob najboljši igri je to zmaga za {0|žeton|žetona|žetone|žetonov}.")
PHRASE(kLosesBy, "Ob najboljši igri je to poraz za {0|žeton|žetona|žetone|žetonov}.")
PHRASE(kDraws, "Ob najboljši igri je izid neodločen.")
PHRASE(kWinsTie, "Ob najboljši igri je to zmaga z izenačenim izidom.")
PHRASE(kLosesTie, "Ob najboljši igri je to poraz z izenačenim izidom.")

// How it compares with the best move, which is {0}.
PHRASE(kOnlyMove, "Druge izbire ni.")
PHRASE(kBest, "Mojster bi igral enako.")
PHRASE(kAsGood, "To ni slabše od mojstrove poteze {0}.")
PHRASE(kALittleWorse, "To je malo slabše od poteze {0}.")
PHRASE(kCostsExactly, "Toda poteza {0} je boljša za natanko {1|žeton|žetona|žetone|žetonov}.")
PHRASE(kWinsLater, "Toda poteza {0} zmaga {1|potezo|potezi|poteze|potez} prej.")
PHRASE(kLosesSooner, "Toda poteza {0} poraz odloži za {1|potezo|potezi|poteze|potez}.")
PHRASE(kPassesUpWin, "Dokazano zmago prinaša druga poteza: {0}.")
PHRASE(kThrowsAwayWin, "To zapravi dokazano zmago, ki jo prinaša poteza {0}.")
PHRASE(kLoses, "To je napaka: boljša je poteza {0}.")

// ==== The status ====

PHRASE(kWhite, "Beli")
PHRASE(kBlack, "Črni")
PHRASE(kWhiteToMove, "Na potezi je beli")
PHRASE(kBlackToMove, "Na potezi je črni")

// {0} is a side.
PHRASE(kMustPass, "{0} nima nobene poteze in jo mora izpustiti.")
PHRASE(kWon, "{0} je zmagal.")
PHRASE(kDrawn, "Neodločeno.")

// ==== Ugolki ====

PHRASE(kUgolki, "Ugolki")

// Its name as kOtherGamesSetting needs it.
PHRASE(kOfUgolki, "ugolki")

// What a move does. It goes from {0} to {1} over {3}, and {2} is one of the last three phrases here.
PHRASE(kStep, "Korak s polja {0} na {1}: {2}.")
PHRASE(kJump, "Skok s polja {0} čez {3} na {1}: {2}.")
PHRASE(kForward, "figura se cilju približa za {0|polje|polji|polja|polj}")
PHRASE(kSideways, "figura gre vstran in se cilju ne približa")
PHRASE(kBackward, "figura se od cilja oddalji za {0|polje|polji|polja|polj}")

// Its reasons. Each completes kBecause.
PHRASE(kLeavesHome, "spravi figuro od doma pred iztekom 40 potez")
PHRASE(kFillsFarCorner, "zapolni najbolj oddaljeni kot")
PHRASE(kBuildsLadder, "gradi lestev za drugo figuro")
PHRASE(kSpoilsChain, "pokvari nasprotnikovo najboljšo verigo skokov")
PHRASE(kBringsUpStraggler, "pripelje naprej zaostalo figuro")
PHRASE(kUsesEnemyBridge, "uporabi nasprotnikovo figuro kot most")
PHRASE(kOpensExit, "drugi figuri odpre izhod iz doma")

// Its scores. {0} is the best move.
PHRASE(kMistakeInMoves, "To je napaka: poteza {0} je boljša za približno {1|potezo|potezi|poteze|potez}.")
PHRASE(kUgolkiLegend,
       "Ocena je prednost v potezah za igralca na potezi; #5 je zmaga v 5 potezah, #-5 pa poraz.")

// What to do now. {0} is whose turn it is, and then a side.
PHRASE(kMoveMan, "{0}: stopite ali skočite proti nasprotnemu kotu.")
PHRASE(kLastReply, "{0} ima še zadnjo potezo: izenači le, če zapolni cilj.")

// The countdown. The first three follow another sentence, and the last is for XBoard's narrow window.
PHRASE(kClearHome,
       " Po pravilu 40 potez imate še {0|potezo|potezi|poteze|potez}, da od doma spravite "
       "{1|figuro|figuri|figure|figur}.")
PHRASE(kHomeIsClear, " Dom je prazen; po pravilu 40 potez imate še {0|potezo|potezi|poteze|potez}.")
PHRASE(kHomeIsClosed, " Po pravilu 40 potez se poteza ne sme več končati doma.")
PHRASE(kRule40Countdown, "Pravilo 40: še {0}")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonByGoal, "{0} je zmagal, ker je prvi zapolnil cilj.")
PHRASE(kWhiteWonByRule40, "Beli je zmagal po pravilu 40 potez: nasprotnik ni pravočasno izpraznil doma.")
PHRASE(kBlackWonByRule40, "Črni je zmagal po pravilu 40 potez: nasprotnik ni pravočasno izpraznil doma.")
PHRASE(kWonAtLimit, "{0} je zmagal ob izteku potez, z več figurami v cilju: {1} proti {2}.")
PHRASE(kDrawnByGoal, "Neodločeno: oba sta zapolnila cilj v enakem številu potez.")
PHRASE(kDrawnAtLimit, "Neodločeno ob izteku potez: vsak ima v cilju {0|figuro|figuri|figure|figur}.")

// In `play`.
PHRASE(kNewUgolki, "Nova igra. Zmaga, kdor prvi pripelje vse svoje figure v nasprotni kot.")
PHRASE(kUgolkiHelp,
       "Stopite gor, dol ali vstran ali preskakujte sosednje figure, tudi v verigi. Zapolnite nasprotni "
       "kot. Vpišite začetek in konec poteze, npr. b3d3.")
PHRASE(kUgolkiRules, "{0|figura|figuri|figure|figur}, pravilo 40: {1}")
PHRASE(kMenHelp, "število figur v igri ugolki")
PHRASE(kRule40Help, "dom je treba izprazniti v 40 potezah")

// Why a move was refused. Each follows the move and a colon.
PHRASE(kNoMan, "na tem polju ni figure. Začnite s svojo.")
PHRASE(kNotYourMan, "to ni vaša figura.")
PHRASE(kGoesNowhere, "poteza se ne sme končati tam, kjer se je začela.")
PHRASE(kDiagonal, "figure ne hodijo po diagonali in nobena veriga skokov ne vodi tja.")
PHRASE(kNoChain, "to je dlje od enega koraka in nobena veriga skokov ne vodi tja.")
PHRASE(kBadHop, "vsak skok gre naravnost čez eno sosednjo figuro. Dovolj je vpisati začetek in konec.")
PHRASE(kBarredByRule40, "po 40. potezi se figura ne sme ustaviti v svojem domu.")
PHRASE(kMirrors, "po 11. potezi drugega igralca položaj ne sme biti simetričen.")

// ==== Reversi ====

PHRASE(kReversi, "Reversi")

// Its name as kOtherGamesSetting needs it.
PHRASE(kOfReversi, "reversi")

// What a move does.
PHRASE(kPlaceAndFlip, "Poteza na {0} obrne {1|žeton|žetona|žetone|žetonov}.")

// Its reasons. Each completes kBecause.
PHRASE(kTakesCorner, "zasede kot")
PHRASE(kForcesPass, "prisili nasprotnika, da izpusti potezo")
PHRASE(kAvoidsGivingCorner, "nasprotniku ne prepusti kota")
PHRASE(kHoldsEdge, "utrdi položaj na robu")
PHRASE(kCutsMoves, "pusti nasprotniku le {0|potezo|potezi|poteze|potez}")
PHRASE(kStaysQuiet, "ne grabi žetonov prezgodaj")

// Its scores. {0} is the best move.
PHRASE(kMistakeInDiscs, "To je napaka: poteza {0} je boljša za približno {1|žeton|žetona|žetone|žetonov}.")
PHRASE(kReversiLegend, "Ocena je prednost v žetonih za igralca na potezi; ocena brez decimalk je natančna.")

// What to do now. {0} is whose turn it is.
PHRASE(kPlaceDisc, "{0}: položite žeton tako, da ujamete nasprotnikove.")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonOnDiscs, "{0} je zmagal z več žetoni: {1} proti {2}.")
PHRASE(kWonOnTie, "{0} je zmagal pri {1} proti {2}: ob izenačenju zmaga drugi igralec.")
PHRASE(kDrawnOnDiscs, "Neodločeno: vsak ima {0|žeton|žetona|žetone|žetonov}.")

// In `play`.
PHRASE(kNewReversi, "Nova igra. Zmaga tisti, ki ima na koncu več žetonov.")
PHRASE(kReversiHelp,
       "Z novim in enim svojim žetonom ujemite vrsto nasprotnikovih, da se obrnejo. Zmaga, kdor jih ima "
       "več. Vpišite polje, npr. f5.")

// Why a move was refused. It follows the move and a colon, and {0} is the legal moves.
PHRASE(kFlipsNoDisc, "ta poteza ne obrne nobenega žetona. Možne poteze: {0}.")

// ==== play ====

// The help.
PHRASE(kPlainHelp, "Vpišite potezo, da jo odigrate.")
PHRASE(kHintHelp, "mojstrova poteza; dodajte svojo, da jo oceni")
PHRASE(kUndoHelp, "razveljavi vašo zadnjo potezo, kolikorkrat želite")
PHRASE(kRedoHelp, "znova odigra razveljavljeno potezo")
PHRASE(kNewHelp, "začne novo igro")
PHRASE(kQuitHelp, "konča; igra se shrani po vsaki potezi")
PHRASE(kGameHelp, "katera igra")
PHRASE(kLevelHelp, "kako igra računalnik")
PHRASE(kSkillHelp, "nad težko stopnjo; 6 je mojster")
PHRASE(kPlayersHelp, "2 za dva za isto tipkovnico")
PHRASE(kColourHelp, "vaša barva")
PHRASE(kStartHelp, "kdo igra prvi")
PHRASE(kGuideHelp, "napotki pod ploščo")
PHRASE(kLanguageHelp, "angleščina, ruščina, slovenščina")
PHRASE(kNewFlag, "začne novo igro namesto nadaljevanja")
PHRASE(kSeedFlag, "isto število da iste odgovore")

// The panel.
PHRASE(kYou, "Vi")
PHRASE(kComputer, "Računalnik")
PHRASE(kLevel, "stopnja: {0}")
PHRASE(kSkill, "moč: {0}")
PHRASE(kTwoPlayers, "dva igralca")

// What to type.
PHRASE(kYourMove, "Vaša poteza")
PHRASE(kGameOverPrompt, "Konec igre")
PHRASE(kPressEnter, "Za prikaz plošče pritisnite Enter")
PHRASE(kTypeMove, "Vpišite potezo, npr. {0}, ali samo {1} za prikaz potez te figure.")
PHRASE(kTypeSquare, "Vpišite označeno polje, npr. {0}.")
PHRASE(kTypeNew, "Za novo igro vpišite »nova«, za vrnitev poteze »nazaj«.")
PHRASE(kEnterPlaysHint, "Enter odigra {0}")

// What happened.
PHRASE(kNewGame, "Nova igra.")
PHRASE(kResumed, "Shranjena igra se nadaljuje.")
PHRASE(kThinking, "Računalnik razmišlja ...")
PHRASE(kComputerPlayed, "Računalnik je odigral {0}.")
PHRASE(kPassed, "{0} nima poteze, zato jo je izpustil.")
PHRASE(kManCanGo, "Figura na {0} lahko gre na {1}.")
PHRASE(kManIsStuck, "Figura na {0} nima nobene poteze.")
PHRASE(kUndone, "Razveljavljeno: {0}.")
PHRASE(kRedone, "Znova odigrano: {0}.")
PHRASE(kYouWon, "Zmagali ste!")
PHRASE(kComputerWon, "Zmagal je računalnik.")
PHRASE(kForNextGame, "Začeta igra ostaja. Vpišite »nova«, da začnete drugo: {0}.")
PHRASE(kGoodbye, "Igra je shranjena. Nasvidenje!")

// What went wrong.
PHRASE(kNothingToUndo, "Nimate poteze, ki bi jo lahko razveljavili.")
PHRASE(kNothingToRedo, "Ni razveljavljene poteze, ki bi jo lahko ponovili.")
PHRASE(kGameIsOver, "Igra je končana.")
PHRASE(kLineTooLong, "Vrstica je predolga. Meja je {0} bajtov.")
PHRASE(kBadValue, "{0}: mogoče vrednosti so {1}, ne pa {2}")
PHRASE(kCurrentValue, "{0}: zdaj {1}; mogoče vrednosti so {2}.")
PHRASE(kOtherGamesSetting, "{0}: ta nastavitev velja za igro {1}, ne za {2}")

// Why a move was refused. Each follows the move and a colon.
PHRASE(kUnreadable, "to ni niti poteza niti ukaz. Za seznam vpišite »pomoč«.")
PHRASE(kMayNotPass, "potezo smete izpustiti le, če nimate nobene.")
PHRASE(kOccupied, "to polje je zasedeno.")

// Saved games. {0} is a file, or in kCannotSetAside a cause.
PHRASE(kCannotSave, "Datoteke {0} ni bilo mogoče shraniti ({1}). Lahko igrate naprej.")
PHRASE(kNoBackup,
       "Igra ostaja, ker njene kopije ni bilo mogoče shraniti. Znova vpišite »nova« za igro brez "
       "shranjevanja.")
PHRASE(kPlayingUnsaved, "Prejšnja igra ostaja v {0}, zato se nova ne shranjuje.")
PHRASE(kOtherGameKept, "V shranjeni igri so bile poteze, ki jih ni bilo na tej plošči. Shranjene so v {0}.")
PHRASE(kNowhereToSave, "Igre se ne shranjujejo, ker nista nastavljena ne XDG_STATE_HOME ne HOME.")
PHRASE(kDamaged, "Datoteka {0} je poškodovana.")
PHRASE(kNewer, "Datoteko {0} je zapisala novejša različica programa Cornerstone.")
PHRASE(kSetAside, "Odložena je pod imenom {0}.")
PHRASE(kCannotSetAside, "Ni je bilo mogoče odložiti ({0}), zato se vanjo ne bo nič shranilo.")

// The words that a player may type. Each is one word in small letters, and no two mean different things.
WORD(kHintWord, "namig")
WORD(kUndoWord, "nazaj")
WORD(kRedoWord, "naprej")
WORD(kNewWord, "nova")
WORD(kHelpWord, "pomoč")
WORD(kQuitWord, "izhod")
WORD(kGameWord, "igra")
WORD(kUgolkiWord, "ugolki")
WORD(kReversiWord, "reversi")
WORD(kLevelWord, "stopnja")
WORD(kEasyWord, "lahka")
WORD(kMediumWord, "srednja")
WORD(kHardWord, "težka")
WORD(kExpertWord, "mojster")
WORD(kSkillWord, "moč")
WORD(kPlayersWord, "igralci")
WORD(kColourWord, "barva")
WORD(kWhiteWord, "beli")
WORD(kBlackWord, "črni")
WORD(kAutoWord, "auto")
WORD(kMenWord, "figure")
WORD(kRule40Word, "pravilo40")
WORD(kOnWord, "da")
WORD(kOffWord, "ne")
WORD(kStartWord, "začne")
WORD(kYouWord, "igralec")
WORD(kComputerWord, "računalnik")
WORD(kAlternateWord, "izmenično")
WORD(kGuideWord, "napotki")
WORD(kLanguageWord, "jezik")

// ==== analyze ====

// The table.
PHRASE(kPlyHeading, "št.")
PHRASE(kSideHeading, "barva")
PHRASE(kMoveHeading, "poteza")
PHRASE(kScoreHeading, "ocena")
PHRASE(kBestHeading, "najboljša")
PHRASE(kLossHeading, "izguba")
PHRASE(kHint, "Namig: {0}")
PHRASE(kResult, "izid {0}")
PHRASE(kPlainLegend, "Ocena velja za igralca na potezi.")
PHRASE(kSummary, "{0|napaka|napaki|napake|napak} (odločilnih: {1}), povprečna izguba {2}")

// The page.
PHRASE(kStart, "Začetek")
PHRASE(kPrevious, "Prejšnja poteza")
PHRASE(kNext, "Naslednja poteza")
PHRASE(kEnd, "Konec")
PHRASE(kNextMistake, "Naslednja napaka")
PHRASE(kBoard, "Plošča")
PHRASE(kGraph, "Graf ocene")
PHRASE(kHowToStep,
       "Premikajte se s puščicami ali kliknite ploščo, graf ali potezo. Črtkana oznaka kaže boljšo potezo.")
