// A textbook method, step by step.

import { TINTS, paint } from "#board";
import { counted, disable, element, legend, onClick, say, sentence } from "#dom";
import { Refusal, quick, remembering } from "#library";
import { isIllegal, problem } from "#questions";
import { amend, change, state } from "#state";
import { drawTree, listenToTree } from "#tree";

const traceOf = remembering("trace", (own) => [problem(own), own.method, own.by]);

let isPlaying = false;
let timer = 0;

/** @param {boolean} next */
function setPlaying(next) {
  isPlaying = next;
  clearTimeout(timer);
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
    const { steps, nodes, solutions, method, isPuzzle } = await traceOf(state).catch((error) => {
      if (error instanceof Refusal) clear();
      throw error;
    });
    const last = steps.length - 1;
    if (state.step > last) return amend({ step: last });
    const { text, fate, pieces, tints, pairs } = steps[state.step];
    const so = steps.slice(0, state.step + 1);
    paint({ pieces, tints, pairs, given: position.pieces, crosses: position.crosses });
    /** @type {Legend} */
    const key = tints.filter(({ vertices }) => vertices.length > 0).map(({ name }) => [name, TINTS[name]]);
    legend(position.pieces.length > 0 ? [["given", "placed by you in Explore"], ...key] : key);
    drawTree(so);

    const noun = isPuzzle ? "solution" : "maximal set";
    const isFound = (/** @type {Step} */ step) => step.fate === "solution";
    const isCut = nodes !== steps.length;
    const sentences = [
      sentence(text),
      `${counted(so.filter(isFound).length, noun)} so far.`,
      nodes !== null && `The whole tree has ${counted(nodes, "node")} and ${counted(solutions ?? 0, noun)}.`,
      isCut && !steps.some(isFound) && `None comes in the ${counted(last, "step")} that the page shows.`,
      isCut && state.step === last && "The page shows no more steps.",
      method !== state.method && "Only Bron–Kerbosch can search this graph, so that is shown.",
    ];
    const ending = fate === "open" ? "" : `: ${fate === "solution" ? noun : fate}`;
    say(`Step ${state.step}${ending}`, sentences.filter(Boolean).join(" "));
    Object.assign(element("step"), { max: last, value: state.step });
    disable("back", state.step === 0);
    disable("forward", state.step === last);
    if (state.step === last) setPlaying(false);
    const pause = (fate === "solution" ? 3000 : 1000) / state.pace;
    if (isPlaying) timer = setTimeout(() => change({ step: state.step + 1 }, "playing"), pause);
  },
};

/** @param {number} step */
function goTo(step, gesture = "") {
  setPlaying(false);
  change({ step: Math.min(Math.max(0, step), Number(element("step").max)) }, gesture);
}

addEventListener("statechange", () => {
  clearTimeout(timer);
  if (state.view !== "watch") setPlaying(false);
});
addEventListener("travel", () => setPlaying(false));
onClick("back", () => goTo(state.step - 1));
onClick("forward", () => goTo(state.step + 1));
onClick("run", () => {
  setPlaying(!isPlaying);
  change(isPlaying && state.step === Number(element("step").max) ? { step: 0 } : {}, "playing");
});
element("step").addEventListener("input", () => goTo(Number(element("step").value), "sliding"));
listenToTree(() => setPlaying(false), goTo);
