// A drawing as a PNG file.

import { h } from "../ui/dom.js";
import { INK } from "./colours.js";

const LONG_SIDE = 1400;

/**
 * @param {SVGSVGElement} drawing It must carry its own colours, since no style sheet goes with it.
 * @returns {Promise<Blob>}
 */
export async function pictureOf(drawing) {
  const box = drawing.viewBox.baseVal;
  const scale = LONG_SIDE / Math.max(box.width, box.height);
  const [width, height] = [Math.round(box.width * scale), Math.round(box.height * scale)];
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  copy.removeAttribute("style");
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));

  const text = new XMLSerializer().serializeToString(copy);
  const src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  const image = h("img", { src });
  await image.decode().finally(() => URL.revokeObjectURL(src));

  const canvas = h("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = INK;
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture is too large"))));
  });
}
