// Measures how soon the page is usable, and its Run beside `judge run`: `npm run bench`. The figures fail nothing.

import { button, editor, fromCheckout, launchChromium, visit } from "./harness.mjs";

const ROUNDS = 15;
const SOLUTIONS = [
  ["game-of-life", "solutions/game_of_life/on_a_copy.rs", "//"],
  ["game-of-life", "solutions/game_of_life/in_place.py", "#"],
  ["surrounded-regions", "solutions/surrounded_regions/wrong/diagonal_links.rs", "//"],
  ["lru-cache", "solutions/lru_cache/linked_list.py", "#"],
];

const median = (times) => times.toSorted((left, right) => left - right)[times.length >> 1];
const ms = (time) => `${time.toFixed(0)} ms`;

/** Runs in the page. It gives the time at which the first frame with such an element has been drawn. */
function whenDrawn(selector) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector(selector)) {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Each load is in a new context, which has no cache. */
async function measureLoad(browser, address, selector) {
  const times = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
    await context.addInitScript(`window.drawn = (${whenDrawn})(${JSON.stringify(selector)})`);
    const page = await context.newPage();
    // A new window keeps both cores busy for a moment, whatever it is to show.
    await page.waitForTimeout(1000);
    await page.goto(address, { waitUntil: "commit" });
    times.push(await page.evaluate("window.drawn"));
    await context.close();
  }
  return `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`;
}

/** From the click to the drawn verdict. The edit just before it is not saved yet, so the save counts too. */
async function measureRun(page, comment) {
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(comment);
  const time = await page.evaluate(`(async () => {
    const run = [...document.querySelectorAll("button")].find((button) => button.textContent === "Run");
    const start = performance.now();
    run.click();
    await Promise.resolve();
    return (await (${whenDrawn})(".headline .verdict")) - start;
  })()`);
  await button(page, "Cancel").waitFor({ state: "detached" });
  return time;
}

function measureCommand(folder, path, text) {
  folder.write(path, text);
  const start = performance.now();
  try {
    folder.judge("run", path);
  } catch (error) {
    if (error.status !== 1) {
      throw error;
    }
  }
  return performance.now() - start;
}

const browser = await launchChromium();
const cleanUps = [];
const { folder, page } = await visit({ after: (cleanUp) => cleanUps.push(cleanUp) }, browser, "#/mock");

console.log(
  `a line of plain text is drawn: ${await measureLoad(browser, `${folder.address.origin}/assets/none`, "pre")}`,
);
console.log(`the list is usable: ${await measureLoad(browser, folder.address.href, ".rows a")}`);
console.log(
  `a problem is usable: ${await measureLoad(browser, `${folder.address}#/problems/game-of-life`, ".cm-line")}`,
);

for (const [id, source, commentMark] of SOLUTIONS) {
  const [inPage, byCommand] = ["page", "command"].map((name) => source.replace(/(wrong\/)?\w+\./, `${name}.`));
  const text = fromCheckout(source);
  folder.write(inPage, text);
  await page.goto(`${folder.address}#/problems/${id}?file=${inPage}`);
  await page.reload();
  const [pageTimes, commandTimes] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    // Each text is new, so both sides must build it.
    const comment = () => `${commentMark} ${Math.random()}\n`;
    commandTimes.push(measureCommand(folder, byCommand, text + comment()));
    pageTimes.push(await measureRun(page, comment()));
  }
  const [run, command] = [median(pageTimes), median(commandTimes)];
  console.log(
    `${source}: Run ${ms(run)}, judge run ${ms(command)}, ${ms(run - command)} more, ${(run / command).toFixed(2)}×`,
  );
}

await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
await browser.close();
