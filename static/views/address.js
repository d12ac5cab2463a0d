/** The address and the stored visit follow the state, and a new address is opened. */
/** @import { App } from "../app.js" */
import { effect } from "@preact/signals";

// Safari allows 100 changes of address in 30 seconds.
const SAVE_EVERY_MS = 320;
// Not in the same task as the key press, which should show first.
const FIRST_SAVE_MS = 60;

/** @param {App} app */
export function followAddress(app) {
  let timer = 0;
  let isDirty = false;
  let linkBefore = "";
  /** The address that the state stands for. A new one is not ours until it has been opened. */
  let link = location.hash;

  const store = () => isDirty && app.storeVisit(link, linkBefore);

  function save() {
    timer = 0;
    if (!isDirty) return;
    if (!app.links.opening.peek() && location.hash === link) {
      linkBefore = link;
      history.replaceState(null, "", app.address.peek());
      link = location.hash;
    }
    store();
    isDirty = false;
    timer = window.setTimeout(save, SAVE_EVERY_MS);
  }

  function saveSoon() {
    isDirty = true;
    if (!timer) timer = window.setTimeout(save, FIRST_SAVE_MS);
  }

  const watched = [app.address, app.history.now, app.view, app.rounds.current, app.links.opening];
  const atFirst = watched.map((each) => each.peek());
  effect(() => {
    const isUntouched = watched.map((each, at) => each.value === atFirst[at]).every(Boolean);
    // A first visit leaves no trace until something is done.
    if (!isUntouched || !app.isFirstVisit || link) saveSoon();
  });

  addEventListener("hashchange", () => {
    [link, linkBefore] = [location.hash, ""];
    if (link.length > 1) app.links.open(link);
    saveSoon();
  });
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store);
}
