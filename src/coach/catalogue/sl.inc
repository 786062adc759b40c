// The Slovenian catalogue. The translations are model-written.
// "{0}" is a value, and "{0|polje|polji|polja|polj}" a number with the forms for 1, 2, 3 and 5.
// See ../README.md.

// ==== Hints ====

PHRASE(kAnd, " in ")

// What to do.
PHRASE(kPass, "Izpust poteze: nobena poteza ni mogoča.")
PHRASE(kPlayMove, "Igrajte {0}.")

// The frames for a reason. In the first two it is {0}, and in the others it is {1}, after the move {0}.
PHRASE(kBecause, "Ta poteza {0}.")
PHRASE(kAlso, "Poleg tega {0}.")
PHRASE(kMoveDoes, "Poteza {0} {1}.")
PHRASE(kBetterDoes, "Boljša poteza {0} {1}.")
PHRASE(kTemptingDoes, "Mamljiva poteza {0} je slabša, ker {1}.")
PHRASE(kOtherDoes, "Poteza {0} je slabša, ker {1}.")

// The reasons that any game has.
PHRASE(kIsOnlyMove, "je edina mogoča")
PHRASE(kIsLikeAll, "je enako dobra kot vse druge, saj so njene zrcalne slike")
PHRASE(kNothingSaves, "ne reši igre, a je ne reši niti nobena druga")
PHRASE(kKeepsResult, "ne izgubi, poteza {0} pa bi")

// What follows. {0} is the move with its reply {1}, a line that starts with the move, or a name.
PHRASE(kPunishedBy, "Potezo {0} kaznuje odgovor {1}.")
PHRASE(kBestPlay, "Nadaljevanje: {0}.")
PHRASE(kBetterLine, "Boljše nadaljevanje: {0}.")
PHRASE(kIsTheory, "To je znana teorija.")
PHRASE(kReachesOpening, "Ta otvoritev se imenuje »{0}«.")

// What it leads to.
PHRASE(kWinsNow, "To je zmaga.")
PHRASE(kDrawsNow, "Igra se s tem konča neodločeno.")
PHRASE(kLosesNow, "To je poraz.")
PHRASE(kWinsAfterReply, "To je zmaga ob vsakem odgovoru.")
PHRASE(kLosesAfterReply, "Nasprotnik zmaga z naslednjo potezo.")
PHRASE(kWinsIn, "Ob najboljši igri je to zmaga v {0|potezi|potezah|potezah|potezah}.")
PHRASE(kLosesIn, "Ob najboljši igri je to poraz v {0|potezi|potezah|potezah|potezah}.")
PHRASE(kWinsBy, "Ob najboljši igri je to zmaga za {0|žeton|žetona|žetone|žetonov}.")
PHRASE(kLosesBy, "Ob najboljši igri je to poraz za {0|žeton|žetona|žetone|žetonov}.")
PHRASE(kDraws, "Ob najboljši igri je izid neodločen.")
PHRASE(kWinsTie, "Ob najboljši igri je to zmaga z izenačenim izidom.")
PHRASE(kLosesTie, "Ob najboljši igri je to poraz z izenačenim izidom.")
PHRASE(kWinsWithKomi, "Ob najboljši igri je to zmaga, če štejemo komi.")
PHRASE(kLosesWithKomi, "Ob najboljši igri je to poraz, če štejemo komi.")
PHRASE(kDrawsWithKomi, "Ob najboljši igri je izid neodločen, če štejemo komi.")

// How it compares with the best move, which is {0}. {1} says how much better that is.
PHRASE(kBest, "Mojster bi igral enako.")
PHRASE(kAsGood, "To ni slabše od mojstrove poteze {0}.")
PHRASE(kALittleWorse, "Po oceni je to malo slabše od poteze {0}.")
PHRASE(kSurerWin, "To najbrž tudi zmaga, poteza {0} pa zagotovo.")
PHRASE(kOnlyThisIsProved, "To dokazano zmaga, za mojstrovo potezo {0} pa zmaga ni dokazana.")
PHRASE(kSeemsNoWorse, "Po oceni to ne zaostaja za mojstrovo potezo {0}.")
PHRASE(kOnlyHindsight, "Mojster tu ne vidi napake, šele pozneje se izkaže, da je boljša poteza {0}.")
PHRASE(kInaccuracy, "To je nenatančnost: poteza {0} {1}.")
PHRASE(kMistake, "To je napaka: poteza {0} {1}.")
PHRASE(kBlunder, "To je huda napaka: poteza {0} {1}.")

