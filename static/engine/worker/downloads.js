/** Fetching Python's parts, with real progress and with every failure put in words. */

const PROGRESS_STEPS = 40;

/** @param {string} url */
export async function get(url) {
  const response = await fetch(url).catch(() => {
    throw new Error("the connection failed");
  });
  if (response.ok) return response;
  const cure = response.status === 404 ? "; reloading the page may fetch a newer release" : "";
  throw new Error(`the server answered ${response.status}${cure}`);
}

/** @param {Response} response */
export async function gunzip(response) {
  const stream = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Count the bytes of copies, which leaves the browser free to cache an original's compiled code.
 * Call it before anything else reads the responses.
 * @param {Promise<Response>[]} responses @param {number} total
 * @param {(share: number) => void} onProgress
 */
export function measure(responses, total, onProgress) {
  let received = 0;
  // Each report costs the page a frame, which it takes from Python's start.
  const step = () => Math.floor((PROGRESS_STEPS * received) / total);
  /** @param {Uint8Array} chunk */
  function write(chunk) {
    const before = step();
    received += chunk.length;
    if (step() > before) onProgress(received / total);
  }
  const count = (/** @type {Response} */ response) =>
    response.clone().body?.pipeTo(new WritableStream({ write }));
  return Promise.all(responses.map((response) => response.then(count)));
}
