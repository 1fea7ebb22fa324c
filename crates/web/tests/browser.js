// Opens the built page in Chromium and Firefox, works it as a person would, and runs the command beside it.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { after, describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import puppeteer from "puppeteer-core";

export const FILE = new URL("../../../target/web/index.html", import.meta.url);
export const PHONE = { width: 360, height: 700, hasTouch: true };
export const DESKTOP = { width: 1200, height: 900 };
const COMMAND_FOLDER = fileURLToPath(new URL("../../../target/debug", import.meta.url));
/** How long a finger or a key stays down. */
const PRESS_MS = 60;

export function launch(name, isDark = false) {
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  if (name !== "chromium") {
    const extraPrefsFirefox = { "layout.css.prefers-color-scheme.content-override": isDark ? 0 : 1 };
    return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }
  const args = [
    "--disable-component-update",
    "--disable-quic",
    `--blink-settings=preferredColorScheme=${isDark ? 0 : 1}`,
  ];
  return puppeteer.launch({
    executablePath,
    args: process.getuid?.() === 0 ? [...args, "--no-sandbox"] : args,
  });
}

/** What a line of shell prints, with `queens` on its path. */
export function shell(line) {
  const env = { ...process.env, PATH: `${COMMAND_FOLDER}:${process.env.PATH}` };
  const { stdout, stderr, status } = spawnSync("sh", ["-c", line], { encoding: "utf8", env });
  if (status > 1) throw new Error(`${line}: ${stderr}`);
  return stdout.trim();
}

/** The selector of a square. */
export const square = (name) => `[role=gridcell]:is([aria-label="${name}"], [aria-label^="${name},"])`;

/** Someone at the page, who has a finger if the screen takes touch, and otherwise a mouse. */
export class Visitor {
  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch });
  }

  /** The text of an element, once it matches. */
  async text(selector, pattern = /./) {
    const read = (own, source) => {
      const text = document.querySelector(own)?.textContent ?? "";
      return new RegExp(source).test(text) && { text };
    };
    const { source } = new RegExp(pattern);
    const found = await this.page
      .waitForFunction(read, { polling: 10, timeout: 60_000 }, selector, source)
      .catch(async () => {
        assert.fail(
          `${selector} lacks ${source}: ${await this.page.$eval("main", (main) => main.innerText)}`,
        );
      });
    return (await found.jsonValue()).text;
  }

  /** Waits until the answer is that of the current state. */
  headline(pattern = /^(?!Loading)./) {
    return this.text("#answer:not(.stale) h2", pattern);
  }

  /** Scrolls to an element once it is enabled, and gives its middle. */
  async find(selector) {
    const found = await this.page.waitForSelector(`${selector}:not([aria-disabled=true])`, { visible: true });
    return found.evaluate((own) => {
      own.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { x, y, width, height } = own.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  }

  /** Presses a place on the screen, whatever has come to be there. */
  async pressAt([x, y], { button = "left", held = PRESS_MS } = {}) {
    if (this.hasTouch) {
      const touch = await this.page.touchscreen.touchStart(x, y);
      await pause(held);
      await touch.end();
    } else {
      await this.page.mouse.click(x, y, { button, delay: held });
    }
    await pause(PRESS_MS);
  }

  async press(...selectors) {
    for (const selector of selectors) await this.pressAt(await this.find(selector));
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key, { delay: PRESS_MS });
  }

  async paste(text) {
    await this.page.$eval(
      "#pasted",
      (box, value) => Object.assign(box, { value }).closest("details").toggleAttribute("open", true),
      text,
    );
    await this.press("#load");
  }

  /** The names of the squares of which a screen reader says this. */
  squaresWith(words) {
    const named = (cells, own) =>
      cells
        .map((cell) => cell.ariaLabel.split(", "))
        .filter((all) => all.some((part) => part.endsWith(own)))
        .map(([name]) => name)
        .sort();
    return this.page.$$eval("[role=gridcell]", named, words);
  }

  /** Where each control is on the page, however that is scrolled. */
  layout() {
    return this.page.$$eval("button, select, input, summary, #board, #tree", (all) =>
      all
        .filter((own) => own.checkVisibility())
        .map((own) => {
          const { x, y, width } = own.getBoundingClientRect();
          return `${own.id}: ${[x + scrollX, y + scrollY, width].map(Math.round)}`;
        }),
    );
  }

  focus() {
    return this.page.evaluate(() => document.activeElement.id);
  }

  async command() {
    await this.page.$eval("#command", (box) => (box.value = ""));
    await this.press("#take summary");
    const line = await this.page.waitForFunction(() => document.getElementById("command").value);
    await this.press("#take summary");
    return line.jsonValue();
  }

  /** The text of the file that a button offers. */
  async download(selector) {
    await this.page.evaluate(() => {
      const make = URL.createObjectURL;
      window.offered = new Promise((resolve) => {
        URL.createObjectURL = (blob) => (resolve(blob.text()), make(blob));
      });
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.press(selector);
    return (await this.page.evaluate(() => window.offered)).trim();
  }
}

/** Defines the tests once for each browser. A test fails at any error of the script, and any request to a host. */
export function inEachBrowser(tests, isDark = false) {
  for (const name of process.env.BROWSERS?.split(" ") ?? ["chromium", "firefox-esr"]) {
    describe(name, () => {
      let launched;
      after(async () => (await launched)?.close());
      for (const [title, body] of Object.entries(tests)) {
        test(title, async (t) => {
          const [browser, faults] = [await (launched ??= launch(name, isDark)), []];
          let page;
          t.after(() => page?.close());
          await body(async (fragment = "", screen = DESKTOP, address = FILE.href) => {
            await page?.close();
            page = await browser.newPage();
            page.on("pageerror", (error) => faults.push(error.message));
            page.on(
              "request",
              (own) =>
                /^(blob|data):/.test(own.url()) || own.url().startsWith(address) || faults.push(own.url()),
            );
            await page.setViewport(screen);
            await page.goto(`${address}#${fragment}`);
            const visitor = new Visitor(page, screen.hasTouch);
            await visitor.headline();
            return visitor;
          }, t);
          assert.deepEqual(faults, []);
        });
      }
    });
  }
}
