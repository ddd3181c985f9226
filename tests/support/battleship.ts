import type { Page } from "@playwright/test";
import { button } from "./test";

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

/** Starts a battle of two people with every power-up. Both fleets lie across from A1 to A5. */
export async function openBattle(page: Page) {
  const fleet = ["carrier", "battleship", "cruiser", "submarine", "destroyer"];
  const uses = [2, 1, 3, 4];
  const settings = { size: 10, fleet, dealt: 4, uses, areas: [3, 4, 2, 1], turn_seconds: 30 };
  const ships = fleet.map((name, row) => ({ class: name, at: `A${row + 1}`, down: false }));
  const events = ["first", "second"].map((seat) => ({ place: [seat, ships] }));
  const current = {
    history: { setup: { settings, arsenals: [uses, uses] }, events, undone: 0 },
    at_screen: "first",
    stopwatch: { began: 0, elapsed: 0 },
    turn_began: 0,
  };
  const save = JSON.stringify({
    version: 1,
    data: { sitting: { current }, names: ["", ""], countdown: true },
  });
  await page.addInitScript((text) => {
    localStorage["parlour.battleship"] ??= text;
  }, save);
  await page.goto("./#/battleship");
  await button(page, "Show my sea").click();
}
