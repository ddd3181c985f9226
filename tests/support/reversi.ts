import type { Page } from "@playwright/test";

/** Black must pass after the last of these. */
export const TO_A_PASS = "d3 c3 b3 b2 f5 a3 a1 c1";
/** Black wins 13–0. */
export const WIPE_OUT = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

export const LEGAL = '[data-square][aria-label*="legal move"]';

export const legalMoves = (page: Page) =>
  page.locator(LEGAL).evaluateAll((cells) => cells.map((cell) => cell.dataset.square));

export const discs = (page: Page) => page.locator("[data-square] .disc");

/** Waits until every move of the game under review has been judged. */
export const reviewed = (page: Page) =>
  page.locator('table[aria-label="Summary"][aria-busy="false"]').waitFor();

/** Two squares are left. Black would win by 4 with b8, and loses by 6 with c8. */
export const ENDGAME = "XXXXXXXXOOOOOOOXOOXXOXOXOOXXXOXXOOOOOXOXOOOOOXOOOOOOOOXOO--XOXXX~X";
