// A textbook method, step by step.

import { TINTS, paint } from "#board";
import { counted, disable, element, legend, onClick, say, sentence } from "#dom";
import { isIllegal, problem } from "#explore";
import { Refusal, quick, remembering } from "#library";
import { change, state } from "#state";
import { drawTree } from "#tree";

const traceOf = remembering("trace", (own) => [problem(own), own.method, own.by]);

let isPlaying = false;
let timer = 0;

/** @param {boolean} next */
function setPlaying(next) {
  isPlaying = next;
  element("run").textContent = next ? "Pause" : "Play";
  // A screen reader could not keep up.
  element("answer").ariaLive = next ? "off" : "polite";
}

function clear() {
  setPlaying(false);
  element("tree").replaceChildren();
}

/** @type {View} */
export const watch = {
  async show() {
    const position = await quick.ask("position", state);
    if (isIllegal(position)) return clear();
    const { steps, nodes, solutions } = await traceOf(state).catch((error) => {
      if (error instanceof Refusal) clear();
      throw error;
    });
    const last = steps.length - 1;
    if (state.step > last) return change({ step: last });
    const { text, fate, pieces, tints, pairs } = steps[state.step];
    const so = steps.slice(0, state.step + 1);
    paint({ pieces, tints, pairs, given: position.pieces, crosses: position.crosses });
    legend(tints.filter(({ vertices }) => vertices.length > 0).map(({ name }) => [name, TINTS[name]]));
    drawTree(so);

    const found = counted(so.filter((step) => step.fate === "solution").length, "solution");
    const whole =
      nodes === null
        ? ""
        : ` The whole tree has ${counted(nodes, "node")} and ${counted(solutions ?? 0, "solution")}.`;
    const end = state.step === last && nodes !== steps.length ? " The page shows no more steps." : "";
    say(
      `Step ${state.step}${fate === "open" ? "" : `: ${fate}`}`,
      `${sentence(text)} ${found} so far.${whole}${end}`,
    );
    Object.assign(element("step"), { max: last, value: state.step });
    disable("back", state.step === 0, "run");
    disable("forward", state.step === last, "run");
    if (state.step === last) setPlaying(false);
    const pause = 1000 / Number(element("pace").value);
    if (isPlaying)
      timer = setTimeout(() => change({ step: state.step + 1 }), fate === "solution" ? 3 * pause : pause);
  },
};

/** @param {number} step */
function goTo(step) {
  setPlaying(false);
  change({ step });
}

addEventListener("statechange", () => {
  clearTimeout(timer);
  if (state.view !== "watch") setPlaying(false);
});
onClick("back", () => goTo(Math.max(0, state.step - 1)));
onClick("forward", () => goTo(state.step + 1));
onClick("run", () => {
  setPlaying(!isPlaying);
  change(isPlaying && element("forward").disabled ? { step: 0 } : {});
});
element("step").addEventListener("input", () => goTo(Number(element("step").value)));
element("tree").addEventListener("click", ({ target }) => {
  const step = /** @type {Element} */ (target).closest("[data-step]")?.getAttribute("data-step");
  if (step) goTo(Number(step));
});
