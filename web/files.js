// The data folder, as base64 in local storage under each file's path.

// Storage that is forbidden reads as empty. Writing to it says why nothing is kept.
/** @template T @param {() => T} look */
function orNothing(look) {
  try {
    return look();
  } catch {
    return null;
  }
}

/** @param {string} path */
export function read(path) {
  const text = orNothing(() => localStorage.getItem(path));
  if (text === null) throw new DOMException(path, 'NotFoundError');
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** @param {string} path @param {Uint8Array} bytes */
export function write(path, bytes) {
  localStorage.setItem(path, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
}

/** @param {string} path */
export function remove(path) {
  read(path);
  localStorage.removeItem(path);
}

export function list() {
  return orNothing(() => Object.keys(localStorage));
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
