import type { Page } from "@playwright/test";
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
