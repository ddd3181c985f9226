import { fireOn } from "../support/battleship";
import { button, chooseSettings, seedChance, skipPauses, test } from "../support/test";
import { recordJobs, timeRecorded } from "./worker";

test("the time of the Admiral's moves in ten games", async ({ page }) => {
  await seedChance(page, 1);
  await skipPauses(page);
  await recordJobs(page);
  await page.goto("./#/battleship");
  await chooseSettings(page, () =>
    page.getByRole("combobox", { name: "Level" }).selectOption("Admiral"),
  );
  for (let game = 0; game < 10; game++) {
    await chooseSettings(page, () => button(page, game % 2 ? "Power-ups" : "Classic").click());
    await button(page, "New game").click();
    await button(page, "Ready").click();
    await fireOn(page);
  }
  console.log(await timeRecorded(page, "battleship decide"));
});
