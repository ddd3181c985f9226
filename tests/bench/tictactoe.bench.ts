import { test } from "../support/test";
import { openWorker, summary } from "./worker";

const BOARDS = ["4/4", "5/4", "6/4", "15/5", "25/5", "25/8", "25/25"];
const MOST_MOVES = 14;

test("the top level's moves against itself", async ({ page }) => {
  const ask = await openWorker(page);
  for (const board of BOARDS) {
    const [size, line] = board.split("/").map(Number);
    const events: string[] = [];
    const times = [];
    while (events.length < MOST_MOVES) {
      const game = { setup: { size, line, first: "first" }, events, undone: 0 };
      const purpose = { Play: { level: "expert", seed: 1 } };
      const { answer, ms } = await ask<string | null>("tictactoe choose", [game, purpose]);
      if (!answer) break;
      events.push(answer);
      times.push(ms);
    }
    console.log(`size/line ${board}, ${times.length} moves: ${summary(times)}`);
  }
});
