// The page around the canvas: who owns it, when it hides, its safe area and its text.

/** After a reload, the page before this one takes a moment to let go of the lock. */
const LOCK_PATIENCE_MS = 500;

/** Resolves once this tab can run the app and no other does. It stays so until the tab closes. */
export async function claimPage() {
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) {
    throw new Error(
      "voxpad needs WebGL2, which this browser lacks or has turned off. " +
        "Turn on hardware acceleration, or try a newer browser.",
    );
  }
  graphics.getExtension("WEBGL_lose_context")?.loseContext();
  if (!navigator.locks) {
    throw new Error("voxpad needs a recent browser and an https address to keep your maps safe.");
  }

  const notice = setTimeout(
    () => setStatus("waiting", "voxpad is open in another tab. Close that one to carry on here."),
    LOCK_PATIENCE_MS,
  );
  await new Promise((granted, refused) => {
    navigator.locks.request("voxpad", () => new Promise(() => granted(true))).catch(refused);
  }).finally(() => clearTimeout(notice));
}

/** Tells `web/boot.js` what to show. @param {string} state @param {string} message */
export function setStatus(state, message) {
  dispatchEvent(new CustomEvent("voxpad-status", { detail: { state, message } }));
}

/** @param {() => void} save */
export function onHide(save) {
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", () => save());
  // Without its graphics the editor draws no more frames either.
  addEventListener("webglcontextlost", () => save(), { capture: true });
}

/** An invisible box that the page's style sheet lays over the safe area. */
function probe() {
  return /** @type {HTMLElement} */ (document.getElementById("safe-area"));
}

/** @param {() => void} wake */
export function onSafeAreaChange(wake) {
  new ResizeObserver(() => wake()).observe(probe());
  // Half a turn moves the notch to the other side and resizes nothing.
  screen.orientation?.addEventListener("change", () => wake());
}

export function safeArea() {
  const { left, top, right, bottom } = getComputedStyle(probe());
  return Float32Array.from([left, top, right, bottom], (edge) => parseFloat(edge) || 0);
}

/** @param {string} title @param {string} initial @returns {Promise<string | null>} */
export async function askText(title, initial) {
  // `prompt` blocks, so let the frame that asked for it finish first.
  await new Promise((resolve) => setTimeout(resolve));
  return prompt(title, initial);
}

/** A line in the system's fonts: how much of each pixel it covers. @param {string} text @param {number} size */
export function drawText(text, size) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const font = `600 ${size}px system-ui, sans-serif`;
  pen.font = font;
  // The widest texture that WebGL2 promises.
  canvas.width = Math.min(Math.ceil(pen.measureText(text).width) + 1, 2048);
  canvas.height = Math.ceil(size * 1.4);
  Object.assign(pen, { font, textBaseline: "middle" });
  pen.fillText(text, 0, canvas.height / 2);
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  return { width: canvas.width, coverage: Uint8Array.from(data.filter((_, at) => at % 4 === 3)) };
}

export function wantsReports() {
  return new URLSearchParams(location.search).has("report");
}

/** @param {string | undefined} json */
export function publishReport(json) {
  Object.assign(window, { voxpadReport: json && JSON.parse(json) });
}
