// Links, sharing and the Back button.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { DESKTOP, GOLDEN, PHONE, Tab, cli, finish, host } from './driver.js';

after(finish);

async function shareAWin(t, device, before) {
  const tab = await Tab.open(t, device, '#matching&seed=1', { before });
  await tab.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tab.screen('play');
  await tab.winByKeyboard();
  await tab.screen('results');
  await tab.press('Share', 'share');
  return tab;
}

test("results share a link, whose card outlasts a friend's reload", async (t) => {
  const tab = await shareAWin(t, DESKTOP);
  await tab.reads('Copied.');
  const link = (await tab.page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
  assert.ok(link.startsWith(`${host.address}#TC`), link);
  await tab.page.close();

  const friend = await Tab.open(t, PHONE, link.slice(host.address.length));
  await friend.screen('shared');
  await friend.reload();
  await friend.screen('shared');
  await friend.press('Watch it', 'watch');
  assert.equal((await friend.event('matched')).outcome, 'won');
  await friend.reload();
  await friend.screen('title');
});

test('a cancelled share sheet is not called copied, and the link can be selected', async (t) => {
  const cancel = () => { navigator.share = () => Promise.reject(new DOMException('', 'AbortError')); };
  const tab = await shareAWin(t, PHONE, cancel);
  await tab.reads('Nothing was copied');
  await tab.page.getByText(host.address).click();
  assert.match(await tab.page.evaluate(() => `${getSelection()}`), /^http\S+#TC\S+$/);
});

test('the clipboard and the file picker are used inside the click', async (t) => {
  const tab = await shareAWin(t, DESKTOP, () => {
    window.during = [];
    const note = async () => window.during.push(window.event?.type);
    if (navigator.clipboard) navigator.clipboard.writeText = note;
    HTMLInputElement.prototype.click = note;
  });
  await tab.press('Done', 'results');
  await tab.press('Menu', 'title');
  await tab.press('Records', 'records');
  await tab.press('Import');
  assert.deepEqual(await tab.page.evaluate(() => window.during), ['click', 'click']);
});

test('a code is pasted into a real field, which a tap gives the keyboard again', async (t) => {
  const tab = await Tab.open(t, PHONE);
  await tab.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tab.screen('title');
  await tab.press('Load', 'saves');
  await tab.press('Open a share code', 'typing');
  const field = tab.page.getByRole('textbox', { name: 'Open a share code' });
  const hasFocus = () => field.evaluate((element) => element === document.activeElement);
  assert.ok(await hasFocus());
  await field.blur();
  await tab.frames(3);
  assert.ok(!await hasFocus());
  await field.tap();
  const code = cli(['share', join(GOLDEN, 'matching-classic.replay')]);
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), `Beat this: ${code}`);
  await tab.page.keyboard.press('Control+V');
  await tab.page.keyboard.press('Enter');
  await tab.screen('shared');
});

test("a field moves clear of the phone's keyboard", async (t) => {
  const tab = await Tab.open(t, PHONE);
  await tab.screen('title');
  await tab.press('Load', 'saves');
  await tab.press('Open a share code', 'typing');
  await tab.page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 300 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  await tab.frames(4);
  const { y, height } = await tab.page.getByRole('textbox').boundingBox();
  assert.ok(height >= 40 && y + height <= 300, `${y} + ${height}`);
});

test('a bad link gives a message and the title', async (t) => {
  const tab = await Tab.open(t, DESKTOP, '#hero&record=file');
  await tab.hears(/link does not work.*record/);
  await tab.screen('title');
  await tab.page.goto(`${host.address}#hero&world=<img src=x>`);
  await tab.hears('<img src=x>');
  assert.equal(await tab.page.locator('main img').count(), 0);
});

test('Back closes a page or pauses, and leaves the site from the title', async (t) => {
  const tab = await Tab.open(t, PHONE, 'how-to-play.html');
  await tab.page.goto(host.address);
  await tab.screen('title');
  const back = async (screen) => {
    await tab.page.goBack();
    await tab.screen(screen);
  };
  await tab.press('Settings', 'settings');
  await tab.press('Keys', 'keys');
  await back('settings');
  await back('title');
  await tab.press('Island Hero', 'set-up');
  await tab.press('Play', 'play');
  await back('pause');
  await tab.press('Resume', 'play');
  await back('pause');
  await tab.press('Menu', 'title');
  assert.equal(tab.page.url(), host.address);
  await tab.page.goBack({ waitUntil: 'commit' });
  await tab.page.waitForURL(/how-to-play/);
});
