// A region puzzle.

import { attempt } from "#attempt";
import { nameOf, paint } from "#board";
import { alert, disable, element, legend, onClick, say, sentence } from "#dom";
import { quick, searching } from "#library";
import { change, including, newSeed, state } from "#state";

/** @type {Pick<State, "guesses" | "marks">[]} */
let history = [];
/** @type {Scene} */
let scene = {};
/** @type {Answers["hint"] | null} */
let hint = null;

/** @param {Pick<State, "guesses" | "marks">} next */
function move(next) {
  history.push({ guesses: state.guesses, marks: state.marks });
  change(next);
}

/** @param {string} puzzle */
function begin(puzzle) {
  history = [];
  change({ puzzle, guesses: [], marks: [] });
}

export async function makePuzzle() {
  searching.cancel();
  begin(await searching.ask("make", { ...state, seed: newSeed() }));
}

/** @type {View} */
export const play = {
  async show() {
    hint = null;
    const { position, stars, wanted, crowded, faults, isSolved } = await quick.ask("progress", state);
    const { pieces, crosses } = position;
    scene = {
      pieces,
      crosses,
      wrong: crowded,
      tints: isSolved ? [] : [{ name: "attacked", vertices: position.attacked }],
    };
    paint(scene);
    legend([]);
    const what = stars === 1 ? "one queen" : `${stars} stars`;
    const rules = `Put ${what} in each row, column and region. No two may touch. Pick a square once to mark it, and twice for a ${stars === 1 ? "queen" : "star"}.`;
    if (isSolved) say("Solved!", "Ready for a new puzzle?");
    else
      say(
        `${pieces.length} of ${wanted}`,
        faults.length > 0 ? sentence(faults.slice(0, 3).join(", and ")) : rules,
      );
    disable("undo", history.length === 0, "restart");
    disable("hint", isSolved, "make");
    element("apply").hidden = true;
  },

  press(square, isSecond) {
    const name = nameOf(square);
    const [isMarked, isGuessed] = [state.marks.includes(name), state.guesses.includes(name)];
    move({
      guesses: including(state.guesses, name, isSecond ? !isGuessed : isMarked),
      marks: including(state.marks, name, !isSecond && !isMarked && !isGuessed),
    });
  },
};

addEventListener("hashchange", () => (history = []));
onClick("undo", () => change(history.pop() ?? {}));
onClick("restart", () => move({ guesses: [], marks: [] }));
onClick("make", () => attempt(makePuzzle));

onClick("hint", () =>
  attempt(async () => {
    hint = await searching.ask("hint", state);
    const vertices = [...hint.put, ...hint.cross, ...hint.clear];
    paint({ ...scene, tints: [...(scene.tints ?? []), { name: "hinted", vertices }] });
    say("Hint", hint.text);
    element("apply").hidden = vertices.length === 0;
  }),
);

onClick("apply", () => {
  if (hint === null) return;
  const [put, cross, clear] = [hint.put, hint.cross, hint.clear].map((squares) => squares.map(nameOf));
  const kept = (/** @type {string[]} */ names) => names.filter((name) => !clear.includes(name));
  element("hint").focus();
  move({ guesses: [...kept(state.guesses), ...put], marks: [...kept(state.marks), ...cross] });
});

onClick("load", () =>
  attempt(async () => {
    const { text, isAmbiguous } = await searching.ask("paste", { ...state, puzzle: element("pasted").value });
    begin(text);
    if (isAmbiguous) alert("this puzzle has more than one solution, so the hints may run out");
  }),
);
