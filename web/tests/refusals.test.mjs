// What the judge refuses, asked from a real browser. Every server here is the test's own, on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { MINE, RIGHT, TWICE, button, launchChromium, sees, tab, visit } from "./harness.mjs";

// This name stands for a site that has pointed itself at the learner's machine.
const browser = await launchChromium("--host-resolver-rules=MAP rebound.test 127.0.0.1");
after(() => browser.close());

const SAVE = { query: "save", path: MINE, text: "# intruder", base: null };

/** The status and the text of the answer to a call that the page's own script could make. */
function call(page, address, body) {
  return page.evaluate(
    async ([address, body]) => {
      const response = await fetch(address, { method: "POST", body: JSON.stringify(body) });
      return `${response.status} ${await response.text()}`;
    },
    [address, body],
  );
}

test("it listens on 127.0.0.1 alone", async (t) => {
  const { folder } = await visit(t, browser, "#/mock");
  const port = Number(folder.address.port).toString(16).toUpperCase().padStart(4, "0");
  const tables = ["/proc/net/tcp", "/proc/net/tcp6"].filter(fs.existsSync).map((path) => fs.readFileSync(path, "utf8"));
  const listening = [...tables.join("").matchAll(new RegExp(`(\\w+):${port} 0+:0000 0A`, "g"))];
  assert.deepEqual(
    listening.map(([, address]) => address),
    ["0100007F"],
  );
  assert.throws(() => folder.judge("serve", "--no-open", "--port", folder.address.port), /give another --port/);
});

test("a missing or a wrong token is refused", async (t) => {
  const { folder } = await visit(t, browser, "#/mock", TWICE);
  const stranger = await browser.newPage();
  t.after(() => stranger.close());
  for (const search of ["", `?token=${"0".repeat(32)}`]) {
    assert.equal((await stranger.goto(`${folder.address.origin}/${search}`)).status(), 403);
    await sees(stranger, "no valid token");
    assert.match(await call(stranger, `/query${search}`, SAVE), /^403 the token/);
    assert.match(await call(stranger, `/job${search}`, { job: "end-mock" }), /^403 the token/);
  }
  assert.equal(folder.read(MINE), null);
});

test("a foreign Host or Origin is refused, even with the token", async (t) => {
  const { folder, context } = await visit(t, browser, "#/mock", TWICE);
  const { port, origin, search } = folder.address;
  const foreign = await context.newPage();
  assert.equal((await foreign.goto(`http://rebound.test:${port}/${search}`)).status(), 403);
  await sees(foreign, "the Host is refused");
  assert.match(await call(foreign, `/query${search}`, SAVE), /^403 the Host/);

  const form = `<form method="post" enctype="text/plain" action="${origin}/query${search}"><button>Send</button></form>`;
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(form));
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close().closeAllConnections());
  await foreign.goto(`http://127.0.0.1:${site.address().port}/`);
  await assert.rejects(call(foreign, `${origin}/query${search}`, SAVE));
  await button(foreign, "Send").click();
  await sees(foreign, "the Origin is refused");
  assert.equal(folder.read(MINE), null);
});

test("no file outside the workspace is read, written or run", async (t) => {
  const { folder, page } = await visit(t, browser, "#/mock", { ...TWICE, [MINE]: RIGHT });
  const { search } = folder.address;
  const secret = join(folder.outside, "secret.py");
  fs.writeFileSync(secret, "# secret");
  fs.writeFileSync(join(folder.outside, "loose.json"), JSON.stringify(TWICE["problems/twice.json"]));
  fs.symlinkSync(secret, folder.path("solutions/twice/link.py"));
  fs.symlinkSync(secret, folder.path("solutions/twice/editorial.md"));
  fs.symlinkSync(folder.outside, folder.path("solutions/out"));

  for (const path of [secret, "solutions/../../secret.py", "solutions/twice/link.py", "solutions/out/new.py"]) {
    assert.match(await call(page, `/query${search}`, { query: "read", path }), /^400 .* is refused/);
    assert.match(await call(page, `/query${search}`, { ...SAVE, path }), /^400 .* is refused/);
    const run = { job: "run", solution: { problem: "twice", path } };
    assert.match(await call(page, `/job${search}`, run), /^400 .* is refused/);
  }
  assert.match(await call(page, `/query${search}`, { query: "teaching", problem: "twice" }), /^400 .* is refused/);
  assert.match(await call(page, `/query${search}`, { query: "problem", problem: "../loose.json" }), /^400 there is no/);
  assert.equal(await page.evaluate(async () => (await fetch("/assets/..%2F..%2Fsecret.py")).status), 404);
  assert.deepEqual(fs.readdirSync(folder.outside), ["loose.json", "practice", "secret.py"]);
  assert.equal(fs.readFileSync(secret, "utf8"), "# secret");
});

test("a request that is too large or is no request is refused, and the judge goes on", async (t) => {
  const { folder, page } = await visit(t, browser, "#/mock", TWICE);
  const { port, host, search } = folder.address;
  const save = (megabytes) => call(page, `/query${search}`, { ...SAVE, text: "#".repeat(megabytes << 20) });
  assert.match(await save(5), /^413 .* limit of 4 MB/);
  assert.match(await save(2), /^400 .* limit of 1 MB/);
  assert.equal(folder.read(MINE), null);

  const start = `POST /query${search} HTTP/1.1\r\nHost: ${host}\r\n`;
  for (const [request, status] of [
    [`${start}Content-Length: ${10 ** 18}\r\n\r\n`, 413],
    [`${start}Cookie: ${"a".repeat(100_000)}`, 431],
    [`${start}Content-Length: 9\r\n\r\n{}`, 400],
    [`${start}Content-Length: 1000\r\n\r\n${"[".repeat(1000)}`, 400],
    ["\x16\x03\x01", 400],
  ]) {
    const [answer] = await once(connect(Number(port), "127.0.0.1").end(request), "data");
    assert.match(String(answer), new RegExp(`^HTTP/1.1 ${status} `));
  }
  assert.match(await call(page, `/query${search}`, SAVE), /^200 /);
});

test("statements, prints and names stay text", async (t) => {
  const markup = '<img src="x" onerror="alert(1)"><b id="made">';
  const problem = {
    ...TWICE["problems/twice.json"],
    title: `T ${markup}`,
    topics: [`U ${markup}`],
    statement: `S ${markup} [link](javascript:alert(1)) ![picture](/picture.png) 2*n*m`,
    hints: [`H ${markup}`],
    cases: [{ name: `C ${markup}`, input: [2], expected: 4, explanation: `E ${markup}` }],
  };
  const code = `def twice(n):\n    print('P ${markup}')\n    raise ValueError('M ${markup}')`;
  const files = {
    ...TWICE,
    "problems/twice.json": problem,
    [MINE]: code,
    "solutions/twice/editorial.md": `D ${markup}`,
  };
  const { page } = await visit(t, browser, "#/?list=drills", files);
  await page.getByRole("table").getByText(`T ${markup}`).click();
  await button(page, "Show hint 1 of 1").click();
  await button(page, "Run").click();
  await sees(page, "Runtime error");
  await tab(page, "Editorial").click();
  await sees(page, `D ${markup}`);
  const shown = (await page.locator(".statement, .results").allTextContents()).join();
  for (const letter of "TUSHCEPM") {
    assert.ok(shown.includes(`${letter} ${markup}`), letter);
  }
  assert.ok(shown.includes("2*n*m"));
  assert.equal(await page.locator("img, #made, a[href^='javascript']").count(), 0);
});
