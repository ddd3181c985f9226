// IndexedDB with promises, for a database that has one store.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Returns a function that runs its `work` in one transaction, and returns once that is committed.
 * @param {object} database
 * @param {string} database.name
 * @param {string} database.store Its records are found by their `key`.
 * @param {IDBTransactionDurability} database.durability
 * @param {(store: IDBObjectStore) => void} [database.addIndexes]
 */
export function transactions({ name, store, durability, addIndexes }) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opening;

  async function open() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      const created = request.result.createObjectStore(store, { keyPath: "key" });
      addIndexes?.(created);
    };
    const database = await resultOf(request);
    // A newer build may need to upgrade it, and a browser may close it in the background.
    database.onversionchange = database.onclose = () => {
      database.close();
      opening = undefined;
    };
    return database;
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<T>} work
   */
  async function transact(mode, work) {
    opening ??= open();
    opening.catch(() => {
      opening = undefined;
    });
    const transaction = (await opening).transaction(store, mode, { durability });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const worked = work(transaction.objectStore(store));
    // Without this, what was written before an exception would still be committed.
    worked.catch(() => transaction.error || transaction.abort()).catch(() => {});
    return (await Promise.all([worked, committed]))[0];
  }
  return transact;
}
