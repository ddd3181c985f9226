// Online play with clocks, and with a player or a line that is not there.
import type { Page } from "@playwright/test";
import { shipSquares } from "./support/battleship";
import { discs, LEGAL } from "./support/reversi";
import { begin, invite, resign, test } from "./support/server";
import {
  button,
  expect,
  expectAccessible,
  openRoute,
  PHONE,
  play,
  setHidden,
  status,
} from "./support/test";

const pairing = (page: Page, clock: string) =>
  page.getByRole("group", { name: "Reversi" }).getByRole("button", { name: clock });

test("an invitation waits for a host whose tab is hidden or closed", async ({ page, visit }) => {
  await page.goto("./");
  const link = await invite(page);
  await setHidden(page, true);
  const friend = await visit(link, PHONE);
  await expect(status(friend)).toContainText("is not here yet");
  await expect(friend.getByRole("timer")).toHaveCount(0);
  await expect(page).toHaveTitle(/^\(1\) /);

  const storageState = await page.context().storageState();
  await page.close();
  const host = await visit("./", { storageState });
  await expect(host.getByRole("alert")).toContainText("has joined your game of Reversi");
  await host.getByRole("link", { name: "Go to it" }).click();
  await play(host, "f5");
  await button(friend, "Call off").click();
  await expect(status(host)).toContainText("called off");
});

test("one tap pairs, with the computer meanwhile, and both clocks show", async ({
  page,
  visit,
}) => {
  await page.goto("./#/lobby");
  await pairing(page, "3 min").click();
  await expectAccessible(page);
  await button(page, "Play the computer meanwhile").click();
  await play(page, "f5");
  await expect(discs(page)).toHaveCount(6);

  const other = await visit("./#/lobby", PHONE);
  await pairing(other, "3 min + 2 s 1 waiting").click();
  await button(page, "Dismiss").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByRole("button", { name: "Online games" }).click();
  await expectAccessible(page);
  await button(page, "Resume").click();
  await expect(page.locator(".player").getByRole("timer")).toHaveText(["3:00", "3:00"]);
  const [black, white] = await begin(page, other);
  await expect(white.getByRole("timer")).toHaveText([/2:5\d/, "3:00"]);
  await expectAccessible(other);

  await button(black, "Offer a draw").click();
  await button(white, "Decline").click();
  await expect(black.getByText("declined the draw")).toBeVisible();
  await button(white, "Offer a draw").click();
  await button(black, "Accept").click();
  await expect(status(white)).toContainText("A draw, by agreement");

  await button(black, "Rematch").click();
  await button(white, "Decline").click();
  await expect(black.getByText("declined the rematch")).toBeVisible();
  for (const _ of "123") {
    await button(black, "Rematch").click();
    await button(white, "Accept").click();
    await begin(black, white);
    await resign(black);
  }
});

test("a clock warns when it is low, and then loses", async ({ page, visit }) => {
  await page.addInitScript(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
      send.call(this, String(text).replace('"seconds":600', '"seconds":10'));
    };
  });
  await page.goto("./#/lobby");
  await button(page, "Invite a friend").click();
  await begin(page, await visit(await page.getByLabel("Invite link").inputValue()));
  await expect(page.getByRole("img", { name: "Little time left" })).toBeVisible({
    timeout: 30_000,
  });
  await expect(status(page)).toContainText("ran out of time", { timeout: 30_000 });
});

