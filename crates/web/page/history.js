// Undo and redo, and keeping all of it through a reload.

import { disable, onClick } from "#dom";
import { START, amend, link, state } from "#state";

const MOST_UNDONE = 200;
/** Browsers limit how often the address may change. */
const ADDRESS_MS = 300;
/** Copies of the page on one site keep their work apart. */
const KEY = `queens ${location.pathname}`;

/** @type {State[]} */
let past = [];
/** @type {State[]} */
let future = [];
let [lastGesture, addressTimer] = ["", 0];

/** The address lags behind the state, so the tab's storage has the two together. */
function save() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ past, state, future, address: location.hash }));
  } catch {
    // Where storage is forbidden or full, the address still has the state.
  }
}

/** Takes up what this tab last showed, and says whether its address is still the same. */
export function restore() {
  let saved;
  try {
    saved = JSON.parse(sessionStorage.getItem(KEY) ?? "");
  } catch {
    return false;
  }
  const whole = (/** @type {State} */ own) => ({ ...START, ...own });
  const isSame = saved.address === location.hash;
  past = [...saved.past, ...(isSame ? [] : [saved.state])].map(whole);
  future = isSame ? saved.future.map(whole) : [];
  if (isSame) amend(whole(saved.state));
  return isSame;
}

/**
 * @param {State[]} from
 * @param {State[]} to
 */
function travel(from, to) {
  const next = from.pop();
  if (next === undefined) return;
  to.push(state);
  lastGesture = "";
  dispatchEvent(new Event("travel"));
  amend(next);
}

addEventListener("move", (event) => {
  const gesture = /** @type {CustomEvent<string>} */ (event).detail;
  if (gesture === "" || gesture !== lastGesture) past = [...past, state].slice(-MOST_UNDONE);
  [future, lastGesture] = [[], gesture];
});

addEventListener("statechange", () => {
  disable("undo", past.length === 0);
  disable("redo", future.length === 0);
  save();
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    history.replaceState(null, "", link());
    save();
  }, ADDRESS_MS);
});

onClick("undo", () => travel(past, future));
onClick("redo", () => travel(future, past));
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.target instanceof HTMLTextAreaElement) return;
  if (key === "z" && !event.shiftKey) travel(past, future);
  else if (key === "z" || key === "y") travel(future, past);
  else return;
  event.preventDefault();
});
