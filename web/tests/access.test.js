// The site by screen reader, keyboard, zoom and gamepad.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import axe from 'axe-core';

import { DESKTOP, PHONE, Tab, cli, finish } from './driver.js';

after(finish);

// The names of the controls that play one of the solver's commands.
function controlsFor(command) {
  const [verb, first, second] = command.split(' ');
  const [digits, word] = first?.split('-') ?? [];
  switch (verb) {
    case 'mark': return [`Mark ball ${first} ${second}`];
    case 'search': return [`Search the ${first}`];
    case 'go': return [`Go ${first}`];
    case 'enter': return [...digits, word, 'Try'].filter(Boolean);
    default: return [`Wand ${verb}`];
  }
}

// Presses each control in turn, and audits the page that it leads to.
async function tour(tab, ...names) {
  for (const name of names) {
    await tab.activate(name);
    await tab.frames(2);
    await tab.audit(name);
  }
}

test('a Riddle is won through roles and names alone, and the result is announced', async (t) => {
  const tab = await Tab.open(t, PHONE);
  for (const name of ['Matching Code', 'Riddle', 'More', 'Type…']) await tab.activate(name);
  await tab.page.getByRole('textbox', { name: 'Type a seed' }).fill('1');
  await tab.activate('Use it');
  await tab.activate('Play');
  await tab.reads(/^Card A: /);
  await tour(tab, 'Hint');
  await tab.hears(/Look at card/);
  for (const command of cli(['solve', 'matching', '--riddle', 'easy', '--seed', '1']).split('\n')) {
    for (const name of controlsFor(command)) await tab.activate(name);
  }
  await tab.hears('You won!');
  await tab.page.getByRole('dialog', { name: 'Victory!' }).waitFor({ state: 'attached' });
});

test('a Mystery is won through roles and names alone, and a refusal is announced', async (t) => {
  const tab = await Tab.open(t, PHONE, '#escape&mystery=easy&seed=1');
  await tab.screen('play');
  await tab.audit('a room');
  for (const command of cli(['solve', 'escape', '--mystery', 'easy', '--seed', '1']).split('\n')) {
    if (command.startsWith('enter')) {
      await tab.page.getByRole('group', { name: 'The lock' }).getByRole('radio').first().press('Enter');
      await tour(tab, 'Try');
      await tab.hears(await tab.line('^toast ').then((line) => line.slice('toast '.length)));
    }
    for (const name of controlsFor(command)) await tab.activate(name);
  }
  await tab.hears('You won 3 stars');
});

test('Island Hero can be played turn by turn, and that is remembered', async (t) => {
  const tab = await Tab.open(t, PHONE, '#hero&seed=7');
  await tab.screen('play');
  await tour(tab, 'Island Hero turn by turn', 'Dash');
  await tab.hears(/^Location 1,/);
  await tab.reload();
  await tab.activate('Continue');
  await tab.activate('Wait 2 ticks');
  await tab.hears(/^If he dashes/);
});

