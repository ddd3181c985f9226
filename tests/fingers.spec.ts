import type { Locator, Page } from "@playwright/test";
import { paste, place, tap } from "./support/backgammon";
import { openBattle, sea, shipSquares, water } from "./support/battleship";
import { games, openMyGames } from "./support/library";
import { discs } from "./support/reversi";
import { begin, invite, test as onServer, resign } from "./support/server";
import {
  button,
  expect,
  openMenu,
  openRoute,
  PHONE,
  play,
  square,
  status,
  test,
} from "./support/test";

const start = (dice: string) => `XGID=-b----E-C---eE---c-e----B-:0:0:1:${dice}:0:0:0:0:10`;

/** The time of taps stands still from here on, however busy the machine, until `pause`. */
const hurry = (page: Page) =>
  page.evaluate(() => {
    const { dataset } = document.body;
    dataset.time ??= "1e9";
    const get = () => Number(dataset.time);
    Object.defineProperty(PointerEvent.prototype, "timeStamp", { get, configurable: true });
  });

const pause = (page: Page) =>
  page.evaluate(() => {
    document.body.dataset.time = String(Number(document.body.dataset.time) + 600);
  });

async function centre(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error("the target is not shown");
  return [box.x + box.width / 2, box.y + box.height / 2] as const;
}

/** Taps `target`, waits for `effect`, and taps again a little beside the first place. */
async function doubleTap(target: Locator, effect: () => Promise<unknown>) {
  const page = target.page();
  const [x, y] = await centre(target);
  await hurry(page);
  await page.touchscreen.tap(x, y);
  await effect();
  await page.touchscreen.tap(x + 4, y - 3);
  await pause(page);
  // Whatever the second tap did is drawn by now.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await effect();
}

const says = (page: Page, text: string) => () => expect(status(page)).toContainText(text);

test.use(PHONE);
onServer.use(PHONE);

test("a double tap on Double or Done does not answer for the opponent", async ({ page }) => {
  await page.goto("./#/backgammon");
  await paste(page, start("65"));
  await tap(page, 24, 13);
  await doubleTap(button(page, "Done"), says(page, "Black to roll"));
  await doubleTap(button(page, "Double"), says(page, "White to take or drop"));
  await button(page, "Drop").tap();
  await expect(status(page)).toContainText("Black wins");

  await paste(page, "XGID=-A----------------------a-:0:0:1:21:0:0:0:0:10");
  await tap(page, 1, 0);
  await doubleTap(button(page, "Done"), says(page, "White wins"));
});

test("a key, a press elsewhere and a button that stays the same act at once", async ({ page }) => {
  await page.goto("./#/backgammon");
  await paste(page, start("00"));
  await hurry(page);
  await button(page, "Double").tap();
  await button(page, "Take").tap();
  await expect(page.locator(".stake")).toContainText("Worth 2");
  await button(page, "Roll").press("Enter");
  await expect(status(page)).toContainText("to play");
  for (const _ of "123") await button(page, "Undo").tap();
  await expect(status(page)).toContainText("White to roll");
  await expect(page.locator(".stake")).toContainText("Worth 1");
});

test("a double tap on Show my sea does not fire", async ({ page }) => {
  await openBattle(page);
  await page.reload();
  await doubleTap(button(page, "Show my sea"), () => expect(sea(page, "Blue's sea")).toBeVisible());
  await expect(status(page)).toHaveText(/^\s*Red to fire.\s*$/);
  await expect(page.locator('.arsenal [aria-pressed="true"]')).toHaveCount(0);
});

for (const [width, height] of [
  [360, 640],
  [412, 915],
  [768, 1024],
  [1024, 768],
  [1280, 800],
  [1920, 1080],
] as const) {
  test(`at ${width} × ${height} no stray shot lands on Show my sea`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openBattle(page);
    const onPage = (target: Locator) =>
      target.evaluate((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return { left, right, top: top + scrollY, bottom: bottom + scrollY };
      });
    const enemy = await onPage(sea(page, "Blue's sea"));
    await water(page, "Blue's sea", "J10").tap();
    const show = await onPage(button(page, "Show my sea"));
    expect(
      show.top >= enemy.bottom || show.right <= enemy.left,
      JSON.stringify({ show, enemy }),
    ).toBe(true);
  });
}

