// Making a course by touch, and passing it on.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { HOME, PHONE, Tab, cli, finish, host } from './driver.js';

after(finish);

async function answer(tab, text) {
  await tab.screen('typing');
  await tab.page.getByRole('textbox').fill(text);
  await tab.page.keyboard.press('Enter');
}

test('a course is made by touch, outlasts a reload, and its link is raced in a second browser', async (t) => {
  const tab = await Tab.open(t, PHONE);
  await tab.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tab.screen('title');
  await tab.press('Courses', 'courses');
  await tab.press('Make a course', 'editor');
  await tab.frames(3);
  assert.ok(await tab.control('Undo').isDisabled());
  await tab.swipe([200, 330], [215, 330], [230, 330]);
  await tab.page.getByRole('button', { name: 'Undo', disabled: false }).waitFor();
  await tab.reads(/^It can be won/);
  await tab.press('Share');
  await answer(tab, '<b>Mind</b> the gap');
  await answer(tab, 'Zoë');
  await tab.screen('share');
  const link = await tab.page.getByText(host.address).textContent();
  await tab.reload();
  await tab.screen('title');
  await tab.press('Courses', 'courses');
  await tab.reads('<b>Mind</b> the gap');
  await tab.page.close();
  assert.equal(JSON.parse(cli(['check', link, '--json'])).winnable, true);

  const friend = await Tab.open(t, PHONE, link.slice(host.address.length));
  await friend.screen('course');
  await friend.reads('<b>Mind</b> the gap');
  await friend.reads('Zoë');
  await friend.reads('Proved by replaying every move.');
  await friend.audit('a course');
  await friend.press(/^Race/, 'ready');
});

test('a course file opens, as Notepad\'s "Unicode" saves it', async (t) => {
  const file = join(HOME, 'mine.course');
  writeFileSync(file, '\ufefftitle: Café\r\n#####..#####F\r\n', 'utf16le');
  const tab = await Tab.open(t, PHONE);
  await tab.screen('title');
  await tab.pick(file);
  await tab.screen('course');
  await tab.reads('Café');
});
