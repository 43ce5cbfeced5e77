import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Runs in the page. All that passes stays there: sending it over takes longer than the checks. */
async function runAxe(options) {
  const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** What axe finds by all its rules, or by those given. */
export async function violationsOn(page, rules) {
  // The builder loads axe afresh for each run, so it is used only to bring it in.
  if (!(await page.evaluate(() => 'axe' in window))) {
    await new AxeBuilder({ page }).setLegacyMode(true).withRules('document-title').analyze();
  }
  return page.evaluate(runAxe, rules ? { runOnly: rules } : {});
}

export const THEMES = [
  { theme: 'light', highContrast: false },
  { theme: 'dark', highContrast: false },
  { theme: 'light', highContrast: true },
  { theme: 'dark', highContrast: true },
];

export async function expectNoViolations(app, screen, page = app.page, themes = THEMES) {
  for (const [index, theme] of themes.entries()) {
    await app.settings(theme);
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme.theme);
    // A theme changes only colours, so the other rules need to run just once.
    const found = await violationsOn(page, index > 0 ? ['color-contrast'] : null);
    expect.soft(found, `${screen}, ${JSON.stringify(theme)}`).toEqual([]);
  }
}
