// Serves the built site on loopback, and works it in a real Chromium by following the window's log.

import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE = process.env.TRICADE_SITE;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 800, height: 450 } };

const FOLDER = '/some/folder/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
// Only a failure ever waits this long.
const PATIENCE_MS = 120_000;

// Changes what is served, by a file's name.
export const edits = new Map();

const server = createServer(async (request, response) => {
  const name = request.url.slice(FOLDER.length) || 'index.html';
  const file = request.url.startsWith(FOLDER) && await readFile(join(SITE, name)).catch(() => null);
  response.writeHead(file ? 200 : 404, { 'content-type': TYPES[extname(name)] ?? 'application/octet-stream' });
  response.end(file ? edits.get(name)?.(file) ?? file : '');
});
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
export const ADDRESS = `http://127.0.0.1:${server.address().port}${FOLDER}`;

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
});

export async function finish() {
  await browser.close();
  server.close();
}

export function cli(words, input = '') {
  const program = process.env.TRICADE_CLI ?? join(ROOT, 'target/debug/tricade-cli');
  return execFileSync(program, words, { input, encoding: 'utf8' }).trim();
}

// Each frame lasts `stepMs` of the page's time, so a slow machine only makes a test slower.
function prepare() {
  let now = 0;
  Object.assign(window, { tricadeTrace: [], stepMs: 150 });
  performance.now = () => now;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request(() => callback(now += window.stepMs));
}

export class Tab {
  seen = 0;

  // A first visit, in a browser profile that is thrown away when the test ends.
  static async open(test, device, fragment = '', before = () => {}) {
    const context = await browser.newContext(device);
    const problems = [];
    test.after(async () => {
      await context.close();
      if (problems.length > 0) throw new Error(problems.join('\n'));
    });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (error) => problems.push(error.error().stack));
    context.on('request', (request) => request.url().includes(ADDRESS.slice(0, -FOLDER.length)) || problems.push(request.url()));
    await context.addInitScript(prepare);
    await context.addInitScript(before);
    return Object.assign(new Tab(), { context, isTouch: device.hasTouch }).another(fragment);
  }

  // A new tab in the same profile.
  async another(fragment = '') {
    const { context, isTouch } = this;
    const tab = Object.assign(new Tab(), { context, isTouch, page: await context.newPage() });
    await tab.page.goto(ADDRESS + fragment);
    return tab;
  }

  // Waits for the next line of the log that matches.
  async line(pattern) {
    const find = ([source, seen]) => {
      const index = window.tricadeTrace.findIndex((line, at) => at >= seen && new RegExp(source).test(line));
      const trouble = document.getElementById('message').textContent;
      return index >= 0 ? { index, line: window.tricadeTrace[index] } : trouble.includes('Tricade') && !trouble.includes('JavaScript') && { trouble };
    };
    const found = await this.page.waitForFunction(find, [pattern, this.seen], { polling: 50 })
      .then((handle) => handle.jsonValue(), async () => ({ trouble: (await this.log()).slice(-40).join('\n') }));
    if (found.trouble !== undefined) throw new Error(`no ${pattern}: ${found.trouble}`);
    this.seen = found.index + 1;
    return found.line;
  }

  log() {
    return this.page.evaluate(() => window.tricadeTrace);
  }

  screen(name) {
    return this.line(`^screen ${name}$`);
  }

  async event(type) {
    return JSON.parse((await this.line(`"type":"${type}"`)).slice('event '.length));
  }

  // Taps or clicks a `button LABEL`, whose place is in pixels, or a `spot NAME`, in canvas units.
  async touch(thing) {
    const line = (await this.log()).findLast((line) => line.replace(/ \S+ \S+$/, '') === thing);
    if (!line) throw new Error(`there is no ${thing}`);
    const { width, height } = this.page.viewportSize();
    const scale = thing.startsWith('spot') ? Math.min(width, height) / 720 : 1;
    const [x, y] = line.split(' ').slice(-2).map((number) => number * scale);
    await (this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async press(label, screen) {
    await this.touch(`button ${label}`);
    await this.screen(screen);
  }

  pick(path) {
    return this.page.setInputFiles('#picker', path);
  }

  setStep(milliseconds) {
    return this.page.evaluate((step) => { window.stepMs = step; }, milliseconds);
  }

  async reload() {
    await this.page.reload();
    this.seen = 0;
  }
}
