import { button, expect, expectAccessible, play, status, test } from "./support/test";

test("an unknown address says so and offers a way on", async ({ page }) => {
  await page.goto("./#/chess");
  await expect(page.getByRole("heading")).toHaveText("Page not found");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play Reversi" }).click();
  await expect(status(page)).toContainText("Black to move");
});

test("a browser without SIMD is told which ones will do", async ({ page }) => {
  await page.addInitScript("WebAssembly.validate = () => false");
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Safari 16.4");
});

test("a page that cannot load offers to try again", async ({ page, errors }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("has run into a fault");
  await page.unrouteAll();
  await button(page, "Reload the page").click();
  await expect(status(page)).toContainText("Black to move");
  errors.length = 0;
});

test("without a server, online play says so and asks for nothing", async ({ page }) => {
  const sockets: unknown[] = [];
  page.on("websocket", (socket) => sockets.push(socket));
  for (const route of ["lobby", "login", "lobby/game/1"]) {
    await page.goto(`./#/${route}`);
    await expect(page.getByText("Online play needs a server")).toBeVisible();
  }
  await page.goto("./#/reversi");
  await expect(button(page, "New game")).toBeVisible();
  await expect(button(page, "Invite a friend")).toHaveCount(0);
  expect(sockets).toEqual([]);
});

test("a panic is announced, with a way on to the saved game", async ({ page, errors }) => {
  await page.goto("./");
  await play(page, "f5");
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("out of order");
    };
  });
  await page.getByRole("link", { name: "Battleship" }).click();
  await expect(page.getByRole("alert")).toContainText("has run into a fault");
  await page.goBack();
  await Promise.all([page.waitForEvent("load"), button(page, "Reload the page").click()]);
  await expect(status(page)).toContainText("White to move");
  expect(errors.splice(0).join()).toContain("panicked");
});
