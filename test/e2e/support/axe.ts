import { AxeBuilder } from '@axe-core/playwright';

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
