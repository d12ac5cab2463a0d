/** @import { Release } from "../types.js" */
/** @import { Engine } from "./client.js" */
import { effect } from "@preact/signals";

/** Have the service worker keep this release, and each part that gets used. */
export async function keepOffline(/** @type {Release} */ release, /** @type {Engine} */ engine) {
  await navigator.serviceWorker.register("service-worker.js");
  const { active } = await navigator.serviceWorker.ready;
  /** @param {string} part */
  function filesOf(part) {
    const { url } = release.downloads[part];
    const isLanguage = release.languages.some(({ code }) => code === part);
    return isLanguage ? [url, url.replace(/[^/]*$/, "notice.txt")] : [url];
  }
  effect(() => active?.postMessage(engine.partsUsed.value.flatMap(filesOf)));
}
