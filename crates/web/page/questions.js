// The three classic questions: how many pieces fit, how few cover the board, and how few colours it needs.

import { nameOf, paint } from "#board";
import { alert, counted, say, scientific } from "#dom";
import { remembering, searching } from "#library";
import { state } from "#state";

/** @param {State} own */
export const problem = (own) => [own.size, own.shape, own.piece, own.place, own.block];

export const countOf = remembering("count", (own) => [problem(own), own.unique && own.view === "solutions"]);
const coverOf = remembering("cover", problem);
const colouringOf = remembering("colour", (own) => [own.size, own.shape, own.piece]);

/**
 * Says so if any pieces attack each other, since nothing can be searched then.
 * @param {Position} position
 * @param {Tint[]} tints
 */
export function isIllegal({ pieces, crosses, pairs, pairCount }, tints = []) {
  if (pairCount === 0) return false;
  const named = pairs.slice(0, 4).map(({ ends }) => ends.map(nameOf).join(" and "));
  paint({ pieces, crosses, pairs, tints, wrong: pairs.flatMap(({ ends }) => ends) });
  say(
    "0 completions",
    `${counted(pairCount, "pair attacks", "pairs attack")}: ${named.join(", ")}${pairCount > 4 ? ", …" : "."}`,
  );
  return true;
}

/** @type {Asked} */
const fit = {
  legend: ({ attacked }) => (attacked.length > 0 ? [["attacked", "attacked"]] : []),

  async answer(position) {
    const { pieces, crosses } = position;
    const scene = { pieces, crosses, tints: [{ name: "attacked", vertices: position.attacked }] };
    if (isIllegal(position, scene.tints)) return;
    paint(scene);

    const { count, interval, size, isPuzzle } = await countOf(state);
    const noun = pieces.length > 0 ? "completion" : "solution";
    if (interval !== null) {
      const [low, high] = interval.map(scientific);
      say(
        `About ${scientific(count)}`,
        `That estimates the ${noun}s, which are too many to count here. Its 95% interval is ${low} to ${high}.`,
      );
      return alert(state.heat ? "a heatmap needs an exact count; try a smaller board or more pieces" : "");
    } else if (size === null) {
      say(counted(count, noun), `There is no room for all the ${state.piece}s.`);
    } else if (size === pieces.length) {
      say(isPuzzle ? "Solved!" : counted(count, noun), `There is no room for another ${state.piece}.`);
    } else {
      const most = isPuzzle ? "" : ", the most that fit";
      const invitation = pieces.length > 0 ? "" : " Pick a square to place one.";
      say(
        counted(count, noun),
        `Each has ${counted(size, state.piece)}${most}, and no two attack.${invitation}`,
      );
    }
    if (state.heat) paint({ ...scene, heat: await searching.ask("heat", state) });
  },
};

/** @type {Asked} */
const cover = {
  legend: () => [
    ["covered", "covered by your pieces"],
    ["proposed", "one way to finish"],
  ],

  async answer({ pieces, crosses, attacked, squares }) {
    const scene = { pieces, crosses, tints: [{ name: "covered", vertices: attacked }] };
    paint(scene);
    const best = await coverOf(state);
    if (best === null)
      return say("No cover", "Some square can be reached only from squares that are blocked.");
    const { set, bound } = best;
    const [open, all] = [squares - pieces.length - attacked.length, counted(set.length, state.piece)];
    if (open === 0) {
      say(
        `Covered by ${pieces.length}`,
        "Every square is taken or attacked. Take a piece off to try with fewer.",
      );
    } else {
      const own = pieces.length > 0 ? `Yours leave ${counted(open, "square")} open. With them, the` : "The";
      const proof =
        bound === set.length ? "No fewer can do that." : `It is proved only that it takes ${bound}.`;
      say(
        `${all} ${set.length === 1 ? "covers" : "cover"} it`,
        `${own} pieces shown take or attack every square. ${proof}`,
      );
    }
    if (state.heat) paint({ ...scene, heat: await searching.ask("heat", state) });
    else paint({ ...scene, proposed: set.filter((square) => !pieces.includes(square)) });
  },
};

/** @type {Asked} */
const colour = {
  legend: () => [],

  async answer() {
    const { classes, count, bound } = await colouringOf(state);
    paint({ classes });
    const proof = bound === count ? "No fewer will do." : `It is proved only that it takes ${bound}.`;
    say(counted(count, "colour"), `No ${state.piece} attacks a square of its own square's colour. ${proof}`);
  },
};

/** @type {Record<string, Asked>} */
export const QUESTIONS = { fit, cover, colour };
