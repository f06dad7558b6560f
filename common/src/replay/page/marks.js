// Works out from the choices and their undoing which cells are marked.

import { rowAndCol, stepAt } from "./recording.js";

/** @import { Calls } from "./calls.js" */
/** @import { Recording } from "./recording.js" */

/**
 * In reading order, 1 for each cell that holds a piece or a visited mark.
 * @param {Recording} recording
 * @param {number} position
 */
export function marksAt({ scene, changes }, position) {
  const marks = new Uint8Array(scene.rows * scene.cols);
  const placed = scene.kind === "board" ? scene.placed : [];
  for (const [row, col] of placed.map(rowAndCol)) marks[row * scene.cols + col] = 1;
  for (let index = 0; index < position; index++) {
    const change = changes[index];
    if (change !== 0) marks[Math.abs(change) - 1] = change > 0 ? 1 : 0;
  }
  return marks;
}

/**
 * @param {Recording} recording
 * @param {number} position
 */
export function markedCells(recording, position) {
  const [marks, { cols }] = [marksAt(recording, position), recording.scene];
  const cells = [];
  for (let index = 0; index < marks.length; index++) {
    if (marks[index]) cells.push(`${Math.floor(index / cols)},${index % cols}`);
  }
  return cells;
}

/**
 * If the first wrong step is a return, the cells that its call marked and did not clear.
 * @param {Recording} recording
 * @param {Calls} calls
 * @param {number} position
 */
export function leftBehind(recording, calls, position) {
  if (position !== recording.wrongPosition || stepAt(recording, position)?.kind !== "return")
    return [];
  const before = new Set(markedCells(recording, calls.innermost[position - 1].opens));
  return markedCells(recording, position).filter((cell) => !before.has(cell));
}
