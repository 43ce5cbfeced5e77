// The record is cleared or replaced while an ending is on screen.
import path from 'node:path';
import { playing } from '../record/samples.ts';
import { BEN, DUCK, OWNER } from '../play/company.ts';
import { almostWon, onward } from '../progress/runs.ts';
import { concede, pickFile, recordOf, resultsIn, store } from './support/record.ts';
import { expect, test } from './support/test.ts';

/** Each readies, on an empty record, a way to empty it again. */
const WAYS = {
  Clear: async (app) => () => app.request('clear-record'),
  async Replace(app) {
    await pickFile(app, path.join(app.folder, 'earlier.db'));
    await app.request('back-up');
    return async () => {
      const { id } = await app.request('restore');
      await app.request('answer-restore', { id, way: 'replace' });
    };
  },
};

for (const [name, ready] of Object.entries(WAYS)) {
  test(`a game with guests stays gone after ${name} and a reload`, async ({ app }) => {
    const empty = await ready(app);
    await app.deal('mickey-mantle', { seats: 3, first: 0 }, { seats: [OWNER, BEN, DUCK] });
    await app.button('Show my cards').click();
    await expect(app.button('Show my cards')).toBeHidden();
    await concede(app);
    expect(resultsIn(recordOf(app))).toBe(1);

    await empty();
    await app.page.reload();
    await app.page.getByRole('main').waitFor();
    expect(resultsIn(recordOf(app))).toBe(0);
  });

  test(`a win offers no Endless after ${name}`, async ({ unlaunched: app }) => {
    store(app, [playing(almostWon())]);
    await app.launch();
    await app.settings({ speed: 'instant', muted: true });
    const empty = await ready(app);
    await app.request('resume', 'malatro');
    await app.move(onward((await app.table()).view));
    await expect(app.button('Endless')).toBeVisible();
    const ending = app.page.getByRole('region', { name: 'Result' });
    await expect(ending).toContainText('Your first win');

    await empty();
    await expect(app.button('Endless')).toBeHidden();
    await expect(ending.getByText('Your first win')).toBeHidden();
    await expect(ending.getByText('has been cleared from')).toHaveCount(name === 'Clear' ? 1 : 0);
  });
}
