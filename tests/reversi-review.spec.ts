import type { Page } from "@playwright/test";
import { discs, reviewed, WIPE_OUT } from "./support/reversi";
import {
  button,
  chooseSettings,
  closeSheets,
  expect,
  expectAccessible,
  openMenu,
  PHONE,
  pasteOnPage,
  play,
  square,
  status,
  test,
} from "./support/test";

const WIPE_OUT_LINK = `./#/reversi/${WIPE_OUT.replaceAll(" ", "")}`;
/** Two squares are left. Black would win by 4 with b8, and loses by 6 with c8. */
const ENDGAME = "XXXXXXXXOOOOOOOXOOXXOXOXOOXXXOXXOOOOOXOXOOOOOXOOOOOOOOXOO--XOXXX~X~c8b8";

const expectSide = (page: Page, side: string) =>
  chooseSettings(page, () => expect(page.getByLabel("You play")).toHaveValue(side));

test("a link opens at its last move, and leaves the saved game alone", async ({ page }) => {
  await page.goto("./");
  await play(page, "f5");
  await page.goto(WIPE_OUT_LINK);
  await expect(status(page)).toContainText("Black wins 13–0. f4 is the best move.");
  await page.keyboard.press("ArrowLeft");
  await expect(status(page)).toContainText("e3 is a blunder");
  await reviewed(page);
  await expect(page.locator(".graph .blunder").last()).toBeVisible();
  await expect(page.getByRole("list", { name: "Moves" })).toContainText("e3??");
  await expectAccessible(page);

  await page.getByRole("group", { name: "Better line" }).getByRole("button").nth(1).click();
  await expect(discs(page)).toHaveCount(13);
  await expect(status(page)).not.toContainText("wins");
  await page.getByLabel("Evaluation graph").click({ position: { x: 2, y: 50 } });
  await play(page, "f5 d6");
  await expect(page.getByRole("list", { name: "Variations" }).getByRole("listitem")).toHaveCount(2);
  await expect(page.getByText("Perpendicular opening")).toBeVisible();
  await page.keyboard.press("Home");
  await expect(discs(page)).toHaveCount(4);

  await openMenu(page, "Copy this game");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(page.url());
  await expect(page.getByLabel("GGF")).toHaveValue(/B\[D3\]W\[C3\].*B\[F4\];\)$/);
  await closeSheets(page);
  await openMenu(page, "Your game");
  await expect(square(page, "f5")).toHaveAttribute("aria-label", /black, last move/);
});

test("a position is played on against the computer, and the old game can come back", async ({
  page,
}) => {
  await page.goto("./");
  await play(page, "f5 d6");
  await openMenu(page, "Review this game");
  await button(page, "Previous move").click();
  await button(page, "Play on against the computer").click();
  await expectSide(page, "White");
  await play(page, "f6");
  await expect(status(page)).toContainText("Computer (Black) played");
  await page.reload();
  await expect(discs(page)).toHaveCount(7);
  await openMenu(page, "Bring back the previous game");
  await expect(square(page, "d6")).toHaveAttribute("aria-label", /white, last move/);
});

test("Ctrl+V opens a game, and a bad one is named and loses nothing", async ({ page, context }) => {
  await page.goto("./");
  await play(page, "f5");
  await pasteOnPage(page, "f5 d6 a1");
  await expect(page.getByRole("alert")).toContainText("move 3: a1");
  await expect(discs(page)).toHaveCount(5);

  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate(() =>
    navigator.clipboard.writeText("<b>Club</b> night\n\n1. F5 d6  2. C3\n"),
  );
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page).toHaveURL(/#\/reversi\/f5d6c3$/);
  await expect(page.getByRole("heading", { name: "<b>Club</b> night" })).toBeVisible();

  await page.goto("./#/reversi/f5d6i9");
  await expect(page.getByRole("alert")).toContainText("move 3");
  await expect(page.getByLabel("Game to review")).toHaveValue("f5d6i9");
  await page.getByLabel("Game to review").fill("f5d6c5");
  await button(page, "Open").click();
  await expect(discs(page)).toHaveCount(7);
});

test("a file of many games offers a list, and one beyond the limit is refused", async ({
  page,
}) => {
  await page.goto("./");
  await play(page, "f5");
  const pgn = ["Ann", "Zoë"]
    .map((name) => `[Black "${name}"]\n[White "Bo"]\n1. F5 D6\n`)
    .join("\n");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "games.pgn"));
      return transfer;
    },
    [...Buffer.from(`\ufeff${pgn}`, "utf16le")],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByLabel("Find a player").fill("zoë");
  await expect(button(page, "Ann – Bo")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Zoë – Bo").click();
  await expect(discs(page)).toHaveCount(6);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "2 games" })).toBeVisible();

  const buffer = Buffer.alloc(8 * 2 ** 20 + 1);
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("alert")).toContainText("limit of 8 MB");
});

test("an edited position is analysed", async ({ page }) => {
  await page.goto("./#/reversi/editor");
  await button(page, "Clear the board").click();
  await play(page, "a1");
  await button(page, "White disc").click();
  await play(page, "b1");
  await button(page, "White to move").click();
  await expect(status(page)).toContainText("White has no move and must pass");
  await button(page, "Analyse").click();
  await expect(square(page, "c1")).toHaveAttribute("aria-label", /legal move.* \+64/);
});

test("the editor's position survives a reload and a visit elsewhere, and has a link", async ({
  page,
  context,
}) => {
  await page.goto("./#/reversi/editor");
  await button(page, "Clear the board").click();
  await play(page, "a1 h8");
  await button(page, "White to move").click();
  await page.reload();
  await expect(discs(page)).toHaveCount(2);
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(page.url());
  const address = page.url();
  await openMenu(page, "Your game");
  await button(page, "New game").waitFor();
  await openMenu(page, "Position editor");
  await expect(discs(page)).toHaveCount(2);

  await page.evaluate(() => localStorage.clear());
  const other = await context.newPage();
  await other.goto(address);
  await expect(discs(other)).toHaveCount(2);
  await expect(button(other, "White to move")).toHaveAttribute("aria-pressed", "true");
});

test("after a retry is answered, Play on keeps the person on their own side", async ({ page }) => {
  await page.goto(`./#/reversi/${ENDGAME}`);
  await reviewed(page);
  await button(page, "Retry my mistakes").click();
  await play(page, "b8");
  await button(page, "Play on against the computer").click();
  await expectSide(page, "Black");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an endgame is judged exactly, and its mistake is tried again", async ({ page }) => {
    await page.goto(`./#/reversi/${ENDGAME}`);
    await button(page, "Black lost the game at move 1, c8.").tap();
    await expect(status(page)).toContainText("c8 is a blunder: it loses exactly 10 discs.");
    await expect(page.locator(".graph")).toContainText("exact");
    await expectAccessible(page);

    await button(page, "Retry my mistakes").tap();
    await expect(page.locator(".worth")).toHaveCount(0);
    await play(page, "c8");
    await expect(status(page)).toContainText("the move of the game");
    await button(page, "Show the answer").tap();
    await expect(square(page, "b8")).toHaveAttribute("aria-label", /hint/);
    await play(page, "b8");
    await expect(status(page)).toContainText("Right: b8 is the best move.");
    await button(page, "Finish").tap();
    await expect(page.getByRole("region", { name: "Report" })).toBeVisible();
  });
});
