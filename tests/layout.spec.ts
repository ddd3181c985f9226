import type { Page } from "@playwright/test";
import { movesOfGames, playInView, SCREENS, viewFaults } from "./support/screens";
import {
  button,
  expect,
  expectAccessible,
  play,
  seedChance,
  skipPauses,
  status,
  test,
} from "./support/test";

const settings = (page: Page) => page.getByRole("dialog", { name: "Opponent and level" });

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    for (const [game, moves] of Object.entries(movesOfGames())) {
      test(`${game} is in view from the first sight to the result`, async ({ page }) => {
        await seedChance(page, 7);
        await skipPauses(page);
        await page.goto(`./#/${game}`);
        const friend = button(page, screen === "desktop" ? "Two at this screen" : "Play a friend");
        const learn = page.getByRole("link", { name: "Learn" });
        for (const way of [
          button(page, "Play the computer"),
          friend,
          learn,
          button(page, "Hint"),
        ]) {
          await expect(way).toBeInViewport({ ratio: 1 });
        }
        await button(page, "Opponent and level").click();
        await settings(page).getByLabel("Level").selectOption({ index: 0 });
        await page.keyboard.press("Escape");
        await button(page, "Play the computer").click();

        expect(await playInView(page, ...moves)).toEqual([]);
        await expect(status(page)).toContainText(/wins|draw/);
        await expect(button(page, "Review this game")).toBeInViewport({ ratio: 1 });
        await expectAccessible(page);
        expect(await viewFaults(page)).toEqual([]);
      });
    }

    test("a laser level opens at the top, shows how, and is solved in view", async ({ page }) => {
      await page.goto("./#/laser");
      await page.getByRole("link", { name: /^Switch on/ }).click();
      await expect(status(page)).toContainText(/Drag the target.*a tap turns it/);
      await expect(page.locator(".maze-demonstration")).toBeVisible();
      expect(await playInView(page, '[data-square="b5"]')).toEqual([]);
      await expect(page.getByRole("link", { name: "Next level" })).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
    });

    test("the largest tic-tac-toe board and a review are whole", async ({ page }) => {
      await page.goto("./#/tictactoe");
      await button(page, "Opponent and level").click();
      await settings(page).getByLabel("Size").fill("25");
      await button(page, "Set board").click();
      await expectAccessible(page);
      await button(page, "Close").click();
      await play(page, "y25");
      expect(await viewFaults(page)).toEqual([]);
      await page.goto("./#/reversi/d3c3b3d2e1d6d7e3");
      await expect(status(page)).toContainText("blunder");
      expect(await viewFaults(page)).toEqual([]);
    });
  });
}

test.describe("on a phone", () => {
  test.use(SCREENS.upright);

  test("a zoomed board keeps its coordinates", async ({ page }) => {
    await page.goto("./#/tictactoe");
    await button(page, "Opponent and level").click();
    await button(page, "15 × 15").click();
    await button(page, "Close").click();
    await page.getByLabel("Zoom in").check();
    await play(page, "m13");
    await expect(page.locator(".columns").getByText("m")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".rows").getByText("13")).toBeInViewport({ ratio: 1 });
    await expect(page.locator('[data-square="a1"]')).not.toBeInViewport();
  });

  test("the countdown and the computer wait while a sheet is open", async ({ page }) => {
    await page.clock.install();
    await page.goto("./#/battleship");
    await button(page, "Ready").click();
    await expect(status(page)).toContainText("Red to fire");
    await button(page, "Menu").click();
    await button(page, "Opponent and level").last().click();
    await page.clock.fastForward(60_000);
    for (const side of ["Blue", "Red"])
      await settings(page).getByLabel("You play").selectOption(side);
    await page.clock.fastForward(60_000);
    await button(page, "Close").first().click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.locator(".move-list li")).toHaveCount(0);
  });

  test("the level and side are remembered while two people play", async ({ page }) => {
    await page.goto("./#/backgammon");
    await button(page, "Opponent and level").click();
    await settings(page).getByLabel("Level").selectOption("Beginner");
    await settings(page).getByLabel("You play").selectOption("Black");
    await button(page, "Two players").click();
    await page.reload();
    await button(page, "Play the computer").click();
    await expect(page.locator(".player.far")).toContainText("Computer Beginner");
    await expect(status(page)).toContainText("You play Black");
  });
});

test("with large text the frame's parts stay apart, at any width", async ({ page }) => {
  await page.goto("./#/backgammon");
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await status(page).waitFor();
  for (const width of [360, 640, 900, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    const edges = await page
      .locator(".masthead :is(a, button):visible")
      .evaluateAll((all) =>
        all.map((it) => it.getBoundingClientRect()).flatMap((it) => [it.left, it.right]),
      );
    expect([0, ...edges, width]).toEqual([0, ...edges, width].sort((a, b) => a - b));
  }
  await button(page, "Backgammon").click();
  await page.getByRole("link", { name: "Laser" }).click();
  await expect(page.getByRole("heading", { name: "Laser maze" })).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the page describes itself for search engines and messengers", async ({ page }) => {
  await page.goto("./");
  await expect(status(page)).toContainText("also known as Othello");
  const content = (selector: string) => page.locator(selector).getAttribute("content");
  expect(await content('[name="description"]')).toContain("Othello");
  expect(await content('[property="og:description"]')).toContain("Othello");
  const picture = (await content('[property="og:image"]'))?.match(/assets-.*/)?.[0] ?? "";
  expect((await page.request.get(picture)).headers()["content-type"]).toBe("image/png");
});
