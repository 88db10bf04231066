// Generated from src/question/parameters.cpp by scripts/generate. Do not edit.
import type * as T from "./types.ts";

export interface InfoOptions extends T.Callbacks {
  /** How many threads to use. Default: the cores available. */
  threads?: T.Whole | null;
  /** Refuse work that needs more, such as 500M or 4G. Default: most of the machine's. */
  memory_limit?: T.Whole | null;
}
export interface HeapsCountOptions extends InfoOptions {
  /** nim; subtract(SET), which takes a number in SET, such as 1,3..5 or squares; octal(CODE), such as octal(.137); kayles, dawson or officers; grundy, which splits a heap unequally; lasker, which takes any number or splits; or divisors, which goes to a smaller divisor. */
  game?: string | null;
  /** Drop so many leading lines, and so many leading fields of each other line, and take nothing else for a title, a count or a label. It applies to the board's file, or to the list's file where the board is no file; in a sum, to each graph. */
  skip?: T.Numbers | null;
  /** How long the work on one board may take. A search, which has 60 seconds by default, then gives its best so far, and other work ends with status 3. */
  time_limit?: T.Whole | null;
}
export interface GuessOptions extends InfoOptions {
  /** The first number in --buttons, a graph, --from indices and --from pairs; or the place of the first value for guess. */
  base?: T.Whole | null;
  /** Drop so many leading lines, and so many leading fields of each other line, and take nothing else for a title, a count or a label. It applies to the board's file, or to the list's file where the board is no file; in a sum, to each graph. */
  skip?: T.Numbers | null;
  /** Also give the law's values here, as in '1000; 1e18', or on a grid '5,4; 1..3,9'. */
  at?: T.Lists | T.Numbers | null;
  /** How long the work on one board may take. A search, which has 60 seconds by default, then gives its best so far, and other work ends with status 3. */
  time_limit?: T.Whole | null;
}
export interface HeapsSolveOptions extends HeapsCountOptions {
  /** List every winning move. */
  all_moves?: boolean | null;
  /** Whoever makes the last move loses. Nim has a law, and other games are searched. */
  misere?: boolean | null;
}
export interface SumOptions extends InfoOptions {
  /** The first number in --buttons, a graph, --from indices and --from pairs; or the place of the first value for guess. */
  base?: T.Whole | null;
  /** Drop so many leading lines, and so many leading fields of each other line, and take nothing else for a title, a count or a label. It applies to the board's file, or to the list's file where the board is no file; in a sum, to each graph. */
  skip?: T.Numbers | null;
  /** List every winning move. */
  all_moves?: boolean | null;
  /** Whoever makes the last move loses. Nim has a law, and other games are searched. */
  misere?: boolean | null;
  /** How long the work on one board may take. A search, which has 60 seconds by default, then gives its best so far, and other work ends with status 3. */
  time_limit?: T.Whole | null;
}
export interface CoinsSolveOptions extends InfoOptions {
  /** A name or an expression, such as mock-turtles or 'run(1..3)*ruler'; `coins games` lists them. */
  game?: string | null;
  /** The live coins in place of POSITION, as in '5,4; 1..3,2..9', or a file with one a line. */
  at?: T.Lists | T.Numbers | null;
  /** The live face. The default is T in connected, and else H. */
  live?: "H" | "T" | null;
  /** The mark that stands for 1, on a board of marks such as O and X. For a picture, light or dark: which of its two colours is 1. */
  lit?: string | null;
  /** What an empty cell in a table stands for. */
  empty?: "off" | "hole" | null;
  /** The marks that stand for 0, 1, 2 and so on: RGB, or red,green,blue. */
  marks?: string | null;
  /** The rows and columns of each board, whose cells may then come in any layout. For a solid, LxRxC. In a picture, only a grid of this size is sought. */
  size?: T.Numbers | null;
  /** What the board's numbers are: cells; bits, a board each, with bit i for cell i; row-bits, a row each; indices of the lit cells; or pairs of their rows and columns. */
  from?: "cells" | "bits" | "row-bits" | "indices" | "pairs" | null;
  /** The first cell is the highest bit. */
  high_first?: boolean | null;
  /** The first number in --buttons, a graph, --from indices and --from pairs; or the place of the first value for guess. */
  base?: T.Whole | null;
  /** The key of the board in a JSON object, in place of 'board'; or the keys of several parameters, as in board=start,states=colours. With locked= no key is that one. */
  field?: string | null;
  /** Drop so many leading lines, and so many leading fields of each other line, and take nothing else for a title, a count or a label. It applies to the board's file, or to the list's file where the board is no file; in a sum, to each graph. */
  skip?: T.Numbers | null;
  /** How long the work on one board may take. A search, which has 60 seconds by default, then gives its best so far, and other work ends with status 3. */
  time_limit?: T.Whole | null;
}
export interface ExplainOptions extends InfoOptions {
  /** What a press changes: plus, knight, king, diagonal, neighbors, hex, cross or triangle; a stencil with odd sides, such as 010/011/000 or '-1 0 1'; or the presses of a game ID of Flip. */
  rule?: T.Board | null;
  /** How many values a light has, from 2 to 256; or a number for each light, as a list such as 3,4,4 or as a board. */
  states?: T.Board | null;
  /** Join opposite edges: none, horizontal (left to right), vertical or both; all, which joins a solid's last layer to its first too; or cube, which folds a net of 3n rows and 4n columns into a cube's surface, or takes the size NxN for the all-lit one. */
  wrap?: "none" | "horizontal" | "vertical" | "both" | "all" | "cube" | null;
  /** The board is a solid, whose rows are L layers, one below another. The rule is then plus, neighbors or king. */
  layers?: T.Whole | null;
  /** What counts as solved: off (all 0), on (all 1), same (any one value), or a board, in which ? is any value. */
  goal?: T.Board | null;
  /** The buttons that are lit here cannot be pressed. */
  locked?: T.Board | null;
  /** A button also works backwards. Such presses are negative, and each counts as one. */
  both_ways?: boolean | null;
  /** What a light does at the end of its range: wrap round; stop, while the others move; or block the press. With stop or block, the order of the presses matters. */
  ends?: "wrap" | "stop" | "block" | null;
  /** In place of a rule, the lights that each button advances, from 1 in reading order: '1,2;1,2,3;2,3' or 'AB;ABC;BC', or a file with a button a line. */
  buttons?: T.Lists | null;
  /** In place of a grid: a list of edges between numbers or names, DIMACS, Matrix Market or graph6. The board is then one row, a value for each vertex, and the rule is plus or neighbors. */
  graph?: T.Lists | null;
  /** The edge 'a b' means that pressing a advances b, and not the reverse. */
  directed?: boolean | null;
  /** In place of a rule, a row for each light and a column for each button: a table, JSON or Matrix Market. Entries are integers, taken modulo the states. */
  matrix?: T.Board | null;
  /** In place of a rule, a row for each button, and in it a step of either sign for each light: '1 -1 0; 0 1 1', or a file. A row may have a name, and may be the board before and after one press: 'red: 1 -1 0; blue: 120>131'. */
  effects?: T.Board | null;
  /** The mark that stands for 1, on a board of marks such as O and X. For a picture, light or dark: which of its two colours is 1. */
  lit?: string | null;
  /** What an empty cell in a table stands for. */
  empty?: "off" | "hole" | null;
  /** The marks that stand for 0, 1, 2 and so on: RGB, or red,green,blue. */
  marks?: string | null;
  /** The rows and columns of each board, whose cells may then come in any layout. For a solid, LxRxC. In a picture, only a grid of this size is sought. */
  size?: T.Numbers | null;
  /** What the board's numbers are: cells; bits, a board each, with bit i for cell i; row-bits, a row each; indices of the lit cells; or pairs of their rows and columns. */
  from?: "cells" | "bits" | "row-bits" | "indices" | "pairs" | null;
  /** The first cell is the highest bit. */
  high_first?: boolean | null;
  /** The first number in --buttons, a graph, --from indices and --from pairs; or the place of the first value for guess. */
  base?: T.Whole | null;
  /** The key of the board in a JSON object, in place of 'board'; or the keys of several parameters, as in board=start,states=colours. With locked= no key is that one. */
  field?: string | null;
  /** Drop so many leading lines, and so many leading fields of each other line, and take nothing else for a title, a count or a label. It applies to the board's file, or to the list's file where the board is no file; in a sum, to each graph. */
  skip?: T.Numbers | null;
  /** How long the work on one board may take. A search, which has 60 seconds by default, then gives its best so far, and other work ends with status 3. */
  time_limit?: T.Whole | null;
}
export interface QuietOptions extends ExplainOptions {
  /** Force one method: chase, shift, cross, polynomial, doubling, fold, rings or frame. */
  method?: "chase" | "shift" | "cross" | "polynomial" | "doubling" | "fold" | "rings" | "frame" | null;
}
export interface ApplyOptions extends ExplainOptions {
  /** A button can be pressed only while its own light is not 0, so the order matters. */
  only_lit?: boolean | null;
  /** In place of PRESSES, one press, as hint gives it. */
  press?: T.Numbers | null;
}
export interface CountOptions extends QuietOptions {
  /** Give the number of solutions modulo M. */
  mod?: T.Whole | null;
  /** Print the count as powers of primes: 2^32. */
  factored?: boolean | null;
}
export interface HintOptions extends QuietOptions {
  /** A button can be pressed only while its own light is not 0, so the order matters. */
  only_lit?: boolean | null;
  /** Search for the fewest presses, even past 2^20 solutions or 10^6 cells. */
  fewest?: boolean | null;
  /** What one press of each button costs, from 0 to 255. The cheapest presses are then wanted, in place of the fewest. */
  cost?: T.Board | null;
}
export interface SolveOptions extends HintOptions {
  /** Give the number of solutions modulo M. */
  mod?: T.Whole | null;
}
export interface GenerateOptions extends QuietOptions {
  /** The length of the shortest solution; A..B for each of those lengths in turn; max for the hardest level. */
  presses?: T.Whole | null;
  /** Chooses among the levels. */
  seed?: T.Whole | null;
  /** Print K different levels of each length, one a line. */
  number?: T.Whole | null;
  /** Make no two levels that are turns or reflections of each other. */
  distinct?: boolean | null;
  /** Make boards with no solution. With --json, each has its proof. */
  unsolvable?: boolean | null;
}
export interface ReadOptions extends ExplainOptions {
  /** A button can be pressed only while its own light is not 0, so the order matters. */
  only_lit?: boolean | null;
  /** A name or an expression, such as mock-turtles or 'run(1..3)*ruler'; `coins games` lists them. */
  game?: string | null;
  crop?: T.Numbers | null;
  colors?: string | null;
  /** Give the likeliest reading of a picture, and its doubts, for a person to correct. */
  draft?: boolean | null;
  /** Refuse a board with a longer side. */
  longest_side?: T.Whole | null;
}
