import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect } from "./test";

export const games = (page: Page) => page.locator("[data-game]");

export async function openMyGames(page: Page) {
  await page.getByRole("link", { name: "My games" }).click();
  await page.getByRole("heading", { name: "My games" }).waitFor();
}

export const pickFile = (page: Page, buffer: Buffer) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "parlour.json", mimeType: "application/json", buffer });

export async function exportAll(page: Page) {
  const download = page.waitForEvent("download", { timeout: 0 });
  await button(page, "Export").click();
  return readFileSync(await (await download).path());
}

/** An export with `count` copies of the games of `sample`, each with an id and a day of its own. */
export function multiplied(sample: Buffer, count: number) {
  const { version, data } = JSON.parse(sample.toString());
  const copy = (_: unknown, id: number) => {
    const filed = structuredClone(data.games[id % data.games.length]);
    Object.assign(filed.data.game, { id, started: 1e12 + id * 1e7, last_move: 1e12 + id * 1e7 });
    return filed;
  };
  const games = Array.from({ length: count }, copy);
  return Buffer.from(JSON.stringify({ version, data: { ...data, games } }));
}

/** The games of an export, in an order that does not depend on the library's. */
export const gamesIn = (file: Buffer): string[] =>
  JSON.parse(file.toString())
    .data.games.map((game: unknown) => JSON.stringify(game))
    .sort();

export type Stored = {
  key: string;
  origin?: string;
  line: string;
  group: string | null;
  on_table: boolean;
  game?: string;
};

/** Every record of the library, which must exist. */
export const records = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<Stored[]>((resolve) => {
        const opening = indexedDB.open("parlour");
        opening.onsuccess = () => {
          const all = opening.result.transaction("games").objectStore("games").getAll();
          all.onsuccess = () => resolve(all.result);
          opening.result.close();
        };
      }),
  );

export const expectReport = (page: Page, text: string) =>
  expect(page.locator(".notice")).toContainText(text);
