// Shows the source file, and lights the line that is running.

import { byId, html, keepInView } from "./dom.js";
import { stepAt } from "./recording.js";

/** @import { Recording } from "./recording.js" */

const KEYWORDS =
  "as|break|const|continue|else|false|fn|for|if|in|let|loop|match|mut|pub|return|true|use|while";
const TOKEN = new RegExp(`(//.*|"(?:[^"\\\\]|\\\\.)*"|\\b(?:${KEYWORDS})\\b)`);

/**
 * @param {Recording} recording
 * @returns {(position: number) => void}
 */
export function sourceView(recording) {
  byId("file").textContent = recording.file;
  const lines = recording.source.trimEnd().split(/\r?\n/).map(sourceLine);
  for (const line of lines) byId("source").append(line);
  /** @type {HTMLElement | undefined} */
  let lit;
  return (position) => {
    lit?.removeAttribute("class");
    lit = lines[nearestLine(recording, position) - 1];
    if (!lit) return;
    const step = stepAt(recording, position);
    // A step with no line of its own, such as a return, leaves a faint mark on the last one.
    if (step) lit.className = step.line ? `lit ${step.kind}` : "last-known";
    const context = 2 * lit.offsetHeight;
    keepInView(byId("source-scroll"), lit.offsetTop - context, lit.offsetTop + 1.5 * context);
  };
}

/**
 * The latest line that is known; before the search, its first line.
 * @param {Recording} recording
 * @param {number} position
 */
function nearestLine({ steps }, position) {
  for (let index = Math.max(position - 1, 0); index >= 0; index--) {
    if (steps[index]?.line) return steps[index].line;
  }
  return 0;
}

/** @param {string} text */
function sourceLine(text) {
  const parts = text.split(TOKEN).map((part, index) => {
    if (index % 2 === 0) return part;
    const style = { "/": "comment", '"': "string" }[part[0]] ?? "keyword";
    return html("span", { class: style }, part);
  });
  return html("li", {}, ...parts);
}
