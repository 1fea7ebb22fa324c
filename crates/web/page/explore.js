// Placing pieces, looking at edges, and asking one of three questions about the board.

import { nameOf, showRays } from "#board";
import { counted, disable, legend, onClick } from "#dom";
import { quick } from "#library";
import { QUESTIONS } from "#questions";
import { REWOUND, change, including, state } from "#state";

/** @type {Legend} */
let usualLegend = [];
/** @type {number | null} */
let pointed = null;

/** @param {number | null} square */
async function point(square) {
  pointed = square;
  const lines = square === null ? [] : await quick.ask("edges", { ...state, at: square });
  if (pointed !== square) return;
  showRays(lines);
  if (square === null) return legend(usualLegend);
  /** @type {Map<string, [string, number]>} */
  const kinds = new Map();
  for (const { name, colour } of lines.flatMap((line) => line.kinds))
    kinds.set(name, [colour, (kinds.get(name)?.[1] ?? 0) + 1]);
  /** @type {Legend} */
  const entries = [...kinds].map(([name, [colour, count]]) => [colour, `${name} ${count}`]);
  legend([["", `${nameOf(square)} has ${counted(lines.length, "edge")}`], ...entries]);
}

/** @type {View} */
export const explore = {
  async show() {
    for (const id of ["tool", "clear", "heat"]) disable(id, state.question === "colour");
    const [position, question] = [await quick.ask("position", state), QUESTIONS[state.question]];
    usualLegend = question.legend(position);
    // A change drops the question about the edges, and may have changed the board.
    await Promise.all([
      point(pointed !== null && pointed < position.squares ? pointed : null),
      question.answer(position),
    ]);
  },

  press(square, isSecond) {
    if (state.question === "colour" || (state.tool === "look" && !isSecond)) return;
    const [name, isBlocking] = [nameOf(square), isSecond || state.tool === "block"];
    const isFree = !state.block.includes(name) && !state.place.includes(name);
    change({
      ...REWOUND,
      place: including(state.place, name, isFree && !isBlocking),
      block: including(state.block, name, isFree && isBlocking),
    });
  },

  point,
};

onClick("clear", () => change({ ...REWOUND, place: [], block: [] }));
