#!/usr/bin/env node
// Cargo's runner for tests that are built for the browser's target, where the SIMD128 paths are.
// Such a test binary cannot print: a failed assertion traps, and the stack names the test.
import { readFile } from "node:fs/promises";

Error.stackTraceLimit = 30;
const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const main = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main);
process.exitCode = main(0, 0);
