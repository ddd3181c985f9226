import { fireOn, openBattle, sea, shipSquares, water } from "./support/battleship";
import {
  button,
  chooseSettings,
  expect,
  expectAccessible,
  PHONE,
  seedChance,
  setHidden,
  skipPauses,
  square,
  status,
  test,
} from "./support/test";

test("a fleet is placed by dragging, and the computer is played to the end", async ({ page }) => {
  await seedChance(page, 1);
  await skipPauses(page);
  await page.goto("./#/battleship");
  await chooseSettings(page, async () => {
    await page.getByLabel("Count down each turn").uncheck();
    await expectAccessible(page);
  });
  await expectAccessible(page);
  const [carrier = ""] = await shipSquares(page, "carrier");
  const [destroyer = ""] = await shipSquares(page, "destroyer");
  await square(page, destroyer).hover();
  await page.mouse.down();
  await square(page, carrier).hover();
  await expect(page.locator("path.clashes")).toBeVisible();
  await page.mouse.up();
  await expect(page.getByText("The destroyer would overlap the carrier.")).toBeVisible();
  await square(page, destroyer).dragTo(square(page, "A1"));
  await expect(square(page, "A1")).toHaveAttribute("aria-label", "A1, destroyer");
  const placed = await shipSquares(page);

  await button(page, "Ready").click();
  await expect(status(page)).toContainText("Red to fire");
  await water(page, "Computer's sea", "E5").click();
  await expect(page.getByRole("list", { name: "Moves" })).toContainText(
    /Red fired at E5.*Computer/,
  );
  await page.reload();
  await expect(water(page, "Computer's sea", "E5")).toHaveAttribute("aria-label", /miss|hit/);
  expect(await shipSquares(page)).toEqual(placed);
  await button(page, "Hint").click();
  await expect(page.locator('[aria-label$="hint"]').first()).toBeVisible();

  await fireOn(page);
  expect(await shipSquares(page)).toHaveLength(2 * 17);
  await expectAccessible(page);
});

test("keys turn and move a ship", async ({ page }) => {
  await seedChance(page, 1);
  await page.goto("./#/battleship");
  await sea(page, "Your fleet").waitFor();
  const [destroyer = ""] = await shipSquares(page, "destroyer");
  await square(page, destroyer).dragTo(square(page, "A1"));
  await page.keyboard.press("Tab");
  await square(page, "A1").focus();
  const before = await shipSquares(page, "destroyer");
  await page.keyboard.press("Enter");
  await expect.poll(() => shipSquares(page, "destroyer")).not.toEqual(before);
  await page.keyboard.press("Shift+ArrowRight");
  await expect(square(page, "A1")).toHaveAttribute("aria-label", "A1, water");
  await expect(page.locator(":focus")).toHaveAttribute("aria-label", /1, destroyer/);
});

test("a fleet before Ready survives a reload, moved or not", async ({ page }) => {
  await page.goto("./#/battleship");
  await sea(page, "Your fleet").waitFor();
  for (const _ of ["as proposed", "as shuffled"]) {
    const fleet = await shipSquares(page);
    await page.reload();
    await expect.poll(() => shipSquares(page)).toEqual(fleet);
    await button(page, "Shuffle").click();
    await expect.poll(() => shipSquares(page)).not.toEqual(fleet);
  }
});

test("two people keep their secrets across the hand-over screen", async ({ page }) => {
  await skipPauses(page);
  await openBattle(page);
  await button(page, "Shield, 2 left").click();
  await water(page, "Your sea", "B2").click();
  await expect(water(page, "Your sea", "C3")).toHaveAttribute("aria-label", /shield of 1/);
  await button(page, "Scan, 1 left").click();
  await water(page, "Blue's sea", "F2").click();

  await expect(page.getByRole("heading", { name: "Pass the screen to Blue" })).toBeVisible();
  await expect(page.locator("[data-square]")).toHaveCount(0);
  await expect(status(page)).toContainText("Red used a shield. Red used a scan.");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-square]")).toHaveCount(0);
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(sea(page, "Your sea")).toBeVisible();
  await expect(sea(page, "Red's sea").getByLabel(/shield|carrier/)).toHaveCount(0);
  await button(page, "Bomb, 3 left").click();
  await water(page, "Red's sea", "C3").click();
  await expect(status(page)).toContainText("C3 shielded, D3 miss, C4 hit, D4 miss");

  await button(page, "Show my sea").click();
  await expect(water(page, "Blue's sea", "E1")).toHaveAttribute("aria-label", /ship found/);
  await button(page, "Missile, 4 left").click();
  await water(page, "Blue's sea", "E1").click();
  await expect(status(page)).toContainText("sunk the carrier");
});

