import type { Page } from "@playwright/test";

export const sea = (page: Page, name: string) => page.getByRole("grid", { name });
export const water = (page: Page, name: string, square: string) =>
  sea(page, name).locator(`[data-square="${square}"]`);

/** The squares on which the page shows a ship whose name matches `names`. */
export const shipSquares = (page: Page, names = "carrier|battleship|cruiser|submarine|destroyer") =>
  page
    .locator("[data-square]")
    .evaluateAll(
      (cells, pattern) =>
        cells
          .filter((cell) => new RegExp(pattern).test(cell.ariaLabel ?? ""))
          .map((cell) => cell.dataset.square ?? ""),
      names,
    );

/** Fires at one square after another until the battle is over. */
export const fireOn = (page: Page) =>
  page.evaluate(async () => {
    while (!document.querySelector('[role="status"]')?.textContent?.includes("wins")) {
      document.querySelector<HTMLElement>(".sea .legal")?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
