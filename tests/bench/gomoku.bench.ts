import { expect, test } from "../support/test";
import { openWorker, summary } from "./worker";

const MOST_EVENTS = 40;

test("the top level's moves against itself, hints, and the review of its game", async ({
  page,
}) => {
  for (const rule of ["freestyle", "exactly_five"]) {
    const ask = await openWorker(page, "gomoku.bin");
    const events: string[] = [];
    const history = { setup: { rule, opening: "swap2" }, events, undone: 0 };
    const [moves, hints]: [number[], number[]] = [[], []];
    while (events.length < MOST_EVENTS) {
      const job = { history, level: "master", seed: events.length };
      const { answer, ms } = await ask<string | null>("gomoku choose", job);
      if (!answer) break;
      moves.push(ms);
      if (events.length % 4 === 0) hints.push((await ask("gomoku advise", job)).ms);
      events.push(answer);
    }
    console.log(`${rule}, ${moves.length} moves: ${summary(moves)}`);
    console.log(`${hints.length} hints: ${summary(hints)}`);

    const began = Date.now();
    const words = [rule === "freestyle" ? rule : "exact", "swap2", ...events];
    await page.goto(`./#/gomoku/review/${words.join("-")}`);
    const table = page.getByRole("table", { name: "Summary" });
    await expect(table).toHaveAttribute("aria-busy", "false", { timeout: 120_000 });
    console.log(`reviewed in ${Date.now() - began} ms`);
  }
});
