import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { discs } from "./support/reversi";
import { test as onServer } from "./support/server";
import { DIST, serveStatic } from "./support/static-site";
import { button, expect, openSection, play, status, test } from "./support/test";

test.use({ serviceWorkers: "allow" });

const isStored = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const build = (page: Page) => page.locator("meta[name=assets]").getAttribute("content");

/** Replaces the site in `folder` with a build of another name, as a deployment does. */
function deploy(folder: string) {
  const old = readdirSync(folder).find((name) => name.startsWith("assets-")) ?? "";
  renameSync(join(folder, old), join(folder, "assets-2"));
  for (const name of ["index.html", "service-worker.js", "manifest.webmanifest"]) {
    const file = join(folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "assets-2"));
  }
}

test("after one visit it can be installed, and every computer player works offline", async ({
  page,
  context,
}) => {
  const site = await serveStatic(DIST);
  await page.goto(site.url);
  await isStored(page);
  await expect(page.getByText("now works offline")).toBeVisible();
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.close();

  await page.reload();
  for (const game of ["Reversi", "Gomoku", "Tic-tac-toe"]) {
    await openSection(page, game);
    await expect(page).toHaveTitle(new RegExp(game));
    await button(page, "Hint").click();
    await expect(status(page)).toContainText("Try");
  }
  await openSection(page, "Backgammon");
  await button(page, "Roll").click();
  await button(page, "Hint").click();
  await expect(page.getByRole("table").first()).toContainText("%");
  await openSection(page, "Battleship");
  await button(page, "Ready").click();
  await expect(status(page)).toContainText("to fire");
  await page.goto(`${site.url}#/laser/1`);
  await button(page, "Hint").click();
  await expect(page.locator("[data-square].hint")).toBeVisible();
});

test("a new deployment is announced, and the open page keeps its own files and its game", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  cpSync(DIST, folder, { recursive: true });
  const site = await serveStatic(folder);
  await page.goto(site.url);
  await play(page, "f5");
  await isStored(page);
  await expect(button(page, "Reload")).toBeHidden();

  deploy(folder);
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(button(page, "Reload")).toBeVisible({ timeout: 1000 });
  }).toPass();
  // The server no longer has the module that draws this game.
  await openSection(page, "Tic-tac-toe");
  await expect(status(page)).toContainText("X to move");
  await openSection(page, "Reversi");

  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await expect(discs(page)).toHaveCount(5);
  expect(await build(page)).toBe("assets-2/");
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  site.close();
});

test("a site that has moved leads to its new address, and its old games can be fetched", async ({
  page,
  site,
}) => {
  const old = await serveStatic(DIST);
  await page.goto(old.url);
  await play(page, "f5");
  await isStored(page);
  old.moveTo(site);
  await page.reload();
  await expect(page).toHaveURL(site);
  await expect(discs(page)).toHaveCount(4);
  await page.goto(`${old.url}?stored#/games`);
  await expect(page.locator("[data-game]")).toHaveCount(1);
  old.close();
});

onServer(
  "the socket is tried even where the browser thinks that it is offline",
  async ({ page }) => {
    await page.addInitScript("Object.defineProperty(navigator, 'onLine', { value: false })");
    await page.goto("./#/lobby");
    await expect(button(page, "Find an opponent")).toBeEnabled();
  },
);

onServer("nothing of the server's is stored", async ({ page, server, errors }) => {
  await page.goto("./#/lobby");
  await isStored(page);
  const ask = () =>
    page.evaluate(() =>
      fetch("healthz").then(
        ({ ok }) => ok,
        () => false,
      ),
    );
  expect(await ask()).toBe(true);
  await page.goto("./#/reversi");
  await server.kill();
  expect(await ask()).toBe(false);
  await page.reload();
  await play(page, "f5");
  await expect(discs(page)).toHaveCount(5);
  await page.close();
  expect(errors.splice(0).filter((error) => !/WebSocket|ERR_CONNECTION/.test(error))).toEqual([]);
});
