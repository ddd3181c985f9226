import type { Page } from "@playwright/test";
import {
  button,
  chooseComputer,
  chooseSettings,
  expect,
  expectAccessible,
  openMenu,
  PHONE,
  play,
  square,
  status,
  test,
} from "./support/test";

const marks = (page: Page) => page.locator("[data-square] .mark");

async function setBoard(page: Page, size: string, line = "") {
  await page.getByLabel("Size").fill(size);
  await page.getByLabel("In a row").fill(line);
  await button(page, "Set board").click();
}

test.beforeEach(({ page }) => page.goto("./#/tictactoe"));

test("a win is drawn and tallied, then the other side begins and it is a draw", async ({
  page,
}) => {
  await play(page, "a1 b1 b2 c1 c3");
  await expect(status(page)).toContainText("making a line from a1 to c3. X wins in 3 moves.");
  await expect(page.locator(".winning-line")).toBeVisible();
  await expectAccessible(page);
  await button(page, "New game").click();
  await expect(status(page)).toContainText("O to move");
  await play(page, "b2 a1 c1 a3 a2 c2 b1 b3 c3");
  await expect(status(page)).toContainText("It is a draw");
  await expect(page.locator(".player b")).toHaveText(["1", "0"]);
  await expect(page.getByText("1 drawn")).toBeVisible();
});

test("the tally survives stepping back and changing sides, and is cleared whole", async ({
  page,
}) => {
  const wins = page.locator(".player b");
  await play(page, "a1 b1 b2 c1 c3");
  await button(page, "Undo").click();
  await button(page, "New game").click();
  await expect(wins).toHaveText(["1", "0"]);
  await play(page, "a1 b1 b2 c1 c3");
  await chooseComputer(page, "O");
  await expect(wins).toHaveText(["1", "1"]);

  await openMenu(page, "Clear the tally");
  await expect(wins).toHaveText(["0", "0"]);
  await page.goto("./#/games");
  await expect(page.locator("[data-game]")).toHaveCount(2);
});

test("a win after an undo is counted apart", async ({ page }) => {
  await play(page, "a1 a2");
  await button(page, "Undo").click();
  await play(page, "b1 b2 c1 c3");
  await expect(page.getByText("Counted apart")).toContainText(": 1.");
  await expect(page.locator(".player b")).toHaveText(["0", "0"]);
});

test("the board that is already chosen leaves the game alone", async ({ page }) => {
  await play(page, "b2");
  await chooseSettings(page, async () => {
    await button(page, "Classic").click();
    await button(page, "Set board").click();
  });
  await play(page, "a1");
  await expect(marks(page)).toHaveCount(2);
});

test("another size waits for the next game, and one out of range is refused", async ({ page }) => {
  await play(page, "b2");
  await chooseSettings(page, async () => {
    await setBoard(page, "26");
    await expect(page.getByRole("alert")).toHaveText("The size must be from 3 to 25.");
    await setBoard(page, "5", "6");
    await expect(page.getByRole("alert")).toContainText("from 3 to 5");
    await expect(marks(page)).toHaveCount(1);
    await setBoard(page, "5", "4");
    await expect(page.getByText("This applies to the next game")).toBeVisible();
    await expect(marks(page)).toHaveCount(1);
  });
  await button(page, "New game").click();
  await play(page, "e5 a1");
  await page.reload();
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await expect(marks(page)).toHaveCount(2);
});

test("each game keeps its own saved game", async ({ page }) => {
  await play(page, "b2");
  await page.getByRole("link", { name: "Reversi" }).click();
  await play(page, "f5");
  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await expect(marks(page)).toHaveCount(1);
  await page.goBack();
  await expect(square(page, "f5")).toHaveAttribute("aria-label", /^f5, black/);
});

test("a hint blocks a line, and the computer takes its win", async ({ page }) => {
  await play(page, "a1 b2 a2");
  await button(page, "Hint").click();
  await expect(square(page, "a3")).toHaveAttribute("aria-label", /hint/);
  await play(page, "c1");
  await chooseComputer(page, "O");
  await expect(status(page)).toContainText("Computer (X) wins");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the largest board starts whole, and zooms to squares for a fingertip", async ({ page }) => {
    await chooseSettings(page, () => setBoard(page, "25", "5"));
    await expect(square(page, "y25")).toBeInViewport({ ratio: 1 });
    await expect(square(page, "a1")).toBeInViewport({ ratio: 1 });
    await page.getByLabel("Zoom in").check();
    await square(page, "y25").tap();
    await expect(marks(page)).toHaveCount(1);
    expect((await square(page, "y25").boundingBox())?.width).toBeGreaterThan(32);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
