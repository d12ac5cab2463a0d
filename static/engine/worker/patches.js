/** What Pyodide is told while it starts. Each global is put back afterwards. */

/**
 * @template T
 * @param {Record<string, Promise<Response>>} underWay Downloads that Pyodide would begin too late.
 * @param {Promise<WebAssembly.Module>} compiled Its WebAssembly, compiled while its script is read.
 * @param {number} touchPoints The page's `navigator.maxTouchPoints`.
 * @param {() => Promise<T>} start
 */
export async function withPatches(underWay, compiled, touchPoints, start) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = (url, options) => underWay[String(url)] ?? fetch(url, options);
  // Pyodide keeps iOS away from code that crashes it. An iPad says that it is a Mac, and only its
  // touch points give it away, which a worker is not told.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints, configurable: true });
  /** If its WebAssembly will not compile, Pyodide only logs it and waits for ever. */
  const failure = /** @type {Promise<never>} */ (
    new Promise((_, reject) => {
      WebAssembly.instantiateStreaming = (_, imports) => {
        const result = compiled.then(async (module) => ({
          module,
          instance: await WebAssembly.instantiate(module, imports),
        }));
        result.catch(reject);
        return result;
      };
    })
  );
  try {
    return await Promise.race([start(), failure]);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    Reflect.deleteProperty(navigator, "maxTouchPoints");
  }
}
