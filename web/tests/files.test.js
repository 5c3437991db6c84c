// The data folder by itself, in a real Chromium and without the game.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { ROOT, browser, finish, host } from './driver.js';

after(finish);

const ADDRESS = host.address;
const LOG = 'tricade/progress.log';
const SAVE = 'tricade/saves/a.save';

// A browser profile. Every request is answered from web/, so the site need not be built.
async function profile(t) {
  const context = await browser.newContext();
  t.after(() => context.close());
  await context.route('**/*', (route) => {
    const name = route.request().url().slice(ADDRESS.length);
    return route.fulfill(name ? { path: join(ROOT, 'web', name) } : { contentType: 'text/html', body: '' });
  });
  return context;
}

async function openTab(context, before = () => {}) {
  const page = await context.newPage();
  await page.goto(ADDRESS);
  await page.evaluate(before);
  await page.evaluate(async () => {
    const files = await import('./files.js');
    const bytes = (text) => new TextEncoder().encode(text);
    const read = (path, offset = 0, limit = Infinity) => new TextDecoder().decode(files.read(path, bytes(`${offset} ${limit}`)));
    Object.assign(window, { files, bytes, read });
  });
  return page;
}

const read = (page, ...part) => page.evaluate((place) => window.read(...place), part);
const put = (page, call, path, text) => page.evaluate(([name, ...file]) => window.files[name](file[0], window.bytes(file[1])), [call, path, text]);
const emptyJournal = (page) => page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith('tricade/')));

function refuseDatabaseWrites() {
  window.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = IDBObjectStore.prototype.delete = function () { this.transaction.abort(); };
}

test("an earlier release's files move to the database, and another site's keys stay", async (t) => {
  const context = await profile(t);
  const first = await openTab(context, () => Object.assign(localStorage, { 'tricade/saves/a.save': btoa('old'), theme: 'dark' }));
  await emptyJournal(first);
  const next = await openTab(context);
  assert.equal(await read(next, SAVE), 'old');
  assert.deepEqual(await next.evaluate(() => [window.files.list('tricade/saves'), { ...localStorage }]), [[SAVE], { theme: 'dark' }]);
});

test('what a closing tab had not finished writing is there at the next start', async (t) => {
  const context = await profile(t);
  const closing = await openTab(context);
  for (const path of [SAVE, 'tricade/ended.save']) await put(closing, 'write', path, 'before');
  await emptyJournal(closing);
  await closing.evaluate(refuseDatabaseWrites);
  await put(closing, 'write', SAVE, 'last move');
  await put(closing, 'append', LOG, 'ending\n');
  await closing.evaluate(() => window.files.remove('tricade/ended.save'));
  await closing.close();
  for (let start = 0; start < 2; start += 1) {
    const next = await openTab(context);
    assert.deepEqual([await read(next, SAVE), await read(next, LOG)], ['last move', 'ending\n']);
    assert.deepEqual(await next.evaluate(() => window.files.list('tricade')), [LOG]);
    await emptyJournal(next);
  }
});

test('two tabs that append at once lose nothing, and each sees what the other adds', async (t) => {
  const context = await profile(t);
  const tabs = [await openTab(context), await openTab(context)];
  const appendLines = ([path, tab]) => {
    for (let line = 0; line < 100; line += 1) window.files.append(path, window.bytes(`${tab} ${line}\n`));
  };
  await Promise.all(tabs.map((page, tab) => page.evaluate(appendLines, [LOG, tab])));
  await emptyJournal(tabs[0]);
  // The first of these starts joins the pieces, and the second reads what it made.
  for (const page of [...tabs, await openTab(context), await openTab(context)]) {
    await page.waitForFunction((path) => window.read(path).split('\n').length > 200, LOG);
    const lines = (await read(page, LOG)).trim().split('\n');
    assert.deepEqual([lines.length, new Set(lines).size], [200, 200]);
    assert.equal(await read(page, LOG, 301), (await read(page, LOG)).slice(301));
    assert.equal(await read(page, LOG, 301, 77), (await read(page, LOG)).slice(301, 378));
  }
});

test('ten years of play fit', async (t) => {
  const context = await profile(t);
  const page = await openTab(context);
  await page.evaluate((path) => {
    window.files.append(path, new Uint8Array(30_000_000).fill(65));
    for (let number = 0; number < 1500; number += 1) window.files.write(`tricade/saves/${number}.save`, new Uint8Array(4000));
  }, LOG);
  await emptyJournal(page);
  const next = await openTab(context);
  const sizes = await next.evaluate((path) => [window.read(path).length, window.files.list('tricade/saves').length], LOG);
  assert.deepEqual(sizes, [30_000_000, 1500]);
});

test('a write that neither store has room for is refused, and works once there is room', async (t) => {
  const page = await openTab(await profile(t));
  await page.evaluate(refuseDatabaseWrites);
  await put(page, 'write', SAVE, 'kept');
  const tryLargeWrite = () => {
    try {
      return window.files.write('tricade/large', new Uint8Array(5_000_000)) ?? 'written';
    } catch (error) {
      return error.name;
    }
  };
  await page.waitForFunction(`(${tryLargeWrite})() === 'QuotaExceededError'`, null, { polling: 200 });
  assert.equal(await read(page, SAVE), 'kept');
  await page.evaluate(() => { IDBObjectStore.prototype.put = window.put; });
  await page.waitForFunction(`(${tryLargeWrite})() === 'written'`, null, { polling: 200 });
});

test('lasting storage is asked for once, when there is progress to keep', async (t) => {
  const page = await openTab(await profile(t), () => {
    window.requests = 0;
    navigator.storage.persist = async () => (window.requests += 1);
  });
  for (const [call, requests] of [['write', 0], ['append', 1], ['append', 1]]) {
    await put(page, call, LOG, 'x');
    assert.equal(await page.evaluate(() => window.requests), requests);
  }
});
