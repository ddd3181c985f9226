import { discs, LEGAL, legalMoves, TO_A_PASS, WIPE_OUT } from "./support/reversi";
import {
  button,
  expect,
  expectAccessible,
  inMenu,
  PHONE,
  play,
  square,
  status,
  test,
} from "./support/test";

test.beforeEach(({ page }) => page.goto("./"));

test("the first screen is a board that is ready to play", async ({ page }) => {
  await expect(status(page)).toContainText("Black to move");
  expect(await legalMoves(page)).toEqual(["d3", "c4", "f5", "e6"]);
  await expect(square(page, "d4")).toHaveAttribute("aria-label", "d4, white");
  await expect(square(page, "e4")).toHaveAttribute("aria-label", "e4, black");
  await expect(square(page, "a1")).toHaveAttribute("aria-label", "a1, empty");
  await expectAccessible(page);
});

test("a move turns discs, and is marked, counted, listed and spoken", async ({ page }) => {
  await play(page, "f5");
  await expect(square(page, "e5")).toHaveAttribute("aria-label", "e5, black");
  await expect(square(page, "f5")).toHaveAttribute("aria-label", "f5, black, last move");
  await expect(page.locator(".player b")).toHaveText(["4", "1"]);
  await expect(page.getByRole("list", { name: "Moves" })).toContainText("f5");
  await expect(status(page)).toContainText("Black played f5, turning 1. White to move.");
});

test("an illegal click changes nothing and says why", async ({ page }) => {
  await play(page, "a1");
  await expect(status(page)).toContainText("a1 would turn no disc");
  await play(page, "d4");
  await expect(status(page)).toContainText("d4 is already taken");
  await expect(discs(page)).toHaveCount(4);
});

test("a pass is told until the next move, and can be undone and redone", async ({ page }) => {
  await play(page, `${TO_A_PASS} h8`);
  await expect(status(page)).toContainText("White to move. Black has no move and must pass.");
  await button(page, "Undo").click();
  await expect(status(page)).not.toContainText("pass");
  await button(page, "Redo").click();
  await expect(status(page)).toContainText("pass");
  await page.locator(LEGAL).first().click();
  await expect(status(page)).not.toContainText("pass");
});

test("the end names the winner and stops the timer", async ({ page }) => {
  await page.clock.install();
  await page.reload();
  await inMenu(page, "Players' names", () => page.getByLabel("Black's name").fill("<b>Ada</b>"));
  await play(page, WIPE_OUT);
  await expect(status(page)).toContainText("<b>Ada</b> (Black) wins 13–0");
  const time = await page.getByRole("timer").innerText();
  await page.clock.runFor(5000);
  await expect(page.getByRole("timer")).toHaveText(time);
  await expectAccessible(page);
});

test("New game acts at once, and the old game can be brought back", async ({ page }) => {
  await play(page, "f5 d6");
  await button(page, "New game").click();
  await expect(discs(page)).toHaveCount(4);
  await button(page, "Bring back the previous game").click();
  await expect(discs(page)).toHaveCount(6);
});

test("the board is one tab stop, played with the arrows and Enter", async ({ page }) => {
  await button(page, "Mute sounds").focus();
  for (const key of ["Tab", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(square(page, "d3")).toHaveAttribute("aria-label", /^d3, black/);
  await expect(square(page, "d3")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Play the computer")).toBeFocused();
});

test("a move makes a sound unless sounds are muted", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => document.body.classList.add("sounded");
    OscillatorNode.prototype.stop = () => {};
  });
  await page.reload();
  await button(page, "Mute sounds").click();
  await page.reload();
  await play(page, "f5");
  await page.clock.runFor(1000);
  await expect(page.locator("body")).not.toHaveClass("sounded");
  await button(page, "Mute sounds").click();
  await play(page, "d6");
  await expect(page.locator("body")).toHaveClass("sounded");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board, the status and the buttons fit, and a tap moves", async ({ page }) => {
    await square(page, "f5").tap();
    await expect(discs(page)).toHaveCount(5);
    for (const part of [page.getByRole("grid"), status(page), button(page, "Undo")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expectAccessible(page);
  });
});
