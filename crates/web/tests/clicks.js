// Times a click until its count is on the page: node crates/web/tests/clicks.js [SHAPE SIZE].

import { FILE, Visitor, launch } from "./browser.js";

const [shape = "square", size = "12"] = process.argv.slice(2);
const browser = await launch("chromium");

/** Puts a piece on a square and takes it off again, and gives the milliseconds of the slower. */
async function clickTwice(cell) {
  const [answer, times] = [document.getElementById("answer"), []];
  while (times.length < 2) {
    const start = performance.now();
    cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((resolve) =>
      new MutationObserver(resolve).observe(document.getElementById("headline"), { childList: true }),
    );
    times.push(answer.classList.contains("stale") ? Infinity : performance.now() - start);
  }
  return Math.max(...times);
}

for (const piece of ["queen", "king", "rook", "bishop", "knight", "amazon", "nightrider"]) {
  const [page, times] = [await browser.newPage(), []];
  await page.goto(`${FILE}#shape=${shape}&size=${size}&piece=${piece}`);
  const count = await new Visitor(page).headline();
  const cells = await page.$$("[role=gridcell]");
  for (let at = 0; at < cells.length && count !== "Too large"; at += 13)
    times.push(await cells[at].evaluate(clickTwice));
  times.sort((a, b) => a - b);
  console.log(
    `${piece}: ${count}; median ${times[times.length >> 1]?.toFixed(0)} ms, most ${times.at(-1)?.toFixed(0)} ms`,
  );
  await page.close();
}
await browser.close();
