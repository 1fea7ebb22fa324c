// Opens the built page in Chromium, and runs the command beside it.

import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const FILE = new URL("../../../target/web/index.html", import.meta.url);
const COMMAND_FOLDER = fileURLToPath(new URL("../../../target/debug", import.meta.url));

export function launch() {
  return chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
    ],
  });
}

/** What a line of shell prints, with `queens` on its path. */
export function shell(line) {
  const env = { ...process.env, PATH: `${COMMAND_FOLDER}:${process.env.PATH}` };
  const { stdout, stderr, status } = spawnSync("sh", ["-c", line], { encoding: "utf8", env });
  if (status > 1) throw new Error(`${line}: ${stderr}`);
  return stdout.trim();
}

export const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}(,|$)`) });

/** Waits until the answer is that of the current state, and its headline matches. */
export async function headline(page, pattern = /./) {
  const heading = page
    .locator("#answer:not(.stale) h2", { hasText: pattern })
    .filter({ hasNotText: "Loading" });
  return heading.textContent();
}

/** The names of the squares of which a screen reader says this. */
export function squaresWith(page, words) {
  return page.getByRole("gridcell").evaluateAll((cells, own) => {
    const parts = cells.map((cell) => cell.ariaLabel.split(", "));
    return parts
      .filter((all) => all.some((part) => part.endsWith(own)))
      .map(([name]) => name)
      .sort();
  }, words);
}
