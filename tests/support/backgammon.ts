import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { PROGRAM } from "./server";
import { button, openMenu } from "./test";

export const place = (page: Page, number: number) => page.locator(`[data-place="${number}"]`);

export async function tap(page: Page, ...places: number[]) {
  for (const number of places) await place(page, number).click();
}

/** Opens a position to be looked at. */
export async function look(page: Page, id: string) {
  const field = page.getByLabel("Paste a position");
  await page.locator(".game-page.backgammon").waitFor();
  if (!(await field.isVisible())) await openMenu(page, "Copy, paste and export");
  await field.fill(id);
  await button(page, "Open").click();
}

/** Opens a position, and plays from it. */
export async function paste(page: Page, id: string) {
  await look(page, id);
  await button(page, "Play from here").click();
  await button(page, "New game").waitFor();
}

/** Rolls and moves for whoever is at the screen, hitting where it can, until a game is won. */
export const playOn = (page: Page) =>
  page.evaluate(async () => {
    const find = (selector: string) => document.querySelector<HTMLElement>(selector);
    while (!find('[role="status"] strong')?.textContent?.includes("wins")) {
      const other = find('[role="status"] strong')?.textContent?.startsWith("White")
        ? "black"
        : "white";
      const next =
        find(`.lane.target[aria-label*=" 1 ${other}"]`) ??
        find(".lane.target") ??
        find('.lane[aria-label*="can move"]') ??
        find(".midfield .primary");
      next?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });

/** Ann misplays 3-1 and doubles far too early, and Bo drops that. The second game just stops. */
export const SHORT_MATCH = `; [Site "The Club"]
; [EventDate "2026.03.04"]
3 point match

 Game 1
 Ann : 0                        Bo : 0
  1) 31: 24/20                  42: 8/4 6/4
  2)  Doubles => 2               Drops
      Wins 1 point

 Game 2
 Ann : 1                        Bo : 0
  1)                            65: 24/13
  2) 61: 13/7 8/7
`;

/** What `parlour backgammon` prints. */
export const backgammon = (words: string[], input = "") =>
  execFileSync(PROGRAM, ["backgammon", ...words], { input, encoding: "utf8" });

/** A money session of the computer against itself, as a `.mat` file. */
export const selfplay = (games: number, seed: number, level: number) =>
  backgammon(["selfplay", `--games=${games}`, `--seed=${seed}`, `--level=${level}`]);

export const matchFile = (name: string, text: string) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});
