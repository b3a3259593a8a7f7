// A tree of files in memory, written behind to IndexedDB.
//
// A file is a list of pieces, one for each write or append, stored under [path, index]. Every
// transaction carries all changes that are not yet confirmed. So the database always holds the tree
// as it was at some moment, even when a transaction fails and a later one lands.
//
// Browsers sometimes drop the transaction of a page that is closing. So a hidden page also leaves
// its changes as a note in localStorage, which is synchronous, for the next start to pick up.

/** @typedef {{ bytes: Uint8Array, modified: number }} Piece */
/** @typedef {{ pieces: Piece[], stored: number }} Entry `stored` pieces are in the database. */
/** @typedef {{ path: string, kept: number, added: Piece[] }} Change No pieces at all: removed. */

const DATABASE = "voxpad";
const FORMAT_VERSION = 1;
const PIECES = "pieces";
/** The key, among the pieces, of the revision that they add up to. */
const REVISION = "revision";
const NOTE = `voxpad unconfirmed ${FORMAT_VERSION}`;
/** As base64 this fits the 5 MB that browsers allow. */
const NOTE_MAX_BYTES = 1.5e6;
const RETRY_MS = 3000;

/** @type {Map<string, Entry>} */
const files = new Map();
/** @type {Map<string, number>} The paths with unconfirmed changes, and the revision of the last. */
const changed = new Map();
let revision = 0;
let sentRevision = 0;
let notedRevision = 0;
let inFlight = 0;
let leaving = false;
let askedToPersist = false;
/** @type {IDBDatabase | undefined} */
let database;
/** @type {string | undefined} */
let failure;
/** @type {(failure: string | undefined) => void} */
let report;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** @param {typeof report} onChange Told when storing begins to fail, and when it works again. */
export async function openStorage(onChange) {
  report = onChange;
  try {
    database = await connect();
    const store = database.transaction(PIECES).objectStore(PIECES);
    const [keys, pieces] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    for (const [index, key] of keys.entries()) {
      if (Array.isArray(key)) {
        const entry = entryAt(String(key[0]));
        entry.stored = entry.pieces.push(pieces[index]);
      } else {
        revision = sentRevision = pieces[index];
      }
    }
  } catch (cause) {
    throw new Error(`The browser would not open voxpad's storage: ${describe(cause)}`, { cause });
  }
  pickUpNote();

  document.addEventListener("visibilitychange", () => send());
  addEventListener("pageshow", () => (leaving = false));
  addEventListener("pagehide", () => {
    leaving = true;
    send();
  });
  addEventListener("beforeunload", (event) => {
    if (failure) event.preventDefault();
  });
}

/** @param {string} path */
export function readFile(path) {
  const entry = files.get(path);
  if (!entry) return undefined;
  const whole = new Uint8Array(sizeOf(entry));
  let offset = 0;
  for (const { bytes } of entry.pieces) {
    whole.set(bytes, offset);
    offset += bytes.length;
  }
  return whole;
}

/** @param {string} path @param {Uint8Array} bytes */
export function writeFile(path, bytes) {
  files.delete(path);
  appendFile(path, bytes);
}

/** @param {string} path @param {Uint8Array} bytes A view of Rust's memory, so it is copied. */
export function appendFile(path, bytes) {
  entryAt(path).pieces.push({ bytes: bytes.slice(), modified: Date.now() });
  markChanged(path);
}

/** @param {string} from @param {string} to */
export function renameFile(from, to) {
  const entry = files.get(from);
  if (!entry) return false;
  removeFile(from);
  files.set(to, { pieces: entry.pieces, stored: 0 });
  markChanged(to);
  return true;
}

/** @param {string} path */
export function removeFile(path) {
  const existed = files.delete(path);
  if (existed) markChanged(path);
  return existed;
}

/** @param {string} folder */
export function listFiles(folder) {
  const prefix = folder && `${folder}/`;
  return [...files]
    .filter(([path]) => path.startsWith(prefix) && !path.includes("/", prefix.length))
    .map(([path, entry]) => ({
      name: path.slice(prefix.length),
      size: sizeOf(entry),
      modified: entry.pieces.at(-1)?.modified ?? 0,
    }));
}

/** @param {string} path */
function entryAt(path) {
  const entry = files.get(path) ?? { pieces: [], stored: 0 };
  files.set(path, entry);
  return entry;
}

/** @param {{ pieces: Piece[] }} entry */
function sizeOf(entry) {
  return entry.pieces.reduce((size, piece) => size + piece.bytes.length, 0);
}

/** @param {string} path */
function markChanged(path) {
  changed.set(path, ++revision);
  // As soon as the caller returns, so that the steps of one save share a transaction.
  queueMicrotask(send);
}

