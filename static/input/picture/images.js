/** Opening a picture, and scaling it for Python. The browser does the decoding. */

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 */

const MOST_MEGABYTES = 40;
const MOST_MEGAPIXELS = 52;

/** Loading gives the size from the header; the pixels are decoded only when they are drawn. @param {Blob} file */
export async function openImage(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`That picture is over the limit of ${MOST_MEGABYTES} MB: crop or shrink it.`);
  }
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () =>
      reject(
        new Error(
          "That picture is damaged, or of a kind this browser cannot open. Use JPEG or PNG.",
        ),
      );
  }).finally(() => URL.revokeObjectURL(image.src));
  if (image.naturalWidth * image.naturalHeight > MOST_MEGAPIXELS * 1e6) {
    const size = `${image.naturalWidth}×${image.naturalHeight}`;
    throw new Error(`That picture is ${size}, over the limit of ${MOST_MEGAPIXELS} megapixels.`);
  }
  return image;
}

/**
 * The part of a picture that holds these points, with a margin that is a share of its size.
 * @param {HTMLImageElement} image @param {Point[]} points @param {number} margin
 * @returns {Box}
 */
export function boxRound(image, points, margin) {
  const [[left, width], [top, height]] = [image.naturalWidth, image.naturalHeight].map(
    (limit, axis) => {
      const places = points.map((point) => point[axis]);
      const [low, high] = [Math.min(...places), Math.max(...places)];
      const start = Math.max(0, Math.floor(low - margin * (high - low)));
      return [start, Math.max(1, Math.min(limit, Math.ceil(high + margin * (high - low))) - start)];
    },
  );
  return [left, top, width, height];
}

/** @param {HTMLImageElement} image @returns {Box} */
export const wholeOf = (image) => [0, 0, image.naturalWidth, image.naturalHeight];

/**
 * Draw part of a picture on white, in no more than this many pixels.
 * @param {HTMLCanvasElement} canvas @param {HTMLImageElement} image @param {Box} box @param {number} pixels
 */
export function drawPart(canvas, image, [x, y, width, height], pixels) {
  const scale = Math.min(1, Math.sqrt(pixels / (width * height)));
  const [across, down] = [width, height].map((side) => Math.max(1, Math.floor(side * scale)));
  Object.assign(canvas, { width: across, height: down });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, across, down);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, x, y, width, height, 0, 0, across, down);
  return pen;
}

/**
 * Fill a square canvas with one tile, straightened.
 * @param {HTMLCanvasElement} canvas @param {HTMLImageElement} image @param {Point[]} quad Clockwise from its top left.
 */
export function drawTile(canvas, image, [[x, y], right, , below]) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const tile = new DOMMatrix([right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y]);
  // A margin shows a badge, and a letter that is off the middle.
  const view = new DOMMatrix().scale(canvas.width / 1.2).translate(0.1, 0.1);
  pen.setTransform(view.multiply(tile.inverse()));
  pen.drawImage(image, 0, 0);
}
