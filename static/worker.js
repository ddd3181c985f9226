// The Web Worker: fetches what a job needs and hands the job to crates/worker.
// For each job it says "loaded", and then answers with [true, answer] or [false, reason].

/**
 * @typedef {object} Engines
 * @property {() => Promise<unknown>} default
 * @property {(name: string, job: string, weights: Uint8Array) => string} runJob
 */

/** @returns {Promise<Engines>} */
async function loadEngines() {
  /** @type {Engines} */
  const module = await import(new URL("engines.js", import.meta.url).href);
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

/** @type {Promise<Engines> | undefined} */
let engines;

/** @param {MessageEvent<[name: string, job: string, weights: string]>} event */
self.onmessage = async ({ data: [name, job, file] }) => {
  try {
    engines ??= loadEngines();
    const [{ runJob }, weights] = await Promise.all([engines, loadWeights(file)]);
    self.postMessage("loaded");
    self.postMessage([true, runJob(name, job, weights)]);
  } catch (error) {
    self.postMessage([false, String(error)]);
  }
};
