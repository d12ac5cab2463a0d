/** The Practise view. */
import { areSameRows } from "../../board/tiles.js";
import { useApp } from "../hooks.js";
import { Offer } from "./offer.jsx";
import { Play } from "./play.jsx";
import { Review } from "./review.jsx";
import { Setup } from "./setup.jsx";

export function PractiseView() {
  const { rounds, doc } = useApp();
  const round = rounds.current.value;
  if (round?.phase === "offered") return <Offer round={round} />;
  if (round?.phase === "playing") return <Play key={round.id} round={round} />;
  // A result gives way to a new board, and is still among the earlier rounds.
  if (round && areSameRows(round.doc.rows, doc.value.rows))
    return <Review key={round.id} round={round} />;
  return <Setup />;
}
