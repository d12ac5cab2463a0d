/** The Solve view. */
import { EyeOff, ListChecks, Search, Share as ShareIcon, Zap } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isTextField } from "../browser.js";
import { Failure, Notice, PanelTool, Tool } from "../controls.jsx";
import { focusOnAnswers } from "../focus.js";
import { useApp, useListener, useQuery, useStateFor } from "../hooks.js";
import { Layout } from "../layout.jsx";
import { Caption } from "./caption.jsx";
import { useChoice } from "./choice.js";
import { Finder } from "./finder.jsx";
import { FoundWords, useFoundWords } from "./found/index.jsx";
import { useListing } from "./listing.js";
import { Race, useRace } from "./race.jsx";
import { Results } from "./results.jsx";
import { Share } from "./share.jsx";
import { Strands, useStrands } from "./strands/index.jsx";
import { Footnote, Remarks, Sources, Totals } from "./summary.jsx";
import { Leftovers, Missing, useRings } from "./word-search.jsx";

/** In Strands, and with hints only, the words wait to be asked for. */
function useCover() {
  const { doc, game, settings, pictures } = useApp();
  const isSecret = settings.hints || game.value.cover || pictures.isGameInDoubt.value;
  const [isRevealed, reveal] = useStateFor([doc.value.rows, game.value, settings.hints], false);
  return { isSecret, isCovered: isSecret && !isRevealed, reveal };
}

/** The finder is folded away on a phone, but never while it hides words. @param {import("./listing.js").Listing} listing */
function useFinder({ text, filter, setText, narrow }) {
  const [isAsked, ask] = useState(false);
  const isOpen = isAsked || text !== "" || filter.length > 0;
  useLayoutEffect(() => {
    if (isAsked) document.getElementById("finder")?.scrollIntoView({ block: "nearest" });
  }, [isAsked]);
  function toggle() {
    ask(!isOpen);
    setText("");
    narrow({ length: 0 });
  }
  return { isOpen, toggle };
}

export function SolveView() {
  const { settings, panel, editor } = useApp();
  const listing = useListing();
  const { puzzle, filter, answer } = listing;
  const [isEditing, setEditing] = useState(false);
  const race = useRace();
  const isRacing = race.sheet !== null;
  const { isSecret, isCovered, reveal } = useCover();
  const choice = useChoice(listing, { isCovered, isEditing });
  const finder = useFinder(listing);
  const straight = useRings(listing, isCovered);
  const strands = useStrands(listing);
  const found = useFoundWords(listing);
  const heat = useQuery("questions.heat", settings.heat && listing.isSolved && {}, { puzzle });

  const scene = {
    trail: choice.trail,
    rings: strands.rings ?? straight.rings,
    marks: { ...strands.marks, picked: filter.cell === null ? [] : [filter.cell] },
    heat: heat.result?.counts,
  };

  useListener("keydown", ({ key, target, defaultPrevented }) => {
    if (key === "Escape" && !defaultPrevented && !isTextField(target) && !panel.value && !isRacing)
      choice.show(null);
  });

  /** While the words are those of a tile, a tap picks another and brings up no keyboard. @param {number} cell */
  function pickTile(cell) {
    editor.moveTo(cell);
    listing.narrow({ cell: cell === filter.cell ? null : cell });
    focusOnAnswers();
  }

  const shared = { listing, choice, isCovered };
  return (
    <Layout
      scene={scene}
      caption={<Caption {...shared} />}
      onEditing={setEditing}
      onTileWords={pickTile}
      onTile={filter.cell === null ? undefined : pickTile}
    >
      <div class="summary-line">
        <Totals listing={listing} />
        <Tool
          icon={EyeOff}
          title="Cover the words, and give hints"
          aria-pressed={settings.hints}
          onClick={() => Object.assign(settings, { hints: !settings.hints })}
        >
          Hints only
        </Tool>
        <Tool
          icon={Zap}
          title="The best words, six at a look"
          disabled={isCovered || !answer?.matching}
          onClick={() => race.turnTo(0)}
        >
          Race
        </Tool>
        <PanelTool icon={ListChecks} title="Check the words that you have found" panels={["found"]}>
          Tick off
        </PanelTool>
        <Tool
          icon={Search}
          class="in-place-of-spare"
          title="Find, sort and filter"
          aria-expanded={finder.isOpen}
          onClick={finder.toggle}
        >
          Find
        </Tool>
        <PanelTool icon={ShareIcon} title="Copy, download or print" panels={["share"]}>
          Share
        </PanelTool>
      </div>
      {panel.value === "share" && (
        <Share
          listing={listing}
          scene={scene}
          word={choice.shown?.word}
          mostRings={straight.most}
          cover={strands.cover}
        />
      )}
      <Finder {...shared} isOpen={finder.isOpen} />
      <Sources isCovered={isCovered} />
      <Remarks listing={listing} />
      <Failure query={heat} />
      <Strands strands={strands} choice={choice} />
      <FoundWords found={found} {...shared} />
      {isSecret && Boolean(answer?.count) && (
        <Notice
          tone="aside"
          text={isCovered ? "The words are covered up." : "Every word on the board:"}
          actions={{ [isCovered ? "Show the words" : "Cover the words"]: () => reveal(isCovered) }}
        />
      )}
      <Results {...shared} ringed={straight.most} ticked={found.ticked} onTap={found.onTap} />
      {!isCovered && <Missing listing={listing} choice={choice} />}
      <Leftovers letters={straight.leftovers} />
      {!isCovered && <Footnote listing={listing} />}
      {isRacing && !isCovered && <Race listing={listing} race={race} />}
    </Layout>
  );
}
