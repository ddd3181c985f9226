import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  backgammon,
  matchFile,
  paste,
  place,
  SHORT_MATCH,
  selfplay,
  tap,
} from "./support/backgammon";
import { reviewed } from "./support/reversi";
import { SCREENS, viewFaults } from "./support/screens";
import {
  button,
  closeSheets,
  expect,
  expectAccessible,
  openMenu,
  pasteOnPage,
  status,
  test,
} from "./support/test";

const alternatives = (page: Page) => page.getByRole("region", { name: "Alternatives" });
const figures = (page: Page, title: string) =>
  page.getByRole("row", { name: title }).getByRole("cell");
const games = (page: Page) => page.locator("[data-game=backgammon]");

async function open(page: Page, ...files: ReturnType<typeof matchFile>[]) {
  await page.goto("./#/backgammon/open");
  await page.locator('.reader input[type="file"]').setInputFiles(files);
}

test("a pasted match is stepped through, with a verdict on every decision", async ({ page }) => {
  await page.goto("./#/backgammon");
  await button(page, "Roll").waitFor();
  await pasteOnPage(page, SHORT_MATCH);
  await expect(page.getByRole("alert")).toContainText("Game 2 stops without a result.");
  await reviewed(page);
  await expect(status(page)).toContainText(
    /Ann to play 3-1\. Ann chose 24\/20, a blunder: it lost 0\.\d{3}\. Best was 8\/5 6\/5\./,
  );
  await expect(page.locator(".marks .arrow")).toHaveCount(2);
  await expect(page.locator(".marks .made")).toHaveCount(1);
  await alternatives(page).getByRole("button", { name: "played, #" }).click();
  await expect(page.locator(".marks path")).toHaveCount(1);
  await expectAccessible(page);

  for (const text of [
    "Bo chose 8/4 6/4, the best move.",
    "Ann chose to double, a blunder",
    "Bo chose to drop, a blunder",
    "Ann wins 1 point.",
    "Bo to play 6-5.",
  ]) {
    await page.keyboard.press("ArrowRight");
    await expect(status(page)).toContainText(text);
  }
  await expect(page.getByRole("list", { name: "Moves" }).getByRole("button")).toHaveText([
    "165: 24/13",
    "261: 13/7 8/7",
  ]);
  await page.getByRole("combobox", { name: "Game" }).selectOption("Game 1");
  await button(page, "As Bo").click();
  await button(page, "Next error").click();
  await expect(page.locator(".player.near")).toContainText("Bo");
  await expect(alternatives(page)).toContainText(/Take the double\.Take best.*Drop played-1\.000/);
  await expect(figures(page, "Blunders")).toHaveText(["2", "1"]);
  await expect(figures(page, "Checker PR").last()).toHaveText("0.0");
  await expect.poll(() => page.evaluate(() => history.state)).toMatch(/double.*second/);
  await page.reload();
  await expect(status(page)).toContainText("Bo chose to drop");

  await pasteOnPage(page, SHORT_MATCH.replace("24/20", "13/9"));
  await expect(status(page)).toContainText("Ann chose 13/9");
  await expect(page.locator(".player.near")).toContainText("Bo");
});

test("errors of play and of the cube are retried, and another play is a variation", async ({
  page,
}) => {
  await open(page, matchFile("match.txt", SHORT_MATCH));
  await reviewed(page);
  await tap(page, 24, 23, 23, 20);
  await button(page, "Done").click();
  await expect(page.getByRole("list", { name: "Variations" })).toHaveCount(0);

  await button(page, "Retry my mistakes").click();
  await expect(status(page)).toContainText("Mistake 1 of 2, at game 1, move 1");
  await expect(page.locator(".marks path, .alternatives")).toHaveCount(0);
  await tap(page, 6, 5, 8, 5);
  await button(page, "Done").click();
  await expect(status(page)).toContainText("Right: 6/5 8/5 is the best move.");
  await button(page, "Next mistake").click();
  await button(page, "Roll").click();
  await expect(status(page)).toContainText("Right: not to double");
  await button(page, "Finish").click();
  await expect(status(page)).toContainText("2 of 2 right");

  await button(page, "Back to the review").click();
  await button(page, "First position").click();
  await tap(page, 8, 5, 6, 5);
  await button(page, "Done").click();
  await expect(page.getByRole("list", { name: "Variations" })).toContainText("31: 8/5 6/5");
  await expect(status(page)).toContainText("Ann chose 8/5 6/5, the best move.");
  await button(page, "To the game").click();
  await expect(status(page)).toContainText("Ann chose 24/20");
  await page.goto("./#/games");
  await expect(games(page)).toContainText(/Ann – Bo.*The Club.*1 variation/);
});

