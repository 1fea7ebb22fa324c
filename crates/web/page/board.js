// The board: drawing it, and hearing what is done to it.

import { element, svg } from "#dom";

/** What a screen reader and the legend call each tint. */
export const TINTS = /** @type {Record<string, string>} */ ({
  attacked: "attacked",
  covered: "covered",
  out: "ruled out",
  struck: "struck out",
  stuck: "no free square",
  candidate: "P: could join the set",
  excluded: "X: has had its turn",
  pivot: "pivot",
  hinted: "in the hint",
});

const root = element("board");
const [shading, rays, marks, ring] = [0, 1, 2, 3].map(() => svg("g", { "aria-hidden": "true" }));
ring.id = "ring";
/** @type {Sketch} */
let sketch;
/** @type {SVGElement[]} */
let cells = [];

/** @param {number} square */
export function nameOf(square) {
  return sketch.cells[square].name;
}

/** @param {Sketch} next */
export function lay(next) {
  if (next === sketch) return;
  sketch = next;
  const focused = cells.findIndex((cell) => cell === document.activeElement);
  const [[width, height], points] = [sketch.size, sketch.corners.join(" ")];
  cells = sketch.cells.map(({ centre, tone, region }, square) => {
    const cell = svg("polygon", {
      points,
      transform: `translate(${centre})`,
      role: "gridcell",
      tabindex: square ? -1 : 0,
      "data-square": square,
      "data-tone": tone,
    });
    if (region) cell.style.fill = region.colour;
    return cell;
  });
  /** @type {Map<number, SVGElement>} */
  const rows = new Map();
  sketch.cells.forEach(({ centre: [, y] }, square) => {
    if (!rows.has(y)) rows.set(y, svg("g", { role: "row" }));
    rows.get(y)?.append(cells[square]);
  });
  const labels = sketch.labels.map(([[x, y], text]) => svg("text", { x, y, class: "label" }, text));
  // Hints name the regions, so each has its name in one square.
  const named = new Map(
    sketch.cells.flatMap(({ region, centre }) => (region ? [[region.name, centre]] : [])),
  );
  for (const [name, [x, y]] of named)
    labels.push(svg("text", { x: x - 29, y: y - 30, class: "region" }, [...name].slice(0, 3).join("")));
  const top = sketch.labels.some(([[, y]]) => y < 0) ? 60 : 8;
  root.setAttribute("viewBox", `-55 ${-top} ${width + 75} ${height + top + 55}`);
  root.setAttribute("aria-label", sketch.title);
  root.classList.toggle("regions", sketch.borders !== "");
  const frame = svg(
    "g",
    { "aria-hidden": "true" },
    svg("path", { d: sketch.borders, class: "borders" }),
    ...labels,
  );
  root.replaceChildren(
    ...[...rows].sort(([a], [b]) => a - b).map(([, row]) => row),
    shading,
    frame,
    rays,
    marks,
    ring,
  );
  // Two rings, so that one stands out on any colour.
  ring.replaceChildren(svg("polygon", { points }), svg("polygon", { points }));
  paint({});
  showRays([]);
  cells[Math.min(focused, cells.length - 1)]?.focus();
}

/**
 * From a light square at 0 to dark blue at 1, with an ink that can be read on it.
 * @param {number} share
 */
function warmth(share) {
  const [cold, hot] = [
    [251, 248, 241],
    [51, 34, 136],
  ];
  const channels = cold.map((level, at) => Math.round(level + share * (hot[at] - level)));
  return { colour: `rgb(${channels})`, ink: share > 0.65 ? "#ffffff" : "#000000" };
}

