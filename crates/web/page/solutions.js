// Stepping through the solutions.

import { nameOf, paint } from "#board";
import { counted, disable, legend, onClick, say, scientific } from "#dom";
import { Refusal, quick, searching } from "#library";
import { countOf, isIllegal } from "#questions";
import { amend, change, newSeed, state } from "#state";

/** @type {View} */
export const solutions = {
  async show() {
    if (state.index < 1) return amend({ index: 1 });
    const position = await quick.ask("position", state);
    const { pieces: given, crosses } = position;
    legend(given.length > 0 ? [["given", "placed by you"]] : []);
    disable("previous", state.seed === null && state.index <= 1);
    if (isIllegal(position)) return;

    const solution = await searching.ask("solution", state);
    if (solution === null && state.seed === null && state.index > 1) return amend({ index: 1 });
    paint({ pieces: solution?.set ?? given, given, crosses });
    if (solution === null) return say("No solution", "Try another board, or take a piece off in Explore.");
    const noun = state.unique ? "Class" : "Solution";
    const headline =
      state.seed === null ? `${noun} ${state.index.toLocaleString("en")}` : `A random ${noun.toLowerCase()}`;
    const detail = [
      `${solution.set.map(nameOf).join(" ")}.`,
      state.unique ? `Turned and mirrored, it gives ${counted(solution.classSize, "solution")}.` : "",
      solution.isEven ? "" : "There are too many to give each the same chance.",
    ].join(" ");
    say(headline, detail);
    if (state.seed !== null) return;
    try {
      const { count, interval } = await countOf(state);
      const total = interval ? `about ${scientific(count)}` : BigInt(count).toLocaleString("en");
      say(`${headline} of ${total}`, detail);
    } catch (error) {
      // The solution is right even where the total cannot be had.
      if (!(error instanceof Refusal)) throw error;
    }
  },
};

/** @param {number} by */
function move(by) {
  change({ index: Math.max(1, state.index + (state.seed === null ? by : 0)), seed: null });
}

onClick("previous", () => move(-1));
onClick("next", () => move(1));
onClick("random", () => change({ seed: newSeed() }));
