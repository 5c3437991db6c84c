// Prints the CPU time of the editor's frames while it judges: `TRICADE_SITE=DIR node tests/editor-cost.js`.
// It is the page's thread time in Chromium's trace, so a busy machine does not add to it.

import { PHONE, Tab, browser, finish } from './driver.js';

const cleanUps = [];
const tab = await Tab.open({ after: (cleanUp) => cleanUps.push(cleanUp) }, PHONE);
const verdict = (text) => tab.page.locator('[data-id=verdict]', { hasText: text }).waitFor({ state: 'attached', timeout: 0 });

async function measure(name, work) {
  await browser.startTracing(tab.page, { categories: ['devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter((event) => event.name === 'FireAnimationFrame' && event.tdur > 200);
  const times = frames.map((event) => event.tdur / 1000).sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  console.log(`${name}: ${times.length} frames, median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`);
}

await tab.screen('title');
await tab.page.evaluate(() => { window.stepMs = 17; });
for (const name of ['Courses', 'The Gauntlet', 'Remix']) await tab.activate(name);
await tab.screen('editor');
await measure('the bots', () => verdict('estimate'));
await measure('after the judgement', () => tab.frames(100));
await measure('a search that finds no way', async () => {
  await tab.page.locator('[data-id=cursor]').focus();
  // A chasm of twelve, half way along.
  for (const key of [...'.'.repeat(9), ...Array(12).fill(['Enter', 'ArrowRight']).flat()]) await tab.page.keyboard.press(key);
  await verdict('No way found');
});
for (const cleanUp of cleanUps) await cleanUp();
await finish();
