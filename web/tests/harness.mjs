// A throwaway workspace, the real judge serving it, and real Chromium looking at it.
// JUDGE names the binary, and CHROMIUM the browser, if they are not in their usual places.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = resolve(CHECKOUT, process.env.CARGO_TARGET_DIR ?? "target");
export const JUDGE = process.env.JUDGE ?? join(TARGET, "release/judge");
/** Only a broken page is ever waited for this long. */
const PATIENCE_MS = 90_000;

// The Rust tests have built the runtime in this cache already. No test may reach LeetCode, even by mistake.
const ENVIRONMENT = { JUDGE_CACHE_DIR: join(TARGET, "tmp/cache"), ...process.env, JUDGE_LEETCODE_URL: "nowhere://" };

export function fromCheckout(path) {
  return fs.readFileSync(join(CHECKOUT, path), "utf8");
}

export function launchChromium(...args) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => fs.existsSync(path));
  assert.ok(executablePath, "install chromium, or set CHROMIUM to a browser's path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
}

/** Waits until `look` gives something, and gives that. */
export async function until(look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  assert.fail(`it never came about: ${look}`);
}

/** A folder for the judge to serve. Its parent stands for all that is outside the workspace. */
export class Folder {
  constructor() {
    this.outside = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "judge-page-")));
    this.root = join(this.outside, "practice");
    fs.mkdirSync(this.root);
  }

  path(name) {
    return join(this.root, name);
  }

  /** Null if there is no such file. */
  read(name) {
    return fs.existsSync(this.path(name)) ? fs.readFileSync(this.path(name), "utf8") : null;
  }

  write(name, contents) {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), typeof contents === "string" ? contents : JSON.stringify(contents));
  }

  /** What a command prints. It throws unless that exits with 0. */
  judge(...args) {
    return execFileSync(JUDGE, args, { cwd: this.root, env: ENVIRONMENT, encoding: "utf8", stdio: "pipe" });
  }

  async serve(port = 0) {
    const options = { cwd: this.root, env: ENVIRONMENT, stdio: ["ignore", "pipe", "pipe"] };
    this.server = spawn(JUDGE, ["serve", "--no-open", "--port", String(port)], options);
    let errors = "";
    this.server.stderr.on("data", (text) => (errors += text));
    const failed = once(this.server, "close").then(() => [null]);
    const [line] = await Promise.race([once(createInterface(this.server.stdout), "line"), failed]);
    assert.ok(line, errors);
    this.address = new URL(line);
  }

  async stop() {
    if (this.server?.kill("SIGINT")) {
      await once(this.server, "exit");
    }
  }

  async remove() {
    await this.stop();
    fs.rmSync(this.outside, { recursive: true });
  }
}

/**
 * Serves a workspace that has these files, and opens the page at `hash`. All is cleared away after the test, which
 * fails if the page threw an error, broke its content policy or asked anything of another server.
 */
export async function visit(test, browser, hash, files = { "solutions/.keep": "" }, options = {}) {
  const folder = new Folder();
  for (const [name, contents] of Object.entries(files)) {
    folder.write(name, contents);
  }
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  test.after(async () => {
    await context.close();
    await folder.remove();
    assert.deepEqual(faults, []);
  });
  await folder.serve();
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on(
    "request",
    (request) => new URL(request.url()).origin !== folder.address.origin && faults.push(request.url()),
  );
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(folder.address + hash);
  return { folder, context, page };
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function tab(page, name) {
  return page.getByRole("tab", { name, exact: true });
}

export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

export function editor(page) {
  return page.getByRole("textbox", { name: "Your code" });
}

/** Only the lines in sight, which is all of a short file. */
export async function codeIn(page) {
  return (await editor(page).locator(".cm-line").allTextContents()).join("\n");
}

/** In place of what is there, as a paste would. */
export async function writeCode(page, code) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** A small problem, whose time limit outlasts any test, with its reference. */
export const TWICE = {
  "problems/twice.json": {
    id: "twice",
    title: "Twice",
    difficulty: "easy",
    topics: ["Warm-ups"],
    lists: ["drills"],
    statement: "Double `n`.",
    hints: ["Think of pairs.", "Add it to itself."],
    function: { name: "twice", params: [{ name: "n", type: "integer" }], returns: "integer" },
    constraints: { n: { range: [0, 1000] } },
    goal: { time: "1" },
    limits: { time_ms: 600_000 },
    reference: "reference.py",
    generated: [],
    cases: [
      { name: "two", input: [2], expected: 4 },
      { name: "seven", input: [7], expected: 14 },
    ],
  },
  "reference.py": "def twice(n):\n    return n + n\n",
};
export const MINE = "solutions/twice/mine.py";
export const RIGHT = "def twice(n):\n    return 2 * n\n";
