// Drives each part of the page as a user would, and checks its numbers against the command.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import axe from "axe-core";

import { FILE, headline, launch, shell, square, squaresWith } from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** Opens the page for a test, which fails at any error of the script and any request to a host. */
async function open(t, fragment = "", { address = FILE.href, ...options } = {}) {
  const [page, faults] = [await browser.newPage(options), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      /^(blob|data):/.test(request.url()) || request.url() === address || faults.push(request.url()),
  );
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(`${address}#${fragment}`);
  await headline(page);
  return page;
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const tab = (page, name) => page.getByRole("navigation").getByText(name).click();
const number = (text) => text.match(/[\d,]+/)[0].replaceAll(",", "");
const sorted = (line) => line.split(" ").sort();

async function command(page) {
  await page.evaluate(() => (document.getElementById("command").value = ""));
  await page.getByText("Take it away").click();
  await page.waitForFunction(() => document.getElementById("command").value !== "");
  await page.getByText("Take it away").click();
  return page.locator("#command").inputValue();
}

test("the page is small, and also works from a server", async (t) => {
  assert.ok(gzipSync(readFileSync(FILE)).length < 1e6);
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(readFileSync(FILE)),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close());
  const page = await open(t, "", { address: `http://127.0.0.1:${server.address().port}/` });
  assert.equal(await headline(page), `${shell("queens count 8")} solutions`);
});

test("explore: edges, pieces, blocks, attacks and the heatmap", async (t) => {
  const page = await open(t);
  await square(page, "d3").hover();
  await page.getByText("d3 has 25 edges").waitFor();
  assert.match(await page.locator("#legend").textContent(), /counter-diagonal 5/);
  await square(page, "d1").click();
  await square(page, "a2").click({ button: "right" });
  assert.equal(number(await headline(page)), shell("queens count 8 --place d1 --block a2"));
  assert.equal((await squaresWith(page, "attacked")).length, 21);

  await page.getByLabel("Heatmap").check();
  const heat = shell("queens count 8 --place d1 --block a2 --heatmap -f csv").match(/^g2,(\d+)/m)[1];
  await page.getByRole("gridcell", { name: `g2, in ${heat} completions` }).waitFor();
  await square(page, "f3").click();
  assert.equal(await headline(page), "0 completions");
  assert.match(await page.locator("#detail").textContent(), /d1 and f3/);
  assert.match(shell(await command(page)), /d1 and f3 attack/);
});

test("explore: every shape and piece is counted as the command counts it", async (t) => {
  const page = await open(t);
  const pairs = {
    square: "king",
    cylinder: "rook",
    torus: "queen",
    hexagon: "bishop",
    triangle: "queen",
    cube: "knight",
  };
  for (const [shape, piece] of Object.entries(pairs)) {
    await page.locator("#shape").selectOption(shape);
    await page.locator("#piece").selectOption(piece);
    await headline(page);
    await page.getByRole("gridcell").nth(1).click();
    const [count, line] = [number(await headline(page)), await command(page)];
    assert.match(line, /^queens count .*--place/);
    assert.equal(count, shell(line), line);
  }
});

test("solutions: stepping, classes and a random one", async (t) => {
  const page = await open(t);
  await tab(page, "Solutions");
  await press(page, "Next");
  await press(page, "Next");
  await press(page, "Previous");
  await headline(page, "Solution 2 of 92");
  assert.deepEqual(await squaresWith(page, "piece"), sorted(shell("queens list 8 | sed -n 2p")));
  await page.getByLabel("Fold into classes").check();
  await headline(page, `Class 1 of ${shell("queens count 8 --unique")}`);
  await press(page, "Random");
  await headline(page, "A random class");
  assert.deepEqual(await squaresWith(page, "piece"), sorted(shell(await command(page))));
});

test("watch: the steps are those of the command, and the tree grows", async (t) => {
  const page = await open(t, "view=watch&size=5");
  for (const method of ["propagate", "permutations", "bron-kerbosch", "backtrack"]) {
    await page.locator("#method").selectOption(method);
    await headline(page, "Step 0");
    for (const name of ["Forward", "Forward", "Forward", "Forward", "Back"]) await press(page, name);
    await headline(page, "Step 3");
    const { steps, nodes_by_level: levels } = JSON.parse(shell(`${await command(page)} -f json`));
    assert.deepEqual(await squaresWith(page, "piece"), steps[3].queens.sort());
    assert.equal(await page.locator("#tree .node").count(), 4);
    await page.getByText(`has ${levels.reduce((a, b) => a + b)} nodes`).waitFor();
  }
  await press(page, "Play");
  await headline(page, "Step 5: solution");
  await press(page, "Pause");
  await page.locator("#pace").selectOption("fast");
  await press(page, "Play");
  await page.getByText("10 solutions so far").waitFor();
});

