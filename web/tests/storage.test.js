// What the site keeps, and how it moves to another device.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { after, test } from 'node:test';

import { DESKTOP, HOME, PHONE, ROOT, Tab, cli, finish } from './driver.js';

after(finish);

async function pausedPuzzle(t, device, before) {
  const tab = await Tab.open(t, device, '#matching&seed=1&poles=8', { before });
  await tab.screen('play');
  await tab.page.keyboard.press('2');
  await tab.event('clicked');
  await tab.press('Pause', 'pause');
  return tab;
}

async function assertOneClickWasKept(tab) {
  await tab.screen('play');
  await tab.page.keyboard.press('3');
  assert.equal((await tab.event('clicked')).clicks, 2);
}

test("a save named on the phone's keyboard outlasts a reload", async (t) => {
  const tab = await pausedPuzzle(t, PHONE);
  await tab.press('Save', 'saves');
  await tab.press('New save', 'typing');
  await tab.page.keyboard.insertText('Café <b>x');
  await tab.page.keyboard.press('Backspace');
  await tab.page.keyboard.press('Enter');
  await tab.screen('pause');
  await tab.reload();
  await tab.screen('title');
  await tab.press('Load', 'saves');
  await tab.press('Café <b>');
  await assertOneClickWasKept(tab);
});

test('a lost WebGL context comes back with the game', async (t) => {
  const tab = await pausedPuzzle(t, DESKTOP);
  // A key sets it off, since the reload could cut an `evaluate` short.
  await tab.page.evaluate(() => addEventListener('keyup', () => gl.getExtension('WEBGL_lose_context').loseContext()));
  await Promise.all([tab.page.waitForEvent('load'), tab.page.keyboard.press('Shift')]);
  tab.seen = 0;
  await assertOneClickWasKept(tab);
});

test('the game goes on where storage is forbidden', async (t) => {
  const forbid = () => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });
  const tab = await pausedPuzzle(t, DESKTOP, forbid);
  await tab.press('Resume');
  await assertOneClickWasKept(tab);
});

test('a save that does not fit is refused, and its name is still there to try again', async (t) => {
  const withoutDatabase = () => Object.defineProperty(window, 'indexedDB', { value: undefined });
  const tab = await pausedPuzzle(t, DESKTOP, withoutDatabase);
  await tab.page.evaluate(() => {
    for (let [size, count] = [2 ** 22, 0]; size >= 1; count += 1) {
      try {
        localStorage.setItem(`filler ${count}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tab.press('Save', 'saves');
  await tab.press('New save', 'typing');
  await tab.page.keyboard.insertText('late');
  await tab.page.keyboard.press('Enter');
  await tab.line('^toast .*storage is full');
  await tab.page.evaluate(() => localStorage.removeItem('filler 0'));
  await tab.page.keyboard.press('Enter');
  await tab.screen('pause');
  await tab.press('Load', 'saves');
  await tab.press('late');
  await assertOneClickWasKept(tab);
});

test('hiding the tab pauses a run, and closing it then loses nothing', async (t) => {
  const tab = await Tab.open(t, DESKTOP, '#hero&seed=7');
  await tab.screen('play');
  await tab.page.keyboard.press('Space');
  await tab.event('moved');
  await tab.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await tab.page.close();
  const next = await tab.another();
  await next.screen('title');
  await next.press('Continue', 'ready');
  await next.page.keyboard.press('Space');
  await next.screen('play');
  await next.page.keyboard.press('Space');
  assert.equal((await next.event('moved')).location, 2);
});

test("two tabs keep each other's results, and the export opens on a desktop and back in a page", async (t) => {
  const first = await Tab.open(t, DESKTOP, '#matching&seed=1');
  const second = await first.another('#matching&seed=2');
  for (const tab of [first, second]) await tab.screen('play');
  for (const tab of [first, second]) await tab.winByKeyboard();
  await first.screen('results');
  await first.press('Menu', 'title');
  await first.press('Records', 'records');
  const download = first.page.waitForEvent('download');
  await first.press('Export');
  const file = join(HOME, 'export.json');
  await (await download).saveAs(file);
  cli(['profile', 'import', file]);
  const { records } = JSON.parse(cli(['records', '--json']));
  assert.equal(records.find(({ mode }) => mode === 'Classic').won, 2);

  // As Notepad's "Unicode" saves it.
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}`, 'utf16le');
  const stranger = await Tab.open(t, DESKTOP);
  await stranger.screen('title');
  await stranger.pick(file);
  await stranger.line('^toast Imported');
});

test('what the last release kept in local storage opens whole', async (t) => {
  const folder = join(ROOT, 'crates/host/tests/golden-2/folder');
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  const stored = Object.fromEntries(paths.map((path) => [`tricade/${relative(folder, path)}`, readFileSync(path, 'base64')]));
  const tab = await Tab.open(t, DESKTOP, '', { before: `if (location.host && !localStorage.filled) Object.assign(localStorage, ${JSON.stringify(stored)}, { filled: 1 })` });
  for (let start = 0; start < 2; start += 1) {
    await tab.screen('title');
    await tab.control('Shop, 17 coins').waitFor({ state: 'attached' });
    await tab.control('Journey, 5 medals, 6 stars').waitFor({ state: 'attached' });
    await tab.reload();
  }
  await tab.screen('title');
  await tab.press('Continue', 'ready');
});

test('Safari is warned on its first win that it erases sites, and backs up in one tap', async (t) => {
  const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1';
  const tab = await Tab.open(t, { ...PHONE, userAgent }, '#matching&seed=1');
  await tab.screen('play');
  await tab.winByKeyboard();
  await tab.reads('erases your progress');
  const download = tab.page.waitForEvent('download');
  await tab.press('Back up');
  assert.equal((await download).suggestedFilename(), 'tricade-export.json');
});