test("the next player is not called while the last one's fleet is in view", async ({ page }) => {
  await openBattle(page);
  // The pause before the cover never ends. Short timers must run, since Yew yields through them.
  await page.evaluate(() => {
    const wait = setTimeout;
    Object.assign(window, { setTimeout: (then: () => void, ms = 0) => ms > 400 || wait(then, ms) });
  });
  await water(page, "Blue's sea", "J10").click();
  await expect(status(page)).toContainText("Red's turn is over. Red fired at J10: miss");
  await expect(status(page)).not.toContainText("Blue to fire");
});

test("the countdown survives a reload, and passes the turn", async ({ page }) => {
  await page.clock.setFixedTime("2030-01-01T10:00:00");
  await openBattle(page);
  await expect(page.getByRole("timer")).toHaveText("0:30");
  await page.clock.setFixedTime("2030-01-01T10:00:20");
  await expect(page.getByRole("timer")).toHaveText("0:10");
  await page.reload();
  await button(page, "Show my sea").click();
  await expect(page.getByRole("timer")).toHaveText("0:10");
  await page.clock.setFixedTime("2030-01-01T10:00:30");
  await expect(status(page)).toContainText("Blue to fire. Red ran out of time");
});

test("every arrival begins covered, and the countdown waits while the tab is hidden", async ({
  page,
}) => {
  await page.clock.setFixedTime("2030-01-01T10:00:00");
  await openBattle(page);
  const covered = async () => {
    await expect(page.getByRole("heading", { name: "Pass the screen to Blue" })).toBeVisible();
    await expect(page.locator("[data-square]")).toHaveCount(0);
    await button(page, "Show my sea").click();
    await expect(page.getByRole("timer")).toHaveText("0:30");
  };
  await water(page, "Blue's sea", "J10").click();
  await page.reload();
  await covered();
  await page.getByRole("link", { name: "Laser" }).click();
  await page.getByRole("heading", { name: "Laser maze" }).waitFor();
  await page.goBack();
  await covered();
  await button(page, "New game").click();
  await button(page, "Bring back the previous game").click();
  await covered();
  await setHidden(page, true);
  await page.clock.setFixedTime("2030-01-01T11:00:00");
  await setHidden(page, false);
  await covered();
});

test("New game shows Red nothing of the layout that Blue was making", async ({ page }) => {
  await page.goto("./#/battleship");
  await chooseSettings(page, () => button(page, "Two players").click());
  const layouts = new Set<string>();
  for (const next of ["Ready", "New game", "Ready"]) {
    await button(page, "Show my sea").click();
    await sea(page, "Your fleet").waitFor();
    layouts.add(String(await shipSquares(page)));
    await button(page, next).click();
  }
  expect(layouts.size).toBe(3);
});

test("another turn time waits for the next battle", async ({ page }) => {
  await openBattle(page);
  await chooseSettings(page, async () => {
    await page.getByLabel("Time a turn").selectOption("60 seconds");
    await expect(page.getByText("applies to the next game")).toBeVisible();
  });
  await expect(status(page)).toContainText("Red to fire");
  await button(page, "New game").click();
  await chooseSettings(page, async () => {
    await expect(page.getByLabel("Time a turn")).toHaveValue("60 seconds");
    await expect(page.getByText("applies to the next game")).toHaveCount(0);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the seas flip, and a power-up's area is shown before it is used", async ({ page }) => {
    await openBattle(page);
    await chooseSettings(page, async () => {
      await page.getByLabel("Count down each turn").uncheck();
      await expectAccessible(page);
    });
    await button(page, "Show Your sea").tap();
    await expect(sea(page, "Blue's sea")).toBeHidden();
    await button(page, "Bomb, 3 left").tap();
    await water(page, "Blue's sea", "J10").tap();
    await expect(page.locator(".preview").last()).toHaveAttribute("d", /^M8 8.*M9 9/);
    await expectAccessible(page);
    await water(page, "Blue's sea", "J10").tap();
    await expect(status(page)).toContainText("Red used a bomb at I9");
  });
});
