// The Web Worker: fetches what a job needs and hands the job to crates/worker.
// It answers each job with [true, answer] or [false, reason].

/**
 * @typedef {object} Thinker
 * @property {() => Promise<unknown>} default
 * @property {(name: string, job: string, weights: Uint8Array) => string} think
 */

/** @returns {Promise<Thinker>} */
async function loadThinker() {
  /** @type {Thinker} */
  const module = await import(new URL("thinker.js", import.meta.url).href);
  await module.default();
  return module;
}

/** @type {Map<string, Uint8Array>} */
const fetched = new Map([["", new Uint8Array()]]);

/** @param {string} file */
async function loadWeights(file) {
  let weights = fetched.get(file);
  if (!weights) {
    const response = await fetch(new URL(`weights/${file}`, import.meta.url));
    if (!response.ok) throw new Error(`${file}: status ${response.status}`);
    weights = new Uint8Array(await response.arrayBuffer());
    fetched.set(file, weights);
  }
  return weights;
}

/** @type {Promise<Thinker> | undefined} */
let thinker;

/** @param {MessageEvent<[name: string, job: string, weights: string]>} event */
self.onmessage = async ({ data: [name, job, file] }) => {
  try {
    thinker ??= loadThinker();
    const [{ think }, weights] = await Promise.all([thinker, loadWeights(file)]);
    self.postMessage([true, think(name, job, weights)]);
  } catch (error) {
    self.postMessage([false, String(error)]);
  }
};
