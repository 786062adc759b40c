/** "a1" to "h8". */
export type Square = string;
/** "b3d3", "f5" or "pass". */
export type Move = string;
export type Side = 'white' | 'black';
export type Game = 'ugolki' | 'reversi';
export type Level = 'easy' | 'medium' | 'hard' | 'expert';
export type Verdict = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder' | 'decisive';
export type ErrorCode = 'unknown-command' | 'bad-argument' | 'bad-position' | 'illegal-move' | 'game-over' |
  'nothing-to-undo' | 'nothing-to-redo' | 'too-long' | 'bad-file' | 'no-memory' | 'stopped';

export class EngineError extends Error {
  constructor(code: ErrorCode, message: string);
  code: ErrorCode;
}

/** The bytes are counted after any decompression. */
export interface Progress {
  /** Such as "nets/ugolki9.weights". */
  file: string;
  loaded: number;
  total: number;
}

export interface FileOptions {
  /** The address of a copy of the package's folder. By default the files are beside the scripts. */
  baseUrl?: string | URL;
  /** 'full' by default. */
  reversiNet?: 'full' | 'small';
  /** Called when a download begins, and as each part of it comes. */
  onProgress?: (progress: Progress) => void;
  /** A download fails once nothing has come for so long. 15,000 by default. */
  stallMs?: number;
}

export interface StartOptions extends FileOptions {
  /** As on the program's command line, such as `['--game', 'reversi']`. */
  flags?: string[];
  /** Under Node, the folder in which commands may name files. Without it they may name none. */
  folder?: string;
}

export interface EngineOptions extends StartOptions {
  /** Gets each line of the engine's replies, without its newline. */
  onLine: (line: string) => void;
  /** Called once, after `quit`, `end` or a refused flag. */
  onEnd?: () => void;
}

export interface Engine {
  /** Takes one command, or several with newlines between them. The replies come later. */
  send(lines: string): void;
  /** Ends the input. Commands that were sent are still answered. */
  end(): void;
  /** Stops at once, and calls nothing more. */
  close(): void;
}

/** The engine searches in slices of 10 ms on the calling thread, so a page should call this in a worker. */
export function createEngine(options: EngineOptions): Promise<Engine>;

/** The report of the program's `bench`. */
export function bench(): Promise<string>;

export interface ClientOptions extends StartOptions {
  /** A module worker that imports the package's worker.js, in place of the one that the client would start. */
  worker?: Worker;
  /** Told when a call is answered but may not do what was meant, as when a record may have been misread. */
  onWarning?: (warning: string) => void;
}

/** In a page the engine runs in a worker, and under Node on the calling thread. */
export function createClient(options?: ClientOptions): Promise<Client>;

/** Calls are answered in order. One that is refused rejects with an `EngineError`, and leaves the game as it was. */
export interface Client {
  /** By default, of the same kind. */
  newGame(game?: Game): Promise<void>;
  /** Takes settings such as "12 40on overstay count", and gives all those in force. */
  rules(settings?: string): Promise<string>;
  setOption<Name extends keyof Options>(name: Name, value: Options[Name]): Promise<void>;
  setOption(name: 'Clear Hash'): Promise<void>;
  /**
   * With no `fen`, from the start. If it is refused, so are moves and searches until a game is set up,
   * lest they answer for the wrong position.
   */
  position(position?: {fen?: string; moves?: Move[]}): Promise<void>;
  /** Plays all the moves or none. Like `undo` and `redo`, it gives the moves. */
  move(...moves: Move[]): Promise<Move[]>;
  /** By default, the last move given by `move` and all after it. */
  undo(plies?: number): Promise<Move[]>;
  redo(): Promise<Move[]>;
  state(): Promise<State>;
  /** Best first, in hundredths. */
  book(): Promise<{move: Move; score: number}[]>;
  go(settings?: SearchSettings): Promise<SearchResult>;
  /** Explains the expert's move, or judges the one given. */
  explain(settings?: Limits & {move?: Move}): Promise<Explanation>;
  values(limits?: Limits): Promise<Values>;
  /** The net's score for the side to move, in hundredths. */
  eval(): Promise<number>;
  /** Reversi is solved from `exact` empty squares. `onProgress` counts moves. */
  review(settings?: Limits & {exact?: number; onProgress?: (done: number, total: number) => void}): Promise<Review>;
  /** Takes over the first game of any record, and gives its number of plies. */
  import(text: string): Promise<number>;
  export(form?: 'pgn' | 'ggf' | 'sgf' | 'moves'): Promise<string>;
  /** Ends all earlier calls. A search gives its best so far, and a review rejects with the code `stopped`. */
  stop(): void;
  /** The same, and a call that needs a download rejects with `stopped` rather than wait for it. */
  cancel(): void;
  /** Ends the engine, and rejects every call that is unanswered or comes later. */
  close(): void;
}

