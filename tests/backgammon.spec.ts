import { readFileSync } from "node:fs";
import { look, paste, place, playOn, tap } from "./support/backgammon";
import {
  button,
  chooseComputer,
  chooseSettings,
  expect,
  expectAccessible,
  inMenu,
  openMenu,
  PHONE,
  pasteOnPage,
  seedChance,
  status,
  test,
} from "./support/test";

const start = (dice: string) => `XGID=-b----E-C---eE---c-e----B-:0:0:1:${dice}:0:0:0:0:10`;

test.beforeEach(async ({ page }) => {
  await seedChance(page, 1);
  await page.goto("./#/backgammon");
});

test("a game with a double, a hit and an undo is played, reviewed and exported", async ({
  page,
}) => {
  await inMenu(page, "Players' names", () => page.getByLabel("Black's name").fill("Bo"));
  await button(page, "Roll").click();
  for (const _ of "12") {
    await page.locator('.lane[aria-label*="can move"]').first().click();
    await page.locator(".lane.target").first().click();
  }
  await button(page, "Done").click();
  await button(page, "Double").click();
  await button(page, "Take").click();
  const stake = page.locator(".stake");
  await expect(stake).toHaveText(/Worth 2 (White|Black)'s cube/);
  await button(page, "Undo").click();
  await expect(stake).toHaveText("Worth 1 Cube centred");
  await button(page, "Take").click();

  await playOn(page);
  await expect(status(page)).toContainText(/wins .*[246] points/);
  await expect(page.getByRole("list", { name: "Moves" })).toContainText("*");
  await expect(status(page)).toContainText("costliest decision was");
  await button(page, "Review this game").click();
  await expect(status(page)).toContainText(" chose ");
  await expect(page.locator(".tables")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await openMenu(page, "Copy, paste and export");
  const download = page.waitForEvent("download");
  await button(page, "Export the session as .mat").click();
  const mat = readFileSync(await (await download).path(), "utf8");
  expect(mat).toMatch(/White : 0 +Bo : 0.*Doubles => 2.*Takes.*Wins [246] points\n$/s);
});

test("a checker is dragged with both dice, and taken back until the turn is confirmed", async ({
  page,
}) => {
  await paste(page, start("65"));
  await place(page, 24).dragTo(place(page, 13));
  await expect(place(page, 13)).toHaveAttribute("aria-label", "point 13, 6 white");
  await expect(page.getByTitle("Pip count").first()).toContainText("156");
  await button(page, "Undo").click();
  await tap(page, 24);
  await expect(page.locator('.lane[aria-label*="legal move"]')).toHaveText(["18", "13"]);
  await tap(page, 13);
  await button(page, "Done").click();
  await expect(status(page)).toContainText("White played 65: 24/13. Black to roll.");
  await expect(place(page, 12)).toHaveAttribute("aria-label", "point 12, 6 white");
});

test("an unconfirmed turn survives a reload", async ({ page }) => {
  await paste(page, start("31"));
  await tap(page, 8, 5, 6, 5);
  await page.reload();
  await expect(place(page, 5)).toHaveAttribute("aria-label", "point 5, 2 white");
  await button(page, "Take back").click();
  await tap(page, 24, 23);
  await button(page, "Done").click();
  await expect(status(page)).toContainText("White played 31: 8/5 24/23.");
});

test("what is refused is explained, and a roll that cannot be played passes", async ({ page }) => {
  await paste(page, start("52"));
  for (const [from, to, reason] of [
    [24, 19, "19-point is held"],
    [6, 0, "Not all your checkers are home"],
    [13, 10, "No die fits"],
  ] as const) {
    await tap(page, from, to);
    await expect(status(page)).toContainText(reason);
  }
  await button(page, "Done").click();
  await expect(status(page)).toContainText("You can still move: try 24/22.");

  await paste(page, "XGID=-b----E-C---eE---c-e----AA:0:0:1:21:0:0:0:0:10");
  await tap(page, 13);
  await expect(status(page)).toContainText("Enter from the bar first");
  await look(page, "XGID=-b----E-C---eE---c-e----AA:0:0:1:66:0:0:0:0:10");
  await expect(status(page)).toContainText("Black to roll. White has no legal move with 6-6");
  await button(page, "Play from here").click();
  await button(page, "New game").waitFor();
  await tap(page, 13);
  await expect(status(page)).toContainText("Roll the dice first");
});

test("neither undo nor a reload rolls again", async ({ page }) => {
  await button(page, "Roll").click();
  const rolled = await status(page).locator("strong").innerText();
  await button(page, "Undo").click();
  await seedChance(page, 2);
  await page.reload();
  await button(page, "Roll").click();
  await expect(status(page)).toContainText(rolled);
  await openMenu(page, "Dice");
  await expect(
    page.getByRole("table", { name: "Roll counts" }).getByRole("cell", { name: "1", exact: true }),
  ).toHaveCount(2);
});

test("a position is copied in both notations, and an impossible one loses nothing", async ({
  page,
}) => {
  await look(page, "XGID=-b----E-C--AeD---bAdb---A-:0:0:1:52:0:0:3:0:10");
  await button(page, "Play from here").waitFor();
  await look(page, start("52").replace("E-C", "F-C"));
  await expect(page.getByRole("alert")).toContainText("16 checkers");
  await expect(page.getByLabel("GNU ID")).toHaveValue("sGfwATDgc+RBIA:cIkKAAAAAAAA");
  await pasteOnPage(page, "4HPwATDgc/ABMA:cIkKAAAAAAAA");
  await expect(page.getByLabel("XGID")).toHaveValue(/^XGID=-b----E-C---eE---c-e----B-:0:0:1:52/);
});

test("a pasted position is only looked at, and the session is kept", async ({ page }) => {
  await chooseComputer(page);
  await paste(page, start("65"));
  await tap(page, 24, 13);
  for (const dice of ["31", "42"]) {
    await pasteOnPage(page, start(dice).replace(":0:0:1:", ":0:0:-1:"));
    await expect(status(page)).toContainText(`Black to play ${[...dice].join("-")}`);
  }
  await page.reload();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Black to play 4-2. Try 8/4 6/4.");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Back to your game" }).click();
  await expect(place(page, 13)).toHaveAttribute("aria-label", "point 13, 6 white");
});

