// Starts the page, or says why it cannot start.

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

// src/lazy/loader.rs starts the second module through this.
Object.assign(globalThis, { startModule });

for (const button of document.querySelectorAll("[data-reload]")) {
  button.addEventListener("click", () => location.reload());
}

/** Storing every game takes the line for a while, so it starts well after the board is shown. */
function storeForOffline() {
  // A page served over plain HTTP has no service workers.
  if (!document.querySelector('[rel="manifest"]') || !navigator.serviceWorker) return;
  const start = async () => (await import("./offline.js")).keepOffline(() => show("updated"));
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
