// Placing pieces, and seeing what they leave.

import { nameOf, paint, showRays } from "#board";
import { counted, element, legend, onClick, say } from "#dom";
import { quick, remembering, searching } from "#library";
import { change, including, state } from "#state";

/** @param {State} own */
export const problem = (own) => [own.size, own.shape, own.piece, own.place, own.block];

export const countOf = remembering("count", (own) => [problem(own), own.unique && own.view === "solutions"]);

/** @type {[string, string][]} */
let usualLegend = [];
/** @type {number | null} */
let pointed = null;

/**
 * Says so if any pieces attack each other, since nothing can be searched then.
 * @param {Position} position
 */
export function isIllegal({ pieces, crosses, pairs, pairCount }) {
  if (pairCount === 0) return false;
  const named = pairs.slice(0, 4).map(({ ends }) => ends.map(nameOf).join(" and "));
  paint({ pieces, crosses, pairs, wrong: pairs.flatMap(({ ends }) => ends) });
  say(
    "0 completions",
    `${counted(pairCount, "pair attacks", "pairs attack")}: ${named.join(", ")}${pairCount > 4 ? ", …" : "."}`,
  );
  return true;
}

/** @type {View} */
export const explore = {
  async show() {
    const position = await quick.ask("position", state);
    const { pieces, crosses, pairs } = position;
    const tints = [{ name: "attacked", vertices: position.attacked }];
    usualLegend = position.attacked.length > 0 ? [["attacked", "attacked"]] : [];
    if (pointed === null) legend(usualLegend);
    isIllegal(position);
    paint({ pieces, crosses, tints, pairs, wrong: pairs.flatMap(({ ends }) => ends) });
    if (position.pairCount > 0) return;

    const { count, size, isPuzzle } = await countOf(state);
    const headline = counted(count, pieces.length > 0 ? "completion" : "solution");
    if (size === null) {
      say(headline, `There is no room for all the ${state.piece}s.`);
    } else if (size === pieces.length) {
      say(isPuzzle ? "Solved!" : headline, `These ${counted(size, state.piece)} leave room for no more.`);
    } else {
      const invitation = pieces.length > 0 ? "" : " Pick a square to place one.";
      say(
        headline,
        `Each has ${counted(size, state.piece)}${isPuzzle ? "" : ", the most that fit"}, and no two attack.${invitation}`,
      );
    }
    if (state.heat) paint({ pieces, crosses, tints, heat: await searching.ask("heat", state) });
  },

  press(square, isSecond) {
    const name = nameOf(square);
    const isBlocking = isSecond || element("blocking").checked;
    const isFree = !state.block.includes(name) && !state.place.includes(name);
    change({
      place: including(state.place, name, isFree && !isBlocking),
      block: including(state.block, name, isFree && isBlocking),
      index: 1,
      step: 0,
    });
  },

  async point(square) {
    pointed = square;
    const lines = square === null ? [] : await quick.ask("edges", { ...state, at: square });
    if (pointed !== square) return;
    showRays(lines);
    /** @type {Map<string, [string, number]>} */
    const kinds = new Map();
    for (const { name, colour } of lines.flatMap((line) => line.kinds))
      kinds.set(name, [colour, (kinds.get(name)?.[1] ?? 0) + 1]);
    if (square === null) return legend(usualLegend);
    const total = /** @type {[string, string]} */ ([
      "",
      `${nameOf(square)} has ${counted(lines.length, "edge")}`,
    ]);
    legend([
      total,
      ...[...kinds].map(
        ([name, [colour, count]]) => /** @type {[string, string]} */ ([colour, `${name} ${count}`]),
      ),
    ]);
  },
};

onClick("clear", () => change({ place: [], block: [], index: 1, step: 0 }));
