import type { BrowserContext, Page } from "@playwright/test";
import { WIPE_OUT } from "./support/reversi";
import { movesOfGames, playInView, SCREENS, viewFaults } from "./support/screens";
import { test as online } from "./support/server";
import { expect, play, seedChance, skipPauses, test } from "./support/test";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçđéƒğĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ";

/** Every word 40% longer, and without a letter of English. */
const pseudo = (text: string) =>
  text.replace(/[a-z]+/gi, (word) =>
    [...(word + word.toLowerCase().slice(0, Math.round(0.4 * word.length)))]
      .map((letter) => ACCENTED[PLAIN.indexOf(letter)])
      .join(""),
  );

/** Rewrites the compiled catalogue, whose form crates/messages describes, but for its conditions. */
const speakPseudo = (context: BrowserContext) =>
  context.route("**/messages/*.txt", async (route) => {
    const compiled = await (await route.fetch()).text();
    const body = compiled.replace(/[^\t\n]+/g, (variant) => {
      const start = variant.indexOf("\x1f") + 1;
      return variant.slice(0, start) + pseudo(variant.slice(start));
    });
    await route.fulfill({ body });
  });

const press = (page: Page, name: string) =>
  page
    .getByRole("button", { name: pseudo(name), exact: true })
    .last()
    .click();

/** Backgammon's notation, players' names, and the browser's own way of writing the time. */
const NOT_WORDS = /\bbar\/|\/off\b|[A-Z]\w+ [A-Z]\w+ \d+|Ada|[AP]M$/g;

async function expectTranslatedAndWhole(page: Page) {
  await page.locator("h1").waitFor({ state: "attached" });
  const { texts, overflowing } = await page.evaluate(() => {
    const all = [...document.querySelectorAll<HTMLElement>(":is(header, main) *")];
    const attributes = ["aria-label", "aria-valuetext", "title", "placeholder", "data-empty"];
    const own = (it: Element) => [...it.childNodes].filter((node) => node instanceof Text);
    const isPlainText = (it: Element) => !it.matches("textarea");
    const spills = (it: HTMLElement) =>
      it.checkVisibility({ opacityProperty: true }) &&
      it.matches(
        'button:not([role="gridcell"], .lane), .button, .status, .card, .player, .controls, .masthead, dialog',
      ) &&
      (it.scrollWidth > it.clientWidth + 1 || it.getBoundingClientRect().right > innerWidth + 1) &&
      !it.closest(".line");
    return {
      texts: [
        document.title,
        ...all.filter(isPlainText).flatMap((it) => own(it).map((node) => node.data)),
        ...all.flatMap((it) => attributes.map((name) => it.getAttribute(name) ?? "")),
      ],
      overflowing: all.filter(spills).map((it) => it.outerHTML.slice(0, 120)),
    };
  });
  const english = texts.filter((text) => /[a-z]{2}/i.test(text.replace(NOT_WORDS, "")));
  expect.soft({ english, overflowing }, page.url()).toEqual({ english: [], overflowing: [] });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, page.url()).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** Looks into every sheet that the page has, and those within them. */
async function expectSheetsTranslated(page: Page, within = page.locator("body")) {
  for (const opener of await within.locator('[aria-haspopup="dialog"]:visible').all()) {
    const sheet = page.locator("dialog").nth(await page.locator("dialog").count());
    await opener.click();
    await sheet.waitFor();
    await expectTranslatedAndWhole(page);
    await expectSheetsTranslated(page, sheet);
    await page.keyboard.press("Escape");
    await sheet.waitFor({ state: "detached" });
  }
}

async function visit(page: Page, route: string) {
  await page.goto("./#/404");
  await page.getByRole("heading", { name: pseudo("Page not found") }).waitFor();
  await page.goto(`./#/${route}`);
  await page
    .getByRole("heading", { name: pseudo("Page not found") })
    .waitFor({ state: "detached" });
  await expectTranslatedAndWhole(page);
}