function send() {
  // Waiting for a transaction saves writing its bytes again, but a hidden page may not live to.
  const mayWait = !leaving && !document.hidden;
  if (!mayWait && notedRevision !== revision) leaveNote();
  if (sentRevision === revision || (inFlight > 0 && mayWait)) return;
  sentRevision = revision;
  clearTimeout(retry);
  inFlight += 1;
  void storeChanges()
    .then(() => undefined, recover)
    .then((cause) => {
      inFlight -= 1;
      if (cause) retry = setTimeout(sendAgain, RETRY_MS);
      if (cause !== failure) report((failure = cause));
      send();
    });
}

function sendAgain() {
  revision += 1;
  send();
}

async function storeChanges() {
  database ??= await connect();
  const batch = [...changed].map(([path, at]) => {
    const entry = files.get(path);
    return { path, at, entry, count: entry?.pieces.length ?? 0 };
  });
  await transact(database, (store) => {
    for (const { path, kept, added } of unconfirmed()) {
      store.delete(IDBKeyRange.bound([path, kept], [path, Infinity]));
      added.forEach((piece, index) => store.put(piece, [path, kept + index]));
    }
    store.put(revision, REVISION);
  });
  for (const { path, at, entry, count } of batch) {
    if (entry) entry.stored = count;
    if (changed.get(path) === at && files.get(path) === entry) changed.delete(path);
  }
  if (!askedToPersist) {
    askedToPersist = true;
    // A refusal only leaves the browser free to evict, as it was before.
    navigator.storage?.persist?.().catch(() => false);
  }
}

/** @returns {Change[]} */
function unconfirmed() {
  return [...changed.keys()].map((path) => {
    const { pieces = [], stored = 0 } = files.get(path) ?? {};
    return { path, kept: stored, added: pieces.slice(stored) };
  });
}

function leaveNote() {
  notedRevision = revision;
  const changes = unconfirmed();
  const size = sizeOf({ pieces: changes.flatMap((change) => change.added) });
  if (changes.length === 0 || size > NOTE_MAX_BYTES) return;
  const note = JSON.stringify({ revision, changes }, (key, value) =>
    key === "bytes" ? btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")) : value,
  );
  try {
    localStorage.setItem(NOTE, note);
  } catch (error) {
    console.warn("The last changes rest on IndexedDB alone:", error);
  }
}

function pickUpNote() {
  /** @type {{ revision: number, changes: Change[] } | null} */
  let note = null;
  try {
    note = JSON.parse(localStorage.getItem(NOTE) ?? "null", (key, value) =>
      key === "bytes" ? Uint8Array.from(atob(value), (letter) => letter.charCodeAt(0)) : value,
    );
  } catch (error) {
    console.warn("The last page's note cannot be read:", error);
  }
  if (!note) return;
  if (note.revision <= revision) return localStorage.removeItem(NOTE);
  revision = note.revision;
  // A database that was cleared since no longer holds what the note builds on.
  if (note.changes.some(({ path, kept }) => kept > (files.get(path)?.stored ?? 0))) return;
  for (const { path, kept, added } of note.changes) {
    const pieces = [...entryAt(path).pieces.slice(0, kept), ...added];
    if (pieces.length > 0) files.set(path, { pieces, stored: kept });
    else files.delete(path);
    markChanged(path);
  }
}

/** @param {IDBDatabase} connection @param {(store: IDBObjectStore) => void} change */
function transact(connection, change) {
  return new Promise((resolve, reject) => {
    const transaction = connection.transaction(PIECES, "readwrite", { durability: "strict" });
    transaction.addEventListener("complete", resolve);
    transaction.addEventListener("abort", () => reject(transaction.error));
    try {
      change(transaction.objectStore(PIECES));
      // Otherwise it commits only after this page has heard back, which a closing page never does.
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

async function connect() {
  const request = indexedDB.open(DATABASE, FORMAT_VERSION);
  request.addEventListener("upgradeneeded", () => request.result.createObjectStore(PIECES));
  const connection = await result(request);
  connection.addEventListener("close", storeEverythingAgain);
  return connection;
}

/** The browser drops a connection when site data is cleared, or its storage process dies. */
function storeEverythingAgain() {
  database = undefined;
  for (const [path, { pieces }] of files) {
    files.set(path, { pieces, stored: 0 });
    changed.set(path, revision);
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

/** Prepares the next attempt, and says what went wrong. @param {unknown} error */
function recover(error) {
  if (error instanceof Error && error.name === "QuotaExceededError") {
    return "The browser's storage is full. Export your maps, or delete some.";
  }
  // Safari can lose a connection without saying so.
  database?.close();
  storeEverythingAgain();
  return `The browser would not store the changes: ${describe(error)}`;
}

/** @param {unknown} error */
function describe(error) {
  return error instanceof Error ? error.message || error.name : "it gave no reason.";
}
