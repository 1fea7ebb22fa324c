// Works the page by touch, mouse and keyboard, at a person's pace.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

import axe from "axe-core";

import { DESKTOP, PHONE, inEachBrowser, square } from "./browser.js";

const GAME = "view=play&puzzle=AAAB%0ACBBB%0ACDDD%0ACCDD";
/** A count that would take years, and has no estimate. */
const ENDLESS = "size=24&piece=nightrider";

const looks = {
  async "each view fits a phone, and passes axe's checks"(open) {
    for (const fragment of [
      "heat=true",
      "question=cover",
      "question=colour&size=5",
      "view=solutions",
      "view=watch",
      GAME,
    ]) {
      const you = await open(`${fragment}&place=b1&step=9`, { ...PHONE, width: 340 });
      await you.press("#take summary");
      await you.page.evaluate(axe.source);
      const found = await you.page.evaluate(async () =>
        (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      );
      assert.deepEqual(found, [], fragment);
      assert.ok(await you.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), fragment);
    }
  },
};

inEachBrowser(looks, true);
inEachBrowser({
  ...looks,

  async "no control moves when a hint, a message or a search comes and goes"(open) {
    for (const screen of [PHONE, DESKTOP]) {
      const player = await open(GAME, screen);
      const before = await player.layout();
      await player.press(square("a1"), square("b1"), square("a4"), "#hint");
      await player.headline("Hint");
      assert.deepEqual(await player.layout(), before);
      const place = await player.find("#undo");
      for (const _ of [1, 2]) await player.pressAt(place);
      await player.headline("0 of 4");
      assert.deepEqual(await player.squaresWith("crossed out"), ["a1"]);

      const you = await open("view=solutions&size=20", screen);
      const [layout, next] = [await you.layout(), await you.find("#next")];
      for (const index of [2, 3, 4]) {
        await you.pressAt(next);
        await you.headline(`Solution ${index}`);
        await pause(500);
        assert.deepEqual(await you.layout(), layout);
      }
    }
  },

  async "a long search leaves the board alive, and a second press on Stop does nothing"(open) {
    const you = await open("piece=nightrider");
    const before = await you.layout();
    await you.page.select("#size", "24");
    const stop = await you.find("#stop");
    for (const _ of [1, 2]) await you.pressAt(stop);
    assert.deepEqual(
      [await you.headline(), await you.focus(), await you.layout()],
      ["Stopped", "stop", before],
    );
    await you.press(square("a1"));
    await you.find('[aria-label="b3, attacked"]');
    assert.equal(await you.headline(), "Too large");
    assert.equal(new URL(you.page.url()).hash, `#${ENDLESS}&place=a1`);
  },

  async "a heatmap that is stopped says so"(open) {
    const you = await open("size=24&piece=rook&block=a1+b2+c3&question=cover&heat=true");
    await you.press("#stop");
    await you.text("#message", "stopped");
  },

  async "the focus stays on a button that a held key disables"(open) {
    for (const [fragment, moves, id, end] of [
      [GAME, [square("a1"), square("b1")], "undo", "0 of 4"],
      ["view=watch&size=4&step=13", [], "forward", "Step 16"],
      ["view=solutions&index=3", [], "previous", "Solution 1 of"],
    ]) {
      const you = await open(fragment);
      await you.press(...moves);
      await you.page.focus(`#${id}`);
      for (let repeats = 0; repeats < 10; repeats++)
        await Promise.all([you.page.keyboard.down("Enter"), pause(50)]);
      await you.page.keyboard.up("Enter");
      await you.headline(end);
      assert.equal(await you.focus(), id);
    }
  },

  async "quick moves survive a reload, and can still be undone"(open) {
    const you = await open("", PHONE);
    await you.press(square("a1"), square("c2"), square("e3"));
    await you.page.reload();
    await you.headline();
    assert.deepEqual(await you.squaresWith("piece"), ["a1", "c2", "e3"]);
    await you.press("#undo", "#undo", "#redo");
    await you.headline();
    assert.deepEqual(await you.squaresWith("piece"), ["a1", "c2"]);
  },

  async "a new shape, a new puzzle and a pasted one can be undone"(open) {
    const you = await open(`${GAME}&guesses=c1&place=d4`);
    await you.press("#make");
    await you.headline("0 of 7");
    await you.paste("AABB\nAABB\nCCDD\nCCDD");
    await you.text("#message", "more than one solution");
    await you.press("#undo", "#undo");
    await you.headline("1 of 4");
    await you.press("[value=explore]");
    await you.page.select("#shape", "hexagon");
    await you.headline("2 solutions");
    await you.page.keyboard.down("Control");
    await you.keys("z");
    await you.page.keyboard.up("Control");
    await you.headline("8 completions");
    assert.deepEqual(await you.squaresWith("piece"), ["d4"]);
  },

  async "a finger sees the edges of each square, and can look and block"(open) {
    const you = await open("", PHONE);
    for (const name of ["a1", "c2"]) {
      await you.press(square(name));
      await you.text("#legend", `${name} has`);
    }
    await you.press("[value=look]", square("d4"));
    await you.text("#legend", "d4 has 27 edges");
    assert.equal((await you.page.$$(".ray")).length, 27);
    assert.ok(await you.page.$eval("#legend", (key) => key.scrollHeight <= key.clientHeight));
    await you.press("[value=block]", square("h3"));
    await you.headline();
    assert.deepEqual(
      [await you.squaresWith("piece"), await you.squaresWith("crossed out")],
      [["a1", "c2"], ["h3"]],
    );
  },

  async "the keyboard is enough, and its ring shows above a heatmap"(open) {
    const you = await open("heat=true");
    await you.page.focus("#stop");
    await you.keys("Tab", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "x");
    await you.headline();
    assert.deepEqual(
      [await you.squaresWith("piece"), await you.squaresWith("crossed out")],
      [["b1"], ["b3"]],
    );
    assert.equal(
      await you.page.$eval("#board > :last-child", (own) => `${own.id} ${getComputedStyle(own).visibility}`),
      "ring visible",
    );
  },

  async "a node of the tree can be picked by keyboard, and by a press during play"(open) {
    for (const screen of [PHONE, DESKTOP]) {
      const you = await open("view=watch&size=4&step=3", screen);
      await you.page.focus("#tree");
      await you.keys("ArrowUp");
      await you.headline("Step 1");
      await you.keys("ArrowRight");
      await you.headline("Step 2");
    }
    for (const screen of [PHONE, DESKTOP]) {
      // Rooks fill the first branch with one node on each level, so the first node stays in its place.
      const you = await open("view=watch&piece=rook&step=1&pace=1", screen);
      await you.press("#run");
      await you.headline("Step 2");
      await you.pressAt(await you.find('[data-step="1"]'), { held: screen.hasTouch ? 200 : 1100 });
      await you.headline("Step 1");
      assert.equal(await you.text("#run"), "Play");
    }
  },

  async "on a phone, the board, the tree and its key are in view together"(open) {
    const you = await open("view=watch&step=20", PHONE);
    assert.ok(await you.page.$eval("#tree-key", (key) => key.getBoundingClientRect().bottom <= innerHeight));
  },
});
