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

/** Lets the page's timers of more than half a second, which pace the game, run out at once. */
export const skipPauses = (page: Page) =>
  page.addInitScript(() => {
    const wait = setTimeout;
    Object.assign(window, {
      setTimeout: (then: () => void, ms = 0) => wait(then, ms > 500 ? 0 : ms),
    });
  });