test("days a move: an offer waits, and the turn is told on any page", async ({
  page,
  context,
  visit,
}) => {
  await context.addInitScript(() => {
    navigator.setAppBadge = async (count) => sessionStorage.setItem("badge", `${count}`);
  });
  await page.goto("./#/lobby");
  await pairing(page, "3 days").click();
  await expect(page.getByText("which waits while you are away")).toBeVisible();
  await page.goto("about:blank");
  const other = await visit("./#/lobby");
  await button(other, "Join").click();
  await expect(other.locator(".clock")).toHaveText(["3 days", "3 days"]);
  await page.goto(other.url());
  const [black, white] = await begin(page, other);
  await expect(black).toHaveTitle(/^\(1\) Your turn/);
  if (black === page) await play(page, "c3");

  await page.getByRole("link", { name: "My games" }).click();
  const row = page.locator('[data-game="reversi"]');
  await expect(row).toContainText("Their turn, 3 days left");
  await expect(page).toHaveTitle(/^My games/);
  await expectAccessible(page);
  await setHidden(page, true);
  await play(other, other === white ? "d3" : "c3");
  await expect(row).toContainText("Your turn");
  await expect(page).toHaveTitle(/^\(1\) My games/);
  await expect.poll(() => page.evaluate(() => sessionStorage.badge)).toBe("1");
  await setHidden(page, false);
  await button(page, "Resume").click();
  await expect(page.locator(LEGAL).first()).toBeVisible();
});

test("a move on a stalled line is shown, said, and sent again", async ({ page, visit }) => {
  await page.clock.install();
  let stall = () => {};
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    stall = () => {
      for (const end of [socket, server]) end.onMessage(() => {});
    };
  });
  await page.goto("./");
  const white = await visit(await invite(page));
  await expect(page.locator(LEGAL)).toHaveCount(4);

  stall();
  await play(page, "f5");
  await expect(discs(page)).toHaveCount(5);
  await page.clock.runFor(3000);
  await expect(status(page)).toContainText("Sending your move");
  await expect(page.getByRole("alert")).toContainText("The server is not answering");
  await expect(discs(white)).toHaveCount(4);
  await page.clock.runFor(6000);
  await expect(discs(white)).toHaveCount(5);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a fleet that is on its way outlasts the opponent's Ready", async ({ page, visit }) => {
  let loseSent = () => {};
  let close = () => Promise.resolve();
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer();
    loseSent = () => socket.onMessage(() => {});
    close = () => socket.close();
  });
  let hasBlueReachedUs = false;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      hasBlueReachedUs ||= payload.includes('"stage":1');
    }),
  );
  await page.goto("./#/battleship");
  const blue = await visit(await invite(page));
  await expect(button(page, "Ready")).toBeEnabled();

  loseSent();
  const fleet = await shipSquares(page);
  await button(page, "Ready").click();
  await button(page, "Shuffle").click();
  expect(await shipSquares(page)).toEqual(fleet);
  await button(blue, "Ready").click();
  await expect.poll(() => hasBlueReachedUs).toBe(true);
  await close();
  await expect(status(blue)).toContainText("to fire");
  await expect(page.locator(".sea .legal")).toHaveCount(100);
});

test("a notice takes no tap as it arrives, and offers no second live game", async ({
  page,
  visit,
}) => {
  // The lobby lists the earliest player first.
  await page.goto("./#/lobby");
  await pairing(page, "3 min").waitFor();
  await openRoute(page, "reversi");
  await page.evaluate(() => {
    new MutationObserver(() => {
      const accept = document
        .querySelector("#online-pages .toast .primary")
        ?.getBoundingClientRect();
      if (!accept) return;
      const hit = document.elementFromPoint(accept.x + accept.width / 2, accept.y + 20);
      sessionStorage.hitOnArrival ??= hit?.className;
    }).observe(document.body, { childList: true, subtree: true });
  });
  for (const _ of "12") {
    const rival = await visit("./#/lobby");
    await button(rival, "Challenge").first().click();
  }
  await expect(button(page, "Accept")).toHaveCount(2);
  expect(await page.evaluate(() => sessionStorage.hitOnArrival)).toBe("toast");
  await button(page, "Accept").first().click();
  await expect(page.getByText("Finish your game first")).toBeVisible();
  await expect(button(page, "Accept")).toHaveCount(0);
  await button(page, "Call off").click();
  await expect(button(page, "Accept")).toHaveCount(1);
});
