// Keeps the position in the address, as `#step=12`, so that a link opens where it was made.

/** @import { Player } from "./player.js" */

export function positionInAddress() {
  const digits = /^#step=(\d+)$/.exec(location.hash)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/**
 * @param {Player} player
 * @returns {(position: number) => void}
 */
export function addressView(player) {
  // Browsers refuse a page that rewrites its address many times a second.
  const WAIT_MS = 350;
  let isWaiting = false;
  const write = () => {
    isWaiting = false;
    if (positionInAddress() !== player.position) {
      history.replaceState(null, "", `#step=${player.position}`);
    }
  };
  addEventListener("hashchange", () => player.goTo(positionInAddress()));
  return () => {
    if (!isWaiting) setTimeout(write, WAIT_MS);
    isWaiting = true;
  };
}