// How much better the best move is.
PHRASE(kIsBetter, "je boljša")
PHRASE(kIsProvedToWin, "dokazano zmaga")
PHRASE(kKeepsAChance, "še pušča nekaj upanja")
PHRASE(kWinsSooner, "zmaga {0|potezo|potezi|poteze|potez} prej")
PHRASE(kHoldsOutLonger, "poraz odloži za {0|potezo|potezi|poteze|potez}")
PHRASE(kBetterByHalfAMove, "je boljša za približno pol poteze")

// How the move changes the result.
PHRASE(kWinIntoLoss, "Zmago spremeni v poraz.")
PHRASE(kWinIntoDraw, "Zmago spremeni v neodločen izid.")
PHRASE(kDrawIntoLoss, "Neodločen izid spremeni v poraz.")
PHRASE(kProbablyDecides, "Igra je najbrž izgubljena prav tukaj.")

// Why a move was refused, in any game. Each follows the move and a colon.
PHRASE(kNotAMove, "to ni poteza.")
PHRASE(kMayNotPass, "potezo smete izpustiti le, če nimate nobene.")
PHRASE(kOccupied, "to polje je zasedeno.")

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

// A move as advice, and then as it is described. It goes from {0} to {1} over {3}, with the effect {2}.
PHRASE(kMakeStep, "Stopite s polja {0} na {1}: {2}.")
PHRASE(kMakeJump, "Skočite s polja {0} čez {3} na {1}: {2}.")
PHRASE(kWillGoForward, "figura se cilju približa za {0|polje|polji|polja|polj}")
PHRASE(kWillGoSideways, "figura gre vstran in se cilju ne približa")
PHRASE(kWillGoBackward, "figura se od cilja oddalji za {0|polje|polji|polja|polj}")
PHRASE(kStep, "Korak s polja {0} na {1}: {2}.")
PHRASE(kJump, "Skok s polja {0} čez {3} na {1}: {2}.")
PHRASE(kForward, "figura se cilju približa za {0|polje|polji|polja|polj}")
PHRASE(kSideways, "figura gre vstran in se cilju ne približa")
PHRASE(kBackward, "figura se od cilja oddalji za {0|polje|polji|polja|polj}")

// Its reasons, which complete "It ...". {0} is a square or a list of them.
PHRASE(kFillsTarget, "z zadnjo figuro na {0} zapolni cilj")
PHRASE(kLeavesHome, "spravi figuro {0} od doma, za kar imate le še {1|potezo|potezi|poteze|potez}")
PHRASE(kWallsIn, "zapre nasprotnikovo figuro {0}, da ima daljšo pot od doma")
PHRASE(kHoldsIn, "zadrži {0} doma do izteka roka in zato zmaga po pravilu 40 potez")
PHRASE(kBlocksTarget, "zasede polje {0}, ki ga nasprotnik potrebuje za zmago")
PHRASE(kBringsUpStraggler, "pripelje naprej zaostalo figuro s polja {0}")
PHRASE(kHelpsStraggler, "zaostali figuri {0} omogoči skok naprej")
PHRASE(kUsesEnemyBridge, "izkoristi nasprotnikov most na {0}, dokler je tam")
PHRASE(kFillsFarCorner, "zapolni skrajni kot {0}, ki ga je pozneje težje doseči")
PHRASE(kOpensExit, "figuri {0} odpre izhod od doma")
PHRASE(kEntersTarget, "pripelje v cilj še eno figuro, na {0}")
PHRASE(kBreaksRule40, "ob izteku roka pusti {0} doma in zato izgubi po pravilu 40 potez")
PHRASE(kIsWalledIn, "nasprotniku dovoli, da {0} zazida doma")
PHRASE(kOpensWall, "odpre zid in nasprotnikovi figuri {0} skrajša pot od doma")
PHRASE(kFreesTarget, "zapusti polje {0}, kjer je bila figura nasprotniku v napoto")
PHRASE(kStrands, "zaostalo figuro {0} pusti brez skoka naprej")
PHRASE(kStrays, "zaide na {0}, daleč od glavne diagonale, kjer so mostovi")
PHRASE(kRunsAhead, "uide naprej na {0}, kjer ni blizu nobene svoje figure")
PHRASE(kRetreats, "po nepotrebnem izgubi {0|polje|polji|polja|polj}")
PHRASE(kMovesRearMan, "premakne zadnjo figuro {0} pred figuro {1}, da vojska ostane skupaj")

