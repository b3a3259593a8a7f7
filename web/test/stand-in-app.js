// Runs in the page in place of the WebAssembly app, and starts the back end as `connect` does in Rust.

import * as back from "../../src/platform/web/back.js";
import * as files from "../../src/platform/web/files.js";
import * as folder from "../../src/platform/web/folder.js";
import * as page from "../../src/platform/web/page.js";
import * as persistence from "../../src/platform/web/persistence.js";
import * as recovery from "../../src/platform/web/recovery.js";
import * as storage from "../../src/platform/web/storage.js";
import { claimPage } from "../../src/platform/web/tabs.js";

export const app = {
  ...back,
  ...files,
  ...folder,
  ...page,
  ...persistence,
  ...recovery,
  /** What the editor holds and has not written yet. */
  edits: "",
  /** @type {string[]} What the editor was told. */
  events: [],
  /** @type {WebGL2RenderingContext | null} */
  graphics: null,
  save() {
    if (app.edits) storage.appendFile("map", new TextEncoder().encode(app.edits));
    app.edits = "";
  },
  map: () => new TextDecoder().decode(storage.readFile("map")),
  loseGraphics: () => app.graphics?.getExtension("WEBGL_lose_context")?.loseContext(),
};

export default async function start() {
  Object.assign(window, { app });
  void connect().catch((error) => page.setStatus("failed", error.message));
}

async function connect() {
  await recovery.watchGraphics();
  await storage.openStorage((failure) => app.events.push(failure ?? "mended"), await claimPage());
  await persistence.watchPersistence(() => app.events.push("woken"));
  back.onBack(() => app.events.push("back"));
  page.onHide(app.save);
  app.graphics = document.querySelector("canvas")?.getContext("webgl2") ?? null;
  page.setStatus("running", "");
}
