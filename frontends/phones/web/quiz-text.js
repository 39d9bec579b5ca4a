// A quiz's text, with its formulas, and a person's answer beside the right one.

import { element } from "./dom.js";

/**
 * Each formula is a picture whose text a screen reader reads.
 * @param {import("./types").Parts} parts
 */
export function withFormulas(parts) {
  return parts.map((one) => {
    if (typeof one === "string") return one;
    const image = Object.assign(element("img", "formula"), { src: one.src, alt: one.alt });
    image.style.width = `${one.width}em`;
    image.style.verticalAlign = `${-one.depth}em`;
    return image;
  });
}

/**
 * @param {"p" | "span" | "dd"} tag
 * @param {import("./types").Parts} parts
 */
export function quizText(tag, parts) {
  return Object.assign(element(tag, "", ...withFormulas(parts)), { dir: "auto" });
}

/** @param {import("./types").AnswerRow[]} rows */
export function answerRows(rows) {
  return rows.map((row) =>
    element("div", row.role, element("dt", "", row.label), quizText("dd", row.parts)),
  );
}
