// Serves the built site on loopback, as the different kinds of static host do.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

export const SITE = process.env.TRICADE_SITE;

const FOLDER = '/some/folder/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml', '.png': 'image/png' };

export class Host {
  // Changes what is served. It gets a file's name and its bytes, or null if there is no such file.
  edit = (name, file) => file;
  // Whether `page.html` is redirected to `page`.
  hidesHtml = false;

  static async start(test) {
    const host = new Host();
    host.server = createServer((request, response) => host.answer(request, response));
    await new Promise((listening) => host.server.listen(0, '127.0.0.1', listening));
    host.address = `http://127.0.0.1:${host.server.address().port}${FOLDER}`;
    test?.after(() => host.stop());
    return host;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async answer({ url }, response) {
    if (this.hidesHtml && url.endsWith('.html')) {
      return response.writeHead(308, { location: url.replace(/(index)?\.html$/, '') }).end();
    }
    let name = url.slice(FOLDER.length) || 'index.html';
    if (this.hidesHtml && !extname(name)) name += '.html';
    const file = url.startsWith(FOLDER) && this.edit(name, await readFile(join(SITE, name)).catch(() => null));
    response.writeHead(file ? 200 : 404, { 'content-type': TYPES[extname(name)] ?? 'application/octet-stream' });
    response.end(file || '');
  }
}
