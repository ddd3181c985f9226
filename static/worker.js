// The Web Worker: fetches what a job needs and hands the job to crates/worker.
// For each job it says "loaded", then any percentages of progress, and last
// [true, answer, attachment] or [false, reason].

/**
 * What crates/engines/src/lib.rs asks of this script during a job.
 * @typedef {object} Script
 * @property {() => Uint8Array} bytes
 * @property {() => string} text
 * @property {(percent: number) => void} report
 * @property {(bytes: Uint8Array<ArrayBuffer>) => void} attach
 */

/**
 * @typedef {object} Engine
 * @property {() => Promise<unknown>} default
 * @property {(name: string, job: string, weights: Uint8Array, script: Script) => string} runJob
 */

/**
 * The browser loads a module once, and the module starts once.
 * @param {string} job Its first word is the game.
 */
async function loadEngine(job) {
  /** @type {Engine} */
  const module = await import(new URL(`${job.split(" ")[0]}-worker.js`, import.meta.url).href);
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

/** @param {MessageEvent<[name: string, job: string, weights: string, file?: Blob]>} event */
self.onmessage = async ({ data: [name, job, weightsFile, file = new Blob()] }) => {
  /** @type {Blob | undefined} */
  let attachment;
  /** @type {Script} */
  const script = {
    bytes: () => new Uint8Array(new FileReaderSync().readAsArrayBuffer(file)),
    text: () => new FileReaderSync().readAsText(file),
    report: (percent) => self.postMessage(percent),
    attach: (bytes) => {
      attachment = new Blob([bytes]);
    },
  };
  try {
    const [{ runJob }, weights] = await Promise.all([loadEngine(name), loadWeights(weightsFile)]);
    self.postMessage("loaded");
    self.postMessage([true, runJob(name, job, weights, script), attachment]);
  } catch (error) {
    self.postMessage([false, String(error)]);
  }
};
