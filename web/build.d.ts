// What web/build writes into the site.

/** In build.js: the site's public address, if it was given, and the size of each download. */
declare const BUILD: { address: string | null; downloads: Record<string, number> };
/** At the top of worker.js: the hash of each file, in the form that `integrity` takes. */
declare const SITE: { version: string; files: Record<string, string> };
