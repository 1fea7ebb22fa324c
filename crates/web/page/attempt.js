// Running something that asks the library, with a way to stop it and a message if it fails.

import { alert, element, onClick, say } from "#dom";
import { Cancelled, Refusal, searching, taking } from "#library";

/** A quicker answer comes without a sign that it is being sought. */
const PATIENCE_MS = 250;

let slow = 0;

/**
 * @param {() => Promise<void>} action
 * @param {(reason: string) => void} fail
 */
export async function attempt(action, fail = alert) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    element("busy").hidden = ++slow === 0;
  }, PATIENCE_MS);
  try {
    await action();
  } catch (error) {
    if (error instanceof Refusal) fail(error.message);
    else if (!(error instanceof Cancelled)) throw error;
  } finally {
    clearTimeout(timer);
    if (isSlow) element("busy").hidden = --slow === 0;
  }
}

onClick("stop", () => {
  searching.cancel();
  taking.cancel();
  if (element("answer").classList.contains("stale")) say("Stopped");
});
