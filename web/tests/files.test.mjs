// The page and another editor share the files, and neither loses the other's work.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, test } from "node:test";
import { Folder, MINE, RIGHT, TWICE, button, codeIn, editor, launchChromium, sees } from "./harness.mjs";
import { tab, until, visit, writeCode } from "./harness.mjs";

const browser = await launchChromium();
after(() => browser.close());

async function openMine(t, text = RIGHT) {
  const visited = await visit(t, browser, "#/problems/twice", { ...TWICE, [MINE]: text });
  await sees(visited.page, "return 2 * n");
  return visited;
}

/** Types while the page's calls are held back, so that `meanwhile` surely comes before the save. */
async function typeWhile(page, code, meanwhile) {
  const held = [];
  await page.route("**/query*", (route) => held.push(route));
  await writeCode(page, code);
  meanwhile();
  await page.route("**/query*", (route) => route.continue());
  await Promise.all(held.map((route) => route.continue()));
}

test("typing is saved, in the file's own encoding, and so are notes", async (t) => {
  const { folder, page } = await openMine(t, `\ufeff${RIGHT.replaceAll("\n", "\r\n")}`);
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type("# é");
  await until(() => folder.read(MINE) === "\ufeffdef twice(n):\r\n    return 2 * n\r\n# é");
  await tab(page, "Notes").click();
  await page.getByRole("textbox", { name: "Your notes" }).fill("Shifts work too.");
  await page.getByRole("link", { name: "Problems" }).click();
  await until(() => folder.read("solutions/twice/notes.md") === "Shifts work too.");
  assert.doesNotMatch(folder.judge("run", "--strict"), /notes/);
});

test("an edit on disk appears in the editor, and Undo goes back", async (t) => {
  const { folder, page } = await openMine(t);
  folder.write(MINE, "def twice(n):\n    return n << 1\n");
  await sees(page, "return n << 1");
  await editor(page).press("ControlOrMeta+z");
  await until(() => folder.read(MINE) === RIGHT);

  await sees(page, "✓ Saved");
  fs.renameSync(folder.path(MINE), folder.path("solutions/twice/moved.py"));
  await sees(page, "was deleted or renamed");
  await page.getByRole("option", { name: "moved.py" }).waitFor({ state: "attached" });
  assert.equal(await codeIn(page), RIGHT);
  assert.equal(folder.read(MINE), null);
});

test("when both sides change, neither is overwritten until the learner chooses", async (t) => {
  const { folder, page } = await openMine(t);
  await typeWhile(page, "# page", () => folder.write(MINE, "# disk"));
  await sees(page, "changed on disk");
  await button(page, "Run").click();
  await sees(page, "choose a version");
  await page.reload();
  await sees(page, "changed on disk");
  assert.deepEqual([await codeIn(page), folder.read(MINE)], ["# page", "# disk"]);
  await button(page, "Keep mine, and replace the file").click();
  await until(() => folder.read(MINE) === "# page");
  await sees(page, "✓ Saved");

  await typeWhile(page, "# page again", () => folder.write(MINE, "# disk again"));
  await button(page, "Take the file").click();
  await sees(page, "✓ Saved");
  assert.deepEqual([await codeIn(page), folder.read(MINE)], ["# disk again", "# disk again"]);
});

test("another tab on the same file leaves this one's unsaved work alone", async (t) => {
  const { folder, context, page } = await openMine(t);
  const idle = await context.newPage();
  await idle.goto(page.url());
  await sees(idle, "return 2 * n");
  await typeWhile(page, "# page", () => folder.write(MINE, "# disk"));
  await sees(page, "changed on disk");
  await sees(idle, "# disk");
  await page.getByRole("link", { name: "Problems" }).click();
  await page.goBack();
  await sees(page, "changed on disk");
  assert.equal(await codeIn(page), "# page");
});

test("what is typed while the judge is stopped is saved after its restart", async (t) => {
  const { folder, context, page } = await openMine(t);
  const before = folder.address;
  await folder.stop();
  await sees(page, "The judge has stopped");
  await writeCode(page, "def twice(n):\n    return n + n\n");
  await sees(page, "Not saved");

  await folder.serve(before.port);
  assert.notEqual(folder.address.href, before.href);
  await sees(page, "no valid token");
  assert.equal(folder.read(MINE), RIGHT);
  await (await context.newPage()).goto(folder.address.href);
  await until(() => folder.read(MINE) === "def twice(n):\n    return n + n\n");
  await button(page, "Run").click();
  await sees(page, "✓ Passed");

  const bookmark = await context.newPage();
  await bookmark.goto(`${before}#/problems/twice`);
  await sees(bookmark, "return n + n");
});

test("a tab does not follow its port to another workspace", async (t) => {
  const { folder, context, page } = await openMine(t);
  await folder.stop();
  await writeCode(page, "# for the first workspace");
  const other = new Folder();
  t.after(() => other.remove());
  other.write("solutions/.keep", "");
  await other.serve(folder.address.port);
  const otherPage = await context.newPage();
  await otherPage.goto(other.address.href);
  await sees(otherPage, "1. Two Sum");
  await button(page, "Run").click();
  await sees(page, "the token is refused");
  assert.equal(other.read(MINE), null);
});
