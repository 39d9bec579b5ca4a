// What is shown below the card: the board, the corrections and the review of the deals.

import { element, fill, paragraphs, part, words, write } from "./dom.js";
import { answerRows, quizText } from "./quiz-text.js";

/** @param {import("./types").Prize[]} board */
export function paintBoard(board) {
  const isLarge = board.length > 12;
  const rows = Math.ceil(board.length / (isLarge ? 4 : 3));
  document.body.classList.toggle("has-board", board.length > 0);
  part("prizes").hidden = !board.length;
  part("board").classList.toggle("large", isLarge);
  part("board").style.gridTemplateRows = `repeat(${rows}, auto)`;
  fill("board", board.map(prizeItem));
}

/** @param {import("./types").Prize} prize */
function prizeItem(prize) {
  if (!prize.is_gone) return element("li", prize.is_high ? "high" : "", prize.name);
  return element("li", "gone", prize.name, element("span", "unseen", ` (${words.gone})`));
}

/**
 * @param {import("./types").Corrections | null} corrections
 * @param {import("./pictures.js").Pictures} pictures
 */
export function paintCorrections(corrections, pictures) {
  part("corrections").hidden = !corrections;
  if (!corrections) return;
  write("corrections-line", corrections.line);
  const items = corrections.questions.map(({ question, answers }) => {
    const image = element("img");
    pictures.show(image, question.picture);
    const rows = element("dl", "answers", ...answerRows(answers));
    return element(
      "li",
      "",
      quizText("p", question.parts),
      ...(question.picture ? [image] : []),
      rows,
    );
  });
  fill("missed", items);
  const file = encodeURIComponent(`\ufeff${corrections.text}`);
  part("save").hidden = !items.length;
  part("save").setAttribute("href", `data:text/plain;charset=utf-8,${file}`);
}

/** @param {import("./types").Review} review */
export function paintReview(review) {
  part("review").hidden = !review.lines.length;
  fill("review-lines", paragraphs(review.lines));
  const items = review.rows.map((row) => {
    const badge = element("b", "", row.badge);
    return element(
      "li",
      row.role,
      badge,
      element("span", "", row.text),
      element("p", "", row.detail),
    );
  });
  fill("grades", items);
}
