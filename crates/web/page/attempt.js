// Running something that asks the library, with a way to stop it and a message if it fails.

import { alert, disable, element, onClick, say } from "#dom";
import { Cancelled, Refusal, searching, taking } from "#library";

/** A quicker answer comes without a sign that it is being sought. */
const PATIENCE_MS = 250;

let slow = 0;

/** @param {number} by */
function countSlow(by) {
  slow += by;
  element("busy").textContent = slow > 0 ? "Searching…" : "";
  disable("stop", slow === 0);
}

/**
 * @param {() => Promise<void>} action
 * @param {(reason: string) => void} fail
 */
export async function attempt(action, fail = alert) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    countSlow(1);
  }, PATIENCE_MS);
  try {
    await action();
  } catch (error) {
    if (error instanceof Refusal) fail(error.message);
    else if (!(error instanceof Cancelled)) throw error;
  } finally {
    clearTimeout(timer);
    if (isSlow) countSlow(-1);
  }
}

onClick("stop", () => {
  searching.cancel();
  taking.cancel();
  if (element("answer").classList.contains("stale")) say("Stopped");
  else alert("the search is stopped, and what it had not finished is not shown");
});