// These are about a later jump, from {0} to {1}.
PHRASE(kBuildsLadder, "zgradi lestev, po kateri figura {0} priskače do {1}")
PHRASE(kBuildsBridge, "postavi most za skok s polja {0} na {1}")
PHRASE(kPreparesChain, "figuro pripravi na naslednji skok s polja {0} na {1}")
PHRASE(kClearsWay, "sprosti pot za skok s polja {0} na {1}")
PHRASE(kKeepsJump, "skok s polja {0} na {1} prihrani za pozneje")
PHRASE(kBuildsLaterLadder, "postavi klin za poznejši skok s polja {0} na {1}")
PHRASE(kKeepsRung, "pusti figuro {2} kot klin za poznejši skok s polja {0} na {1}")
PHRASE(kSpoilsChain, "nasprotniku pokvari skok s polja {0} na {1}")
PHRASE(kGivesChain, "nasprotniku podari skok s polja {0} na {1}")
PHRASE(kBreaksLadder, "podre lastno lestev s polja {0} na {1}")

// These compare a number of this move, {0}, with that of the move {1}, which is {2}.
PHRASE(kGainsMore, "pridobi {0|polje|polji|polja|polj}, poteza {1} pa {2}")
PHRASE(kGainsLess, "pridobi le {0|polje|polji|polja|polj}, poteza {1} pa {2}")
PHRASE(kRunsFaster, "lahko zapolni cilj v {0|potezi|potezah|potezah|potezah}, poteza {1} pa v {2}")
PHRASE(kRunsSlower, "zapolni cilj šele v {0|potezi|potezah|potezah|potezah}, poteza {1} pa v {2}")

// These give the difference in the lead, {0}, between this move's line and that of {1}, after {2} moves each.
PHRASE(
    kGainsLead,
    "v {2|potezi|potezah|potezah|potezah} pridobi v tekmi za {0|polje|polji|polja|polj} več kot poteza {1}")
PHRASE(kLosesLead,
       "v {2|potezi|potezah|potezah|potezah} izgubi v tekmi {0|polje|polji|polja|polj} v primerjavi s potezo "
       "{1}")

// Its scores.
PHRASE(kBetterByAboutMoves, "je boljša za približno {0|potezo|potezi|poteze|potez}")
PHRASE(kUgolkiLegend,
       "Ocena je prednost v potezah za igralca na potezi; #5 je zmaga v 5 potezah, #-5 pa poraz.")

// What to do now. {0} is whose turn it is, and then a side.
PHRASE(kMoveMan, "{0}: stopite ali skočite proti nasprotnemu kotu.")
PHRASE(kLastReply, "{0} ima še zadnjo potezo: izenači le, če zapolni cilj.")

// The countdown. The first follows another sentence, and the second is for XBoard's narrow window.
PHRASE(kClearHome,
       " Po pravilu 40 potez imate še {0|potezo|potezi|poteze|potez}, da od doma spravite "
       "{1|figuro|figuri|figure|figur}.")
PHRASE(kDangerAtHome, "Doma je nevarno ({0}): nasprotnik grozi z zmago do roka.")
PHRASE(kDangerDefence, "To prepreči poteza {0}.")
PHRASE(kTooLateToLeave, "Ob najboljši nasprotnikovi igri odhod od doma ({0}) partije ne reši več.")
PHRASE(kRule40Countdown, "Pravilo 40: še {0}")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonByGoal, "{0} je zmagal, ker je prvi zapolnil cilj.")
PHRASE(kWhiteWonByRule40, "Beli je zmagal: črni v {0|potezi|potezah|potezah|potezah} ni izpraznil doma.")
PHRASE(kBlackWonByRule40, "Črni je zmagal: beli v {0|potezi|potezah|potezah|potezah} ni izpraznil doma.")
PHRASE(kWonByOverstay, "{0} je zmagal, ker ima ob roku doma manj figur: {1} proti {2}.")
PHRASE(kDrawnByOverstay, "Neodločeno: ob roku ima vsak doma še {0|figuro|figuri|figure|figur}.")
PHRASE(kWonAtLimit, "{0} je zmagal ob izteku potez, z več figurami v cilju: {1} proti {2}.")
PHRASE(kDrawnByGoal, "Neodločeno: oba sta zapolnila cilj v enakem številu potez.")
PHRASE(kDrawnAtLimit, "Neodločeno ob izteku potez: vsak ima v cilju {0|figuro|figuri|figure|figur}.")

