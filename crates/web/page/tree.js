// The search tree, as far as it has grown.

import { element, svg } from "#dom";

const [LEVEL, LETTER] = [40, 7.5];

const frame = element("tree");
/** @type {number[]} The steps from the root to the current one. */
const path = [];

/**
 * Each leaf takes the next place, and a parent stands over the middle of its children.
 * @param {Step[]} steps In the order of a depth-first search. The last is the current one.
 */
export function drawTree(steps) {
  const width = 12 + LETTER * Math.max(3, ...steps.slice(1).map(({ label }) => label.length));
  const nodes = steps.map(({ depth }, at) => {
    path.splice(depth, Infinity, at);
    return { parent: path[depth - 1], y: 20 + depth * LEVEL, first: Infinity, last: -Infinity, x: 0 };
  });
  const isLeaf = (/** @type {number} */ at) => nodes[at + 1]?.parent !== at;
  const leaves = nodes.filter((_, at) => isLeaf(at));
  leaves.forEach((leaf, place) => (leaf.first = leaf.last = 8 + (place + 0.5) * (width + 6)));
  for (const node of nodes.toReversed()) {
    node.x = (node.first + node.last) / 2;
    const parent = nodes[node.parent];
    if (parent) [parent.first, parent.last] = [Math.min(parent.first, node.x), Math.max(parent.last, node.x)];
  }

  const branch = (/** @type {number} */ at) => {
    const { x, y, parent } = nodes[at];
    return parent === undefined ? "" : `M${nodes[parent].x} ${y - LEVEL}v${LEVEL / 2}H${x}V${y}`;
  };
  const boxes = steps.map(({ label, fate }, at) =>
    svg(
      "g",
      {
        transform: `translate(${nodes[at].x} ${nodes[at].y})`,
        class: `node ${fate.replace(" ", "-")} ${path.includes(at) ? "current" : ""}`,
        "data-step": at,
      },
      svg("rect", { x: -width / 2, y: -11, width, height: 22, rx: 5 }),
      svg("text", {}, label),
    ),
  );
  const size = { width: 16 + leaves.length * (width + 6), height: 20 + Math.max(...nodes.map(({ y }) => y)) };
  const branches = [
    svg("path", { d: nodes.map((_, at) => branch(at)).join("") }),
    svg("path", { d: path.map(branch).join(""), class: "current" }),
  ];
  frame.replaceChildren(
    svg(
      "svg",
      { ...size, role: "img", "aria-label": `The search tree, with ${steps.length} nodes so far` },
      ...branches,
      ...boxes,
    ),
  );
  const { x, y } = nodes[steps.length - 1];
  frame.scrollTo(x - frame.clientWidth * 0.7, y - frame.clientHeight * 0.7);
}

/**
 * @param {() => void} hold Keeps the tree still while it is touched.
 * @param {(step: number) => void} pick
 */
export function listenToTree(hold, pick) {
  // The node may be drawn anew between a press and its release, and then there is no click.
  /** @type {string | null | undefined} */
  let pressed = null;
  frame.addEventListener("pointerdown", ({ target }) => {
    hold();
    pressed = /** @type {Element} */ (target).closest("[data-step]")?.getAttribute("data-step");
  });
  frame.addEventListener("pointerup", () => {
    if (pressed) pick(Number(pressed));
    pressed = null;
  });
  frame.addEventListener("keydown", (event) => {
    const [parent = 0, current = 0] = [path.at(-2), path.at(-1)];
    const step = { ArrowUp: parent, ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0 }[event.key];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    pick(step);
  });
}
