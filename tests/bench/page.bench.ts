import { cpSync, globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { LEGAL } from "../support/reversi";
import { DIST, serveStatic } from "../support/static-site";
import { test } from "../support/test";

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1]?.toFixed(1);

test("page: bytes and time before the first move", async ({ browser }, info) => {
  const folder = info.outputPath("site");
  cpSync(DIST, folder, { recursive: true });
  const files = globSync("**", { cwd: folder }).map((name) => join(folder, name));
  let whole = 0;
  for (const file of files.filter((file) => statSync(file).isFile())) {
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
    whole += statSync(`${file}.gz`).size;
  }
  const site = await serveStatic(folder);

  const times: number[] = [];
  const sizes = new Map<string, number>();
  for (let run = 0; run < 9; run++) {
    const page = await browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    const bytesASecond = 9e6 / 8;
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 60,
      downloadThroughput: bytesASecond,
      uploadThroughput: bytesASecond,
    });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    page.on("response", (response) => {
      sizes.set(
        response.url().split("/").pop() || "index.html",
        Number(response.headers()["content-length"]),
      );
    });
    await page.goto(site.url, { waitUntil: "commit" });
    const playable = await page.waitForFunction(
      (legal) => document.querySelector(legal) && performance.now(),
      LEGAL,
    );
    times.push(Number(await playable.jsonValue()));
    await page.waitForLoadState("networkidle");
    await page.close();
  }
  site.close();
  console.table(Object.fromEntries(sizes));
  const first = [...sizes.values()].reduce((sum, size) => sum + size);
  console.log(`${first} bytes gzipped before the first move, of ${whole} in all`);
  console.log(`playable after ${median(times)} ms at the median`);
});

test("page: from click to painted board", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("./");
  await page.waitForSelector(LEGAL);
  const times = await page.evaluate(async (legal) => {
    const times: number[] = [];
    const frame = () => new Promise(requestAnimationFrame);
    const next = () => document.querySelector<HTMLElement>(legal);
    for (let square = next(); square; square = next()) {
      await new Promise((resolve) => setTimeout(resolve, 300));
      // A real click is handled at the start of a frame, and a task posted then runs after its paint.
      await frame();
      const clicked = performance.now();
      square.click();
      await new Promise((resolve) => setTimeout(resolve));
      if (!square.querySelector(".disc")) throw new Error("the move is not on the board");
      times.push(performance.now() - clicked);
    }
    return times;
  }, LEGAL);
  console.log(
    `${times.length} moves: ${median(times)} ms at the median, ${Math.max(...times).toFixed(1)} at worst`,
  );
});
