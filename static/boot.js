// Starts the page, or says why it cannot start.

import * as library from "./library.js";

/** The smallest module with a SIMD instruction: one function that returns a splat of zero. */
const SIMD_PROBE = Uint8Array.from(atob("AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws="), (letter) =>
  letter.charCodeAt(0),
);

/** @param {string} id */
function show(id) {
  document.getElementById(id)?.removeAttribute("hidden");
}

/** @param {string} name */
async function startModule(name) {
  const module = await import(new URL(`${name}.js`, import.meta.url).href);
  await module.default();
}

// For src/lazy/loader.rs, src/library/database.rs and src/storage/slot.rs.
Object.assign(globalThis, { startModule, library, unsaved: new Map() });

for (const button of document.querySelectorAll("[data-reload]")) {
  button.addEventListener("click", () => location.reload());
}

const OFFLINE_NOTE_MS = 6000;

/** @param {boolean} isNewer */
function onStored(isNewer) {
  if (isNewer) return show("updated");
  show("offline-ready");
  setTimeout(() => document.getElementById("offline-ready")?.remove(), OFFLINE_NOTE_MS);
}

/** Storing every game takes the line for a while, so it starts well after the board is shown. */
function storeForOffline() {
  // A page served over plain HTTP has no service workers.
  if (!document.querySelector('[rel="manifest"]') || !navigator.serviceWorker) return;
  const start = async () => (await import("./offline.js")).keepOffline(onStored);
  setTimeout(() => start().catch(console.warn), 2000);
}

if (typeof WebAssembly === "object" && WebAssembly.validate(SIMD_PROBE)) {
  startModule("parlour-web").then(storeForOffline, (error) => {
    console.error(error);
    show("crashed");
  });
} else {
  show("unsupported");
}