test("several matches go to My games, which shows a player's trend", async ({ page }) => {
  const named = (seed: number, other: string) =>
    selfplay(1, seed, 1).replace("White", "Ann").replace("Black", other);
  const broken = SHORT_MATCH.replace("24/13", "24/12");
  const files = [matchFile("a.mat", named(1, "Bo")), matchFile("b.mat", named(2, "<Cy>"))];
  await open(page, ...files, matchFile("again.mat", named(1, "Bo")), matchFile("c.mat", broken));
  await expect(page.getByRole("alert")).toContainText(
    /imported: 2\. Here already: 1\..*c\.mat: game 2, turn 1, "65: 24\/12": The 12-point is held/,
  );
  const rates = [];
  for (const opponent of ["Bo", "<Cy>"]) {
    await games(page).filter({ hasText: opponent }).getByRole("button", { name: "Review" }).click();
    await reviewed(page);
    rates.push(await figures(page, "Overall PR").first().innerText());
    await page.getByRole("link", { name: "My games" }).click();
    await expect(games(page).filter({ hasText: opponent })).toContainText(`PR ${rates.at(-1)} – `);
  }
  const report = backgammon(["analyse", "-"], named(1, "Bo"));
  expect(report).toContain(`Ann: PR ${rates[0]} in`);
  const trend = page.getByRole("region", { name: "Backgammon: error rate" });
  await expect(trend).toContainText(/PR \d+\.\d in the latest 2 reviews/);
  await trend.getByText("Each review").click();
  await expect(trend.getByRole("row", { name: "<Cy>" })).toContainText(`${rates[1]}`);
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const exported = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(exported.data.ratings).toHaveLength(2);
  await games(page).filter({ hasText: "<Cy>" }).getByRole("button", { name: "Delete" }).click();
  await expect(trend).toContainText(`PR ${rates[0]} in one review`);
});

test("what cannot be opened says why, and stays in its box", async ({ page }) => {
  await page.goto("./#/backgammon/open");
  const box = page.getByLabel("Match or position to review");
  for (const [text, cause] of [
    ["hello", "there is no backgammon match in it"],
    [SHORT_MATCH.replace("8/4 6/4", "8/4"), 'game 1, turn 1, "42: 8/4": You can still move'],
  ] as const) {
    await box.fill(text);
    await button(page, "Open").click();
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(box).toHaveValue(text);
  }
  await box.fill("Interesting position: 4HPwATDgc/ABMA:cIkKAAAAAAAA, from the championship");
  await button(page, "Open").click();
  await expect(status(page)).toContainText("White to play 5-2.");
  await page.goto("./#/backgammon/review/7~31if3");
  await expect(page.getByRole("alert")).toContainText("cut short or changed");
});

test("a position is edited, kept in the address, and analysed", async ({ page }) => {
  await page.goto("./#/backgammon/editor");
  await place(page, 1).dragTo(place(page, 5));
  await tap(page, 4);
  await expect(status(page)).toContainText("All of White's checkers are on the board");
  await button(page, "Remove").click();
  await tap(page, 24);
  await button(page, "Add White").click();
  await tap(page, 9);
  await page.getByLabel("Dice").selectOption("3-1");
  await page.getByRole("combobox", { name: /^Play/ }).selectOption("A match to 5");
  await page.getByLabel("Black's score").selectOption("4");
  const id = "XGID=-a---aE-CA--eE---c-e----A-:0:0:1:31:0:4:1:5:10";
  await expect(page.getByLabel("XGID")).toHaveValue(id);
  await expect(page).toHaveURL(new RegExp(encodeURIComponent(id)));
  await page.reload();
  await expect(page.getByLabel("Crawford game")).toBeChecked();
  await expectAccessible(page);
  await button(page, "Analyse").click();
  await expect(alternatives(page).getByRole("button").first()).toContainText("/5*");
  await page.goBack();
  await button(page, "Clear the board").click();
  await expect(status(page)).toContainText("one side has no checkers left");
  await expect(button(page, "Analyse")).toBeDisabled();
  await button(page, "Undo").click();
  await expect(page.getByLabel("XGID")).toHaveValue(id);
});

test("the tutor asks before a blunder, and lets a good play through", async ({ page }) => {
  await page.goto("./#/backgammon");
  await button(page, "Menu").click();
  await page.getByLabel("Tutor").check();
  await closeSheets(page);
  await paste(page, "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10");
  await tap(page, 24, 20);
  await button(page, "Done").dblclick();
  await expect(page.getByRole("alert")).toContainText(/a blunder: it loses 0\.\d{3}/);
  await expectAccessible(page);
  await button(page, "Think again").click();
  await expect(place(page, 24)).toHaveAttribute("aria-label", /2 white/);
  await tap(page, 8, 5, 6, 5);
  await button(page, "Done").click();
  await button(page, "Double").click();
  await button(page, "Play it anyway").click();
  await expect(status(page)).toContainText("Black doubles to 2.");
  await page.goto("./#/games");
  await expect(games(page)).toContainText("hints");
});

test("an export says what it leaves out, and what GNU Backgammon must be told", async ({
  page,
}) => {
  const gammon = "-A-----------o------------_0_0_1_21_0_0_0_0_10~ba31ifgf";
  await page.goto(`./#/backgammon/review/${gammon}`);
  await openMenu(page, "Copy, paste and export");
  await button(page, "Export the session as .mat").click();
  await expect(page.getByRole("alert")).toContainText(/that game is left out.*set jacoby off/);
});

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test("the review and the editor are whole", async ({ page }) => {
      await open(page, matchFile("match.mat", SHORT_MATCH));
      await button(page, "Dismiss").click();
      await expect(status(page)).toContainText("blunder");
      expect(await viewFaults(page)).toEqual([]);
      await page.getByRole("link", { name: "Edit" }).click();
      await expect(status(page)).toContainText("Set up a position");
      expect(await viewFaults(page)).toEqual([]);
    });
  });
}
