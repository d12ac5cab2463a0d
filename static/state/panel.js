import { signal } from "@preact/signals";

/** Which panel is unfolded above the view. There is room for one at a time. */
export function createPanel() {
  const name = signal("");
  /** @param {string} next */
  const open = (next) => {
    name.value = next;
  };
  return {
    get value() {
      return name.value;
    },
    open,
    close: () => open(""),
    /** @param {string} next */
    toggle: (next) => open(name.peek() === next ? "" : next),
  };
}