/** @param {Scene} scene */
export function paint(scene) {
  const { pieces = [], given = [], wrong = [], proposed = [], crosses = [], tints = [], pairs = [] } = scene;
  const words = sketch.cells.map(({ name, region }) => (region ? [name, `region ${region.name}`] : [name]));
  /** @type {SVGElement[]} */
  const drawn = [];
  /** @type {(square: number, word: string, ...parts: SVGElement[]) => void} */
  const put = (square, word, ...parts) => {
    words[square].push(word);
    drawn.push(svg("g", { transform: `translate(${sketch.cells[square].centre})` }, ...parts));
  };
  const points = sketch.corners.join(" ");
  /** @type {(square: number, word: string, text: string, look: { colour: string, ink: string }) => void} */
  const write = (square, word, text, { colour, ink }) =>
    put(
      square,
      word,
      svg("polygon", { points, fill: colour }),
      svg("text", { class: "count", fill: ink }, text),
    );

  for (const { name, vertices } of tints) {
    const shape = () =>
      name === "pivot" ? svg("circle", { r: 30, class: name }) : svg("polygon", { points, class: name });
    for (const square of vertices) put(square, TINTS[name], shape());
  }
  const most = Math.max(
    1,
    ...(scene.heat ?? []).map((count, square) => (pieces.includes(square) ? 0 : Number(count))),
  );
  scene.heat?.forEach((count, square) => {
    if (count === "0" || pieces.includes(square)) return;
    const text = Number(count).toLocaleString("en", {
      notation: count.length > 15 ? "scientific" : count.length > 4 ? "compact" : "standard",
      useGrouping: false,
    });
    write(square, `in ${count} completions`, text, warmth(0.12 + (0.88 * Number(count)) / most));
  });
  scene.classes?.forEach((own, square) => write(square, `colour ${own.number}`, String(own.number), own));
  shading.replaceChildren(...drawn.splice(0));
  drawn.push(...pairs.map((pair) => line(pair, "clash")));
  for (const square of crosses)
    put(square, "crossed out", svg("path", { d: "M-16-16l32 32m0-32l-32 32", class: "cross" }));
  const kinds = Object.entries({ wrong, given, proposed });
  for (const square of new Set([...pieces, ...given, ...proposed])) {
    const kind = `${kinds.find(([, squares]) => squares.includes(square))?.[0] ?? ""} piece`.trim();
    put(square, kind, svg("path", { d: sketch.piece, transform: "translate(-50 -50)", class: kind }));
  }
  marks.replaceChildren(...drawn);
  cells.forEach((cell, square) => cell.setAttribute("aria-label", words[square].join(", ")));
}

/** @param {Line[]} lines The edges of the square that is pointed at. */
export function showRays(lines) {
  const end = (/** @type {Line} */ { ends, kinds }) => {
    const [cx, cy] = sketch.cells[ends[1]].centre;
    return svg("circle", { cx, cy, r: 10, class: "end", fill: kinds[0].colour });
  };
  rays.replaceChildren(...lines.map((own) => line(own, "ray")), ...lines.map(end));
}

/**
 * @param {Line} own
 * @param {string} name
 */
function line({ path, wraps, kinds }, name) {
  return svg("path", { d: path, class: wraps ? `${name} wraps` : name, stroke: kinds[0].colour });
}

/** @param {Event} event */
function squareOf({ target }) {
  const square = cells.indexOf(/** @type {SVGElement} */ (target));
  return square < 0 ? null : square;
}

/**
 * The nearest square in a direction, on a board of any shape.
 * @param {number} from
 * @param {Point} direction
 */
function beside(from, [right, down]) {
  const [fromX, fromY] = sketch.cells[from].centre;
  const distances = sketch.cells.map(({ centre: [x, y] }) => {
    const ahead = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    return ahead > 1 && aside < 60 ? ahead + 2 * aside : Infinity;
  });
  const least = Math.min(...distances);
  return least === Infinity ? from : distances.indexOf(least);
}

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {(square: number, isSecond: boolean) => void} press
 * @param {(square: number | null) => void} point
 */
export function listen(press, point) {
  for (const type of ["click", "contextmenu"]) {
    root.addEventListener(type, (event) => {
      const square = squareOf(event);
      if (square === null) return;
      event.preventDefault();
      point(square);
      press(square, type === "contextmenu");
    });
  }
  // A finger points where it taps, and not where it begins to scroll.
  root.addEventListener("pointerover", (event) => event.pointerType !== "touch" && point(squareOf(event)));
  root.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && point(null));
  // On the SVG itself, these would make it a stop of the Tab key.
  element("stage").addEventListener("focusout", () => point(null));
  element("stage").addEventListener("focusin", (event) => {
    const square = squareOf(event);
    if (square === null) return;
    cells.forEach((cell, at) => (cell.tabIndex = at === square ? 0 : -1));
    ring.setAttribute("transform", `translate(${sketch.cells[square].centre}) scale(0.88)`);
    point(square);
  });
  root.addEventListener("keydown", (event) => {
    const square = squareOf(event);
    if (square === null || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) cells[beside(square, ARROWS[event.key])].focus();
    else if (["Enter", " ", "x", "X"].includes(event.key)) press(square, event.key.toLowerCase() === "x");
    else return;
    event.preventDefault();
  });
}
