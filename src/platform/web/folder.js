// A linked folder, in browsers that let a page keep one.

import { remember, remembered, request, withTap } from "./files.js";

/** @typedef {FileSystemDirectoryHandle} Folder */

const TO_EDIT = /** @type {const} */ ({ mode: "readwrite" });

export function canPickFolder() {
  return window.showDirectoryPicker !== undefined;
}

/**
 * Null if the user cancels. There is no token if the folder cannot be remembered.
 * @param {string} label For a button, if one is needed. @param {string} failure
 */
export function pickFolder(label, failure) {
  return request(failure, async () => {
    const folder = await withTap(label, async () => window.showDirectoryPicker?.(TO_EDIT));
    return folder ? { token: await remember(folder), label: folder.name } : null;
  });
}

/**
 * The folder that `token` names, and whether we may edit it. Null if the browser has forgotten it.
 * @param {string} token
 * @param {string | undefined} askLabel For a button, if one is needed. Without it, nothing is asked.
 */
export async function openFolder(token, askLabel) {
  const folder = await remembered(token);
  if (!(folder instanceof FileSystemDirectoryHandle)) return null;
  let permission = await folder.queryPermission(TO_EDIT);
  if (permission === "prompt" && askLabel !== undefined) {
    permission = await withTap(askLabel, () => folder.requestPermission(TO_EDIT)).catch(() => permission);
  }
  return { folder, permission };
}

/** Null if the folder has gone. @param {Folder} folder */
export async function listFolder(folder) {
  const files = [];
  try {
    for await (const entry of folder.values()) {
      if (!(entry instanceof FileSystemFileHandle)) continue;
      // One that cannot be opened is still listed, or it would seem to have been deleted.
      const file = await entry.getFile().catch(() => undefined);
      files.push({ name: entry.name, size: file?.size ?? 0, modified: file?.lastModified ?? 0 });
    }
  } catch (error) {
    return nullIfMissing(error);
  }
  return files;
}

/** Null if it is over `maxBytes`. @param {Folder} folder @param {string} name @param {number} maxBytes */
export async function readInFolder(folder, name, maxBytes) {
  const file = await (await folder.getFileHandle(name)).getFile();
  return file.size > maxBytes ? null : new Uint8Array(await file.arrayBuffer());
}

/** @param {Folder} folder @param {string} name @param {import("./files.js").Bytes} bytes */
export async function writeInFolder(folder, name, bytes) {
  const contents = new Blob([bytes]);
  const existing = await folder.getFileHandle(name).catch(nullIfMissing);
  const handle = existing ?? (await folder.getFileHandle(name, { create: true }));
  try {
    // The browser writes beside the file, and swaps the two when the stream closes.
    await contents.stream().pipeTo(await handle.createWritable());
  } catch (error) {
    if (!existing) await folder.removeEntry(name).catch(() => undefined);
    throw error;
  }
}

/** @param {Folder} folder @param {string} name */
export function removeInFolder(folder, name) {
  return folder.removeEntry(name);
}

/** @param {unknown} error */
function nullIfMissing(error) {
  if (error instanceof DOMException && error.name === "NotFoundError") return null;
  throw error;
}