// What lost it: the side {0} played {1} at ply {2}, with a man on {3}.
PHRASE(kLostShutIn,
       "{0} je izgubil po pravilu 40 potez: poteza {1} (polpoteza {2}) je dopustila, da je figura {3} ostala "
       "zazidana.")
PHRASE(kLostTooLate,
       "{0} je izgubil po pravilu 40 potez: po potezi {1} (polpoteza {2}) je figuri {3} zmanjkalo časa za "
       "odhod od doma.")

// In `play`.
PHRASE(kNewUgolki, "Nova igra. Zmaga, kdor prvi pripelje vse svoje figure v nasprotni kot.")
PHRASE(kUgolkiHelp,
       "Stopite naravnost ali skačite čez sosednje figure, tudi v verigi. Vpišite začetek in konec, npr. "
       "b3d3. Zmaga, kdor zapolni nasprotni kot. Če je to prvi igralec, ima drugi še odgovor, s katerim "
       "lahko izenači.")
PHRASE(kOverstayLoses, "Po pravilu 40 izgubi, kdor ima po svoji {0}. potezi še kakšno figuro doma.")
PHRASE(kOverstayCounts, "Po pravilu 40 izgubi, kdor ima po {0}. potezi doma več figur.")
PHRASE(kUgolkiRules, "{0|figura|figuri|figure|figur}, pravilo 40: {1}")
PHRASE(kUgolkiDeadline, "{0|figura|figuri|figure|figur}, rok: {1}")
PHRASE(kMenHelp, "postavitev; 10 je trikotnik")
PHRASE(kDeadlineHelp, "število potez za odhod od doma")
PHRASE(kOverstayHelp, "kdo izgubi, če zamudita oba")
PHRASE(kRule40Help, "dom je treba izprazniti do roka")
PHRASE(kLimitHelp, "po koliko potezah odloči štetje")
PHRASE(kMirrorHelp, "ali je posnemanje potez dovoljeno")
PHRASE(kOverstayIsCount, "Pri 16 figurah velja »zamuda štetje«: izgubi, kdor ima ob roku doma več figur.")
PHRASE(kCopyingDraws, "Posnemanje vseh potez izsili remi. Prepove ga nastavitev »zrcaljenje ne«.")
PHRASE(kInMoves, "v potezah")

// Why a move was refused. Each follows the move and a colon.
PHRASE(kNoMan, "na tem polju ni figure. Začnite s svojo.")
PHRASE(kNotYourMan, "to ni vaša figura.")
PHRASE(kGoesNowhere, "poteza se ne sme končati tam, kjer se je začela.")
PHRASE(kDiagonal, "figure ne hodijo po diagonali in nobena veriga skokov ne vodi tja.")
PHRASE(kNoChain, "to je dlje od enega koraka in nobena veriga skokov ne vodi tja.")
PHRASE(kBadHop, "vsak skok gre naravnost čez eno sosednjo figuro. Dovolj je vpisati začetek in konec.")
PHRASE(kBarredByRule40, "po izteku roka se figura ne sme ustaviti v svojem domu.")
PHRASE(kMirrors, "po 11. potezi drugega igralca položaj ne sme biti simetričen.")

// ==== Reversi ====

PHRASE(kReversi, "Reversi")

// Its name as kOtherGamesSetting needs it.
PHRASE(kOfReversi, "reversi")

