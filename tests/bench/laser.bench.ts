import { readFile } from "node:fs/promises";
import { expect, test } from "../support/test";
import { openWorker, summary } from "./worker";

const LEVELS = new URL("../../crates/laser/levels.txt", import.meta.url);

test("proving each built-in level unique", async ({ page }) => {
  const ask = await openWorker(page);
  const times = [];
  for (const level of (await readFile(LEVELS, "utf8")).split("\n\n")) {
    const { answer, ms } = await ask("laser judge", level);
    expect(answer).toHaveProperty("unique");
    times.push(ms);
  }
  console.log(`the first level, with the worker's start: ${times.shift()?.toFixed(1)} ms`);
  console.log(`the other ${times.length}: ${summary(times)}`);
});

test("generating fresh puzzles", async ({ page }) => {
  const ask = await openWorker(page);
  for (const difficulty of ["beginner", "intermediate", "advanced", "expert"]) {
    const times = [];
    for (let seed = 1; seed <= 100; seed++) {
      times.push((await ask("laser generate", { difficulty, seed })).ms);
    }
    console.log(`100 ${difficulty} puzzles: ${summary(times)}`);
  }
});