test("New game keeps a money session's score, between its games and in one", async ({ page }) => {
  await paste(page, start("00"));
  await button(page, "Double").click();
  await button(page, "Drop").click();
  for (const headline of [/to play/, /Roll to see/]) {
    await button(page, "New game").click();
    await expect(status(page)).toContainText(headline);
    await expect(page.locator(".player > b")).toHaveText(["1", "0"]);
  }
  await openMenu(page, "Start a new session at 0–0");
  await expect(page.locator(".player > b")).toHaveText(["0", "0"]);
});

test("a resignation may be refused, and an accepted one can end the match", async ({ page }) => {
  await chooseSettings(page, () =>
    page.getByRole("combobox", { name: /^Play/ }).selectOption("A match to 2"),
  );
  await button(page, "Roll").click();
  await openMenu(page, "Resign");
  await button(page, "Resign a single game").click();
  await button(page, "Refuse").click();
  await openMenu(page, "Resign");
  await button(page, "Resign a gammon").click();
  await button(page, "Accept").click();
  await expect(status(page)).toContainText("wins a gammon, 2 points, and the match 2–0.");
});

test("the keyboard alone plays a turn", async ({ page }) => {
  await paste(page, start("65"));
  await place(page, 24).focus();
  for (const key of ["Enter", "Tab", "Tab", "Enter", "Tab", "Tab", "Enter"])
    await page.keyboard.press(key);
  await expect(status(page)).toContainText("White played 65: 24/13.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hint ranks the plays, and the computer's reply is marked", async ({ page }) => {
    await chooseComputer(page);
    await paste(page, start("31"));
    await button(page, "Hint").tap();
    const plays = page.getByRole("region", { name: "Hint" }).getByRole("row");
    await expect(plays.nth(1)).toHaveText(/^8\/5 6\/55\d\.\d%.*\+0\.\d{3}$/);
    await expect(page.locator(".arrow")).toHaveCount(2);
    await expectAccessible(page);

    for (const number of [8, 5, 6, 5]) await place(page, number).tap();
    await button(page, "Done").tap();
    await expect(status(page)).toContainText("Computer played");
    await expect(page.locator(".black.arrived").first()).toBeVisible();
    await button(page, "Hint").tap();
    await expect(status(page)).toContainText("Do not double yet");
    await button(page, "Undo").tap();
    await expect(status(page)).toContainText("White to play 3-1.");
  });
});

test("a pasted Jacoby rule is shown", async ({ page }) => {
  await paste(page, "XGID=-b----E-C---eE---c-e----B-:0:0:1:65:0:0:1:0:10");
  await expect(page.getByRole("region", { name: "Score" })).toContainText("Jacoby rule");
});
