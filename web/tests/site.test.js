// The built site in Chromium. `.ci/web` shows how to run these.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { ADDRESS, DESKTOP, PHONE, ROOT, SITE, Tab, cli, edits, finish } from './driver.js';

const GOLDEN = join(ROOT, 'tests/golden');
const home = process.env.TRICADE_HOME = mkdtempSync(join(tmpdir(), 'tricade-'));
after(() => finish().then(() => rmSync(home, { recursive: true })));

const message = (tab, words) => tab.page.locator('#message', { hasText: words }).waitFor();

async function pausedPuzzle(t, device, before) {
  const tab = await Tab.open(t, device, '#matching&seed=1&poles=8', before);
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

async function winByKeyboard(tab) {
  await tab.page.keyboard.press('r');
  for (const [index, ball] of (await tab.event('revealed')).secret.entries()) {
    if (ball === 'down') await tab.page.keyboard.press(`${index + 1}`);
  }
  assert.equal((await tab.event('matched')).outcome, 'won');
}

test('at most 1.2 MB, gzipped, comes before the title', async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.screen('title');
  const fetched = await tab.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const files = new Set(['index.html', ...fetched.map((address) => address.slice(ADDRESS.length))]);
  assert.ok(files.has('tricade.wasm') && files.has('text.ttf'));
  // gzip itself gives the figure that `web/build` prints. Node's zlib trades about 1% of it for speed.
  const bytes = execFileSync('gzip', ['-9', '--stdout', ...files], { cwd: SITE, maxBuffer: 2 ** 24 }).length;
  assert.ok(bytes <= 1_200_000, `${bytes} bytes`);
});

test('every golden save and replay has the checksum that it has on a desktop', async (t) => {
  const tab = await Tab.open(t, { viewport: { width: 320, height: 180 } });
  await tab.screen('title');
  const lists = ['files.txt', 'files-2.txt'].map((list) => readFileSync(join(GOLDEN, list), 'utf8'));
  const files = [...lists.join('').matchAll(/^(\S+\.(?:save|replay)): .* (\w{16}) then/gm)];
  assert.ok(files.length >= 40);
  for (const [, name, checksum] of files) {
    await tab.pick(join(GOLDEN, name));
    assert.equal(await tab.line('^file '), `file ${name} ${checksum}`);
  }
});

test('one tap beats the boss, and counts once', async (t) => {
  const plan = cli(['solve', 'hero', '--seed', '7']).split('\n');
  cli(['hero', '--seed', '7', '--json'], [...plan.slice(0, -1), 'save boss'].join('\n'));
  const tab = await Tab.open(t, PHONE);
  await tab.screen('title');
  await tab.pick(join(home, 'saves', readdirSync(join(home, 'saves'))[0]));
  await tab.screen('ready');
  await tab.setStep(0.01);
  await tab.page.touchscreen.tap(200, 500);
  await tab.screen('play');
  await tab.page.touchscreen.tap(200, 500);
  await tab.setStep(150);
  await tab.event('won');
  assert.equal((await tab.log()).filter((line) => line.includes('"dashed"')).length, 1);
});

test('the last room is escaped by touch', async (t) => {
  const tab = await Tab.open(t, PHONE);
  await tab.screen('title');
  await tab.pick(join(GOLDEN, 'escape.save'));
  await tab.line('^room ready');
  await tab.touch('spot Card(Cactus)');
  await tab.event('won');
});

test('Matching Code is won by keyboard', async (t) => {
  const tab = await Tab.open(t, DESKTOP, '#matching&seed=1');
  await tab.screen('play');
  await winByKeyboard(tab);
});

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
  await tab.touch('button Café <b>');
  await assertOneClickWasKept(tab);
});

test('a lost WebGL context comes back with the game', async (t) => {
  const tab = await pausedPuzzle(t, DESKTOP);
  const reloaded = tab.page.waitForEvent('load');
  await tab.page.evaluate(() => gl.getExtension('WEBGL_lose_context').loseContext());
  await reloaded;
  tab.seen = 0;
  await assertOneClickWasKept(tab);
});

test('the game goes on where storage is forbidden', async (t) => {
  const forbid = () => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });
  const tab = await pausedPuzzle(t, DESKTOP, forbid);
  await tab.touch('button Resume');
  await assertOneClickWasKept(tab);
});

test('a save that does not fit is refused, and its name is still there to try again', async (t) => {
  const tab = await pausedPuzzle(t, DESKTOP);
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
  await tab.touch('button late');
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
  for (const tab of [first, second]) await winByKeyboard(tab);
  await first.screen('results');
  await first.press('Menu', 'title');
  await first.press('Records', 'records');
  const download = first.page.waitForEvent('download');
  await first.touch('button Export');
  const file = join(home, 'export.json');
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

test('results share a link that opens the same game', async (t) => {
  const tab = await Tab.open(t, DESKTOP, '#matching&seed=1');
  await tab.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tab.screen('play');
  await winByKeyboard(tab);
  await tab.screen('results');
  await tab.press('Share', 'share');
  const link = (await tab.page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
  assert.ok(link.startsWith(`${ADDRESS}#TC1-`), link);
  const friend = await Tab.open(t, PHONE, link.slice(ADDRESS.length));
  await friend.screen('shared');
  await friend.press('Watch it', 'watch');
  assert.equal((await friend.event('matched')).outcome, 'won');
});

test('it starts offline, and a new version waits for the title', async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  await tab.context.setOffline(true);
  await tab.reload();
  await tab.screen('title');
  await tab.context.setOffline(false);

  await tab.page.goto(`${ADDRESS}#matching`);
  await tab.screen('play');
  edits.set('build.js', (file) => `${file}BUILD.version = 'newer';`);
  t.after(() => edits.clear());
  await tab.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((resume) => setTimeout(resume, 50));
    // Longer than the page takes to notice it.
    await new Promise((resume) => setTimeout(resume, 1500));
  });
  await tab.press('Pause', 'pause');
  assert.notEqual(await tab.page.evaluate('BUILD.version'), 'newer');
  const reloaded = tab.page.waitForEvent('load');
  await tab.touch('button Menu');
  await reloaded;
  assert.equal(await tab.page.evaluate('BUILD.version'), 'newer');
});

test('a link from the terminal opens its game to watch', async (t) => {
  const tab = await Tab.open(t, PHONE, `#${cli(['share', join(GOLDEN, 'matching-classic.replay')])}`);
  await tab.screen('shared');
  await tab.press('Watch it', 'watch');
  await tab.event('clicked');
});

test('a bad link gives a message and the title', async (t) => {
  const tab = await Tab.open(t, DESKTOP, '#hero&record=file');
  assert.match(await tab.line('^bad link'), /"record" is not an option/);
  await tab.screen('title');
  for (const fragment of ['hero&level=9', '<img src=x>', '%']) {
    await tab.page.goto(`${ADDRESS}#${fragment}`);
    await tab.line('^bad link');
  }
});

test('with no WebGL it says so', async (t) => {
  const tab = await Tab.open(t, DESKTOP, '', () => { HTMLCanvasElement.prototype.getContext = () => null; });
  await message(tab, 'needs WebGL');
});
