// A learner's way through the page, from the list to a verdict.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, test } from "node:test";
import { MINE, RIGHT, TWICE, button, editor, fromCheckout, launchChromium, sees } from "./harness.mjs";
import { tab, until, visit, writeCode } from "./harness.mjs";

const browser = await launchChromium();
after(() => browser.close());

const LIFE = "solutions/game_of_life/mine.rs";
const cellsOf = (page, board, selector = "td") =>
  page
    .getByRole("tabpanel", { name: "Result" })
    .getByRole("table", { name: board })
    .locator(selector)
    .allTextContents();

test("a problem is solved by the keyboard, from a bare folder to an accepted submission", async (t) => {
  const { folder, page } = await visit(t, browser, "", {});
  await button(page, "Make this folder a workspace").press("Enter");
  await sees(page, "1. Two Sum");
  await page.keyboard.type("/game life");
  await sees(page, /^1 problem$/);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "289. Game of Life" }).waitFor();
  await page.getByRole("table", { name: "answer" }).first().waitFor();

  await page.getByLabel("Language").selectOption("python");
  await sees(page, "def gameOfLife");
  assert.deepEqual(fs.readdirSync(folder.path("solutions")), [], "looking at a problem does not start it");
  const solution = `# Mine.\n${fromCheckout("solutions/game_of_life/in_place.py")}`;
  await writeCode(page, solution);
  await page.keyboard.press("Control+'");
  await sees(page, "✓ Passed");
  await page.keyboard.press("Control+Enter");
  await sees(page, "✓ Accepted");
  assert.equal(folder.read("solutions/game_of_life/mine.py"), solution);

  await page.reload();
  await sees(page, "# Mine.");
  await page.getByRole("link", { name: "Problems" }).click();
  await page.getByLabel("Status").selectOption("solved");
  await sees(page, /^1 problem$/);
  await sees(page, "1 submission in 26 weeks");
  await page.getByRole("button", { name: "Boards 1 /" }).waitFor();
  assert.match(folder.judge("list", "--status", "solved"), /game-of-life/);
});

test("a wrong board is three grids with a reason on each wrong cell, and its input can be kept", async (t) => {
  const files = { [LIFE]: fromCheckout("solutions/game_of_life/wrong/survives_crowding.rs") + "\n" };
  const { folder, page } = await visit(t, browser, "#/problems/game-of-life", files);
  await button(page, "Run").click();
  await sees(page, "Wrong answer");
  // In a full 3×3 board, the corners have three neighbours, the sides five and the centre eight.
  await page.getByRole("tab", { name: "full-board" }).click();
  await sees(page, "alive with 8 live neighbours");
  assert.equal((await cellsOf(page, "board")).join(""), "111111111");
  assert.equal((await cellsOf(page, "expected")).join(""), "101000101");
  assert.equal((await cellsOf(page, "actual", "mark")).join(""), "11111");
  const reasons = await page.locator(".actual td.wrong").evaluateAll((cells) => cells.map((cell) => cell.title));
  assert.equal(reasons.map((reason) => reason.match(/alive with (\d)/)[1]).join(""), "55855");

  await button(page, "Stress").click();
  await button(page, "Save as a case").click();
  await sees(page, "Saved as case added-1");
  assert.throws(() => folder.judge("run", LIFE, "--case", "added-1"), { status: 1 });
  folder.judge("run", "game-of-life", "--reference", "--case", "added-1");
});

test("a board is clicked into shape and run, and growth is drawn beside the reference's", async (t) => {
  const files = { [LIFE]: fromCheckout("solutions/game_of_life/on_a_copy.rs") + "\n" };
  const { page } = await visit(t, browser, "#/problems/game-of-life", files);
  await tab(page, "Your input").click();
  const input = page.getByRole("textbox", { name: "Your input" });
  await input.fill("[[0,2]]");
  await sees(page, "outside the constraints");
  await input.fill("[[1,1]]");
  await button(page, "Row 0, column 1: 1").waitFor();
  await button(page, "Add a row").click();
  await button(page, "Row 1, column 0: 0").click();
  assert.equal(await input.inputValue(), "board = [[1,1],[1,0]]");
  await page.reload();
  await tab(page, "Your input").click();
  await button(page, "Run this input").click();
  await sees(page, "on your input");
  assert.equal((await cellsOf(page, "answer")).join(""), "1111");

  await button(page, "Growth").click();
  await sees(page, "Misses the goal");
  await sees(page, "reference: O(1)");
  assert.equal(await page.locator("polyline.yours, polyline.reference").count(), 4);
});

