/** Fetching and starting Pyodide, with real progress and with every failure reported. */
/** @import { ToWorker } from "../../types.js" */
import { withPatches } from "./patches.js";
import { unbundle } from "./unbundle.js";

const AT_START = ["wasm", "stdlib", "core"];
const DOWNLOADS_SHARE = 0.85;
const PROGRESS_STEPS = 40;

/**
 * @param {Extract<ToWorker, { type: "start" }>} start `base` is the page's address.
 * @param {(share: number) => void} onProgress
 */
export async function startPython({ base, release, touchPoints, needs }, onProgress) {
  /** @param {string} name */
  const address = (name) => new URL(release.downloads[name].url, base).href;
  const total = AT_START.reduce((sum, name) => sum + release.downloads[name].size, 0);
  let received = 0;
  const [wasm, stdlib, core] = AT_START.map((name) => get(address(name)));
  const downloads = [wasm, stdlib, core].map((response) =>
    measure(response, (bytes) => {
      // Each report costs the page a frame, which it takes from Python's start.
      const stepOf = () => Math.floor((PROGRESS_STEPS * received) / total);
      const before = stepOf();
      received += bytes;
      if (stepOf() > before) onProgress((DOWNLOADS_SHARE * received) / total);
    }),
  );
  // After the copies have been taken, since this uses the response up.
  const compiled = wasm.then(WebAssembly.compileStreaming);
  const [stdlibZip, coreBundle] = [stdlib.then(gunzip), core.then(gunzip)];

  /** @type {Map<string, Promise<Uint8Array>>} */
  const fetched = new Map();
  /** A part that could not be fetched is tried afresh the next time. @param {string} name */
  function fetchPart(name) {
    const bundle = fetched.get(name) ?? get(address(name)).then(gunzip);
    fetched.set(name, bundle);
    bundle.catch(() => fetched.delete(name));
    return bundle;
  }
  needs.forEach(fetchPart);

  const underWay = {
    [address("wasm")]: wasm,
    [address("stdlib")]: stdlibZip.then((bytes) => new Response(bytes)),
  };
  const folder = new URL(`${release.pyodide}/`, base).href;
  const loading = () => load(folder, address("stdlib"), release.lock);
  const [pyodide] = await Promise.all([
    withPatches(underWay, compiled, touchPoints, loading),
    compiled,
    coreBundle,
    stdlibZip,
    ...downloads,
  ]);
  unbundle(pyodide, await coreBundle);

  const bridge = pyodide.pyimport("wordtrail.bridge");
  bridge.tune();

  /** @type {Set<string>} */
  const installed = new Set();
  return {
    bridge,
    /** Fetch a part of the package that start-up leaves out. @param {string} name */
    async install(name) {
      const bundle = await fetchPart(name);
      if (installed.has(name)) return;
      unbundle(pyodide, bundle);
      bridge.notice_new_files();
      installed.add(name);
    },
  };
}

/** @param {string} folder @param {string} stdLibURL @param {object} lock */
async function load(folder, stdLibURL, lock) {
  /** @type {[typeof import("pyodide"), any]} */
  const [{ loadPyodide }, runtime] = await Promise.all([
    import(`${folder}pyodide.mjs`),
    import(`${folder}pyodide.asm.mjs`),
  ]);
  return loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    stdLibURL,
    lockFileContents: JSON.stringify(lock),
    createPyodideModule: runtime.default,
  });
}

/** @param {string} url */
async function get(url) {
  const response = await fetch(url).catch(() => {
    throw new Error("the connection failed");
  });
  if (response.ok) return response;
  const cure = response.status === 404 ? "; reloading the page may fetch a newer release" : "";
  throw new Error(`the server answered ${response.status}${cure}`);
}

/**
 * Count a copy's bytes, which leaves the browser free to cache the original's compiled code.
 * @param {Promise<Response>} response @param {(bytes: number) => void} count
 */
async function measure(response, count) {
  const sink = new WritableStream({ write: (chunk) => count(chunk.length) });
  await (await response).clone().body?.pipeTo(sink);
}

/** @param {Response} response */
async function gunzip(response) {
  const stream = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