export interface Options {
  'UCI_Variant': Game;
  'Level': Level;
  /** 1 to 6. */
  'Skill': number;
  'UCI_LimitStrength': boolean;
  /** 400 to 3000. */
  'UCI_Elo': number;
  'Hash': number;
  'Threads': number;
  'MultiPV': number;
  'Ponder': boolean;
  'Move Overhead': number;
  'Seed': number;
  'Language': 'en' | 'ru' | 'sl';
  'EvalFile': string;
  'OwnBook': boolean;
  'BookFile': string;
  'Book Variety': number;
  'Men': 9 | 10 | 12 | 16 | '3x4';
  'Rule 40': boolean;
  'Ugolki First': Side;
  'Move Limit': number;
  'Mirroring': boolean;
  'Deadline': number;
  'Overstay': 'first' | 'count';
  'Reversi Start': 'diagonal' | 'parallel';
  'Reversi First': Side;
  'Reversi Tie': 'draw' | 'second';
}

/** Times are in milliseconds. */
export interface Limits {
  depth?: number;
  nodes?: number;
  movetime?: number;
}

export interface SearchSettings extends Limits {
  level?: Level;
  /** 1 to 6. */
  skill?: number;
  /** The rating to play at, from 400 to 3000. */
  elo?: number;
  wtime?: number;
  btime?: number;
  winc?: number;
  binc?: number;
  movestogo?: number;
  searchmoves?: Move[];
  /** Also plays the move. */
  play?: boolean;
  /** In Reversi, proves only the result. */
  wld?: boolean;
  /** Called whenever more is known. */
  onInfo?: (known: SearchResult) => void;
}

/** For the side to move. */
export interface SearchResult {
  /** Null if the game is over. */
  move: Move | null;
  line: Move[];
  depth: number;
  nodes: number;
  /** In hundredths. Null if there is a `mate`. */
  score: number | null;
  /** Ugolki: a proved win, or if negative a loss, within so many moves. */
  mate: number | null;
  /** Set if the score is only a bound, as after `wld`. */
  bound: 'lower' | 'upper' | null;
  /** The proved final margin. */
  exact: number | null;
  /** After a selective pass of the solver, the percentage of such passes that are right. */
  confidence: number | null;
  /** What `wld` has proved. */
  result: 'win' | 'loss' | 'draw' | null;
}

export interface MoveWithPath {
  move: Move;
  /** Each square stood on; or the disc placed, then those turned. */
  path: Square[];
}

/** What follows the word in the reply to `state`. */
export interface State {
  game: Game;
  rules: string;
  fen: string;
  turn: Side;
  ply: number;
  /** Whose move it is, or how the game ended. It warns when rule 40 puts a man in danger. */
  text: string;
  result: Side | 'draw' | null;
  reason: 'goal' | 'rule40' | 'limit' | 'discs' | null;
  deadline: number | null;
  opening: string | null;
  score: Record<Side, number>;
  men: Record<Side, Square[]>;
  homes: Record<Side, Square[]>;
  history: Move[];
  last: MoveWithPath | null;
  moves: MoveWithPath[];
}

export interface Reason {
  code: string;
  squares: Square[];
  /** The move that the explained one is compared with. */
  other: Move | null;
  text: string;
}

/** What follows the word in the reply to `explain`. Scores are in hundredths. */
export interface Explanation extends MoveWithPath {
  /** The whole hint, with any warning of rule 40. */
  text: string;
  best: Move;
  score: number;
  mate: number | null;
  loss: number;
  exact: boolean;
  verdict: Verdict;
  line: Move[];
  reasons: Reason[];
}

/** What follows the word in the reply to `values`. */
export interface Values {
  /** Every legal move, best first. */
  moves: MoveValue[];
}

export interface MoveValue {
  move: Move;
  /** In hundredths. */
  score: number;
  /** Whether the score is proved. */
  exact: boolean;
  mate: number | null;
  line: Move[];
}

/** What follows the word in the reply to `review`. Scores are in discs, or in moves of lead. */
export interface Review {
  format: number;
  number: number;
  game: Game;
  rules: string;
  /** The game's first position. */
  fen: string;
  opening: string | null;
  result: string;
  tags: Record<string, string>;
  players: Record<Side, PlayerTotals>;
  moves: ReviewRow[];
  lost_by: Defeat | null;
}

export interface PlayerTotals {
  name: string | null;
  moves: number;
  best_moves: number;
  best_share: number;
  loss: number;
  opening_loss: number;
  middle_loss: number;
  ending_loss: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
  decisive: number;
}

/** An unfinished game ends with a row for the best next move, where four keys are null. */
export interface ReviewRow {
  ply: number;
  side: Side;
  move: Move | null;
  score: number | null;
  best: Move;
  best_score: number;
  loss: number | null;
  exact: boolean;
  /** Such as "?!", or empty. */
  mark: string;
  verdict: Verdict | null;
  reasons: string[];
  text: string;
}

export interface Defeat {
  ply: number;
  cause: 'walled_in' | 'rule_40' | 'mistake' | 'small_steps' | 'starting_position';
  text: string;
}
