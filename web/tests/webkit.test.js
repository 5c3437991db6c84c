// The site in WebKit, Safari's engine, through plain WebDriver. It needs webkit2gtk-driver and a display.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { Host } from './host.js';

const PATIENCE_MS = 120_000;

async function until(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

// Starts the browser, and returns a function that sends it a command.
async function startWebKit(t) {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  const send = async (method, path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  };
  let session = '';
  t.after(() => send('DELETE', session).finally(() => driver.kill()));
  await until(() => send('GET', '/status'));
  const binary = execFileSync('find', ['/usr/lib', '-name', 'MiniBrowser'], { encoding: 'utf8' }).split('\n')[0];
  const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } };
  session = `/session/${(await send('POST', '/session', { capabilities })).sessionId}`;
  return (path, body) => send(body ? 'POST' : 'GET', session + path, body);
}

test('WebKit starts, plays, saves and reloads', async (t) => {
  const [host, send] = [await Host.start(t), await startWebKit(t)];
  const find = (path) => until(async () => `/element/${Object.values(await send('/element', { using: 'xpath', value: path }))[0]}`);
  const shows = (words) => find(`//main//*[contains(text(), "${words}")]`);
  const click = async (name) => {
    // The page settles, and the last click is long enough ago not to be half of a double click.
    await sleep(1000);
    await send(`${await find(`//button[contains(@class, "placed") and starts-with(., "${name}")]`)}/click`, {});
  };
  const pageText = () => send('/execute/sync', { script: 'return document.getElementById("body").textContent', args: [] });

  await send('/url', { url: `${host.address}#matching&seed=1&poles=8` });
  await find('//button[starts-with(., "Wand 2")]');
  const fresh = await pageText();
  await click('Wand 2');
  await shows('Ball 2 goes down');
  await click('Pause');
  await click('Save');
  await click('New save');
  await send(`${await find('//input[@type="text"]')}/value`, { text: 'Kept in WebKit\uE007' });
  await shows('Kept in WebKit');

  await send('/refresh', {});
  await click('Load');
  await click('Kept in WebKit');
  await find('//button[starts-with(., "Wand 2") and contains(., "down")]');
  assert.notEqual(await pageText(), fresh);
});
