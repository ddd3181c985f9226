import type { Page } from "@playwright/test";

import { begin, CONTACT, invite, PASSWORD, register, resign, test } from "./support/server";
import { button, expect, expectAccessible, openSection, PHONE, play, status } from "./support/test";

test("friends play by challenge, and the rating moves", async ({ page, visit }) => {
  await page.goto("./#/register");
  await expectAccessible(page);
  await register(page, "Ada");
  const bob = await visit("./#/register", PHONE);
  await register(bob, "Bob");

  await page.getByRole("link", { name: "Bob" }).click();
  await button(page, "Add friend").click();
  await button(bob, "Accept").click();
  await page.getByRole("link", { name: "Online" }).click();
  await openSection(bob, "Reversi");
  const friends = page.getByRole("region", { name: "Friends" });
  await expect(friends).toContainText("Online");
  await expectAccessible(page);
  await friends.getByRole("button", { name: "Challenge" }).click();
  await expect(bob.getByRole("alert")).toContainText("Ada challenges you: Reversi, rated");
  await expectAccessible(bob);
  await button(bob, "Accept").click();

  await begin(page, bob);
  await resign(bob);
  await expect(status(page)).toContainText("Ada wins: Bob resigned");
  await expect(page.getByRole("region", { name: "Players" })).toContainText("Rating 1662 (+162)");

  await bob.goto("./#/lobby/rankings");
  await expect(bob.getByRole("row")).toHaveText([/Rank/, /1Ada1662\?1–0–0/, /2Bob1338\?0–1–0/]);
  await expectAccessible(bob);
  await page.getByRole("banner").getByRole("link", { name: "Ada" }).click();
  await expect(page.getByRole("img", { name: "between 1500 and 1662" })).toBeVisible();
  await page.getByText("Power-ups for Battleship").click();
  await button(page, "Buy a bomb for 20").click();
  await expect(page.getByText("You have 0 points to spend")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(status(page)).toContainText("Bob resigned");
  await button(page, "Review this game").click();
  await expect(page).toHaveURL(/#\/reversi\/f5d6$/);

  await page.goto("./#/lobby/invite/battleship-bought");
  await page.getByLabel("Invite link").waitFor();
  await page.getByRole("banner").getByRole("link", { name: "Ada" }).click();
  await page.getByText("Power-ups for Battleship").click();
  await expect(page.getByText("You own 1, with 1 in a game")).toBeVisible();
});

test("an account is made, left, entered again, changed and deleted", async ({
  page,
  context,
  errors,
}) => {
  await page.goto("./#/lobby");
  await page.getByLabel("Your name").fill("<i>Zoë</i>");
  await button(page, "Rename").click();
  await expect(page.getByText("<i>Zoë</i> · level 1")).toBeVisible();
  await page.getByRole("link", { name: "Register" }).click();
  await button(page, "Register").click();
  await expect(page.getByRole("alert")).toHaveText("Enter a name.");
  await register(page, "Zoe");
  const otherTab = await context.newPage();
  await otherTab.goto("./#/backgammon");
  await button(otherTab, "Log out").click();

  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await page.getByRole("link", { name: "Log in" }).click();
  const logIn = async (email: string, password: string) => {
    await page.getByLabel("Email").fill(email);
    await page.getByLabel("Password").fill(password);
    await button(page, "Log in").click();
  };
  await logIn("zoe", PASSWORD);
  await expect(page.getByRole("alert")).toContainText("such as ada@example.org");
  await logIn("zoe@example.org", "wrong");
  await expect(page.getByRole("alert")).toContainText("The email or the password is wrong.");
  expect(errors.splice(0).filter((error) => !/403|WebSocket/.test(error))).toEqual([]);
  await logIn("ZOE@example.org", PASSWORD);
  await expect(page).toHaveURL(/#\/tictactoe$/);
  await expect(button(otherTab, "Log out")).toBeVisible();

  await page.goto("./#/account");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("battery staple");
  await button(page, "Change password").click();
  await expect(status(page)).toContainText("The password is changed");
  await expectAccessible(page);
  await page.getByLabel("Password", { exact: true }).fill("battery staple");
  await button(page, "Delete account").click();
  await expect(page.getByText("You are a guest")).toBeVisible();
});

test("a recovery code sets a new password", async ({ page }) => {
  await page.goto("./#/register");
  const code = await register(page, "Ada");
  await button(page, "Log out").click();
  await page.getByRole("link", { name: "Log in" }).click();
  await button(page, "Forgot your password?").click();
  await expect(page.getByText(CONTACT)).toBeVisible();
  await page.getByLabel("Email").fill("ada@example.org");
  await page.getByLabel("Recovery code").fill(code.toLowerCase());
  await page.getByLabel("New password").fill("battery staple");
  await button(page, "Set password").click();
  await button(page, "Continue").waitFor();
  await expect(button(page, "Log out")).toBeVisible();
  await expect(page.getByLabel("Recovery code")).not.toHaveValue(code);
  await expectAccessible(page);
});

test("logging out of a game asks first, and a guest's seat follows them in", async ({
  page,
  visit,
}) => {
  await page.goto("./#/register");
  await register(page, "Ada");
  await openSection(page, "Reversi");
  const friend = await visit(await invite(page));
  await begin(page, friend);
  await button(page, "Log out").click();
  await expect(page.getByRole("dialog")).toContainText("You are in a live game");
  await expectAccessible(page);
  await button(page, "Log out anyway").click();
  await expect(page.getByText("You are watching")).toBeVisible();

  await openSection(page, "Tic-tac-toe");
  const link = await invite(page);
  await page.getByRole("link", { name: "Log in" }).click();
  await page.getByLabel("Email").fill("ada@example.org");
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Log in").click();
  await expect(page.getByLabel("Invite link")).toHaveValue(link);
  await expect(page.getByRole("region", { name: "Players" })).toContainText("Ada (you)");
});

test("a deleted account goes from others' open pages", async ({ page, visit }) => {
  await page.goto("./#/register");
  await register(page, "Zoe");
  await page.getByLabel("Message", { exact: true }).fill("hello");
  await page.keyboard.press("Enter");
  const [lobby, profile] = [await visit("./#/lobby"), await visit("./#/lobby")];
  await expect(lobby.getByRole("log")).toContainText("Zoe hello");
  await expect(profile.getByText("Online now: 3")).toBeVisible();
  await profile.getByRole("link", { name: "Zoe" }).click();
  await expect(profile.getByRole("heading", { name: "Zoe" })).toBeVisible();
  await page.goto("./#/account");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Delete account").click();
  for (const other of [lobby, profile]) await expect(other.getByText(/Zoe|hello/)).toHaveCount(0);
});

/** A level with one laser to turn, which is published under this name. */
const LEVEL = "<b>One turn";

async function solveOneTurn(page: Page) {
  await openSection(page, "Laser");
  await page.getByRole("link", { name: LEVEL }).first().click();
  await play(page, "a1");
  await expect(status(page)).toContainText("Solved");
}

test("a level is published, solved, counted and withdrawn", async ({ page, visit, server }) => {
  await page.goto("./#/register");
  await register(page, "Ada");
  server.admin("grant", "ada@example.org");
  await page.goto(`./#/laser/${encodeURIComponent(LEVEL)}~beginner~1--ln3Tw20`);
  await button(page, "Edit a copy").click();
  await button(page, "Publish").click();
  await expect(page.getByText("This level is published.")).toBeVisible();
  await expectAccessible(page);
  await solveOneTurn(page);
  const solvers = (player: Page) => player.getByRole("region", { name: "Solvers" });
  await expect(solvers(page)).toHaveText("Solved by 1 playerAda");

  const guest = await visit("./", PHONE);
  await solveOneTurn(guest);
  await expect(solvers(guest)).toContainText("Solved by 1 playerAda");
  await solvers(guest).getByRole("link", { name: "Register" }).click();
  await register(guest, "Bob");
  await expect(guest).toHaveURL(/#\/laser$/);
  await expect(guest.getByRole("link", { name: LEVEL })).toContainText("2 solvers, solved");
  await guest.goto("./#/laser/editor");
  await guest.getByLabel("Targets to light").waitFor();
  await expect(button(guest, "Publish")).toHaveCount(0);

  await page.goto("./#/laser/editor");
  await page.getByLabel("Difficulty").selectOption({ index: 2 });
  await button(page, "Publish").click();
  await expect(page.getByRole("dialog", { name: `Replace “${LEVEL}”?` })).toBeVisible();
  await button(page, "Replace it").click();
  await expect(page.getByText("This level is published.")).toBeVisible();

  await button(guest, "Log out").click();
  await guest.goto("./#/register");
  await register(guest, "Cleo");
  await openSection(guest, "Laser");
  await guest.getByRole("link", { name: LEVEL }).first().click();
  await expect(solvers(guest)).toHaveText("Solved by 2 playersBobAda");
  await button(guest, "Undo").click();
  await play(guest, "a1");
  await expect(solvers(guest)).toContainText("Solved by 3 players");

  await button(page, "Withdraw").click();
  await expect(page.getByText("This level is published.")).toHaveCount(0);
  await guest.goto("./#/laser");
  await expect(guest.getByRole("link", { name: "Switch on" }).first()).toBeVisible();
  await expect(guest.getByRole("link", { name: LEVEL })).toHaveCount(0);
});

test("the masthead keeps its height, and its controls apart, at every width", async ({ page }) => {
  await page.goto("./#/register");
  await register(page, "Bartholomew_Longname");
  await button(page, "Log out").waitFor();
  for (const width of [360, 481, 899, 900, 1199, 1200]) {
    await page.setViewportSize({ width, height: 800 });
    const boxes = await page
      .locator(".masthead :is(a, button)")
      .evaluateAll((controls) => controls.map((it) => it.getBoundingClientRect()));
    const misplaced = boxes.filter(
      (box) =>
        box.right > width ||
        box.bottom > 90 ||
        boxes.some(
          (other) =>
            other !== box &&
            Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
            Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1,
        ),
    );
    expect(misplaced, `at ${width} px`).toEqual([]);
  }
});
