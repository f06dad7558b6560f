// Lists the open calls, outermost first, as the tree has them.

import { openCalls } from "./calls.js";
import { byId, html, onceDrawn } from "./dom.js";
import { counted, grouped } from "./words.js";

/** @import { Calls, TreeNode } from "./calls.js" */

const MOST_FRAMES = 24;

/**
 * @param {Calls} calls
 * @returns {(position: number) => void}
 */
export function stackView(calls) {
  const noun = calls.areRecorded ? "call" : "choice";
  if (!calls.areRecorded) byId("stack-title").textContent = "Choices";
  return (position) => {
    const { depth } = calls.innermost[position];
    const items = openCalls(calls, position, MOST_FRAMES).map(stackFrame);
    const hidden = depth - items.length;
    if (hidden > 0) items.unshift(html("li", { class: "aside" }, counted(hidden, `outer ${noun}`)));
    if (depth === 0) items.push(html("li", { class: "aside" }, `No ${noun} is open.`));
    byId("depth").textContent = `depth ${grouped(depth)}`;
    byId("stack").replaceChildren(...items);
    onceDrawn(() => byId("stack-scroll").scrollTo(0, byId("stack-scroll").scrollHeight));
  };
}

/** @param {TreeNode} call */
function stackFrame({ opens, depth, step }) {
  return html("li", { "data-position": opens, "data-depth": depth }, step?.text ?? "");
}