test('axe-core has no serious finding on any page', async (t) => {
  const tab = await Tab.open(t, PHONE);
  await tab.screen('title');
  await tab.audit('title');
  await tour(tab, "Today's three", 'Calendar', 'Close', 'Open a share code', 'Cancel', 'Close');
  await tour(tab, 'Journey', 'Close', 'Shop', 'Close', 'Records', 'Close', 'Load', 'Close');
  await tour(tab, 'Courses', 'Make a course', 'Details', 'Done', 'Close', 'Close');
  await tour(tab, 'Settings', 'Keys', 'Dash', 'Done', 'Done');
  await tour(tab, 'Escape Room', 'More', 'Decoder', 'Close', 'How to play', 'Close', 'Play', /^Search/, 'Pause', 'Menu');
  await tour(tab, 'Island Hero', 'Play');
  await tab.page.keyboard.press('Space');
  await tour(tab, 'Pause', 'Save', 'New save', 'Save', 'Menu', 'Unfinished', 'Island Hero', /to go on/);
  while (await tab.control('Resurrect').count() === 0) await tab.pointAt(380, 650);
  await tab.audit('offer');
  await tour(tab, 'Give up', 'Watch again', 'Close', 'Share');
  const link = await tab.page.getByText(tab.address).textContent();
  await tab.page.goto(link);
  await tab.screen('shared');
  await tab.audit('shared');
  await tour(tab, 'Close', 'Done', 'Menu', 'Matching Code', 'Play', 'Wand 1', 'Pause', 'Menu');
  await tour(tab, 'Matching Code', 'Riddle', 'Play', 'Wand 1', 'Pause', 'Give up', 'Give up', /[Ss]olution/);
  const visited = new Set((await tab.log()).filter((line) => line.startsWith('screen ')));
  assert.ok(visited.size >= 27, [...visited].join());

  await tab.page.goto(`${tab.address}how-to-play.html`);
  await tab.page.evaluate(axe.source);
  assert.deepEqual((await tab.page.evaluate(() => window.axe.run())).violations.map(({ id }) => id), []);
});

test('Tab goes through the controls and then leaves the game, and Enter presses', async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.screen('title');
  const focused = () => tab.page.evaluate(() => document.activeElement.dataset.id);
  const ids = [];
  while (await focused()) {
    ids.push(await focused());
    assert.ok(ids.length < 30, `trapped: ${ids}`);
    await tab.page.keyboard.press('Tab');
    await tab.frames(2);
  }
  assert.deepEqual([ids[0], ids.at(-1)], ['hero', 'guide']);
  await tab.control('Settings').press('Enter');
  await tab.screen('settings');
  await tab.page.getByRole('slider', { name: 'Music' }).press('ArrowRight');
  await tab.page.locator('[aria-valuetext="60%"]').waitFor({ state: 'attached' });
});

test("the browser's zoom enlarges the page", async (t) => {
  const heights = [];
  // Zooming gives the same screen fewer and larger CSS pixels.
  for (const zoom of [1, 2]) {
    const tab = await Tab.open(t, { viewport: { width: 1280 / zoom, height: 720 / zoom }, deviceScaleFactor: zoom });
    await tab.screen('title');
    await tab.press('Records', 'records');
    await tab.frames(4);
    heights.push(zoom * (await tab.control('Export').boundingBox()).height);
    await tab.page.close();
  }
  assert.ok(heights[1] >= 1.5 * heights[0], `${heights}`);
});

test('a gamepad works the menus and all three games', async (t) => {
  const before = () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  };
  const tab = await Tab.open(t, DESKTOP, '', { before });
  const [SOUTH, EAST, NEXT, START, RIGHT] = [0, 1, 5, 9, 15];
  const push = (button) => tab.page.evaluate(async (place) => {
    for (const pressed of [true, false]) {
      window.pad.buttons[place].pressed = pressed;
      await window.nextFrame();
      await window.nextFrame();
    }
  }, button);
  const choose = async (name) => {
    await tab.ready();
    for (let left = 30; !await tab.control(name).evaluate((element) => element === document.activeElement); left -= 1) {
      assert.ok(left > 0, `the focus never came to ${name}`);
      await push(NEXT);
    }
    await push(SOUTH);
  };
  await tab.screen('title');
  await push(SOUTH);
  await push(SOUTH);
  await tab.screen('play');
  await push(SOUTH);
  await tab.event('dashed');
  await push(START);
  await tab.screen('pause');
  await push(EAST);
  await tab.screen('play');
  await push(START);
  await choose('Menu');

  await choose('Matching Code');
  await choose('Play');
  await push(RIGHT);
  await push(SOUTH);
  await tab.event('clicked');

  await tab.page.goto(`${tab.address}#escape&seed=1`);
  await choose('Search the lamp');
  await choose(/^Enter /);
  await choose(/^Go /);
  await tab.reads(/^Room 2/);
});
