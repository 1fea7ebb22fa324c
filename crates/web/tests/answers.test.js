// Checks the numbers, the boards and the words of each part of the page against the command.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";

import { DESKTOP, FILE, inEachBrowser, shell, square } from "./browser.js";

const number = (text) => text.match(/[\d,]+/)[0].replaceAll(",", "");
const sorted = (line) => line.split(" ").sort();
const linked = (fields) => String(new URLSearchParams(fields));

inEachBrowser({
  async "the page is small, and also works from a server"(open, t) {
    assert.ok(gzipSync(readFileSync(FILE)).length < 1.2e6);
    const server = createServer((_, response) =>
      response.setHeader("content-type", "text/html").end(readFileSync(FILE)),
    );
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    t.after(() => server.close().closeAllConnections());
    const you = await open("", DESKTOP, `http://127.0.0.1:${server.address().port}/`);
    assert.equal(await you.headline(), `${shell("queens count 8")} solutions`);
  },

  async "explore: edges, pieces, blocks, attacks and the heatmap"(open) {
    const you = await open();
    await you.page.hover(square("d3"));
    await you.text("#legend", /d3 has 25 edges.*counter-diagonal 5/);
    await you.press(square("d1"));
    await you.pressAt(await you.find(square("a2")), { button: "right" });
    const total = number(await you.headline());
    assert.equal(total, shell("queens count 8 --place d1 --block a2"));
    assert.equal((await you.squaresWith("attacked")).length, 21);

    await you.press("#heat");
    const heat = shell("queens count 8 --place d1 --block a2 --heatmap -f csv").match(/^g2,(\d+)/m)[1];
    await you.find(`[aria-label="g2, in ${heat} completions"]`);
    assert.match(shell(await you.command()), new RegExp(`^${total}\\n.*\\d`));
    await you.press(square("f3"));
    assert.equal(await you.headline(), "0 completions");
    assert.match(shell(await you.command()), /d1 and f3 attack/);
  },

  async "explore: every shape and piece is counted as the command counts it"(open) {
    const you = await open();
    const pairs = {
      square: "king",
      cylinder: "rook",
      torus: "queen",
      hexagon: "bishop",
      triangle: "queen",
      cube: "knight",
    };
    for (const [shape, piece] of Object.entries(pairs)) {
      await you.page.select("#shape", shape);
      await you.page.select("#piece", piece);
      await you.headline();
      await you.press('[data-square="1"]');
      const [count, line] = [number(await you.headline()), await you.command()];
      assert.match(line, /^queens count .*--place/);
      assert.equal(count, shell(line), line);
    }
  },

  async "explore: covering and colouring"(open) {
    const you = await open("question=cover");
    assert.equal(await you.headline(), "5 queens cover it");
    await you.press(square("a1"), square("b1"), square("c1"));
    const size = shell(await you.command()).split(" ").length;
    assert.equal(await you.headline(), `${size} queens cover it`);
    const pieces = await you.squaresWith("piece");
    assert.match(shell(`queens check 8 '${pieces.join(" ")}' --dominating --place 'a1 b1 c1'`), /^yes/);
    await you.press(...(await you.squaresWith("proposed piece")).map(square));
    assert.equal(await you.headline(), `Covered by ${size}`);

    await you.page.select("#question", "colour");
    await you.headline("9 colours");
    assert.equal(await you.command(), "queens colour 8");
    const table = await you.page.$$eval("[role=gridcell]", (all) =>
      all.map((own) => own.ariaLabel.replace(", colour", "")),
    );
    assert.match(shell(`echo '${table.join("\n")}' | queens check 8 - --colouring`), /^yes.* 9 colours/);
  },

  async "a board that is too large to count gets an estimate"(open) {
    const you = await open("size=24");
    assert.match(await you.headline(), /^About 2\.[1-4]\d*\s×\s10¹⁴$/);
    assert.equal(await you.command(), "queens count 24 --estimate");
    await you.press(square("j10"), "[value=solutions]");
    await you.headline("Solution 1 of about");
    assert.equal(await you.text("#message", /^/), "");
  },

  async "solutions: stepping, classes and a random one"(open) {
    const you = await open();
    await you.press("[value=solutions]", "#next", "#next", "#previous");
    await you.headline("Solution 2 of 92");
    assert.deepEqual(await you.squaresWith("piece"), sorted(shell("queens list 8 | sed -n 2p")));
    await you.press("#unique");
    await you.headline(`Class 1 of ${shell("queens count 8 --unique")}`);
    await you.press("#random");
    await you.headline("A random class");
    assert.deepEqual(await you.squaresWith("piece"), sorted(shell(await you.command())));
    await you.page.select("#size", "7");
    await you.headline("Class 1 of 6");
  },

  async "watch: the steps are those of the command, and the tree grows"(open) {
    const you = await open("view=watch&size=5");
    for (const method of ["propagate", "permutations", "bron-kerbosch", "backtrack"]) {
      await you.page.select("#method", method);
      await you.headline("Step 0");
      await you.press("#forward", "#forward", "#forward", "#forward", "#back");
      await you.headline("Step 3");
      const { steps, nodes_by_level: levels } = JSON.parse(shell(`${await you.command()} -f json`));
      assert.deepEqual(await you.squaresWith("piece"), steps[3].queens.sort());
      assert.equal((await you.page.$$("#tree .node")).length, 4);
      await you.text("#detail", `has ${levels.reduce((a, b) => a + b)} nodes`);
    }
    await you.page.select("#pace", "30");
    await you.press("#run");
    await you.text("#detail", "10 solutions so far");
  },

  async "watch: many rooks, a placed queen, and knights"(open) {
    assert.equal(await (await open("view=watch&size=12&piece=rook")).headline(), "Step 0");
    const placed = await open("view=watch&place=d5");
    assert.deepEqual(await placed.squaresWith("given piece"), ["d5"]);
    await placed.text("#legend", "placed by you");
    const knights = await open("view=watch&piece=knight&step=60");
    await knights.text("#detail", /[1-9]\d* maximal sets? so far.*Only Bron–Kerbosch/);
    const { steps } = JSON.parse(shell(`${await knights.command()} -f json`));
    assert.deepEqual(await knights.squaresWith("piece"), steps[60].queens.sort());
  },

  async "play: notes, undo, and hints that lead to the command's solution"(open) {
    const you = await open("side=5");
    await you.press("[value=play]");
    await you.headline("0 of 5");
    await you.text("#detail", /corner.*note/);
    const solution = sorted(shell((await you.command()).replace("explain", "list")));
    const wrong = solution.includes("a1") ? "b1" : "a1";
    await you.press(square(wrong), square(wrong), "#hint");
    await you.text("#detail", `no solution with the piece on ${wrong}`);
    await you.press("#undo");
    await you.headline("0 of 5");
    assert.deepEqual(await you.squaresWith("crossed out"), [wrong]);
    for (let hints = 0; (await you.headline()) !== "Solved!"; hints++) {
      assert.ok(hints < 100, "the hints lead to the solution");
      await you.press("#hint", "#apply");
    }
    assert.deepEqual(await you.squaresWith("piece"), solution);
  },

  async "play: a hint marks only the squares that it names, and keeps a region's name"(open) {
    const puzzle = shell("queens puzzle 9 --stars 2 --seed 1");
    const column = shell(`echo '${puzzle}' | queens solve -`)
      .split(" ")
      .filter((name) => name[0] === "e");
    const you = await open(linked({ view: "play", puzzle, guesses: column.join(" ") }));
    assert.equal((await you.squaresWith("ruled out")).filter((name) => name[0] === "e").length, 7);
    for (let hints = 0; hints < 4; hints++) {
      await you.press("#hint");
      await you.headline("Hint");
      const text = await you.text("#detail");
      for (const name of await you.squaresWith("in the hint"))
        assert.ok(text.includes(name), `${name}: ${text}`);
      await you.press("#apply");
    }
    const rows = ["AAAB", "CBBB", "CDDD", "CCDD"].map((row) =>
      [...row].map((own) => `mustard${own}`).join(" "),
    );
    const named = await open(linked({ view: "play", puzzle: rows.join("\n") }));
    await named.press("#hint");
    await named.text("#detail", /queen.*region mustard|region mustard.*queen/);
  },

  async "play: pasted puzzles find their stars, and a bad paste stays text"(open) {
    const you = await open("view=play&side=9&stars=2&difficulty=easy");
    await you.paste("stars: 1\nAAAB\nCBBB\nCDDD\nCCDD");
    await you.headline("0 of 4");
    await you.page.select("#stars", "1");
    await you.paste(shell("queens puzzle 9 --stars 2 --seed 1 | grep -v stars"));
    await you.text("#message", "one solution with 2 stars");
    await you.paste(" ");
    await you.text("#message", "The box is empty");
    await you.paste("<img src=x onerror=alert(1)>\nAB\n");
    await you.text("#message", "The puzzle");
    assert.deepEqual([await you.page.$("img"), await you.headline()], [null, "0 of 18"]);
  },

  async "take it away: the picture, the graph and the link"(open) {
    const you = await open("size=6&shape=torus&piece=knight");
    await you.press(square("b2"), "#take summary");
    const shown = await you.headline();
    for (const [button, line] of Object.entries({ "#svg": "draw 6 --place", "#dot": "graph 6 --highlight" }))
      assert.equal(await you.download(button), shell(`queens ${line} b2 --torus --piece knight`));
    const { hash } = new URL(await you.page.$eval("#link", (box) => box.value));
    await you.press("#copy-link");
    await you.text("#message", "The link is");
    await you.press("#heat");
    assert.equal(await you.text("#message", /^/), "");
    assert.doesNotMatch(await you.download("#svg"), /#B3261E/i, "a legal piece is not red");
    const restored = await open(hash.slice(1));
    assert.deepEqual([await restored.headline(), await restored.squaresWith("piece")], [shown, ["b2"]]);
  },

  async "the settings of released links keep their names and meanings"(open) {
    const position = "size=6&shape=torus&piece=knight&place=a1+b2&block=c1";
    const others = "heat=true&unique=true&index=2&seed=3&method=propagate&by=columns&step=4";
    const game = "puzzle=&guesses=&marks=&side=8&stars=2&difficulty=easy";
    const you = await open(`view=explore&${position}&${others}&${game}`);
    assert.equal(
      number(await you.headline()),
      shell("queens count 6 --torus --piece knight --place 'a1 b2' --block c1"),
    );
    await (await open("view=solutions&size=6&index=3")).headline("Solution 3 of 4");
    await (await open("view=watch&size=4&by=columns&step=8")).headline("Step 8: solution");
    await (
      await open("view=play&puzzle=AAAB%0ACBBB%0ACDDD%0ACCDD%0A&guesses=c1&marks=a1")
    ).headline("1 of 4");
  },

  async "a damaged link gets a plain message and the usual board"(open) {
    const messages = {
      "size=x": "size cannot be",
      "size=0": "no squares",
      "size=65536": "up to 1024 squares",
      "size=99999999999": "up to 1024 squares",
      "place=z9": "z9",
      "view=<img>": "view cannot be",
      "tool=hammer": "tool cannot be",
      "__proto__=1": "no setting",
      "view=play&puzzle=<img>": "the puzzle",
    };
    for (const [fragment, words] of Object.entries(messages)) {
      const you = await open(fragment);
      await you.text("#message", `link is damaged.*${words}`);
      assert.deepEqual([await you.headline(), await you.page.$("img")], ["92 solutions", null]);
    }
    await (await open("size=1&place=a1")).text("#detail", "no room for another queen");
  },
});
