import puppeteer, { type Page } from "puppeteer-core";
import { firefox } from "./support/browsers.mjs";
import { LEGAL } from "./support/reversi";
import { test as base, expect } from "./support/test";

const test = base.extend<{ tab: Page }>({
  tab: async ({ errors }, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: firefox,
      extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
    });
    const tab = await browser.newPage();
    tab.on("pageerror", (error) => errors.push(String(error)));
    await tab.setViewport({ width: 1280, height: 800 });
    await use(tab);
    await browser.close();
  },
});

test("a whole game of Reversi is played and filed in Firefox", async ({ tab, site }) => {
  await tab.goto(site);
  await tab.waitForSelector(LEGAL);
  while (await tab.$(LEGAL)) await tab.click(LEGAL);
  const result = await tab.$eval('[role="status"]', (status) => status.textContent);
  expect(result).toContain("White wins 45–19");

  await tab.click('a[href="#/games"]');
  await (await tab.waitForSelector(".results summary"))?.click();
  await tab.waitForSelector(".results td");
  expect(await tab.$eval("[data-game]", (row) => row.textContent)).toContain("White wins 45–19");
});

test("Firefox draws the lines between squares", async ({ tab, site }) => {
  for (const route of ["reversi", "gomoku", "tictactoe", "battleship", "laser/1"]) {
    await tab.goto("about:blank");
    await tab.goto(`${site}#/${route}`);
    const board = await tab.waitForSelector('[role="grid"]');
    const ruled = await board?.screenshot({ encoding: "base64" });
    const unruled = '[role="gridcell"] { box-shadow: none !important; --rule: none !important }';
    await tab.addStyleTag({ content: unruled });
    expect((await board?.screenshot({ encoding: "base64" })) === ruled, route).toBe(false);
  }
});
