import { test } from "../support/test";

/** Games of 60 moves that the computer played against itself, at levels 4, 6 and 8. `GAMES` names others. */
const GAMES = process.env.GAMES?.split(" ") ?? [
  "f5d6c7f6e6g5g6e7f7f4d7e8f8c8d8g8e3g4c6c5f3h6h3d3c4e2c3d2f1e1b7b6h5f2c1d1c2h4h7b5a5b4a7b3a4a6a8b8h8g7a3b2g3b1a1a2g1g2h1h2",
  "c4c3c2c5e6f6b5e3f3f4g4g3g6b4d3d2f5h5d1d6e2c6g5f2b3a5e7b6c7a3h4h3a4a6g1f1e1b1b7a8a7b8c8b2d7f8e8d8h6h7a1a2c1f7g7h8g8h2h1g2",
  "c4e3f6e6f5g6e2c5c6d3c3b4b3d2f4d6c1b5a6a5a4b6g5h4e7d1d7c7h5e8h3f8h6b1a7a2b8c8d8g7f7f2f1a3a1e1b7a8f3g8b2c2h8h7g4h2h1g1g2g3",
];

for (const [number, game] of GAMES.entries()) {
  test(`the review of game ${number + 1}, from opening its link`, async ({ page }) => {
    // A new tab is busy with itself for a moment.
    await page.waitForTimeout(1000);
    await page.goto(`./#/reversi/${game}`, { waitUntil: "commit" });
    const figures = await page.evaluate(async () => {
      const find = (selector: string) => document.querySelector(selector);
      const frame = () => new Promise<number>(requestAnimationFrame);
      let now = await frame();
      while (!find('.black-leads[d*="L324"]')) now = await frame();
      const first = now;
      let longestFrame = 0;
      while (!find('[aria-busy="false"]')) {
        const before = now;
        now = await frame();
        longestFrame = Math.max(longestFrame, now - before);
      }
      const exact =
        60 -
        Number(
          find(".exact-zone")
            ?.getAttribute("d")
            ?.match(/[\d.]+/),
        ) /
          5.5;
      return { first, all: now, longestFrame, exact };
    });
    console.log(
      Object.entries(figures)
        .map(([name, figure]) => `${name} ${figure.toFixed(0)}`)
        .join(", "),
    );
  });
}
