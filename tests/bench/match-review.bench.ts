import { readFileSync } from "node:fs";
import { matchFile, selfplay } from "../support/backgammon";
import { test } from "../support/test";

/** `MATCHES` names files. Without it, six games are about as long as a match to 7. */
for (const file of process.env.MATCHES?.split(" ") ?? [""]) {
  test(`the review of ${file || "six games"}, from choosing the file`, async ({ page }) => {
    const text = file ? readFileSync(file, "utf8") : selfplay(6, 1, 2);
    await page.goto("./#/backgammon/open");
    // A new tab is busy with itself for a moment.
    await page.waitForTimeout(1000);
    const measured = page.evaluate(async () => {
      const find = (selector: string) => document.querySelector(selector);
      const frame = () => new Promise<number>(requestAnimationFrame);
      await new Promise((resolve) => addEventListener("change", resolve, true));
      const began = performance.now();
      let now = await frame();
      while (!find('[role="status"]')?.textContent?.includes("chose")) now = await frame();
      const [first, frames] = [now - began, []] as [number, number[]];
      while (!find('[aria-busy="false"]')) {
        const before = now;
        if (frames.length % 30 === 0) {
          dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        }
        now = await frame();
        frames.push(now - before);
      }
      const events = Number(find(".graph input")?.getAttribute("max"));
      const slow = frames.filter((it) => it > 34).length;
      return { events, first, all: now - began, longestFrame: Math.max(...frames), slow };
    });
    await page.locator('input[type="file"]').setInputFiles(matchFile("match.mat", text));
    const figures = Object.entries(await measured);
    console.log(figures.map(([name, figure]) => `${name} ${figure.toFixed(0)}`).join(", "));
  });
}