// Its reasons, which complete "It ...". {0} is a square or a list of them.
PHRASE(kWipesOut, "na {0} začne popolno zmago: nasprotnik izgubi vse žetone")
PHRASE(kTakesCorner, "zasede kot {0}, ki ga ni več mogoče obrniti")
PHRASE(kAssuresCorner, "odpre pot v kot {0}, ki je nasprotnik ne more zapreti")
PHRASE(kSacrificesCorner, "žrtvuje kot {0}")
PHRASE(kWinsCorner, "v nekaj potezah osvoji kot {0}")
PHRASE(kForcesPass, "pusti nasprotnika brez poteze, zato jo mora izpustiti")
PHRASE(kWedges, "se na robu zagozdi med {0}")
PHRASE(kKeepsParity, "igra v liho območje ({0}) in v njem dobi zadnjo potezo")
PHRASE(kGetsLastMove, "obdrži zadnjo potezo igre, na {0}")
PHRASE(kGainsTempo, "pridobi tempo: žeton na {0} nasprotniku ne odpre nobene nove poteze")
PHRASE(kIsQuiet, "je tiha: obrne le {0}, stran od praznih polj")
PHRASE(kDenies, "nasprotniku vzame dobro potezo {0}")
PHRASE(kKeepsToCentre, "se drži središča plošče")
PHRASE(kKeepsSpareMove, "potezo {0} prihrani za pozneje")
PHRASE(kIsWipedOut, "na {0} vodi v izgubo vseh žetonov")
PHRASE(kGivesCorner, "nasprotniku prepusti kot {0}")
PHRASE(kTakesXSquare, "zasede polje X {1}, ki odpira pot v prazni kot {0}")
PHRASE(kTakesCSquare, "zasede polje C {1}, kar je ob praznem kotu {0} tvegano")
PHRASE(kLosesCorner, "v nekaj potezah izgubi kot {0}")
PHRASE(kRunsOutOfMoves, "po odgovoru {0} vodi v izpust poteze")
PHRASE(kAllowsWedge, "nasprotniku dovoli zagozdo na {1}, med {0}")
PHRASE(kLosesParity, "načne sodo območje ({0}), v katerem dobi zadnjo potezo nasprotnik")
PHRASE(kUnbalancesEdge, "ustvari neuravnotežen rob ({0}), ki vabi k napadu")
PHRASE(kOpensMoves, "nasprotniku odpre nove poteze na {0}")
PHRASE(kBuildsWall, "obrne mejne žetone {0} in tako gradi zid")
PHRASE(kAllowsQuietReply, "nasprotniku da tiho potezo na {0}")
PHRASE(kOpensReply, "odpre polje {0}, kamor nasprotnik želi igrati")
PHRASE(kLosesSquare, "nasprotniku dovoli, da prvi zasede {0}")

// These name discs that decide the final count, and the other move as {1}.
PHRASE(kKeepsDiscs, "na koncu obdrži {0}, kar bi po potezi {1} dobil nasprotnik")
PHRASE(kLosesDiscs, "na koncu ostane brez {0}, kar bi poteza {1} obdržala")

// These count the discs that can no longer be flipped, name two of them as {1}, and give the reply as {2}.
PHRASE(kSecures, "za vedno zavaruje {0|žeton|žetona|žetone|žetonov}, med njimi {1}")
PHRASE(kGivesStable,
       "nasprotniku dovoli, da s potezo {2} zavaruje {0|žeton|žetona|žetone|žetonov}, med njimi {1}")

// These compare a number, {0}, with that after another move. The last two values are that move and
// its number.
PHRASE(kCutsMoves, "pusti nasprotniku {0|potezo|potezi|poteze|potez}, poteza {1} pa bi mu jih {2}")
PHRASE(kLeavesMoves, "pusti nasprotniku {0|potezo|potezi|poteze|potez}, poteza {1} pa bi mu jih le {2}")
PHRASE(kKeepsMoves, "po odgovoru {1} ohrani {0|potezo|potezi|poteze|potez} na izbiro, poteza {2} pa le {3}")
PHRASE(kKeepsFewMoves,
       "po odgovoru {1} ohrani le {0|potezo|potezi|poteze|potez} na izbiro, poteza {2} pa {3}")
PHRASE(kLeavesFrontier, "pusti ob praznih poljih {0|žeton|žetona|žetone|žetonov}, poteza {1} pa le {2}")

// These give both sides' numbers of moves, two moves later, and then those after the move {2}.
PHRASE(kSqueezes,
       "čez dve potezi da boljše razmerje možnih potez: {0} proti {1}, poteza {2} pa {3} proti {4}")
PHRASE(kIsSqueezed,
       "čez dve potezi da slabše razmerje možnih potez: {0} proti {1}, poteza {2} pa {3} proti {4}")

// Its scores.
PHRASE(kBetterByAboutDiscs, "je boljša za približno {0|žeton|žetona|žetone|žetonov}")
PHRASE(kBetterByDiscs, "je boljša za natanko {0|žeton|žetona|žetone|žetonov}")
PHRASE(kReversiLegend, "Ocena je prednost v žetonih za igralca na potezi; ocena brez decimalk je natančna.")

// What to do now. {0} is whose turn it is.
PHRASE(kPlaceDisc, "{0}: položite žeton tako, da ujamete nasprotnikove.")