test("a double tap on a delete button deletes one", async ({ page }) => {
  await page.goto("./");
  for (const move of ["f5", "d3"]) {
    await play(page, move);
    await button(page, "New game").tap();
  }
  await openMyGames(page);
  await doubleTap(button(page, "Delete").first(), () => expect(games(page)).toHaveCount(1));

  await page.goto("./#/laser/editor");
  for (const name of ["One", "Two"]) {
    await openMenu(page, "Your levels");
    await button(page, "New level").tap();
    await page.getByLabel("Name").fill(name);
  }
  await openMenu(page, "Your levels");
  await doubleTap(button(page, "Delete this level"), () =>
    expect(page.getByLabel("Name")).toHaveValue("One"),
  );
});

onServer("a double tap on Buy buys one", async ({ page, visit }) => {
  for (const _ of "12") {
    await page.goto("./#/reversi");
    const loser = await visit(await invite(page));
    await begin(page, loser);
    await resign(loser);
    await expect(status(page)).toContainText("resigned");
  }
  await page.goto("./#/lobby");
  await page.getByRole("link", { name: "Your profile" }).tap();
  await page.getByText("Beat").first().waitFor();
  await page.getByText("Power-ups for Battleship").tap();
  await expect(page.getByText("You have 40 points")).toBeVisible();
  await doubleTap(button(page, "Buy a shield for 15"), () =>
    expect(page.getByText("You have 25 points")).toBeVisible(),
  );
  await page.reload();
  await expect(page.getByText("You have 25 points")).toBeAttached();
});

test("a tap that slides counts, even off its square", async ({ page }) => {
  const slide = async (x: number, y: number) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 6, y + 5, { steps: 3 });
    await page.mouse.up();
  };
  await page.goto("./");
  const edge = await square(page, "f5").boundingBox();
  await slide((edge?.x ?? 0) + (edge?.width ?? 0) - 2, (edge?.y ?? 0) + 10);
  await expect(discs(page)).toHaveCount(5);

  await page.goto("./#/backgammon");
  await paste(page, start("65"));
  await slide(...(await centre(place(page, 24))));
  await expect(place(page, 24)).toHaveAttribute("aria-label", /selected/);

  await page.goto("./#/battleship");
  await sea(page, "Your fleet").waitFor();
  const [destroyer = ""] = await shipSquares(page, "destroyer");
  await slide(...(await centre(square(page, destroyer))));
  await expect(page.locator(".dockside")).toContainText("The destroyer");
});

test("every target is 24 px or more, and a button outside a board or a list of moves 44", async ({
  page,
}) => {
  await page.goto("./");
  await play(page, "f5 d6");
  const routes = [
    "reversi/f5d6c3",
    "reversi/editor",
    "backgammon",
    "battleship",
    "tictactoe",
    "laser",
    "laser/1",
    "laser/editor",
    "games",
    "reversi",
  ];
  const expectLarge = async (where: string) => {
    const small = await page
      .locator("button, .button, nav a, summary, select, .switch")
      .evaluateAll((targets) =>
        targets.flatMap((target) => {
          const { width, height } = target.getBoundingClientRect();
          const least = target.closest('[role="grid"], .move-list, .masthead nav, .line') ? 24 : 44;
          const isSmall = width > 0 && (width < 23.9 || height < least - 0.1);
          return isSmall ? `${target.ariaLabel ?? target.textContent}: ${width} × ${height}` : [];
        }),
      );
    expect.soft(small, where).toEqual([]);
  };
  /** Measures what is shown, and then each sheet that can be opened from `scope`. */
  const visit = async (scope: Locator, where: string) => {
    await expectLarge(where);
    for (const opener of await scope.locator('[aria-haspopup="dialog"]:visible').all()) {
      const name = await opener.textContent();
      await opener.tap();
      const sheet = scope.locator("dialog").first();
      await sheet.waitFor();
      await visit(sheet, `${where}, ${name}`);
      await page.keyboard.press("Escape");
      await sheet.waitFor({ state: "detached" });
    }
  };
  for (const route of routes) {
    await openRoute(page, route);
    await visit(page.locator("body"), route);
  }
});
