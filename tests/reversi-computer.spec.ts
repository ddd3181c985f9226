import type { Page } from "@playwright/test";
import { discs, LEGAL, WIPE_OUT } from "./support/reversi";
import {
  button,
  chooseComputer,
  chooseSettings,
  expect,
  expectAccessible,
  play,
  status,
  test,
} from "./support/test";

/** Keeps the computer thinking, by holding its weights back until the result is called. */
async function holdWeights(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route("**/reversi.bin", (route) => released.then(() => route.continue()));
  return release;
}

test.beforeEach(({ page }) => page.goto("./"));

test("the computer replies, and undo goes back to the person's turn", async ({ page }) => {
  await chooseComputer(page);
  await play(page, "f5");
  await expect(status(page)).toContainText("Computer (White) played");
  await button(page, "Undo").click();
  await expect(discs(page)).toHaveCount(4);
  await chooseSettings(page, () => page.getByLabel("You play").selectOption("White"));
  await expect(status(page)).toContainText("Computer (Black) played");
});

test("an opponent chosen in mid-game makes it mixed, and after the end waits for the next", async ({
  page,
}) => {
  await play(page, WIPE_OUT);
  await chooseSettings(page, async () => {
    await button(page, "Computer").click();
    await expect(page.getByText("applies to the next game")).toBeVisible();
    await expectAccessible(page);
  });
  await expect(page.locator(".player-name")).toHaveText(["Black", "White"]);
  await button(page, "New game").click();
  await play(page, "f5");
  await expect(status(page)).toContainText("Computer (White) played");
  await chooseSettings(page, async () => {
    await expect(page.getByText("mixed game")).toHaveCount(0);
    await page.getByRole("combobox", { name: "Level" }).selectOption({ index: 0 });
  });
  await page.reload();
  await chooseSettings(page, () => expect(page.getByText("mixed game")).toBeVisible());
});

test("thinking is shown, New game ends it, and a reload resumes it", async ({ page }) => {
  const release = await holdWeights(page);
  await chooseComputer(page);
  await play(page, "f5");
  await expect(status(page)).toHaveClass(/thinking/);
  await expect(page.locator(LEGAL)).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(1);
  await button(page, "New game").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await play(page, "d3");
  await page.reload();
  release();
  await expect(discs(page)).toHaveCount(6);
});

test("a download that stalls is said, until it comes through", async ({ page }) => {
  const release = await holdWeights(page);
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("slow to download, or has stalled");
  release();
  await expect(status(page)).toContainText("Try");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const file of ["reversi.bin", "reversi-worker_bg.wasm", "worker.js"]) {
  test(`without ${file} two people play on, and Retry works`, async ({ page, context, errors }) => {
    await context.route(`**/${file}`, (route) => route.abort());
    await chooseComputer(page);
    await play(page, "f5");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await chooseSettings(page, () => button(page, "Two players").click());
    await play(page, "d6 c3");
    await chooseComputer(page);
    await expect(button(page, "Retry")).toBeVisible();
    await context.unrouteAll();
    await button(page, "Retry").click();
    await expect(discs(page)).toHaveCount(8);
    errors.length = 0;
  });
}

test("a hint and the values agree on a wipe-out", async ({ page }) => {
  await play(page, "d3 c3 b3 d2 e1 d6 d7 e3");
  await button(page, "Hint").click();
  await expect(page.locator('[aria-label*="hint"]')).toHaveAttribute("data-square", "f4");
  await chooseSettings(page, () => page.getByLabel("Show the value").check());
  await expect(page.locator(".worth.best")).toContainText("+64");
  await expect(page.locator(".worth")).toHaveCount(await page.locator(LEGAL).count());
});

test("values near the end are marked as exact", async ({ page }) => {
  await page.locator(LEGAL).first().waitFor();
  await page.evaluate(async (legal) => {
    for (let move = 0; move < 50; move++) {
      document.querySelector<HTMLElement>(legal)?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, LEGAL);
  await chooseSettings(page, () => page.getByLabel("Show the value").check());
  await expect(page.locator(LEGAL).first()).toHaveAttribute("aria-label", /value [+-]\d+, exact$/);
});

test("a game can start from a random opening", async ({ page }) => {
  await chooseSettings(page, () => page.getByLabel("random balanced opening").check());
  await button(page, "New game").click();
  await expect(discs(page)).toHaveCount(12);
});