// How it ended. In a win {0} is the winner, and {1} and {2} are the scores.
PHRASE(kWonOnDiscs, "{0} je zmagal z več žetoni: {1} proti {2}.")
PHRASE(kWonOnTie, "{0} je zmagal pri {1} proti {2}: ob izenačenju zmaga drugi igralec.")
PHRASE(kDrawnOnDiscs, "Neodločeno: vsak ima {0|žeton|žetona|žetone|žetonov}.")
PHRASE(kEmptiesCounted, " Izid vključuje {0|prazno polje|prazni polji|prazna polja|praznih polj}.")

// In `play`.
PHRASE(kNewReversi, "Nova igra. Zmaga tisti, ki ima na koncu več žetonov.")
PHRASE(kSetupHelp, "kako ležijo prvi štirje žetoni")
PHRASE(kTieHelp, "kdo zmaga pri enakem izidu")
PHRASE(kInDiscs, "v žetonih")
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
PHRASE(kValuesHelp, "ocene vseh potez na plošči")
PHRASE(kMovesHelp, "seznam potez v igri")
PHRASE(kReviewHelp, "razlaga največjih napak v igri")
PHRASE(kDrawHelp, "ponudi ali sprejme remi")
PHRASE(kResignHelp, "preda igro")
PHRASE(kFromHelp, "začne iz potez, položaja, datoteke, otvoritve ali naključno")
PHRASE(kNewHelp, "začne novo igro")
PHRASE(kBookHelp, "poteze iz knjige otvoritev na plošči")
PHRASE(kSaveHelp, "zapiše igro v datoteko; dodajte ime, npr. igra.pgn")
PHRASE(kStatsHelp, "vaš rating, izidi in napredek")
PHRASE(kPuzzlesHelp, "vaše napake kot naloge, dokler jih ne rešite")
PHRASE(kSettingsHelp, "kako spremenite igro, stopnjo, uro in pravila")
PHRASE(
    kHowToSet,
    "Vpišite nastavitev in vrednost, npr. »stopnja lahka«. Z »elo auto« se računalnik prilagodi vaši moči.")
PHRASE(kQuitHelp, "konča; igra se shrani po vsaki potezi")
PHRASE(kGameHelp, "katera igra")
PHRASE(kLevelHelp, "kako igra računalnik")
PHRASE(kSkillHelp, "nad težko stopnjo; 6 je mojster")
PHRASE(kEloHelp, "rating računalnika; srednja je 1000")
PHRASE(kPlayersHelp, "2 za dva za isto tipkovnico")
PHRASE(kColourHelp, "vaša barva")
PHRASE(kStartHelp, "kdo igra prvi")
PHRASE(kGuideHelp, "napotki pod ploščo")
PHRASE(kClockHelp, "minute na igro in sekunde na potezo")
PHRASE(kLanguageHelp, "angleščina, ruščina, slovenščina")
PHRASE(kNewFlag, "začne novo igro namesto nadaljevanja")
PHRASE(kSeedFlag, "isto število da iste odgovore")
PHRASE(kNumberFlag, "s katero igro ali nalogo v datoteki naj začne, ali random")
PHRASE(kPlyFlag, "koliko polpotez iz --from naj obdrži")
PHRASE(kPuzzlesFlag, "zastavi naloge iz te datoteke, brez nje pa vaše napake")

// The panel.
PHRASE(kYou, "Vi")
PHRASE(kComputer, "Računalnik")
PHRASE(kLevel, "stopnja: {0}")
PHRASE(kSkill, "moč: {0}")
PHRASE(kRating, "rating tekmeca: {0}")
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
PHRASE(kStartsFrom, "Nova igra iz položaja, ki ste ga izbrali.")
PHRASE(kStartsAtRandom, "Nova igra iz naključne otvoritve. Za običajni začetek: »položaj običajni«.")
PHRASE(kNotInBook, "Tega položaja ni v knjigi otvoritev.")
PHRASE(kSavedTo, "Igra je zapisana v {0}.")
PHRASE(kValuesAre, "Ocene: {0}.")
PHRASE(kNoMovesYet, "Odigrana ni še nobena poteza.")
PHRASE(kReviewing, "Pregledujem igro ...")
PHRASE(kNoMistakes, "Napak ni.")
PHRASE(kWorstMove, "Najdražja poteza je bila {0}. Za razlago vpišite »pregled«.")

