// Connects the buttons, the keys and clicks on nodes to the player.

import { byId, html } from "./dom.js";
import { nextSolution, overCall, previousSolution, throughTree } from "./jumps.js";
import { SPEEDS } from "./player.js";
import { switchTheme } from "./theme.js";
import { grouped } from "./words.js";

/** @import { Calls } from "./calls.js" */
/** @import { Player } from "./player.js" */
/** @import { Recording } from "./recording.js" */

/** @typedef {[keys: string[], what: string, run: () => void, button?: string]} Command */

/** @type {Record<string, string>} */
const KEY_NAMES = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  "=": "+",
};

/**
 * @param {Recording} recording
 * @param {Calls} calls
 * @param {Player} player
 * @returns {Command[]}
 */
function commandsFor(recording, calls, player) {
  /** @param {(position: number) => number | undefined} target */
  const jump = (target) => () => player.goTo(target(player.position));
  /** @param {Parameters<typeof throughTree>[2]} relative */
  const climb = (relative) => jump((position) => throughTree(calls, position, relative));
  const help = /** @type {HTMLDialogElement} */ (byId("help"));
  return [
    [["Space"], "Play or pause", () => player.playOrPause(), "play"],
    [["→", "PageDown"], "One step on", jump((position) => position + 1), "forward"],
    [["←", "PageUp"], "One step back", jump((position) => position - 1), "back"],
    [["O"], "Step over a call", jump((position) => overCall(calls, position)), "over"],
    [["N"], "Next solution", jump((from) => nextSolution(recording, from)), "next-solution"],
    [["P"], "Previous solution", jump((from) => previousSolution(recording, from))],
    [["W"], "First wrong step", jump(() => recording.wrongPosition), "first-wrong"],
    [["Home"], "To the start", jump(() => 0), "restart"],
    [["End"], "To the end", jump(() => player.last)],
    [["]"], "Scrub on", jump((position) => position + Math.ceil(player.last / 50))],
    [["["], "Scrub back", jump((position) => position - Math.ceil(player.last / 50))],
    [["Shift ↑"], "Tree: the parent", climb("parent")],
    [["Shift ↓"], "Tree: the first child", climb("child")],
    [["Shift ←"], "Tree: the sibling before", climb("left")],
    [["Shift →"], "Tree: the sibling after", climb("right")],
    [["+"], "Faster", () => player.changeSpeed(1)],
    [["-"], "Slower", () => player.changeSpeed(-1)],
    [["T"], "Light or dark", switchTheme, "theme"],
    [["?"], "This list", () => help.showModal(), "keys"],
  ];
}

/**
 * @param {Recording} recording
 * @param {Calls} calls
 * @param {Player} player
 * @returns {(position: number) => void}
 */
export function controlsView(recording, calls, player) {
  const commands = commandsFor(recording, calls, player);
  commands.forEach(offer);
  addEventListener("keydown", (event) => obeyKey(commands, event));
  addEventListener("click", ({ target }) => {
    const node = target instanceof Element ? target.closest("[data-position]") : null;
    if (node) player.goTo(Number(node.getAttribute("data-position")));
  });
  const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  scrubber.addEventListener("input", () => player.goTo(scrubber.valueAsNumber));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  speed.append(...SPEEDS.map((value) => html("option", { value }, `${grouped(value)} / s`)));
  speed.addEventListener("change", () => {
    player.speed = Number(speed.value);
  });

  return (position) => {
    speed.value = `${player.speed}`;
    byId("play").textContent = player.isPlaying ? "Pause" : "Play";
    byId("story").ariaLive = player.isPlaying ? "off" : "polite";
    showIdle(["restart", "back"], position === 0);
    showIdle(["forward", "over"], position === player.last);
    showIdle(["next-solution"], nextSolution(recording, position) === undefined);
  };
}

/**
 * Lists a command in the help, and gives it its button.
 * @param {Command} command
 */
function offer([keys, what, run, button]) {
  const caps = keys.map((key) => html("kbd", {}, key));
  byId("key-list").append(html("dt", {}, ...caps), html("dd", {}, what));
  if (!button) return;
  byId(button).title = `${what} (${keys[0]})`;
  byId(button).addEventListener("click", (event) => {
    // After a click with the mouse, Space must play, and not press the button again.
    if (event.detail > 0) byId(button).blur();
    run();
  });
}

/**
 * @param {Command[]} commands
 * @param {KeyboardEvent} event
 */
function obeyKey(commands, event) {
  const { key, target, shiftKey } = event;
  const isBrowsers =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const isControls = key === " " && target instanceof Element && target.matches("button, select");
  if (isBrowsers || isControls || byId("help").hasAttribute("open")) return;
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  const chord = shiftKey && key.startsWith("Arrow") ? `Shift ${name}` : name;
  const command = commands.find(([keys]) => keys.includes(chord));
  if (!command) return;
  event.preventDefault();
  command[2]();
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {string[]} buttons
 * @param {boolean} isIdle
 */
function showIdle(buttons, isIdle) {
  for (const button of buttons) byId(button).ariaDisabled = `${isIdle}`;
}
