import fs from 'node:fs';
import { expect } from '@playwright/test';

/** What Linux says of a process. A container may confine them all, so only differences tell. */
function confinementOf(pid) {
  const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name) => new RegExp(`^${name}:\\s*(.*)$`, 'm').exec(status)[1].split('\t');
  return { pidNamespaces: field('NSpid').length, filters: Number(field('Seccomp_filters')[0]) };
}

/** Each page must be under both layers of Chromium's sandbox: namespaces, and a seccomp filter. */
export async function expectSandboxed(app) {
  const session = await app.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const pidsOf = (wanted) => processInfo.filter(({ type }) => type === wanted).map(({ id }) => id);
  const main = confinementOf(pidsOf('browser')[0]);
  const pages = pidsOf('renderer').map(confinementOf);

  expect(pages).not.toEqual([]);
  for (const page of pages) {
    expect(page.pidNamespaces).toBeGreaterThan(main.pidNamespaces);
    expect(page.filters).toBeGreaterThan(main.filters);
  }
}
