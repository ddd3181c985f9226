import puppeteer from "puppeteer-core";
import { firefox } from "./support/browsers.mjs";
import { LEGAL } from "./support/reversi";
import { expect, test } from "./support/test";

test("a whole game of Reversi in Firefox", async ({ site }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefox });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(site);
    await page.waitForSelector(LEGAL);
    while (await page.$(LEGAL)) await page.click(LEGAL);
    const result = await page.$eval('[role="status"]', (status) => status.textContent);
    expect(result).toContain("White wins 45–19");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
