// Works the site in a real Chromium, by the roles and names of its elements and by the window's log.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

import { Host } from './host.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const GOLDEN = join(ROOT, 'tests/golden');
// A 390×844 phone, less its browser's bars.
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 800, height: 450 } };
// The terminal's data folder.
export const HOME = process.env.TRICADE_HOME = mkdtempSync(join(tmpdir(), 'tricade-'));

// Only a failure ever waits this long.
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

export const host = await Host.start();
export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
});

export async function finish() {
  await browser.close();
  host.stop();
  rmSync(HOME, { recursive: true });
}

export function cli(words, input = '') {
  const program = process.env.TRICADE_CLI ?? join(ROOT, 'target/debug/tricade-cli');
  return execFileSync(program, words, { input, encoding: 'utf8' }).trim();
}

// Each frame lasts `stepMs` of the page's time, so a slow machine only makes a test slower.
function prepare() {
  let now = 0;
  Object.assign(window, { tricadeTrace: [], stepMs: 190 });
  performance.now = () => now;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request(() => callback(now += window.stepMs));
  window.nextFrame = () => new Promise((resume) => request(resume));
}

// With no GPU, filling the triangles takes most of a test's time. The tests that look at pixels do it.
function skipPainting() {
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    return name === 'ANGLE_instanced_arrays' ? Object.assign(extension, { drawElementsInstancedANGLE() {} }) : extension;
  };
}

// The tests that have a host of their own keep the site for offline play.
function skipOfflineCopy() {
  if (window.ServiceWorkerContainer) ServiceWorkerContainer.prototype.register = () => Promise.reject(new Error('skipped'));
}

// A name may go on with its details, as in "Continue, Island Hero: location 3".
const startingWith = (name) => (name instanceof RegExp ? name : new RegExp(`^${name.replace(/[^\w ]/g, '\\$&')}(,|$)`));

export class Tab {
  seen = 0;

  // A first visit, in a browser profile that is thrown away when the test ends.
  static async open(test, device, fragment = '', { before = () => {}, address = host.address, paints = false } = {}) {
    const context = await browser.newContext(device);
    const problems = [];
    // Chromium never finishes closing a page that is half way to another, as a failed test's may be.
    test.after(async () => {
      await context.close();
      if (problems.length > 0) throw new Error(problems.join('\n'));
    }, { timeout: PATIENCE_MS });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (error) => problems.push(error.error().stack));
    context.on('request', (request) => request.url().includes('//127.0.0.1:') || problems.push(request.url()));
    await context.addInitScript(prepare);
    if (!paints) await context.addInitScript(skipPainting);
    if (address === host.address) await context.addInitScript(skipOfflineCopy);
    await context.addInitScript(before);
    return Object.assign(new Tab(), { context, address, isTouch: device.hasTouch }).another(fragment);
  }

  // A new tab in the same profile.
  async another(fragment = '') {
    const { context, address, isTouch } = this;
    const page = await context.newPage();
    await page.goto(address + fragment);
    return Object.assign(new Tab(), { context, address, isTouch, page, frame: page.mainFrame() });
  }

  // Waits for the next line of the log that matches.
  async line(pattern) {
    const find = ([source, seen]) => {
      const index = window.tricadeTrace.findIndex((line, at) => at >= seen && new RegExp(source).test(line));
      const trouble = document.getElementById('message')?.textContent ?? '';
      return index >= 0 ? { index, line: window.tricadeTrace[index] } : trouble.includes('Tricade') && !trouble.includes('JavaScript') && { trouble };
    };
    const found = await this.frame.waitForFunction(find, [pattern, this.seen], { polling: 50 })
      .then((handle) => handle.jsonValue(), async () => ({ trouble: (await this.log()).slice(-40).join('\n') }));
    if (found.trouble !== undefined) throw new Error(`no ${pattern}: ${found.trouble}`);
    this.seen = found.index + 1;
    return found.line;
  }

  log() {
    return this.frame.evaluate(() => window.tricadeTrace);
  }

  screen(name) {
    return this.line(`^screen ${name}$`);
  }

  async event(type) {
    return JSON.parse((await this.line(`"type":"${type}"`)).slice('event '.length));
  }

  async frames(count) {
    await this.frame.evaluate(async (left) => {
      for (; left > 0; left -= 1) await window.nextFrame();
    }, count);
  }

  control(name) {
    const [first, ...others] = ['button', 'radio', 'switch'].map((role) => this.frame.getByRole(role, { name: startingWith(name) }));
    return others.reduce((any, other) => any.or(other), first).first();
  }

  ready() {
    return this.frame.locator('#page:not([aria-busy])').waitFor({ state: 'attached' });
  }

  // Presses a control as a screen reader does, with no pointer.
  async activate(name) {
    await this.ready();
    await this.control(name).evaluate((element) => element.click());
  }

  // Taps or clicks a control where it is drawn, and then waits for a screen if one is named.
  async press(name, screen) {
    await this.ready();
    const control = this.control(name);
    if (!await control.evaluate((element) => element.matches('.placed') && element.offsetHeight > 20)) await control.focus();
    // The page settles, and the last tap is long enough ago not to be half of a double tap.
    await this.frames(3);
    const { x, y, width, height } = await control.boundingBox();
    await this.pointAt(x + width / 2, y + height / 2);
    if (screen) await this.screen(screen);
  }

  pointAt(x, y) {
    return this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  // Drags a finger through these points.
  async swipe(...points) {
    const session = await this.context.newCDPSession(this.page);
    for (const [index, [x, y]] of points.entries()) {
      await session.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints: [{ x, y }] });
      await this.frames(1);
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
  }

  // Waits until the page says these words, or a screen reader has been told them.
  reads(words) {
    return this.frame.getByRole('main').getByText(words).first().waitFor({ state: 'attached' });
  }

  hears(words) {
    return this.frame.getByRole('log').getByText(words).first().waitFor({ state: 'attached' });
  }

  // Fails if axe-core has a serious finding on the page as it is now.
  async audit(name) {
    await this.ready();
    if (!await this.page.evaluate(() => 'axe' in window)) await this.page.evaluate(axe.source);
    const { violations, passes } = await this.page.evaluate(async () => {
      const results = await window.axe.run({ resultTypes: ['violations'] });
      return { violations: results.violations, passes: results.passes.length };
    });
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    assert.deepEqual(serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`), []);
    assert.ok(passes > 5);
  }

  pick(path) {
    return this.frame.setInputFiles('#picker', path);
  }

  setStep(milliseconds) {
    return this.frame.evaluate((step) => { window.stepMs = step; }, milliseconds);
  }

  async reload() {
    await this.page.reload();
    this.seen = 0;
  }

  // Wins Classic with the help of a reveal.
  async winByKeyboard() {
    await this.page.keyboard.press('r');
    for (const [index, ball] of (await this.event('revealed')).secret.entries()) {
      if (ball === 'down') await this.page.keyboard.press(`${index + 1}`);
    }
    await this.line('"outcome":"won"');
  }
}