test("each compile error is marked on its line, until it is mended", async (t) => {
  const { page } = await visit(t, browser, "#/problems/twice", TWICE);
  const marked = page.locator(".cm-line:has(.cm-lintRange-error)");
  await writeCode(page, 'impl Solution {\npub fn twice(n: i32) -> i32 {\nlet m: i32 = "n";\nn + absent\n}\n}');
  await button(page, "Run").click();
  await sees(page, "mismatched types");
  await marked.first().waitFor();
  assert.deepEqual(await marked.allTextContents(), ['let m: i32 = "n";', "n + absent"]);
  await writeCode(page, "impl Solution {\npub fn twice(n: i32) -> i32 {\nn + n\n}\n}");
  await button(page, "Run").click();
  await sees(page, "✓ Passed");
  assert.equal(await marked.count(), 0);
});

/** The server's children, other than its guard. */
function workersOf(server) {
  const threads = fs.readdirSync(`/proc/${server.pid}/task`);
  const read = (path) => (fs.existsSync(path) ? fs.readFileSync(path, "utf8") : "");
  const children = threads.flatMap((thread) => read(`/proc/${server.pid}/task/${thread}/children`).split(" "));
  return children.filter((child) => child !== "" && read(`/proc/${child}/cmdline`).includes("python"));
}

test("cases arrive one by one, and Cancel kills an endless loop and records nothing", async (t) => {
  const endless = "def twice(n):\n    while n == 7:\n        pass\n    return 2 * n\n";
  const { folder, page } = await visit(t, browser, "#/problems/twice", { ...TWICE, [MINE]: endless });
  await button(page, "Submit").click();
  await sees(page, "1 of 2 cases judged");
  const [worker] = await until(() => workersOf(folder.server).length > 0 && workersOf(folder.server));
  await button(page, "Cancel").click();
  await sees(page, "Cancelled");
  await until(() => !fs.existsSync(`/proc/${worker}`));
  assert.equal(folder.read(".judge/history.jsonl"), null);
  await writeCode(page, RIGHT);
  await button(page, "Run").click();
  await sees(page, "✓ Passed");
});

test("trees, lists and calls are drawn with what is wrong in them, and prints are beside their case", async (t) => {
  const { page, folder } = await visit(t, browser, "#/mock");
  const run = async (id, code, input) => {
    folder.write(`solutions/${id}/mine.py`, code);
    await page.goto(`${folder.address}#/problems/${id}`);
    await sees(page, code.split("\n")[0]);
    await tab(page, "Your input").click();
    await page.getByRole("textbox", { name: "Your input" }).fill(input);
    await page.keyboard.press("Control+Shift+Quote");
    await sees(page, "Wrong answer");
  };
  await run("invert-binary-tree", "def invertTree(root):\n    print('at', root.val)\n    return root", "[1,2]");
  assert.deepEqual(await page.locator(".expected .tree .wrong").allTextContents(), ["null", "2"]);
  assert.deepEqual(await page.locator(".actual .tree .wrong").allTextContents(), ["2", "null"]);
  assert.equal(await page.locator(".printed pre").textContent(), "at 1\n");

  await run("reverse-linked-list", "def reverseList(head):\n    return head", "[5,6,7,5]");
  assert.deepEqual(await page.locator(".chain mark").allTextContents(), ["7", "6"]);

  const forgetful =
    "class LRUCache:\n    def __init__(s, n): pass\n    def put(s, k, v): pass\n    def get(s, k): return -1";
  await run("lru-cache", forgetful, '["LRUCache","put","get"]\n[[1],[3,4],[3]]');
  assert.equal(await page.locator(".calls .wrong").textContent(), "✗ 2get(3)→ -1");
});

