// Starting the site, and playing on it. `.ci/web` shows how to run these.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { DESKTOP, GOLDEN, HOME, PHONE, Tab, cli, finish, host } from './driver.js';
import { SITE } from './host.js';

after(finish);

test('at most 1.5 MB, gzipped, comes before the title', async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.screen('title');
  const fetched = await tab.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const files = new Set(['index.html', ...fetched.map((address) => address.slice(host.address.length))]);
  assert.ok(['tricade.wasm', 'text.ttf'].every((name) => [...files].some((file) => file.endsWith(name))));
  // gzip itself gives the figure that `web/build` prints. Node's zlib trades about 1% of it for speed.
  const bytes = execFileSync('gzip', ['-9', '--stdout', ...files], { cwd: SITE, maxBuffer: 2 ** 24 }).length;
  assert.ok(bytes <= 1_500_000, `${bytes} bytes`);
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
  await tab.pick(join(HOME, 'saves', readdirSync(join(HOME, 'saves'))[0]));
  await tab.screen('ready');
  await tab.setStep(0.01);
  await tab.page.touchscreen.tap(200, 500);
  await tab.screen('play');
  await tab.page.touchscreen.tap(200, 500);
  await tab.setStep(190);
  await tab.event('won');
  assert.equal((await tab.log()).filter((line) => line.includes('"dashed"')).length, 1);
});

for (const fragment of ['', '#hero', '#matching', '#escape']) {
  test(`the canvas shows a picture at /${fragment}`, async (t) => {
    const tab = await Tab.open(t, { viewport: { width: 480, height: 320 } }, fragment, { paints: true });
    await tab.line('^screen ');
    await tab.frames(5);
    const input = await tab.page.screenshot();
    const colours = Number(execFileSync('identify', ['-format', '%k', 'png:-'], { input }));
    assert.ok(colours > 1000, `${colours} colours`);
  });
}

test('Matching Code is won by keyboard', async (t) => {
  const tab = await Tab.open(t, DESKTOP, '#matching&seed=1');
  await tab.screen('play');
  await tab.winByKeyboard();
});

test('turning the phone, and leaving fullscreen, pause a run', async (t) => {
  const tab = await Tab.open(t, PHONE, '#hero&seed=7');
  await tab.screen('play');
  await tab.page.setViewportSize({ width: 664, height: 390 });
  await tab.screen('pause');
  await tab.press('Settings', 'settings');
  await tab.press('Fullscreen');
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.press('Done', 'pause');
  await tab.press('Resume', 'play');
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.screen('pause');
});

test('a swipe that begins on a button scrolls its list and presses nothing', async (t) => {
  const tab = await Tab.open(t, PHONE);
  await tab.screen('title');
  await tab.press('Shop', 'shop');
  await tab.frames(4);
  const inSight = () => tab.page.locator('#body button.placed').allTextContents();
  const before = await inSight();
  await tab.swipe([200, 450], [200, 400], [200, 300], [200, 200]);
  await tab.frames(4);
  assert.notDeepEqual(await inSight(), before);
  assert.equal(await tab.page.getByRole('log').textContent(), '');
});

test('with no WebGL it says so', async (t) => {
  const before = () => { HTMLCanvasElement.prototype.getContext = () => null; };
  const tab = await Tab.open(t, DESKTOP, '', { before });
  await tab.page.getByRole('alert').getByText('needs WebGL').waitFor();
});
