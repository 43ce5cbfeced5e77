import { BEN, CARA, DUCK, OWNER } from '../../play/company.ts';

/** As long and as wide as names come, and with no Latin letter for the language test to find. */
const NAMES = [
  { guest: null, name: 'Жжжжжжжжжжжжжжжжжжжжжжжж' },
  { guest: BEN.guest, name: 'ليلى' },
  { guest: CARA.guest, name: 'Ζωή' },
];
const TABLE = {
  options: { seats: 6, first: 3 },
  seats: [
    OWNER,
    BEN,
    CARA,
    DUCK,
    { ...DUCK, character: 'hedgehog' },
    { kind: 'computer', level: 'easy' },
  ],
};

export const FAMILY_SCENES = {
  async 'The curtain'(app) {
    await app.request('names', NAMES);
    await app.settings({ tables: { 'mickey-mantle': TABLE } });
    await app.deal('mickey-mantle', TABLE.options, { seats: TABLE.seats });
    while ((await app.settled()).phase !== 'curtain')
      await app.act({ type: 'continue', selection: [] });
    await app.button('Show my cards').waitFor();
  },
  async 'A custom table in New Game'(app) {
    await app.request('command', 'new-game');
    await app.dialog.getByRole('button').first().click();
    await app.dialog
      .getByRole('combobox')
      .nth(4)
      .selectOption({ label: app.named('New guest') });
  },
  async Names(app) {
    await app.request('command', 'names');
    await app.button('Save').waitFor();
  },
  async 'The curtain, lifted'(app) {
    await app.page.keyboard.press('Escape');
    await app.button('Show my cards').click();
    await app.page.getByRole('toolbar').waitFor();
  },
};
