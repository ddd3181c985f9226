import type { Page } from "@playwright/test";
import { discs } from "./support/reversi";
import { button, expect, openMenu, play, setHidden, square, test } from "./support/test";

const KEY = "parlour.reversi.v2";

const setAside = (page: Page) =>
  page.evaluate(
    (key) =>
      Object.entries(localStorage)
        .filter(([name]) => name.startsWith(`${key}.set-aside`))
        .map(([, text]) => text),
    KEY,
  );

test("a game and its time survive, and time while closed does not count", async ({ context }) => {
  await context.clock.setFixedTime("2030-01-01T10:00:00");
  const first = await context.newPage();
  await first.goto("./");
  await play(first, "f5 d6");
  await context.clock.setFixedTime("2030-01-01T11:01:05");
  await expect(first.getByRole("timer")).toHaveText("1:01:05");
  await first.goto("about:blank");

  await context.clock.setFixedTime("2030-01-05T10:00:00");
  const second = await context.newPage();
  await second.goto("./");
  await expect(discs(second)).toHaveCount(6);
  await expect(second.getByRole("timer")).toHaveText("1:01:05");
});

for (const [kind, spoil, word] of [
  ["cut-off", (save: string) => save.slice(0, 40), "damaged"],
  ["impossible", (save: string) => save.replace('"f5"', '"a1"'), "damaged"],
  ["newer", (save: string) => save.replace('"version":2', '"version":99'), "newer version"],
] as const) {
  test(`a save that is ${kind} is set aside, with a notice`, async ({ page }) => {
    await page.goto("./");
    await play(page, "f5");
    const spoiled = spoil(await page.evaluate((key) => localStorage[key], KEY));
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, spoiled]);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(word);
    await play(page, "d3");
    await expect(discs(page)).toHaveCount(5);
    expect(await setAside(page)).toEqual([spoiled]);
  });
}

for (const [kind, sabotage] of [
  ["blocked", "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"],
  ["full", "Storage.prototype.setItem = () => { throw new Error(); }"],
]) {
  test(`with storage ${kind} the game plays and says that it is not saved`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await page.goto("./");
    await play(page, "f5 d6");
    await expect(discs(page)).toHaveCount(6);
    await expect(page.getByRole("alert")).toContainText("will not be saved");
  });
}

test("time starts at the first move, and stands while the tab is hidden", async ({ page }) => {
  await page.clock.setFixedTime("2030-01-01T10:00:00");
  await page.goto("./");
  await button(page, "New game").click();
  await page.clock.setFixedTime("2030-01-25T10:00:00");
  await play(page, "f5");
  await page.clock.setFixedTime("2030-01-25T10:00:07");
  await setHidden(page, true);
  await page.clock.setFixedTime("2030-02-01T10:00:00");
  await setHidden(page, false);
  await page.clock.setFixedTime("2030-02-01T10:00:02");
  await expect(page.getByRole("timer")).toHaveText("0:09");
  await page.goto("./#/games");
  await expect(page.locator("[data-game]")).toContainText("1/25/2030");
});

test("a damaged save of the laser editor is said on whichever page finds it", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => localStorage.setItem("parlour.laser-editor", "{"));
  await page.goto("./#/laser");
  await expect(page.getByRole("alert")).toContainText("your laser levels is damaged");
});

test("two tabs follow one game", async ({ page, context }) => {
  await page.goto("./");
  await play(page, "f5");
  const other = await context.newPage();
  await other.goto("./");
  await play(other, "d6");
  await expect(discs(page)).toHaveCount(6);
  await button(page, "Undo").click();
  await expect(discs(other)).toHaveCount(5);
});

test("a tab that missed a move does not write over it", async ({ page, context }) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => {
      event.stopImmediatePropagation();
      document.body.dataset.missed += `${event.newValue}`;
    }),
  );
  await page.goto("./");
  await expect(discs(page)).toHaveCount(4);
  const other = await context.newPage();
  await other.goto("./");
  await play(other, "f5");
  await expect(page.locator("body")).toHaveAttribute("data-missed", /f5/);
  await play(page, "d3");
  await expect(page.getByRole("alert")).toContainText("Another tab moved first");
  await expect(square(page, "f5")).toHaveAttribute("aria-label", /^f5, black/);
});

test("a save of version 1 is left as it is, and what its tab writes later is taken in", async ({
  page,
  context,
}) => {
  const oldTab = await context.newPage();
  await oldTab.route("**/blank", (route) =>
    route.fulfill({ body: '<link rel="icon" href="data:,">', contentType: "text/html" }),
  );
  await oldTab.goto("./blank");
  const setup = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;
  const saveAsVersion1 = async (began: number, moves: string) => {
    const history = { setup, events: moves.split(" "), undone: 0 };
    const current = { history, stopwatch: { began, elapsed: 0 }, computer: null };
    const text = JSON.stringify({ version: 1, data: { sitting: { current }, names: ["", ""] } });
    await oldTab.evaluate((text) => localStorage.setItem("parlour.reversi", text), text);
    return text;
  };

  const first = await saveAsVersion1(1, "f5");
  await page.goto("./");
  await play(page, "d6 c3");
  await page.reload();
  await expect(discs(page)).toHaveCount(7);
  expect(await page.evaluate(() => localStorage["parlour.reversi"])).toBe(first);

  await saveAsVersion1(2, "d3 c3");
  await expect(square(page, "d3")).toHaveAttribute("aria-label", /^d3, black/);
  await page.goto("about:blank");
  await saveAsVersion1(2, "d3 c3 b3 b2");
  await page.goto("./");
  await expect(discs(page)).toHaveCount(8);
  await openMenu(page, "Bring back the previous game");
  await expect(square(page, "c3")).toHaveAttribute("aria-label", "c3, black, last move");
  await page.reload();
  await expect(discs(page)).toHaveCount(7);
});