// A game that ends off the board. {0} is a side, and {1} the other.
PHRASE(kDrawOffered, "{0} ponuja remi. {1} ga sprejme z ukazom »remi« ali igra naprej.")
PHRASE(kDrawDeclined, "Računalnik zavrača remi.")
PHRASE(kThirdTime, "Položaj se je pojavil že tretjič. Vpišite »remi« ali igrajte naprej.")
PHRASE(kDrawAgreed, "Remi po dogovoru.")
PHRASE(kGoesOn, "Igra se nadaljuje.")
PHRASE(kWonByResignation, "{1} se je vdal. {0} je zmagal.")
PHRASE(kWonOnTime, "{1} je prekoračil čas. {0} je zmagal.")

// The player's progress. In kYourRating, {1} and {2} are the ends of the interval.
PHRASE(kYourRating, "Vaš rating je {0} po {3|igri|igrah|igrah|igrah}, zelo verjetno med {1} in {2}.")
PHRASE(kNoRatingYet, "Ratinga še nimate. Odigrajte igro proti računalniku.")
PHRASE(kRatingNow, "Vaš rating je zdaj {0}. Napredek pokaže »statistika«.")
PHRASE(kWhatCounts, "Srednja stopnja je 1000. Igre z namigi, vračanjem ali zrcaljenjem ne štejejo.")
PHRASE(kNotRated, "Ta igra ni štela za rating.")
PHRASE(kNoLongerRated, "Ta igra ne šteje več za rating.")
PHRASE(kResults, "zmage: {0}, remiji: {1}, porazi: {2}")
PHRASE(kInPoints, "v točkah")
PHRASE(kLossGraph,
       "Povprečna izguba na potezo, {0}; manj je bolje. Stolpec je igra, zadnja je na desni; poln stolpec je "
       "{1}.")
PHRASE(kMistakesWaiting, "Nerešene napake: {0}. Vpišite »naloge«, da se jih lotite.")
PHRASE(kNoMistakesWaiting, "Nerešenih napak ni. Zbirajo se iz končanih iger.")
PHRASE(kGamesKeptIn, "Vaše igre so shranjene v {0}")

// Puzzles.
PHRASE(kPuzzleNumber, "Naloga {0}")
PHRASE(kFindBestMove, "{0}. Poiščite najboljšo potezo ali vpišite »namig«, »naslednja« ali »izhod«.")
PHRASE(kRightAnswer, "Pravilno!")
PHRASE(kGoodEnough, "Ta poteza je dovolj dobra.")
PHRASE(kNotThatMove, "Ne, ne {0}.")
PHRASE(kTheAnswerIs, "Rešitev je {0}.")
PHRASE(kTryAgain, "Poskusite drugo potezo ali vpišite »namig«. Enter nadaljuje.")
PHRASE(kAgainOrPlay, "Vpišite »znova« za nov poskus ali »igraj« za igro do konca proti mojstru.")
PHRASE(kYouPlayedHere, "V igri ste tu odigrali {0}.")
PHRASE(kPlayingOut, "Nalogo igrate do konca. Za naslednjo vpišite »naslednja«.")
PHRASE(kEnterForNext, "Za nadaljevanje pritisnite Enter")
PHRASE(kPuzzlesSolved, "Rešenih nalog: {0} od {1}.")

// Drills.
PHRASE(kDrillFlag, "vadi otvoritve iz te datoteke, skupaj z variantami")
PHRASE(kDrillSide, "Vaša stran pri vaji: {0}. Drugo izberete s --colour.")
PHRASE(kDrillAsks, "{0}. Odigrajte pripravljeno potezo ali vpišite »namig«, »naslednja« ali »izhod«.")
PHRASE(kDrillGoesOn, "Ta varianta se nadaljuje z {0}.")
PHRASE(kDrillLineEnds, "Varianta je bila {0}.")
PHRASE(kDrillAgain, "Poznate vse položaje, zato pride vsak na vrsto še enkrat.")
PHRASE(kDrillScore, "Pravilno v prvem poskusu: {0} od {1}.")
PHRASE(kDrillProgress, "Naučenih položajev: {0} od {1}")

// What went wrong.
PHRASE(kNothingToUndo, "Nimate poteze, ki bi jo lahko razveljavili.")
PHRASE(kNothingToRedo, "Ni razveljavljene poteze, ki bi jo lahko ponovili.")
PHRASE(kGameIsOver, "Igra je končana.")
PHRASE(kCannotStartFrom, "Ni mogoče začeti iz {0}: {1}.")
PHRASE(kNoSuchStart, "to ni datoteka, otvoritev, položaj ali seznam potez ({0})")
PHRASE(kTooFewPlies, "njena zadnja polpoteza je {0}")
PHRASE(kLineTooLong, "Vrstica je predolga. Meja je {0} bajtov.")
PHRASE(kBadValue, "{0}: mogoče vrednosti so {1}, ne pa {2}")
PHRASE(kCurrentValue, "{0}: zdaj {1}; mogoče vrednosti so {2}.")
PHRASE(kOtherGamesSetting, "{0}: ta nastavitev velja za igro {1}, ne za {2}")

