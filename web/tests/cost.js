// Prints the page's own work for a frame: `TRICADE_SITE=DIR node tests/cost.js`.
// It is the time inside the program's `frame`, which includes making the WebGL calls but not drawing.

import { PHONE, browser, finish, host } from './driver.js';

const WARM_UP_MS = 5000;
const MEASURE_MS = 12_000;

const SCENES = {
  'the title': '',
  'Island Hero': '#hero&world=tropics&seed=7',
  'a Riddle': '#matching&riddle=hard&seed=1',
  'a Mystery': '#escape&mystery=hard&seed=1',
};

async function measure(milliseconds) {
  const [program, times] = [wasm_exports, []];
  wasm_exports = {
    ...program,
    frame() {
      const start = performance.now();
      program.frame();
      times.push(performance.now() - start);
    },
  };
  await new Promise((resume) => setTimeout(resume, milliseconds));
  return times.sort((a, b) => a - b);
}

for (const [scene, fragment] of Object.entries(SCENES)) {
  const page = await browser.newPage(PHONE);
  await page.goto(host.address + fragment);
  await page.waitForTimeout(WARM_UP_MS);
  const times = await page.evaluate(measure, MEASURE_MS);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  const rate = (1000 * times.length / MEASURE_MS).toFixed(0);
  console.log(`${scene}: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, ${rate} frames a second`);
  await page.close();
}
await finish();
