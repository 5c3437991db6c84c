// The data folder. Every export is a call that the game can make.
//
// The files are in IndexedDB, which has room for years of play, and each tab holds them in memory,
// because the game cannot wait for a read. A write to IndexedDB may not finish as a tab closes, so
// each change first goes into a journal in local storage, which the next start plays back. Earlier
// releases kept their files in just the journal's form, so theirs move over in the same way.

import * as news from './news.js';

/** A key and its bytes, or null for a file that is removed. @typedef {[string, Uint8Array | null]} Change */

const FOLDER = 'tricade/';
// What is appended to a file has a key of its own, so that two tabs never write over each other.
const PIECE_MARK = '\n';
// Once there are this many pieces, a start joins them on to their files.
const MAX_PIECES = 100;
// This is not base64.
const REMOVED = '-';
// Only an import writes more at once, and it would crowd the moves out of the journal.
const MAX_JOURNAL_BYTES = 256 * 1024;

/** Each file's pieces, by its path. @type {Map<string, Uint8Array[]>} */
const files = new Map();
/** What IndexedDB has yet to be given. @type {Map<string, Uint8Array | null>} */
let waiting = new Map();
/** @type {IDBDatabase | undefined} */
let database;
let isDatabaseWorking = false;
let hasAskedToPersist = false;

/** @param {string} path @param {Uint8Array} part An offset and a limit, in decimal. @returns {Uint8Array} */
export function read(path, part) {
  const pieces = files.get(path);
  if (!pieces) throw new DOMException(path, 'NotFoundError');
  let [toSkip, toTake] = new TextDecoder().decode(part).split(' ').map(Number);
  return join(
    pieces.map((piece) => {
      const taken = piece.subarray(toSkip, toSkip + toTake);
      toSkip = Math.max(0, toSkip - piece.length);
      toTake -= taken.length;
      return taken;
    }),
  );
}

/** @param {string} path @returns {boolean} */
export function exists(path) {
  return files.has(path);
}

/** @param {string} folder @returns {string[]} */
export function list(folder) {
  return [...files.keys()].filter((path) => path.slice(0, path.lastIndexOf('/')) === folder);
}

/** @param {string} path @param {Uint8Array} bytes */
export function write(path, bytes) {
  store([path, bytes]);
}

/** @param {string} path @param {Uint8Array} bytes */
export function append(path, bytes) {
  store([`${path}${PIECE_MARK}${Date.now()} ${crypto.getRandomValues(new Uint32Array(1))}`, bytes]);
  // Only progress is appended, so there is now something to lose.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** @param {string} path */
export function remove(path) {
  if (!files.has(path)) throw new DOMException(path, 'NotFoundError');
  store([path, null]);
}

/** WebKit erases a site after seven days without a visit, unless it is on the home screen. @returns {boolean} */
export function erasesIdleStorage() {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
  return isWebKit && !matchMedia('(display-mode: standalone)').matches && !Reflect.get(navigator, 'standalone');
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Throws, and changes nothing, if neither the journal nor the database can take it. @param {Change} change */
function store(change) {
  const [key, bytes] = change;
  try {
    if (isDatabaseWorking && bytes && bytes.length > MAX_JOURNAL_BYTES) forget(key);
    else localStorage.setItem(key, encode(bytes));
  } catch (error) {
    if (!isDatabaseWorking) {
      // The database may have room again by the game's next try.
      commit();
      throw error;
    }
    forget(key);
  }
  apply(change);
  otherTabs.postMessage(change);
  waiting.set(key, bytes);
  queueMicrotask(commit);
}

/** @param {Change} change */
function apply([key, bytes]) {
  const [path, piece] = key.split(PIECE_MARK);
  if (!bytes) files.delete(path);
  else if (piece && files.has(path)) files.get(path)?.push(bytes);
  else files.set(path, [bytes]);
}

/** Moves what is waiting into the database, and then out of the journal. */
async function commit() {
  if (!database || waiting.size === 0) return;
  const changes = waiting;
  waiting = new Map();
  try {
    const transaction = database.transaction('files', 'readwrite', { durability: 'strict' });
    const table = transaction.objectStore('files');
    changes.forEach((bytes, key) => (bytes ? table.put(bytes, key) : table.delete(key)));
    await finished(transaction);
    isDatabaseWorking = true;
    // A newer change to the same file stays in the journal.
    changes.forEach((bytes, key) => isInJournal([key, bytes]) && forget(key));
  } catch {
    if (isDatabaseWorking && ![...changes.keys()].every((key) => key in journal())) {
      news.tell({ type: 'trouble', message: "the browser's storage is full, so export your progress from Records" });
    }
    isDatabaseWorking = false;
    waiting = new Map([...changes, ...waiting]);
  }
}

/** Storage that is forbidden reads as empty. Writing to it says why nothing is kept. @returns {Record<string, string>} */
function journal() {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
}

/** @param {Change} change @returns {boolean} */
function isInJournal([key, bytes]) {
  return key in journal() && journal()[key] === encode(bytes);
}

/** @param {string} key */
function forget(key) {
  delete journal()[key];
}

/** An entry that is not base64 is left where it is. @returns {Change[]} */
function readJournal() {
  const keys = Object.keys(journal()).filter((key) => key.startsWith(FOLDER));
  return keys.sort().flatMap((key) => {
    try {
      const text = journal()[key];
      return [[key, text === REMOVED ? null : Uint8Array.from(atob(text), (character) => character.charCodeAt(0))]];
    } catch {
      return [];
    }
  });
}

/** @param {Uint8Array | null} bytes @returns {string} */
function encode(bytes) {
  return bytes ? btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) : REMOVED;
}

/** @param {Uint8Array[]} pieces @returns {Uint8Array} */
function join(pieces) {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction @returns {Promise<unknown>} */
function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

async function readDatabase() {
  const opening = indexedDB.open('tricade');
  opening.onupgradeneeded = () => opening.result.createObjectStore('files');
  database = await result(opening);
  const table = database.transaction('files', 'readwrite').objectStore('files');
  const [keys, contents] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
  keys.forEach((key, index) => apply([String(key), contents[index]]));
  isDatabaseWorking = true;

  // This is the transaction that read the pieces, so no other tab can have changed them since.
  const pieces = keys.map(String).filter((key) => key.includes(PIECE_MARK));
  if (pieces.length < MAX_PIECES) return;
  for (const path of new Set(pieces.map((key) => key.split(PIECE_MARK)[0]))) table.put(join(files.get(path) ?? []), path);
  pieces.forEach((key) => table.delete(key));
}

/** What other tabs change while this one reads the database. @type {Change[]} */
const early = [];
const otherTabs = new BroadcastChannel('tricade files');
otherTabs.onmessage = ({ data }) => early.push(data);
// Another tab may clear an entry while the database is read, so the journal is read on both sides of that.
const before = readJournal();
// Without a database the journal holds everything, for as long as it has room.
await readDatabase().catch(() => {});
waiting = new Map(readJournal());
[...new Map([...before, ...waiting]), ...early].forEach(apply);
otherTabs.onmessage = ({ data }) => apply(data);
commit();
// A page that comes back from the browser's history has missed what other tabs did meanwhile.
addEventListener('pageshow', (event) => event.persisted && location.reload());