// It follows what was typed, and a colon.
PHRASE(kUnreadable, "to ni niti poteza niti ukaz. Za seznam vpišite »pomoč«.")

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
PHRASE(kGamesLeftOut, "Nekaterih iger v {0} ni mogoče prebrati, zato niso upoštevane.")
PHRASE(kCannotSetAside, "Ni je bilo mogoče odložiti ({0}), zato se vanjo ne bo nič shranilo.")

// The words that a player may type. Each is one word in small letters, and no two mean different things.
WORD(kHintWord, "namig")
WORD(kUndoWord, "nazaj")
WORD(kRedoWord, "naprej")
WORD(kValuesWord, "ocene")
WORD(kMovesWord, "poteze")
WORD(kReviewWord, "pregled")
WORD(kDrawWord, "remi")
WORD(kResignWord, "predaja")
WORD(kFromWord, "položaj")
WORD(kRandomWord, "naključno")
WORD(kNextWord, "naslednja")
WORD(kBookWord, "knjiga")
WORD(kSaveWord, "shrani")
WORD(kStatsWord, "statistika")
WORD(kPuzzlesWord, "naloge")
WORD(kAgainWord, "znova")
WORD(kPlayWord, "igraj")
WORD(kUsualWord, "običajni")
WORD(kSettingsWord, "nastavitve")
WORD(kEloWord, "elo")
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
WORD(kDeadlineWord, "rok")
WORD(kOverstayWord, "zamuda")
WORD(kFirstWord, "prvi")
WORD(kCountWord, "štetje")
WORD(kLimitWord, "omejitev")
WORD(kMirrorWord, "zrcaljenje")
WORD(kSetupWord, "postavitev")
WORD(kDiagonalWord, "diagonalna")
WORD(kParallelWord, "vzporedna")
WORD(kTieWord, "izenačenje")
WORD(kSecondWord, "drugi")
WORD(kClockWord, "ura")
WORD(kTriangleWord, "trikotnik")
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
PHRASE(kGameNumber, "Igra {0}")
PHRASE(kKomi, "komi {0}")
PHRASE(kWonByRecord, "{0} je zmagal, kot navaja zapis.")
PHRASE(kDrawnByRecord, "Neodločeno, kot navaja zapis.")
PHRASE(kKomiCounted, " Pri tem je upoštevan komi {0}.")

// What lost the game: the side {0} played {1} at ply {2}.
PHRASE(kLostHere, "{0} je igro izgubil s potezo {1} (polpoteza {2}).")
PHRASE(kLostByDegrees,
       "{0} je izgubljal po malem in po potezi {1} (polpoteza {2}) zaostanka ni več nadoknadil.")
PHRASE(kLostFromTheStart, "{0} je bil v slabšem položaju že na začetku in zaostanka ni nadoknadil.")

// The table of players. {0} is the kind of game.
PHRASE(kLossesTitle, "{0}: izguba v povprečni igri, delež najboljših potez in oznake")
PHRASE(kPlayerHeading, "igralec")
PHRASE(kGamesHeading, "iger")
PHRASE(kOpeningHeading, "otvoritev")
PHRASE(kMiddleHeading, "sredina")
PHRASE(kEndingHeading, "končnica")
PHRASE(kTotalHeading, "skupaj")

// The page.
PHRASE(kStart, "Začetek")
PHRASE(kPrevious, "Prejšnja poteza")
PHRASE(kNext, "Naslednja poteza")
PHRASE(kEnd, "Konec")
PHRASE(kPreviousMistake, "Prejšnja napaka")
PHRASE(kNextMistake, "Naslednja napaka")
PHRASE(kBoard, "Plošča")
PHRASE(kGraph, "Graf ocene")
PHRASE(kBestLineFor, "{0} je na potezi. Najboljše nadaljevanje: {1}.")
PHRASE(kHowToStep,
       "Premikajte se s puščicami ali kliknite ploščo, graf ali potezo. Črtkana oznaka kaže boljšo potezo, "
       "številke pa so ocene naslednjih potez.")
