/** What the worker tells Pyodide as it starts. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { withPatches } from "../../static/engine/worker/patches.js";

const dist = new URL("../../dist/", import.meta.url);
const folder = readdirSync(dist).find((name) => name.startsWith("pyodide-"));
const runtime = readFileSync(new URL(`${folder}/pyodide.asm.mjs`, dist), "utf8");

/** Whether the shipped Pyodide would use the WebAssembly that crashes iOS 18, on this device. */
function usesTrampoline(device, touchPoints) {
  const [source] = runtime.match(/function getPyEMTrampolinePtr\(\)\{.*?\}addOnPreRun/) ?? [];
  assert.ok(source, "this Pyodide has no guard for iOS: see docs/hosting.md");
  Object.defineProperty(globalThis, "navigator", { value: device, configurable: true });
  let isUsed = false;
  const run = new Function(
    "getWasmTrampolineModule",
    `return (${source.replace(/addOnPreRun$/, "")})()`,
  );
  const trampoline = () => {
    isUsed = true;
    throw new Error("no further");
  };
  return withPatches({}, null, touchPoints, async () => run(trampoline)).then(() => isUsed);
}

test("iPhones and iPads are kept from the code that crashes them, and Macs are not", async () => {
  const mac = () => ({
    userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)",
    platform: "MacIntel",
  });
  assert.equal(
    await usesTrampoline({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3)" }, 5),
    false,
  );
  assert.equal(await usesTrampoline(mac(), 5), false);
  assert.equal(await usesTrampoline(mac(), 0), true);
});

test("every global is put back, even after a failure", async () => {
  const globals = () => [
    globalThis.fetch,
    WebAssembly.instantiateStreaming,
    navigator.maxTouchPoints,
  ];
  const before = globals();
  const failing = async () => {
    assert.equal(await fetch("begun"), "under way");
    throw new Error("failed");
  };
  await assert.rejects(withPatches({ begun: "under way" }, null, 5, failing), /failed/);
  assert.deepEqual(globals(), before);
});
