// Loads the app, and shows the cover while it loads, waits or has failed.
// The body's `data-state` is "loading", "waiting", "running" or "failed".

/** How long start-up waits for a new version to take over. */
const UPDATE_PATIENCE_MS = 2000;

/** @param {string} selector */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} state @param {string} message */
function show(state, message) {
  // The first failure is the cause of any others.
  if (document.body.dataset.state === "failed") return;
  document.body.dataset.state = state;
  element("#message").textContent = message;
}

/** The app's code, streamed past the progress bar. */
async function fetchApp() {
  const response = await fetch("voxpad_bg.wasm");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}.`);
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

/** Whether a version that was downloaded earlier has now replaced this page's. */
async function switchToUpdate() {
  const workers = navigator.serviceWorker;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return false;
  // However late that happens, this page must not go on to load the other version's files.
  const replaced = new Promise((resolve) => {
    workers.addEventListener("controllerchange", () => {
      location.reload();
      resolve(true);
    });
    setTimeout(resolve, UPDATE_PATIENCE_MS, false);
  });
  waiting.postMessage("take over", []);
  return replaced;
}

async function start() {
  if (await switchToUpdate()) return;
  const [app, code] = await Promise.all([import("./voxpad.js"), fetchApp()]);
  await app.default({ module_or_path: code });
  navigator.serviceWorker?.register("service-worker.js").catch((error) => {
    console.warn("voxpad will not start offline:", error);
  });
}

element("#reload").addEventListener("click", () => location.reload());
element("#voxpad").addEventListener("webglcontextlost", () => {
  show("failed", "The browser took away voxpad's graphics. Reload to carry on.");
});
addEventListener("voxpad-status", (event) => {
  const { state, message } = /** @type {CustomEvent} */ (event).detail;
  show(state, message);
});

/** A panic reaches the page as a WebAssembly trap. @param {unknown} error */
function showIfCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    show("failed", "voxpad stopped because of an error. Reload to go back to your saved maps.");
  }
}
addEventListener("error", (event) => showIfCrash(event.error));
addEventListener("unhandledrejection", (event) => showIfCrash(event.reason));

start().catch((error) => {
  console.error(error);
  show("failed", `voxpad could not load: ${error.message}`);
});
