// Takes the README's picture of the page: `npm run picture`.

import { button, fromCheckout, launchChromium, sees, visit } from "./harness.mjs";

const mistake = fromCheckout("solutions/game_of_life/wrong/survives_crowding.rs");
const files = { "solutions/game_of_life/mine.rs": mistake.slice(mistake.indexOf("impl")) };

const browser = await launchChromium();
const cleanUps = [];
const { page } = await visit({ after: (cleanUp) => cleanUps.push(cleanUp) }, browser, "#/problems/game-of-life", files);
await button(page, "Run").click();
await sees(page, "live neighbours, so it dies");
await button(page, "Cancel").waitFor({ state: "detached" });
await page.mouse.move(0, 0);
await page.screenshot({ path: "../docs/page.png" });
await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
await browser.close();
