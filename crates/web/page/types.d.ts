// What the page asks of the library, and the answers. A square is its place in `Sketch.cells`.

type ViewName = "explore" | "solutions" | "watch" | "play";
type Point = [number, number];
/** Each swatch is a class of the style sheet, or a colour. */
type Legend = [swatch: string, text: string][];

interface State {
  view: ViewName;
  size: number;
  shape: string;
  piece: string;
  question: string;
  tool: string;
  place: string[];
  block: string[];
  heat: boolean;
  unique: boolean;
  index: number;
  seed: number | null;
  method: string;
  by: string;
  /** Steps a second. */
  pace: number;
  step: number;
  puzzle: string;
  guesses: string[];
  marks: string[];
  side: number;
  stars: number;
  difficulty: string;
}

interface Sketch {
  title: string;
  edges: number;
  size: Point;
  corners: Point[];
  cells: { name: string; centre: Point; tone: number; region: { name: string; colour: string } | null }[];
  labels: [Point, string][];
  piece: string;
  borders: string;
}

interface Line {
  ends: [number, number];
  path: string;
  wraps: boolean;
  kinds: { name: string; colour: string }[];
}

interface Position {
  squares: number;
  pieces: number[];
  crosses: number[];
  attacked: number[];
  pairs: Line[];
  pairCount: number;
}

interface Tint {
  name: string;
  vertices: number[];
}

interface Class {
  number: number;
  colour: string;
  ink: string;
}

interface Step {
  text: string;
  label: string;
  depth: number;
  fate: string;
  pieces: number[];
  tints: Tint[];
  pairs: Line[];
}

interface Answers {
  board: Sketch;
  position: Position;
  edges: Line[];
  /** With an interval, the count is an estimate like 2.39e117. */
  count: { count: string; interval: string[] | null; size: number | null; isPuzzle: boolean };
  cover: { set: number[]; bound: number } | null;
  colour: { classes: Class[]; count: number; bound: number };
  heat: string[];
  solution: { set: number[]; classSize: number; isEven: boolean } | null;
  trace: { steps: Step[]; nodes: number | null; solutions: number | null; method: string; isPuzzle: boolean };
  make: string;
  paste: { puzzle: string; note: string };
  progress: {
    position: Position;
    out: number[];
    stars: number;
    wanted: number;
    crowded: number[];
    faults: string[];
    isSolved: boolean;
  };
  hint: { text: string; put: number[]; cross: number[]; clear: number[] };
  command: string;
  svg: string;
  dot: string;
}

/** What is drawn on the board. */
interface Scene {
  pieces?: number[];
  /** Pieces that were given, that break a rule, and that the page proposes. */
  given?: number[];
  wrong?: number[];
  proposed?: number[];
  crosses?: number[];
  tints?: Tint[];
  pairs?: Line[];
  heat?: string[];
  classes?: Class[];
}

/** One of the questions of Explore. */
interface Asked {
  legend(position: Position): Legend;
  answer(position: Position): Promise<void>;
}

/** One of the page's parts. */
interface View {
  /** Draws the state. It is called again, and its questions are cancelled, whenever that changes. */
  show(): Promise<void>;
  /** A square is clicked, or with `isSecond`, right-clicked. */
  press?(square: number, isSecond: boolean): void;
  /** A square, or none, is pointed at. */
  point?(square: number | null): Promise<void>;
}

/** The script that wasm-bindgen writes, which stands before `worker.js`. */
declare const wasm_bindgen: {
  initSync(options: { module: BufferSource }): unknown;
  ask(job: string, state: string): string;
};
