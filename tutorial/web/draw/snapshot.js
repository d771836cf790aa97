// This saves the felt as a picture. It copies only what is on the screen, so a covered card stays covered.

import { all, h } from "../dom.js";
import { measure } from "./motion.js";

const LEAST_WIDTH_PX = 1200;

/**
 * Return SVG nodes that look like one element, without its children.
 * @param {HTMLElement} part
 * @param {DOMRect} origin
 */
function asSvg(part, origin) {
  const { left, top, width, height } = part.getBoundingClientRect();
  const [x, y] = [left - origin.left, top - origin.top];
  const style = getComputedStyle(part);
  if (!width || part.closest(".ck-backs")?.clientHeight === 0) return [];
  if (part.matches("svg")) {
    const copy = /** @type {Element} */ (part.cloneNode(true));
    for (const [name, value] of Object.entries({ x, y, width, height })) copy.setAttribute(name, String(value));
    return [copy];
  }
  if (part.matches("bdi, b, p, .ck-way")) {
    const font = `font:${style.fontWeight} ${style.fontSize} ${style.fontFamily};unicode-bidi:plaintext`;
    return [
      h(
        "text",
        { x: x + width / 2, y: y + height / 2, dy: "0.35em", "text-anchor": "middle", fill: style.color, style: font },
        part.textContent,
      ),
    ];
  }
  return [h("rect", { x, y, width, height, rx: 8, fill: style.backgroundColor })];
}

/** @param {HTMLElement} root */
export async function savePicture(root) {
  all(root, ".ck-felt").forEach(measure); // Measuring cancels the animations, so that no card is in flight.
  const origin = all(root, ".ck-boards")[0].getBoundingClientRect();
  const scale = Math.max(2, LEAST_WIDTH_PX / origin.width);
  const [width, height] = [origin.width * scale, origin.height * scale].map(Math.round);
  const suits = ["--ck-diamonds", "--ck-clubs"].map(
    (name) => `${name}:${getComputedStyle(root).getPropertyValue(name) || "initial"}`,
  );
  const drawing = h(
    "svg",
    { width, height, viewBox: `0 0 ${origin.width} ${origin.height}`, style: suits.join(";") },
    ...all(document, "#ck-art > defs").map((art) => art.cloneNode(true)),
    h("rect", { width: "100%", height: "100%", fill: "#0f5a58" }),
    ...all(root, ".ck-felt :is(svg, bdi, b, p, .ck-way, .ck-name, .ck-spot, .ck-pile)").flatMap((part) =>
      asSvg(part, origin),
    ),
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  canvas.toBlob(
    (png) => png && h("a", { href: URL.createObjectURL(png), download: "cangkul.png", target: "_self" }).click(),
  );
}
