/** "a1" to "h8". */
export type Square = string;
/** "b3d3", "f5" or "pass". */
export type Move = string;
export type Side = 'white' | 'black';

export interface EngineOptions {
  /** Gets each line of the engine's replies, without its newline. */
  onLine: (line: string) => void;
  /** Called once, after `quit`, `end` or a refused flag. */
  onEnd?: () => void;
  /** As on the program's command line, such as `['--game', 'reversi']`. */
  flags?: string[];
  /** Under Node, the folder in which commands may name files. Without it they may name none. */
  folder?: string;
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

export interface MoveWithPath {
  move: Move;
  /** Each square stood on; or the disc placed, then those turned. */
  path: Square[];
}

/** What follows the word in the reply to `state`. */
export interface State {
  game: 'ugolki' | 'reversi';
  rules: string;
  fen: string;
  turn: Side;
  ply: number;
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
  text: string;
  best: Move;
  score: number;
  mate: number | null;
  loss: number;
  exact: boolean;
  verdict: 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder' | 'decisive';
  line: Move[];
  reasons: Reason[];
}
