// Joins the controls, the state and the views.

import { attempt } from "#attempt";
import { lay, listen, paint, showRays } from "#board";
import { alert, element, say, sentence } from "#dom";
import { explore } from "#explore";
import { restore } from "#history";
import { Refusal, quick, remembering, searching } from "#library";
import { makePuzzle, play } from "#play";
import { solutions } from "#solutions";
import { REWOUND, START, amend, change, fromLink, state } from "#state";
import { showTakings } from "#take";
import { watch } from "#watch";

/** @type {Record<ViewName, View>} */
const VIEWS = { explore, solutions, watch, play };

/** The size at which each shape starts, and its largest. */
const SIZES = /** @type {Record<string, number[]>} */ ({
  square: [8, 24],
  cylinder: [7, 24],
  torus: [7, 24],
  hexagon: [4, 10],
  triangle: [9, 24],
  cube: [3, 6],
});

const NEW_BOARD = { ...REWOUND, place: [], block: [] };

/** The controls that show a part of the state, with what else a change of theirs starts anew. */
const CONTROLS = {
  size: NEW_BOARD,
  shape: NEW_BOARD,
  piece: REWOUND,
  question: {},
  tool: {},
  heat: {},
  unique: { index: 1 },
  method: { step: 0 },
  by: { step: 0 },
  pace: {},
  side: {},
  stars: {},
  difficulty: {},
};

/** @param {State} own */
const boardOf = (own) => (own.view === "play" ? [own.puzzle] : [own.size, own.shape, own.piece]);
const sketchOf = remembering("board", boardOf, quick);
const tabs = [.../** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("nav button"))];

/** The key of the board on the screen. A click on it means nothing once the state has another. */
let laid = "";

function showControls() {
  const sizes = Array.from(
    { length: Math.max(state.size, SIZES[state.shape][1]) },
    (_, at) => new Option(String(at + 1)),
  );
  if (element("size").childElementCount !== sizes.length) element("size").replaceChildren(...sizes);
  for (const id of /** @type {(keyof typeof CONTROLS)[]} */ (Object.keys(CONTROLS))) {
    const button = element(id).querySelector(`input[value="${state[id]}"]`);
    if (button) Object.assign(button, { checked: true });
    else Object.assign(element(id), { [typeof state[id] === "boolean" ? "checked" : "value"]: state[id] });
  }
  for (const tab of tabs) tab.ariaPressed = String(tab.value === state.view);
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-views]"))) {
    part.hidden = !part.dataset.views?.includes(state.view);
  }
  document.body.dataset.view = state.view;
}

async function show() {
  if (state.view === "play" && state.puzzle === "") return makePuzzle();
  lay(await sketchOf(state));
  laid = String(boardOf(state));
  attempt(showTakings, () => (element("command").value = ""));
  if (state.view !== "explore") showRays([]);
  await VIEWS[state.view].show();
}

addEventListener("statechange", () => {
  quick.cancel();
  searching.cancel();
  alert("");
  showControls();
  element("answer").classList.add("stale");
  attempt(show, (reason) => {
    if (!element("answer").classList.contains("stale")) return alert(reason);
    if (laid !== "" && (state.view !== "explore" || laid !== String(boardOf(state)))) paint({});
    say(reason.includes("too large") ? "Too large" : "No answer", sentence(reason));
  });
});

for (const [id, resets] of Object.entries(CONTROLS)) {
  element(id).addEventListener("change", ({ target }) => {
    const { value, checked, type } = /** @type {HTMLInputElement} */ (target);
    const size = id === "shape" ? { size: SIZES[value][0] } : {};
    change({
      ...resets,
      ...size,
      [id]: type === "checkbox" ? checked : /^\d+$/.test(value) ? Number(value) : value,
    });
  });
}
for (const tab of tabs)
  tab.addEventListener("click", () => change({ view: /** @type {ViewName} */ (tab.value) }));
listen(
  (square, isSecond) => laid === String(boardOf(state)) && VIEWS[state.view].press?.(square, isSecond),
  (square) =>
    attempt(
      async () => VIEWS[state.view].point?.(square),
      () => {},
    ),
);

/**
 * Opens the link in the address, once the library has accepted its boards and squares.
 * @param {(next: State) => void} go
 */
async function open(go) {
  try {
    const linked = fromLink(location.hash.slice(1));
    await quick.ask("position", { ...linked, view: "explore" });
    if (linked.puzzle !== "") await quick.ask("position", { ...linked, view: "play" });
    go(linked);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof Refusal)) throw error;
    go(START);
    alert(`this link is damaged, so the page starts afresh: ${error.message}`);
  }
}

addEventListener("hashchange", () => open(change));
if (!restore()) await open(amend);
