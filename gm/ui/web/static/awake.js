// Keeps the screen on, since nobody touches it during a spoken game.

import { h } from "./dom.js";

// An iPad calls itself a Mac, but no Mac has a touch screen.
const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** iOS stays awake for no silent video, and one with sound would stop the party's music. The page says what to do. */
export const needsAutoLockOff = apple && !navigator.wakeLock;

/** Browsers let go when the page is hidden, and some want a tap first. */
export function stayAwake() {
  if (needsAutoLockOff) return;
  // The wake lock is for secure pages only, which over plain HTTP means this computer.
  const keep = navigator.wakeLock ? wakeLock() : playingVideo();
  const tryToKeep = () => document.hidden || keep().catch(() => {});
  document.addEventListener("visibilitychange", tryToKeep);
  document.addEventListener("click", tryToKeep);
  tryToKeep();
}

function wakeLock() {
  let lock = null;
  return async () => {
    if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
  };
}

/** Other browsers keep the screen on for a live video. This one is a still dot. */
function playingVideo() {
  const canvas = h("canvas", { width: 2, height: 2 });
  const video = h("video.awake", { playsinline: true, "aria-hidden": "true", tabindex: -1 });
  const brush = canvas.getContext("2d");
  video.muted = true;
  document.body.append(video);
  return async () => {
    if (!video.srcObject) video.srcObject = canvas.captureStream();
    brush.fillRect(0, 0, canvas.width, canvas.height);
    await video.play();
  };
}
