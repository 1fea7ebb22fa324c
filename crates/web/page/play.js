// A region puzzle.

import { attempt } from "#attempt";
import { nameOf, paint } from "#board";
import { alert, disable, element, legend, onClick, say, sentence } from "#dom";
import { quick, searching } from "#library";
import { amend, change, including, newSeed, state } from "#state";

/** @type {Scene} */
let scene = {};
/** @type {Answers["hint"] | null} */
let hint = null;

const FRESH = { guesses: [], marks: [] };

/** The first puzzle comes with the view, and is undone with it. */
export async function makePuzzle() {
  searching.cancel();
  const puzzle = await searching.ask("make", { ...state, seed: newSeed() });
  (state.puzzle === "" ? amend : change)({ ...FRESH, puzzle });
}

/** @type {View} */
export const play = {
  async show() {
    hint = null;
    disable("apply", true);
    const { position, out, stars, wanted, crowded, faults, isSolved } = await quick.ask("progress", state);
    const { pieces, crosses } = position;
    scene = {
      pieces,
      crosses,
      wrong: crowded,
      tints: isSolved ? [] : [{ name: "out", vertices: out }],
    };
    paint(scene);
    const [what, noun] = stars === 1 ? ["one queen", "queen"] : [`${stars} stars`, "star"];
    legend([
      ["out", `shaded: ruled out by your ${noun}s`],
      ["", "× your note that a square stays empty"],
    ]);
    const rules = `Put ${what} in each row, column and region. No two may touch, even at a corner. Pick a square once to note that it stays empty, and again for a ${noun}.`;
    if (isSolved) say("Solved!", "Ready for a new puzzle?");
    else
      say(
        `${pieces.length} of ${wanted}`,
        faults.length > 0 ? sentence(faults.slice(0, 3).join(", and ")) : rules,
      );
    disable("hint", isSolved);
  },

  press(square, isSecond) {
    const name = nameOf(square);
    const [isMarked, isGuessed] = [state.marks.includes(name), state.guesses.includes(name)];
    change({
      guesses: including(state.guesses, name, isSecond ? !isGuessed : isMarked),
      marks: including(state.marks, name, !isSecond && !isMarked && !isGuessed),
    });
  },
};

onClick("restart", () => change(FRESH));
onClick("make", () => attempt(makePuzzle));

onClick("hint", () =>
  attempt(async () => {
    hint = await searching.ask("hint", state);
    const vertices = [...hint.put, ...hint.cross, ...hint.clear];
    paint({ ...scene, tints: [...(scene.tints ?? []), { name: "hinted", vertices }] });
    say("Hint", hint.text);
    disable("apply", vertices.length === 0);
  }),
);

onClick("apply", () => {
  if (hint === null) return;
  const [put, cross, clear] = [hint.put, hint.cross, hint.clear].map((squares) => squares.map(nameOf));
  const kept = (/** @type {string[]} */ names) => names.filter((name) => !clear.includes(name));
  change({ guesses: [...kept(state.guesses), ...put], marks: [...kept(state.marks), ...cross] });
});

onClick("load", () =>
  attempt(async () => {
    const { puzzle, note } = await searching.ask("paste", { ...state, puzzle: element("pasted").value });
    change({ ...FRESH, puzzle });
    alert(note);
  }),
);
