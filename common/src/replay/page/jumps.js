// Where each kind of jump leads from a position; `undefined` where it leads nowhere.

import { currentNode } from "./calls.js";
import { reached } from "./recording.js";

/** @import { Calls } from "./calls.js" */
/** @import { Recording } from "./recording.js" */

/**
 * To the end of the call that has just begun or is about to; with no such call, one step on.
 * @param {Calls} calls
 * @param {number} position
 */
export function overCall(calls, position) {
  const beginsAt = [position, position + 1].find(
    (moment) => moment > 0 && calls.innermost[moment]?.opens === moment,
  );
  return beginsAt ? calls.innermost[beginsAt].closes : position + 1;
}

/**
 * @param {Recording} recording
 * @param {number} position
 * @returns {number | undefined}
 */
export function nextSolution({ solutionPositions }, position) {
  return solutionPositions[reached(solutionPositions, position)];
}

/**
 * @param {Recording} recording
 * @param {number} position
 * @returns {number | undefined}
 */
export function previousSolution({ solutionPositions }, position) {
  return solutionPositions[reached(solutionPositions, position - 1) - 1];
}

/**
 * @param {Calls} calls
 * @param {number} position
 * @param {"parent" | "child" | "left" | "right"} relative
 * @returns {number | undefined}
 */
export function throughTree(calls, position, relative) {
  const node = currentNode(calls, position);
  if (relative === "parent") return node.parent?.opens;
  if (relative === "child") return node.children[0]?.opens;
  const siblings = node.parent?.children ?? [];
  return siblings[siblings.indexOf(node) + (relative === "left" ? -1 : 1)]?.opens;
}