test("help comes a step at a time, and an earlier submission is compared with the editor", async (t) => {
  const wrong = "def twice(n):\n    return n + 2\n";
  const files = { ...TWICE, [MINE]: wrong, "solutions/twice/editorial.md": "Addition is **enough**." };
  const { page } = await visit(t, browser, "#/problems/twice", files);
  await button(page, "Show hint 1 of 2").click();
  await sees(page, "Think of pairs.");
  assert.equal(await page.getByText("Add it to itself.").count(), 0);
  await button(page, "Show hint 2 of 2").click();
  await button(page, "Open the editorial").click();
  await sees(page, "Addition is enough.");
  await tab(page, "Editorial").press("ArrowRight");
  await sees(page, "return n + n");

  await button(page, "Submit").click();
  await sees(page, "Wrong answer");
  await writeCode(page, RIGHT);
  await tab(page, "Submissions").click();
  await page.getByRole("button", { name: "Wrong answer" }).click();
  assert.equal(await page.locator(".cm-deletedLine").textContent(), "    return n + 2");
  assert.equal(await page.locator(".cm-changedLine").textContent(), "    return 2 * n");
  await button(page, "Put it in the editor").click();
  await editor(page).getByText("return n + 2").waitFor();
});

test("the theme is the system's until it is switched, and then it is remembered", async (t) => {
  const { page } = await visit(t, browser, "#/mock", TWICE, { colorScheme: "dark" });
  const isDark = async () => {
    const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    return Number(background.match(/\d+/)[0]) < 128;
  };
  assert.equal(await isDark(), true);
  await button(page, "Theme").click();
  await page.reload();
  await button(page, "Theme").waitFor();
  assert.equal(await isDark(), false);
});

test("a problem that is due opens a fresh file", async (t) => {
  const solved = { format: 1, time: 1, problem: "twice", solution: MINE, language: "python", verdict: "accepted" };
  const line = { ...solved, passed: 2, total: 2, time_us: 1, memory_bytes: 1, source: RIGHT };
  const { page } = await visit(t, browser, "", { ...TWICE, [MINE]: RIGHT, ".judge/history.jsonl": line });
  await page.getByRole("link", { name: "1 due for review" }).click();
  await page.getByRole("table").getByRole("link", { name: "Twice" }).click();
  await sees(page, "class Solution");
  assert.equal(await page.getByLabel("File").inputValue(), "solutions/twice/review_1.py");
});

test("a mock interview hides the help, outlives a reload, and leaves its summary in the history", async (t) => {
  const { folder, page } = await visit(t, browser, "#/mock", { ...TWICE, [MINE]: "def twice(n): return 'old'" });
  await page.getByLabel("List").selectOption("drills");
  await page.getByRole("spinbutton", { name: "Minutes" }).fill("30");
  await button(page, "Start the clock").click();
  await sees(page, "Double n.");
  await page.reload();
  await sees(page, "class Solution");
  assert.match(await page.getByRole("timer").textContent(), /^(30:00|2\d:\d\d) left$/);
  assert.doesNotMatch(await page.locator("body").textContent(), /Warm-ups|hint|Goal|Editorial|Growth|old/);

  await writeCode(page, "def twice(n):\n    return 4\n");
  await button(page, "Submit").click();
  await sees(page, "Wrong answer");
  await writeCode(page, RIGHT);
  await button(page, "Submit").click();
  await page.getByRole("link", { name: "See the summary" }).click();
  await sees(page, "Interview 1: 1 of 1 solved");
  assert.match(await page.locator(".summary tbody").textContent(), /Wrong answer.*Accepted.*goal O\(1\)/);
  assert.match(folder.judge("history"), /2 attempts: wrong-answer, accepted/);
});
