// All that the page shows, and its form in a link.

import { element } from "#dom";

/** @type {State} */
export const START = {
  view: "explore",
  size: 8,
  shape: "square",
  piece: "queen",
  question: "fit",
  tool: "place",
  place: [],
  block: [],
  heat: false,
  unique: false,
  index: 1,
  seed: null,
  method: "backtrack",
  by: "rows",
  pace: 3,
  step: 0,
  puzzle: "",
  guesses: [],
  marks: [],
  side: 7,
  stars: 1,
  difficulty: "medium",
};

/** What starts anew when the position changes. */
export const REWOUND = { index: 1, seed: null, step: 0 };

/** It is replaced and never changed, so an answer can tell whether it is still wanted. */
export let state = START;

/**
 * A change that the user made, and can undo. Those of one `gesture`, such as a drag, are undone together.
 * @param {Partial<State>} changes
 */
export function change(changes, gesture = "") {
  const next = { ...state, ...changes };
  if (link(next) !== link()) dispatchEvent(new CustomEvent("move", { detail: gesture }));
  amend(next);
}

/**
 * A change that completes or corrects the last one, and is undone with it.
 * @param {Partial<State>} changes
 */
export function amend(changes) {
  state = { ...state, ...changes };
  dispatchEvent(new Event("statechange"));
}

/**
 * The list with this name if `isWanted`, and otherwise without it.
 * @param {string[]} names
 * @param {string} name
 * @param {boolean} isWanted
 */
export function including(names, name, isWanted) {
  return names.filter((own) => own !== name).concat(isWanted ? [name] : []);
}

export function newSeed() {
  return Math.floor(Math.random() * 1e6);
}

/** The page's address, with all that differs from the start. */
export function link(own = state) {
  const fields = Object.entries(own)
    .filter(([key, value]) => String(value) !== String(START[/** @type {keyof State} */ (key)]))
    .map(([key, value]) => [key, Array.isArray(value) ? value.join(" ") : String(value)]);
  return `${location.href.split("#")[0]}#${new URLSearchParams(fields)}`;
}

/**
 * The state that the end of a link stands for. The library judges its squares and its puzzle.
 * @param {string} fragment
 * @returns {State}
 */
export function fromLink(fragment) {
  const fields = [...new URLSearchParams(fragment)].map(([key, text]) => [key, field(key, text)]);
  return { ...START, ...Object.fromEntries(fields) };
}

/**
 * @param {string} key
 * @param {string} text
 */
function field(key, text) {
  const shown = (/** @type {string} */ own) => JSON.stringify(own.slice(0, 40));
  if (!Object.hasOwn(START, key)) throw new SyntaxError(`the page has no setting ${shown(key)}`);
  const usual = START[/** @type {keyof State} */ (key)];
  if (Array.isArray(usual)) return text.toLowerCase().split(" ").filter(Boolean);
  // The choice of sizes depends on the shape, and the library has its own limit.
  const control = key !== "size" && element(key);
  const choices = control ? [...control.querySelectorAll("option, button, input")] : [];
  if (choices.length === 0 || choices.some((own) => "value" in own && own.value === text)) {
    if (typeof usual === "string") return text;
    if (typeof usual === "boolean" ? /^(true|false)$/.test(text) : /^(0|[1-9]\d{0,14})$/.test(text))
      return JSON.parse(text);
  }
  throw new SyntaxError(`${key} cannot be ${shown(text)}`);
}
