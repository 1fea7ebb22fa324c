// The board: drawing it, and hearing what is done to it.

import { element, svg } from "#dom";

/** What a screen reader and the legend call each tint. */
export const TINTS = /** @type {Record<string, string>} */ ({
  attacked: "attacked",
  struck: "struck out",
  stuck: "no free square",
  candidate: "P: could join the set",
  excluded: "X: has had its turn",
  pivot: "pivot",
  hinted: "in the hint",
});

const root = element("board");
const [shading, rays, marks] = [0, 1, 2].map(() => svg("g", { "aria-hidden": "true" }));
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
  );
  paint({});
  showRays([]);
}

/** @param {Scene} scene */
export function paint({ pieces = [], given = [], wrong = [], crosses = [], tints = [], pairs = [], heat }) {
  const words = sketch.cells.map(({ name, region }) => (region ? [name, `region ${region.name}`] : [name]));
  /** @type {SVGElement[]} */
  const drawn = [];
  /** @type {(square: number, word: string, ...parts: SVGElement[]) => void} */
  const put = (square, word, ...parts) => {
    words[square].push(word);
    drawn.push(svg("g", { transform: `translate(${sketch.cells[square].centre})` }, ...parts));
  };
  const cover = (/** @type {string} */ name, opacity = 1) =>
    svg("polygon", { points: sketch.corners.join(" "), class: name, opacity });

  const most = Math.max(1, ...(heat ?? []).map(Number));
  heat?.forEach((count, square) => {
    if (count === "0" || pieces.includes(square)) return;
    const share = Number(count) / most;
    const text = Number(count).toLocaleString("en", {
      notation: count.length > 15 ? "scientific" : count.length > 4 ? "compact" : "standard",
      useGrouping: false,
    });
    put(
      square,
      `in ${count} completions`,
      cover("hot", 0.12 + 0.88 * share),
      svg("text", { class: share > 0.45 ? "count light" : "count" }, text),
    );
  });
  for (const { name, vertices } of tints) {
    for (const square of vertices)
      put(square, TINTS[name], name === "pivot" ? svg("circle", { r: 30, class: name }) : cover(name));
  }
  shading.replaceChildren(...drawn.splice(0));
  drawn.push(...pairs.map((pair) => line(pair, "clash")));
  for (const square of crosses)
    put(square, "crossed out", svg("path", { d: "M-16-16l32 32m0-32l-32 32", class: "cross" }));
  for (const square of pieces) {
    const kind = wrong.includes(square) ? "wrong piece" : given.includes(square) ? "given piece" : "piece";
    put(square, kind, svg("path", { d: sketch.piece, transform: "translate(-50 -50)", class: kind }));
  }
  marks.replaceChildren(...drawn);
  cells.forEach((cell, square) => cell.setAttribute("aria-label", words[square].join(", ")));
}

/** @param {Line[]} lines The edges of the square that is pointed at. */
export function showRays(lines) {
  const end = (/** @type {Line} */ { ends, kinds }) => {
    const [cx, cy] = sketch.cells[ends[1]].centre;
    return svg("circle", { cx, cy, r: 10, fill: kinds[0].colour });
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
      press(square, type === "contextmenu");
    });
  }
  root.addEventListener("pointerover", (event) => point(squareOf(event)));
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && point(null));
  // On the SVG itself, these would make it a stop of the Tab key.
  element("stage").addEventListener("focusout", () => point(null));
  element("stage").addEventListener("focusin", (event) => {
    for (const cell of cells) cell.tabIndex = cell === event.target ? 0 : -1;
    point(squareOf(event));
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
