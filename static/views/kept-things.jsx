/** @import { ComponentChildren } from "preact" */
import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "./controls.jsx";
import { useApp } from "./hooks.js";

const AT_FIRST = 6;

/**
 * Things that are kept until they are deleted. A deleted one keeps its row, with the way to have
 * it back, so that no other slides under the finger.
 * @template T
 * @param {object} props
 * @param {string} props.title
 * @param {T[]} props.things
 * @param {(thing: T) => string} props.keyOf
 * @param {(thing: T) => string} props.nameOf
 * @param {(thing: T) => Promise<void>} props.onDelete
 * @param {(thing: T) => Promise<void>} props.onRestore
 * @param {(thing: T) => ComponentChildren} props.children
 */
export function KeptThings({ title, things, keyOf, nameOf, onDelete, onRestore, children }) {
  const { attempt } = useApp();
  const [areAllShown, showAll] = useState(false);
  /** The rows as they were at the last deletion. */
  const [before, setBefore] = useState(/** @type {T[]} */ ([]));
  const kept = new Map(things.map((thing) => [keyOf(thing), thing]));
  const old = new Set(before.map(keyOf));
  const rows = [
    ...things.filter((thing) => !old.has(keyOf(thing))),
    ...before.map((thing) => kept.get(keyOf(thing)) ?? thing),
  ];

  /** @param {T} thing */
  function remove(thing) {
    setBefore(rows);
    attempt(() => onDelete(thing));
  }

  /** @param {T} thing */
  const row = (thing) =>
    kept.has(keyOf(thing)) ? (
      <li key={keyOf(thing)}>
        {children(thing)}
        <IconButton icon={Trash2} label={`Delete ${nameOf(thing)}`} onClick={() => remove(thing)} />
      </li>
    ) : (
      <li key={`deleted ${keyOf(thing)}`}>
        <Button onClick={() => attempt(() => onRestore(thing))}>Keep it after all</Button>
        <s class="grow quiet" dir="auto">
          {nameOf(thing)}
        </s>
      </li>
    );

  return (
    rows.length > 0 && (
      <div class="stack">
        <h3>{title}</h3>
        <ul class="lines" aria-label={title}>
          {rows.slice(0, areAllShown ? undefined : AT_FIRST).map(row)}
        </ul>
        {!areAllShown && rows.length > AT_FIRST && (
          <Button onClick={() => showAll(true)}>Show all {rows.length}</Button>
        )}
      </div>
    )
  );
}
