import fs from 'node:fs';
import path from 'node:path';
import { app, protocol } from 'electron';

const SCHEME = 'parlour';

/** `npm run dev` serves the pages itself, for hot reload. */
const devServer = app.isPackaged ? undefined : process.env.PARLOUR_DEV_SERVER;

/** Where the app's own pages come from, ending in a slash. */
export const PAGES = devServer ?? `${SCHEME}://app/`;

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Must run before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
  // Node loads its fetch classes on first use, which would otherwise hold up the first page.
  Response.json(null);
}

/** The files are small, and waiting for each in turn would slow the launch. */
function readIfThere(file: string) {
  try {
    return fs.readFileSync(file);
  } catch {
    return null;
  }
}

/** Serves the renderer's folder and nothing else. A file:// page could read any file. */
export function servePages(folder: string): void {
  protocol.handle(SCHEME, ({ url }) => {
    // URL parsing has already resolved any "..", and the path is never decoded.
    const file = path.join(folder, new URL(url).pathname);
    const type = CONTENT_TYPES[path.extname(file)];
    const isOurs = url.startsWith(PAGES) && file.startsWith(folder + path.sep);
    const body = type && isOurs ? readIfThere(file) : null;
    if (!type || !body) return new Response(null, { status: 404 });

    const headers = { 'content-type': type, 'content-security-policy': CONTENT_POLICY };
    return new Response(body, { headers });
  });
}
