import type { Page } from "@playwright/test";

const TOUCH = { hasTouch: true, isMobile: true };

export const SCREENS = {
  upright: { viewport: { width: 360, height: 640 }, ...TOUCH },
  sideways: { viewport: { width: 640, height: 360 }, ...TOUCH },
  desktop: { viewport: { width: 1440, height: 900 } },
};

/** Runs in the page. Says what of a game is off the screen, too small, or over its board. */
function faultsOfView() {
  const all = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const boards = all(".game-board :is(.frame, .tables, .hand-over)");
  const around = all(
    '.game-view :is([role="status"], .player, .game-actions :is(button, a, input))',
  );
  const controls = all(
    ".game-board :is(.dockside, .arsenal, .midfield, .zoom, .board-buttons) :is(button, input)",
  );
  const name = (it: Element) => `${it.className} "${it.textContent?.slice(0, 30)}"`;
  const faults = [];
  for (const it of [...boards, ...around, ...controls]) {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    const isInView = left > -1 && top > 40 && right < innerWidth + 1 && bottom < innerHeight + 1;
    if (!isInView) faults.push(`${name(it)} is out of view`);
  }
  for (const board of boards.map((it) => it.getBoundingClientRect())) {
    for (const it of around) {
      const { left, top, right, bottom } = it.getBoundingClientRect();
      const meets = left < board.right - 1 && right > board.left + 1;
      if (meets && top < board.bottom - 1 && bottom > board.top + 1) {
        faults.push(`${name(it)} is over the board`);
      }
    }
  }
  if (!boards.some((it) => it.clientWidth >= 220)) faults.push("the board is small or missing");
  if (scrollY > 0) faults.push("the page has scrolled");
  return faults;
}

export const viewFaults = (page: Page) => page.evaluate(faultsOfView);

/**
 * Clicks the first of `selectors` that is there until the game has a result, and returns the faults
 * of view that any step had.
 */
export const playInView = (page: Page, ...selectors: string[]): Promise<string[]> =>
  page.evaluate(`(async () => {
    const [found, find] = [new Set(), (selector) => document.querySelector(selector)];
    for (let isOver = false; !isOver; ) {
      isOver = !!find(".status.result");
      for (const fault of (${faultsOfView})()) found.add(fault);
      if (!isOver) ${JSON.stringify(selectors)}.map(find).find(Boolean)?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return [...found];
  })()`);

/** Each game's selectors for `playInView`. `canMove` is the language's label of a free checker. */
export const movesOfGames = (canMove = "can move") => ({
  reversi: [".legal"],
  gomoku: [".legal"],
  tictactoe: [".legal"],
  backgammon: [".lane.target", `.lane[aria-label*="${canMove}"]`, ".midfield .primary"],
  battleship: [".dockside .primary", ".sea .legal"],
});
