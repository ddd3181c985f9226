import type { Page } from "@playwright/test";
import { discs, WIPE_OUT } from "./support/reversi";
import {
  button,
  expect,
  expectAccessible,
  openMenu,
  PHONE,
  play,
  skipPauses,
  square,
  status,
  test,
} from "./support/test";
import { file, wthorGames, wthorNames } from "./support/wthor";

const rows = (page: Page) => page.getByRole("table", { name: "Moves played" }).locator("tbody tr");
const listed = (page: Page) => page.getByRole("list", { name: "Games" }).getByRole("listitem");
const add = (page: Page, ...files: ReturnType<typeof file>[]) =>
  page.locator("input[type=file]").setInputFiles(files);

test("files are added once, and answer for any orientation and order of moves", async ({
  page,
}) => {
  await page.goto("./");
  await play(page, WIPE_OUT);
  await button(page, "New game").click();
  await openMenu(page, "Opening explorer");
  await expect(rows(page)).toHaveText([/^f51 100%/]);

  const games = wthorGames(2020, ["f5d6c3d3c4f4", "f5d6c4d3c3f4", "f5f6e6"], 3);
  const sgf = "(;GM[2]PB[<b>Di</b>]PW[Ed]DT[2024]RE[W+R];B[cd];W[ec])(;GM[2]SZ[6])";
  await add(page, games, file("club.sgf", sgf), file("bad.txt", "f5 a1"));
  await expect(page.getByRole("alert")).toContainText(
    /bad.txt: line 1: move 2.*Games added: 4.*left out: SZ\[6\]/,
  );
  await add(page, games, wthorNames("JOU", ["Ann", "Zoë", "Cy"]), wthorNames("TRN", ["Cup"]));
  await expect(page.getByRole("alert")).toContainText("Games added: 0. Here already: 3.");

  await page.reload();
  await play(page, "c4");
  await expect(rows(page)).toHaveText([/^e33 60%67%33%[+-]\d/, /^c32 40%/]);
  await expect(square(page, "e3")).toHaveAttribute("aria-label", /value [+-]\d/);
  await expectAccessible(page);
  await button(page, "e3").click();
  await expect(listed(page)).toHaveText([/^<b>Di<\/b> – Ed/, /^Zoë – Cy.*Cup, 2020/, /^Ann – Zoë/]);
  await play(page, "f6 e6 f5");
  await expect(status(page)).toContainText("2 games reach this position");

  await page.getByLabel("Player or event").fill("ann");
  await expect(listed(page)).toHaveCount(1);
  await button(page, "Ann – Zoë").click();
  await expect(page).toHaveURL(/reversi\/c4e3f6e6f5c5$/);
  await expect(discs(page)).toHaveCount(9);
  await expect(page.getByRole("region", { name: "Score" })).toContainText("Zoë");
  await page.goBack();
  await expect(page.getByLabel("Player or event")).toHaveValue("ann");
  await page.getByLabel("Player or event").fill("");
  await button(page, "First position").click();
  await page.getByLabel("From year").fill("2021");
  await expect(listed(page)).toHaveCount(2);

  await page.getByText("Files (2)").click();
  await button(page, "Remove").last().click();
  await expect(listed(page)).toHaveText([/^Black – White13–0/]);
  await button(page, "Undo").click();
  await expect(listed(page)).toHaveCount(2);
});

test("the address follows quick steps, and the board follows a typed address", async ({ page }) => {
  await page.goto(`./#/reversi/explorer/${WIPE_OUT.replaceAll(" ", "")}`);
  // The invitation to add games comes after the page has begun to listen for keys.
  await page.locator(".overview").getByText("WTHOR").waitFor();
  for (const key of ["Home", "End", "Home", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(new RegExp(`explorer/${WIPE_OUT.slice(0, 2)}$`));
  await page.keyboard.press("End");
  await expect(discs(page)).toHaveCount(13);
  await page.goto("./#/reversi/explorer/f5a1");
  await expect(page.getByRole("alert")).toContainText("move 2");
  await play(page, "f5");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto("./#/reversi/explorer");
  await expect(discs(page)).toHaveCount(4);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a line is drilled until it is known", async ({ page }) => {
    await skipPauses(page);
    await page.goto("./#/reversi/explorer/f5d6c3");
    await page.getByRole("link", { name: "Drill as Black" }).tap();
    const run = async (first: string, second: string) => {
      await page.locator(".legal").first().waitFor();
      await play(page, first);
      await expect(discs(page)).toHaveCount(6);
      await play(page, second);
    };
    await expect(page).toHaveTitle(/Drill/);
    await run("f5", "c5");
    await expect(status(page)).toContainText("Not c5. The line goes on with c3.");
    await expectAccessible(page);
    await play(page, "c3");
    for (const said of ["2 clean runs in a row", "One more clean run", "You know this line"]) {
      await button(page, "From the start").tap();
      await run("c4", "f6");
      await expect(status(page)).toContainText(said);
    }
    await page.getByRole("link", { name: "Explorer" }).tap();
    await expect(page.getByRole("region", { name: "Drills" })).toContainText("f5 d6 c3 · Known");
  });
});