test("play: marks, undo, and hints that lead to the command's solution", async (t) => {
  const page = await open(t);
  await tab(page, "Play");
  await headline(page, "0 of 7");
  const solution = sorted(shell((await command(page)).replace("explain", "list")));
  const wrong = solution.includes("a1") ? "b1" : "a1";
  await square(page, wrong).click();
  await square(page, wrong).click();
  await headline(page, "1 of 7");
  await press(page, "Hint");
  await page.getByText(`no solution with the piece on ${wrong}`).waitFor();
  await press(page, "Undo");
  await headline(page, "0 of 7");
  assert.deepEqual(await squaresWith(page, "crossed out"), [wrong]);
  for (let hints = 0; (await headline(page)) !== "Solved!"; hints++) {
    assert.ok(hints < 200, "the hints lead to the solution");
    await press(page, "Hint");
    await press(page, "Do it");
  }
  assert.deepEqual(await squaresWith(page, "piece"), solution);
});

test("play: a pasted puzzle, and a bad paste whose text stays text", async (t) => {
  const page = await open(t, "view=play");
  await page.getByText("Paste a puzzle").click();
  await page.locator("#pasted").fill(shell("queens puzzle 9 --stars 2 --seed 1"));
  await press(page, "Play this puzzle");
  await headline(page, "0 of 18");
  await page.locator("#pasted").fill("<img src=x onerror=alert(1)>\nAB\n");
  await press(page, "Play this puzzle");
  await page.getByRole("alert").getByText("the puzzle").waitFor();
  assert.deepEqual([await page.locator("img").count(), await headline(page)], [0, "0 of 18"]);
});

test("take it away: the picture, the graph and the link", async (t) => {
  const page = await open(t, "size=6&shape=torus&piece=knight");
  await square(page, "b2").click();
  const shown = await headline(page);
  await page.getByText("Take it away").click();
  const lines = { "Picture as SVG": "draw 6 --place", "Graph as DOT": "graph 6 --highlight" };
  for (const [button, line] of Object.entries(lines)) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
    assert.equal(
      readFileSync(await download.path(), "utf8").trim(),
      shell(`queens ${line} b2 --torus --piece knight`),
    );
  }
  const restored = await open(t, new URL(await page.locator("#link").inputValue()).hash.slice(1));
  assert.deepEqual([await headline(restored), await squaresWith(restored, "piece")], [shown, ["b2"]]);
});

test("the settings of released links keep their names and meanings", async (t) => {
  const position = "size=6&shape=torus&piece=knight&place=a1+b2&block=c1";
  const others = "heat=true&unique=true&index=2&seed=3&method=propagate&by=columns&step=4";
  const game = "puzzle=&guesses=&marks=&side=8&stars=2&difficulty=easy";
  const page = await open(t, `view=explore&${position}&${others}&${game}`);
  assert.equal(
    number(await headline(page)),
    shell("queens count 6 --torus --piece knight --place 'a1 b2' --block c1"),
  );
});

test("a damaged link gets a message and the usual board", async (t) => {
  for (const fragment of [
    "size=x",
    "size=0",
    "size=99999",
    "place=z9",
    "view=<img>",
    "__proto__=1",
    "piece=%E0%A4",
    "view=play&puzzle=<img>",
    "step=1e9",
  ]) {
    const page = await open(t, fragment);
    assert.match(await page.getByRole("alert").textContent(), /link is damaged/, fragment);
    assert.deepEqual([await headline(page), await page.locator("img").count()], ["92 solutions", 0]);
  }
});

test("a long search can be stopped, leaves the board alive, and in the end says so", async (t) => {
  const page = await open(t);
  await page.locator("#size").selectOption("24");
  await press(page, "Stop");
  assert.equal(await headline(page), "Stopped");
  await square(page, "a1").click();
  await page.getByRole("gridcell", { name: "b2, attacked" }).waitFor();
  assert.equal(await headline(page), "Too large");
  await page.locator("#size").selectOption("6");
  assert.equal(await headline(page), "4 solutions");
});

test("the keyboard is enough", async (t) => {
  const page = await open(t);
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "x"])
    await page.keyboard.press(key);
  assert.equal(number(await headline(page)), shell("queens count 8 --place b1 --block b3"));
  assert.deepEqual(await squaresWith(page, "crossed out"), ["b3"]);
});

test("each view fits a phone, and passes axe's checks in light and dark", async (t) => {
  for (const colorScheme of ["light", "dark"]) {
    for (const view of ["explore", "solutions", "watch", "play"]) {
      const page = await open(t, `view=${view}&place=b1&step=9`, {
        colorScheme,
        viewport: { width: 340, height: 700 },
      });
      await page.getByText("Take it away").click();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${view}: ${id}: ${nodes[0].html}`),
        [],
      );
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
    }
  }
});
