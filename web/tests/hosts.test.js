// The site offline, and on awkward hosts.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';

import { DESKTOP, Tab, finish } from './driver.js';
import { Host, SITE } from './host.js';

after(finish);

const VERSION = readdirSync(SITE).find((name) => name.startsWith('game-')).slice('game-'.length);

const keptVersions = (tab) => tab.page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').at(-1)));

// Asks for a new version, and waits until it is installed or has been refused.
const update = (tab) => tab.page.evaluate(async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  while (registration.installing) await new Promise((resume) => setTimeout(resume, 50));
});

async function installed(t, host) {
  const tab = await Tab.open(t, DESKTOP, '', { address: host.address });
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  return tab;
}

for (const hidesHtml of [false, true]) {
  test(`the game and the whole guide work offline, from a host that ${hidesHtml ? 'redirects' : 'is plain'}`, async (t) => {
    const host = Object.assign(await Host.start(t), { hidesHtml });
    const tab = await installed(t, host);
    host.stop();
    await tab.page.goto(`${host.address}index.html`);
    await tab.screen('title');
    await tab.press('Guide');
    await tab.page.waitForURL(/how-to-play/);
    const widths = await tab.page.locator('img').evaluateAll((pictures) => Promise.all(pictures.map(async (picture) => {
      picture.loading = 'eager';
      await picture.decode();
      return picture.naturalWidth;
    })));
    assert.ok(widths.length >= 10 && widths.every((width) => width > 0));
  });
}

test('a version that is half uploaded is not kept, and a whole one waits for the title', async (t) => {
  const host = await Host.start(t);
  const tab = await installed(t, host);
  await tab.page.goto('about:blank');
  await tab.page.goto(`${host.address}#matching`);
  await tab.screen('play');

  // The next version has the same files, in a folder of another name.
  const newer = (name, file) => {
    if (name.startsWith('game-newer')) return readFileSync(`${SITE}/${name.replace('newer', VERSION)}`);
    return /\.html$|worker/.test(name) ? `${file}`.replaceAll(VERSION, 'newer') : file;
  };
  for (const unfinished of [
    (name, file) => (name === 'index.html' ? file : newer(name, file)),
    (name, file) => (name.endsWith('.wasm') ? newer(name, file).subarray(0, 9999) : newer(name, file)),
  ]) {
    host.edit = unfinished;
    await update(tab);
    assert.deepEqual(await keptVersions(tab), [VERSION]);
  }

  host.edit = newer;
  await update(tab);
  // Longer than the page takes to notice it.
  await tab.page.waitForTimeout(1500);
  await tab.press('Pause', 'pause');
  const reloaded = tab.page.waitForEvent('load');
  await tab.press('Menu');
  await reloaded;
  tab.seen = 0;
  await tab.screen('title');
  assert.match(await tab.page.content(), /game-newer/);
  assert.deepEqual(await keptVersions(tab), ['newer']);
});

test('a first visit in the middle of an upload says so, and works once that is done', async (t) => {
  const host = await Host.start(t);
  host.edit = (name, file) => (name.endsWith('.wasm') ? file.subarray(0, 9999) : file);
  const tab = await Tab.open(t, DESKTOP, '', { address: host.address });
  await tab.page.getByRole('alert').getByText('middle of an update').waitFor();
  host.edit = (name, file) => file;
  await Promise.all([tab.page.waitForEvent('load'), tab.page.getByRole('button', { name: 'Start again' }).click()]);
  await tab.screen('title');
});

test("it plays in another site's frame, which forbids the clipboard and gamepads", async (t) => {
  const [site, portal] = [await Host.start(t), await Host.start(t)];
  portal.edit = () => `<iframe width=700 height=400 allow="gamepad 'none'" src="${site.address}#matching&seed=1"></iframe>`;
  const tab = await Tab.open(t, DESKTOP, '', { address: portal.address });
  [tab.frame] = tab.page.mainFrame().childFrames();
  await tab.screen('play');
  await tab.press('Pause', 'pause');
  await tab.press('Resume', 'play');
  await tab.winByKeyboard();
  await tab.press('Share', 'share');
  await tab.reads('Nothing was copied');
});
