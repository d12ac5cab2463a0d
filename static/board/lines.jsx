/** The lines on the board. CSS does the animation, so nothing ever waits for it. */
/** @import { Ring, Trail } from "../types.js" */
import { capitals } from "../text.js";
import { ARROWHEAD, arrows, centres, drawingTime, lineThrough } from "./geometry.js";

/** Milliseconds from one tile of a trail to the next. @param {Trail} trail */
export const stepTime = ({ path, speed }) => drawingTime(path.length, speed) / path.length;

/** @param {{ trail: Trail, width: number }} props */
export function TrailLine({ trail, width }) {
  const { path, blanks = {} } = trail;
  const [points, step] = [centres(path, width), stepTime(trail)];
  return (
    <g id="trail">
      <polyline
        points={points.join(" ")}
        pathLength={1}
        style={{ "--time": `${step * (path.length - 1)}ms` }}
      />
      <circle cx={points[0][0]} cy={points[0][1]} r="0.29" />
      {arrows(points).map((transform, at) => (
        <path
          class="arrow"
          d={ARROWHEAD}
          transform={transform}
          style={{ "--delay": `${step * (at + 0.6)}ms` }}
        />
      ))}
      {path.map(
        (cell, at) =>
          blanks[cell] && (
            <text x={points[at][0]} y={points[at][1]} dy="0.16" class={at ? undefined : "first"}>
              {capitals(blanks[cell])}
            </text>
          ),
      )}
    </g>
  );
}

/** Many words at once, each in its colour and with a dot at its start. */
export function RingLines(/** @type {{ rings: Ring[], width: number }} */ { rings, width }) {
  return rings.map(({ path, hue }) => {
    const points = centres(path, width);
    return (
      <g style={{ "--hue": hue }}>
        <polyline class="edge" points={lineThrough(points)} />
        <polyline class="inside" points={lineThrough(points)} />
        <circle cx={points[0][0]} cy={points[0][1]} r="0.36" />
      </g>
    );
  });
}
