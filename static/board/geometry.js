/** Where lines run on a board. Units are tiles. */
/** @import { Path } from "../types.js" */

const STEP_MS = 85;
const LONGEST_MS = 1400;

export const ARROWHEAD = "M -.05 -.075 L .06 0 L -.05 .075";

/** The middle of each cell, as x and y. @param {Path} path @param {number} width */
export const centres = (path, width) =>
  path.map((cell) => [(cell % width) + 0.5, Math.floor(cell / width) + 0.5]);

/** Repeating the first point gives a one-tile word a line to draw. @param {number[][]} points */
export const lineThrough = (points) => [points[0], ...points].join(" ");

/** Stepping by the golden angle keeps neighbours in a list far apart in colour. */
export const hueOf = (/** @type {number} */ index) => Math.round(185 + index * 137.5) % 360;

/** An arrowhead's transform on each step. On a diagonal it stands off the middle, where lines cross. */
export function arrows(/** @type {number[][]} */ points) {
  return points.slice(1).map(([x, y], at) => {
    const [across, down] = [x - points[at][0], y - points[at][1]];
    const back = across && down ? 0.37 : 0.5;
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    return `translate(${x - across * back} ${y - down * back}) rotate(${degrees})`;
  });
}

/** How long a trail takes to draw, in milliseconds. @param {number} length */
export const drawingTime = (length, speed = 1) => Math.min(STEP_MS * length, LONGEST_MS) / speed;

/** The first and last column and row of these cells. @param {Path} path @param {number} width */
export function bounds(path, width) {
  const [columns, rows] = [
    path.map((cell) => cell % width),
    path.map((cell) => Math.floor(cell / width)),
  ];
  return {
    left: Math.min(...columns),
    right: Math.max(...columns),
    top: Math.min(...rows),
    bottom: Math.max(...rows),
  };
}
