// What web/build writes into the site's build.js.

declare const BUILD: { version: string; files: string[]; downloads: string[]; bytes: number };