test.describe("in a language that is 40% longer", () => {
  test.use(SCREENS.upright);

  for (const [game, moves] of Object.entries(movesOfGames(pseudo("can move")))) {
    test(`${game} has no English left, and fits`, async ({ page, context }) => {
      await speakPseudo(context);
      await seedChance(page, 7);
      await skipPauses(page);
      await visit(page, `${game}/learn`);
      expect(await viewFaults(page)).toEqual([]);
      await visit(page, game);
      await expectSheetsTranslated(page);
      await press(page, "Opponent and level");
      await page.getByRole("combobox").first().selectOption({ index: 0 });
      await press(page, "Close");
      expect(await playInView(page, ...moves)).toEqual([]);
      await expectTranslatedAndWhole(page);
      await visit(page, "games");
      await page.locator("summary").first().click();
      await page.locator("table").waitFor();
      await expectTranslatedAndWhole(page);
      await press(page, "Review");
      await page.locator(".game-page").waitFor();
      await expectTranslatedAndWhole(page);
    });
  }

  test("so do the other pages, refusals and hints", async ({ page, context }) => {
    await speakPseudo(context);
    const position = "backgammon/position/XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
    for (const route of ["reversi", "gomoku", "tictactoe", position, "laser/4"]) {
      await visit(page, route);
      await press(page, "Hint");
      await page.locator(".hint, .wrong, .arrow").first().waitFor({ state: "attached" });
      await expectTranslatedAndWhole(page);
    }
    const review = `reversi/${WIPE_OUT.replaceAll(" ", "")}`;
    for (const route of [
      review,
      "backgammon/review/3~31yvvu42iegeDP",
      "gomoku/review/exact-swap2-h8i9j10-white-a1",
      "gomoku/open",
      "backgammon/editor",
      "reversi/editor",
      "reversi/explorer/f5",
      "reversi/puzzles",
      "laser/1",
      "laser/editor",
    ]) {
      await visit(page, route);
      await expectSheetsTranslated(page, page.locator("main"));
    }
    await visit(page, "reversi");
    await play(page, "a1");
    await expectTranslatedAndWhole(page);
    const refused = ["reversi/f5a1", "backgammon/position/x", "laser/x", "link/x", "games/x"];
    for (const route of [
      "laser",
      "laser/daily",
      "reversi/open",
      "backgammon/open",
      "lobby",
      ...refused,
    ]) {
      await visit(page, route);
    }
  });
});

online.describe("in that language, with a server", () => {
  online.use(SCREENS.upright);

  online(
    "the online pages and the server's refusals have no English",
    async ({ page, context, visit: open, errors }) => {
      await speakPseudo(context);
      await visit(page, "login");
      await page.locator("[type=email]").fill("ada@example.org");
      await page.locator("[type=password]").fill("not the one");
      await page.keyboard.press("Enter");
      await expect(page.getByRole("alert")).toHaveText(
        pseudo(
          "The email or the password is wrong. Check both, or choose “Forgot your password?”.",
        ),
      );
      expect(errors.splice(0).join()).toContain("403");
      await visit(page, "register");
      await page.locator("[type=text]").fill("Ada");
      await page.locator("[type=email]").fill("ada@example.org");
      await page.locator("[type=password]").fill("correct horse");
      await page.keyboard.press("Enter");
      await page.locator(".recovery-code").waitFor();
      await page.locator(".who").click();
      await page.locator(".fold").click();
      await expectTranslatedAndWhole(page);
      for (const route of ["account", "lobby/rankings", "lobby", "lobby/invite/reversi"]) {
        await visit(page, route);
      }
      await open(await page.locator(".game-actions input").inputValue());
      await page.locator(".legal").first().waitFor();
      await play(page, "a1");
      await expect(page.getByRole("status")).toContainText(pseudo("would turn no disc"));
      await expectTranslatedAndWhole(page);
      expect(await viewFaults(page)).toEqual([]);
    },
  );
});
