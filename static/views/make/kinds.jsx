/** The choice of what to make, at the head of the toolbar. */
/** @import { ComponentChildren } from "preact" */
/** @import { Game } from "../../types.js" */
/** @import { FormProps } from "./form.js" */
import { Select } from "../controls.jsx";
import { useApp } from "../hooks.js";
import { BEST } from "./form.js";
import { isWordSearch } from "./making.js";

/** @param {Game} game */
const rank = (game) => (isWordSearch(game) ? 0 : game.cover ? 1 : 2);

/** @param {FormProps & { children: ComponentChildren }} props */
export function MakeToolbar({ form, set, children }) {
  const games = useApp().release.games.toSorted((one, other) => rank(one) - rank(other));
  /** @type {[string, string][]} */
  const kinds = games.map(({ id, name }) => [id, name]);
  return (
    <div class="toolbar">
      <Select
        isBare
        label="What to make"
        value={form.kind}
        options={[...kinds, [BEST, "The best board"]]}
        onChange={(kind) => set({ kind, shape: [], isDrawn: false, outline: "rectangle" })}
      />
      {children}
    </div>
  );
}
