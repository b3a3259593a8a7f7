// A linked folder, on a real directory handle from the page's private file system.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchStandIn, press, restartsAfter } from "./stand-in.js";

/** @typedef {import("playwright-core").Page} Page */

const { open, setQuota } = await launchStandIn();

/** Picks the folder "game", and gives its token. @param {Page} page */
async function link(page) {
  const picked = await page.evaluate(() => {
    window.showDirectoryPicker = async ({ mode }) => {
      if (mode !== "readwrite") throw new Error("It asked only to read.");
      return (await navigator.storage.getDirectory()).getDirectoryHandle("game", { create: true });
    };
    return app.pickFolder("Choose", "Failed");
  });
  assert.equal(picked?.label, "game");
  assert.ok(picked.token);
  return picked.token;
}

/** @param {Page} page @param {string} token */
function folderOf(page, token) {
  return page.evaluateHandle(async (key) => {
    const opened = await app.openFolder(key, undefined);
    if (opened?.permission !== "granted") throw new Error("It is not open.");
    return opened.folder;
  }, token);
}

/** @typedef {Awaited<ReturnType<typeof folderOf>>} Folder */

/** @param {Folder} folder @param {string} name @param {string} text */
function write(folder, name, text) {
  return folder.evaluate((handle, file) => {
    const bytes = new TextEncoder().encode(file.text);
    const writing = app.writeInFolder(handle, file.name, bytes);
    // As Rust may, once the call has returned.
    bytes.fill(0);
    return writing;
  }, { name, text });
}

/** @param {Folder} folder */
function contents(folder) {
  return folder.evaluate(async (handle) => {
    /** @type {Record<string, string>} */
    const texts = {};
    for (const { name } of (await app.listFolder(handle)) ?? []) {
      texts[name] = new TextDecoder().decode((await app.readInFolder(handle, name, 100)) ?? undefined);
    }
    return texts;
  });
}

test("files are made, replaced and removed, also after a reload", async () => {
  const page = await open();
  const token = await link(page);
  await write(await folderOf(page, token), "성.voxpad.ron", "a long first version");
  await restartsAfter(page, () => page.reload());
  const folder = await folderOf(page, token);
  assert.deepEqual(await contents(folder), { "성.voxpad.ron": "a long first version" });
  await write(folder, "성.voxpad.ron", "second");
  assert.deepEqual(await contents(folder), { "성.voxpad.ron": "second" });
  await folder.evaluate((handle) => app.removeInFolder(handle, "성.voxpad.ron"));
  assert.deepEqual(await contents(folder), {});
});

test("a list has sizes and times but no folders, and a read has a limit", async () => {
  const page = await open();
  const folder = await folderOf(page, await link(page));
  await write(folder, "a", "level");
  await folder.evaluate((handle) => handle.getDirectoryHandle("inner", { create: true }));
  const files = await folder.evaluate((handle) => app.listFolder(handle));
  assert.deepEqual(files?.map(({ name, size }) => [name, size]), [["a", 5]]);
  assert.ok(Math.abs(files[0].modified - Date.now()) < 600_000);
  assert.equal(await folder.evaluate((handle) => app.readInFolder(handle, "a", 4)), null);
  await assert.rejects(write(folder, "inner", "level"), /TypeMismatchError/);
});

test("a folder that is gone or forgotten is not an empty one", async () => {
  const page = await open();
  const folder = await folderOf(page, await link(page));
  assert.deepEqual(await folder.evaluate((handle) => app.listFolder(handle)), []);
  await page.evaluate(async () => (await navigator.storage.getDirectory()).removeEntry("game"));
  assert.equal(await folder.evaluate((handle) => app.listFolder(handle)), null);
  assert.equal(await page.evaluate(() => app.openFolder("unknown", "Allow")), null);
});

test("a failed write leaves what was there before", async () => {
  const page = await open();
  await setQuota(1_000_000);
  const folder = await folderOf(page, await link(page));
  await write(folder, "a", "old");
  for (const name of ["a", "b"]) {
    await assert.rejects(write(folder, name, "x".repeat(4_000_000)), /QuotaExceededError/);
  }
  assert.deepEqual(await contents(folder), { a: "old" });
});

test("permission is asked for only on request, with a button if the tap is too long ago", async () => {
  const page = await open();
  const token = await link(page);
  const asked = await page.evaluateHandle(() => {
    const count = { times: 0 };
    FileSystemHandle.prototype.queryPermission = async () => /** @type {const} */ ("prompt");
    FileSystemHandle.prototype.requestPermission = async () => {
      count.times++;
      if (!document.querySelector("dialog[open]")) throw new DOMException("No tap", "SecurityError");
      return /** @type {const} */ ("granted");
    };
    return count;
  });
  /** @param {string} [label] */
  const permission = (label) =>
    page.evaluate(async (given) => (await app.openFolder(given.token, given.label))?.permission, { token, label });
  assert.equal(await permission(), "prompt");
  assert.deepEqual(await asked.jsonValue(), { times: 0 });
  assert.equal((await Promise.all([permission("Allow"), press(page, "Cancel")]))[0], "prompt");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal((await Promise.all([permission("Allow"), press(page, "Allow")]))[0], "granted");
});

test("a picker may be cancelled, fail, or be missing", async () => {
  const page = await open();
  /** @param {string} name */
  const pickFailing = (name) =>
    page.evaluate((kind) => {
      window.showDirectoryPicker = () => Promise.reject(new DOMException("No.", kind));
      return app.pickFolder("Choose", "Failed");
    }, name);
  assert.equal(await pickFailing("AbortError"), null);
  await assert.rejects(pickFailing("InvalidStateError"), /Failed: No\./);
  assert.equal(await page.evaluate(() => app.canPickFolder()), true);
  await page.evaluate(() => delete window.showDirectoryPicker);
  assert.equal(await page.evaluate(() => app.canPickFolder()), false);
});
