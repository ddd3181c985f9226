// The library's IndexedDB database. src/library/database.rs calls this, and makes every decision.

import { resultOf, transactions } from "./indexed-db.js";

/**
 * A game as src/library/record.rs describes it. A deleted one leaves only its key and line.
 * @typedef {object} GameRecord
 * @property {string} key
 * @property {string} origin
 * @property {string} kind
 * @property {number} started
 * @property {number} last_move
 * @property {boolean} finished
 * @property {boolean} on_table
 * @property {string | null} group
 * @property {string} game
 */

const EXPORT_BATCH = 2000;

const transact = transactions({
  name: "parlour",
  store: "games",
  durability: "strict",
  addIndexes(store) {
    store.createIndex("lists", "lists", { multiEntry: true });
    store.createIndex("results", ["kind", "group", "last_move"]);
  },
});

/** @param {GameRecord} record */
function listKeys({ kind, finished, started, last_move, key }) {
  const progresses = ["", finished ? "finished" : "unfinished"];
  return ["", kind].flatMap((of) => progresses.map((how) => [of, how, started, last_move, key]));
}

/** @param {string} origin */
const keysOf = (origin) => IDBKeyRange.bound(`${origin}-`, `${origin}.`);

/**
 * Returns how many of the records were stored.
 * @param {string} records
 * @param {(index: number, related: string) => string} plan
 */
export const file = (records, plan) =>
  transact("readwrite", async (store) => {
    let stored = 0;
    /** @type {(record: GameRecord, index: number) => Promise<void>} */
    const fileOne = async (record, index) => {
      const related = await resultOf(store.getAll(keysOf(record.origin)));
      /** @type {{ replaces: string[], on_table: boolean } | null} */
      const planned = JSON.parse(plan(index, JSON.stringify(related)));
      if (!planned) return;
      for (const key of planned.replaces) store.delete(key);
      store.put({ ...record, on_table: planned.on_table, lists: listKeys(record) });
      stored++;
    };
    // The lines of one game must see each other, so they go in turn.
    /** @type {Map<string, Promise<void>>} */
    const queues = new Map();
    for (const [index, record] of /** @type {GameRecord[]} */ (JSON.parse(records)).entries()) {
      const before = queues.get(record.origin) ?? Promise.resolve();
      queues.set(
        record.origin,
        before.then(() => fileOne(record, index)),
      );
    }
    await Promise.all(queues.values());
    return String(stored);
  });

/** @param {string} key */
export const remove = (key) =>
  transact("readwrite", async (store) => {
    const record = await resultOf(store.get(key));
    if (record) store.put({ key, line: record.line, deleted: true });
  });

/** @param {string} key */
export const get = (key) =>
  transact("readonly", async (store) => {
    const record = await resultOf(store.get(key));
    return JSON.stringify(record?.game ? record : null);
  });

/** @param {string} origin */
export const linesOf = (origin) =>
  transact("readonly", async (store) => {
    const records = await resultOf(store.getAll(keysOf(origin)));
    return JSON.stringify(records.filter((record) => record.game));
  });

/**
 * @param {string} kind
 * @param {number} limit
 */
export async function latestGroups(kind, limit) {
  /** @type {GameRecord[]} */
  const records = JSON.parse(await list(kind, "", `[${Number.MAX_VALUE}]`, limit));
  return JSON.stringify(records.flatMap(({ group }) => group ?? []));
}

/**
 * The newest records of one list, from the place `from` in it: the end of an index key, as JSON.
 * @param {string} kind
 * @param {string} progress
 * @param {string} from
 * @param {number} limit
 */
export const list = (kind, progress, from, limit) =>
  transact("readonly", async (store) => {
    const range = IDBKeyRange.bound([kind, progress], [kind, progress, ...JSON.parse(from)]);
    const request = store.index("lists").openCursor(range, "prev");
    const records = [];
    let cursor = await resultOf(request);
    while (cursor && records.push(cursor.value) < limit) {
      cursor.continue();
      cursor = await resultOf(request);
    }
    return JSON.stringify(records);
  });

/**
 * Each group of results that `kind` has, with the number of its games that ended after `since`.
 * @param {string} kind
 * @param {number} since
 */
export const count = (kind, since) =>
  transact("readonly", async (store) => {
    const results = store.index("results");
    const request = results.openKeyCursor(IDBKeyRange.bound([kind], [kind, []]));
    const counts = [];
    for (let cursor = await resultOf(request); cursor; cursor = await resultOf(request)) {
      const [, group] = /** @type {[string, string]} */ (cursor.key);
      const end = [kind, group, Number.POSITIVE_INFINITY];
      const games = IDBKeyRange.bound([kind, group, since], end, true);
      counts.push([group, await resultOf(results.count(games))]);
      cursor.continue(end);
    }
    return JSON.stringify(counts);
  });

/**
 * Every game and any `more`, with commas between them, after `head` and before `tail`.
 * @param {string} head
 * @param {string} more
 * @param {string} tail
 */
export const exportAll = (head, more, tail) =>
  transact("readonly", async (store) => {
    /** @type {BlobPart[]} */
    const parts = more ? [more] : [];
    /** @type {GameRecord[]} */
    let batch = [];
    do {
      const after = IDBKeyRange.lowerBound(batch.at(-1)?.key ?? "", true);
      batch = await resultOf(store.getAll(after, EXPORT_BATCH));
      const games = batch.flatMap((record) => record.game ?? []).join(",\n");
      if (games) parts.push(new Blob([parts.length > 0 ? ",\n" : "", games]));
    } while (batch.length === EXPORT_BATCH);
    return new Blob([head, ...parts, tail], { type: "application/json" });
  });

/** @type {Promise<boolean> | undefined} */
let persisting;

/** Whether the browser promises not to clear the site's storage. It is asked once a visit. */
export function persist() {
  persisting ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return persisting;
}
