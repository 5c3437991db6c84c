// Answers the calls that Rust makes in the window's web/bridge.rs.

import { asError } from './dom.js';

/**
 * A call gets some text and some bytes. It answers with bytes, or with a value that becomes JSON.
 * @typedef {(text: string, bytes: Uint8Array<ArrayBuffer>) => unknown} Call
 */

/** @param {number} start @param {number} length @returns {Uint8Array<ArrayBuffer>} */
const bytesAt = (start, length) => new Uint8Array(wasm_memory.buffer, start, length);
/** @param {number} start @param {number} length @returns {string} */
const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));

/** @param {Record<string, Call>} calls @returns {WebAssembly.ModuleImports} */
export function importsFor(calls) {
  /** @type {Uint8Array} */
  let answer;
  return {
    /** @type {(...addressesAndLengths: number[]) => number} */
    page_call(name, nameLength, text, textLength, bytes, bytesLength) {
      try {
        const result = calls[textAt(name, nameLength)](textAt(text, textLength), bytesAt(bytes, bytesLength).slice());
        answer = result instanceof Uint8Array ? result : new TextEncoder().encode(JSON.stringify(result ?? null));
        return answer.length;
      } catch (error) {
        answer = new TextEncoder().encode(asError(error).name);
        return ~answer.length;
      }
    },
    page_answer: (/** @type {number} */ start) => bytesAt(start, answer.length).set(answer),
  };
}
