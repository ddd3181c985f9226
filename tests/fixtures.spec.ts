import { readdirSync, readFileSync } from "node:fs";
import { test } from "./support/server";
import { button, chooseSettings, expect, openRoute } from "./support/test";

const FOLDER = new URL("fixtures/", import.meta.url);

test("everything that a browser has stored in a version 1 opens", async ({ page }) => {
  const saves = readdirSync(FOLDER)
    .filter((file) => file.endsWith(".v1.json"))
    .map((file) => [file.replace(".v1.json", ""), readFileSync(new URL(file, FOLDER), "utf8")]);
  await page.addInitScript((saves) => {
    for (const [name, text] of saves) localStorage[`parlour.${name}`] ??= text;
  }, saves);

  await page.goto("./");
  await expect(page.getByRole("timer")).toHaveText(/^2:0\d:\d\d$/);
  await chooseSettings(page, () =>
    expect(page.getByLabel("Start from a random balanced opening")).toBeChecked(),
  );
  await expect(button(page, "Mute sounds")).toHaveAttribute("aria-pressed", "true");
  const games = ["backgammon", "battleship", "tictactoe", "laser", "laser/editor"];
  games.push("reversi/puzzles", "reversi/explorer");
  for (const route of [...games, "reversi/archive", "reversi", "lobby"]) {
    await openRoute(page, route);
    await expect(page.getByText("set aside")).toHaveCount(0);
  }
  await expect(page.getByRole("combobox").first()).toHaveValue("Backgammon to 5");
  await openRoute(page, "backgammon");
  await button(page, "Menu").click();
  await expect(page.getByLabel("Tutor")).toBeChecked();
  await page.goto("./#/games");
  // Three of the archive, two of Reversi's and of tic-tac-toe's table, and one of each other table.
  await expect(page.locator("[data-game]")).toHaveCount(9);
  await page.goto("./#/tictactoe");
  await expect(page.locator(".player b")).toHaveText(["1", "0"]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("set-aside");
});
