import fs from 'node:fs';
import path from 'node:path';
import { COMMAND_NAMES } from '../../../shared/commands.ts';
import { GAME_IDS } from '../../../shared/games/index.ts';
import { LANGUAGE_TAGS } from '../../../shared/words/languages.ts';
import { chooseInMenu, closeDialogs } from './monkey/controls.ts';
import { forgeries, keepWhereabouts, paws, romp, wits } from './monkey/in-page.ts';
import { KEYS, KIT } from './monkey/junk.ts';
import { dropNetworkLog, expectNoSteadyGrowth, measureMemory } from './monkey/memory.ts';
import { OUTINGS } from './monkey/outings.ts';
import { dice } from '../support/dice.ts';
import { errorLogOf } from '../support/processes.ts';
import { pickFile } from '../support/record.ts';
import { expect, test } from '../support/test.ts';

const ACTIONS = Number(process.env.PARLOUR_MONKEY ?? 2000);
const SEED = Number(process.env.PARLOUR_SEED ?? 1);
const MEMORY_SAMPLES = 10;
const HANG_MS = 120_000;

const OUTING_NAMES = Object.keys(OUTINGS);
const LANGUAGES = [...LANGUAGE_TAGS, 'system'];

/** A visit is an outing, then batches of play and mischief, with a real event or two after each. */
const VISIT = ['play', 'wild', 'statistics', 'play'];
/** The first round of outings is brisk, so that the default size has time for it. */
const [FIRST_BATCH, LATER_BATCH] = [30, 72];

const WILD = ['click', 'click', 'click', 'clickAnywhere', 'drag', 'key', 'key', 'type', 'type'];
const FORGED = ['junkRequest', 'spoiltRequest', 'junkMove'];
const ONWARD = ['playOn', 'playOn', 'playOn', 'legalMove', 'legalMove', 'legalMove'];
const REPERTOIRES = {
  play: [...ONWARD, 'clickBoard', 'clickBoard', 'drag', 'type', 'junkMove'],
  wild: [...WILD, ...FORGED],
  statistics: [...WILD, ...FORGED],
};

/** Besides the outings' own places: those that any run must reach, and those that take a long one. */
const ALWAYS_REACHED = ['curtain', 'Run round', ...LANGUAGE_TAGS.map((tag) => `language ${tag}`)];
const LONG_RUN = 15_000;
const REACHED_IN_TIME = [
  ...['ending', 'Run payout', 'Run charm', 'mistake tried', 'puzzle graded'],
  ...GAME_IDS.map((game) => `puzzle ${game}`),
];

const random = dice(SEED);

function runBatch(page, repertoire, count) {
  return page.evaluate(`{
    const chance = (${dice})(${random.below(2 ** 32)});
    const kit = ${JSON.stringify(KIT)};
    const actions = Object.assign(...[${[paws, wits, forgeries]}].map((make) => make(chance, kit)));
    (${romp})(chance, actions, ${JSON.stringify(repertoire)}, ${count});
  }`);
}

/** Input through the browser engine, as a mouse and a keyboard give it. */
async function realEvent(page) {
  const [width, height] = await page.evaluate(() => [innerWidth, innerHeight]);
  const [x, y] = [random.below(width), random.below(height)];
  await random.pick([
    () => page.mouse.click(x, y),
    () => page.mouse.dblclick(x, y),
    () => page.mouse.click(x, y, { button: 'right' }),
    () => page.keyboard.press(random.pick(KEYS)),
    () => page.keyboard.press(random.pick(['Enter', 'Space', 'Escape', 'Shift+Tab'])),
    () => page.keyboard.insertText(random.pick(KIT.texts)),
  ])();
}

/** Returns how many random actions it took. The steps that lead to an outing are not among them. */
async function visit(app, statistics, number, seen) {
  const name = OUTING_NAMES[number % OUTING_NAMES.length];
  const round = Math.floor(number / OUTING_NAMES.length);
  await app.settings({ speed: 'instant', pace: 'stepped' });
  await closeDialogs(app.page);
  const place = await OUTINGS[name](app, random, round);

  const file = random.pick(['monkey.db', 'monkey.db', 'parlour.db', 'backups', 'no/such.db', null]);
  await pickFile(app, file && path.join(app.folder, file));
  if (random.below(3) === 0) await app.settings({ speed: 'fast' });

  const batch = round === 0 ? FIRST_BATCH : LATER_BATCH;
  const places = new Set();
  for (const mood of VISIT) {
    const page = mood === 'statistics' ? statistics : app.page;
    for (const one of await runBatch(page, REPERTOIRES[mood], batch)) places.add(one);
    await realEvent(page);
    if (mood === 'play') await realEvent(page);
    else await chooseInMenu(app, random.pick(COMMAND_NAMES));
    // With whatever the mischief has left open. All are loaded before memory is compared.
    if (mood === 'wild') await app.settings({ language: LANGUAGES[number % LANGUAGES.length] });
  }

  expect([...places], name).toContain(place);
  for (const one of places) if (!one.startsWith('table ')) seen.add(one);
  return VISIT.length * (batch + 2);
}

test(`${ACTIONS} random actions cause no crash, hang, error or leak`, async ({ app }) => {
  test.setTimeout(0);
  const [seen, samples] = [new Set(), []];
  let [visits, actions] = [0, 0];
  // The monkey may choose Quit as often as it likes. The veto is lifted at the end.
  const veto = await app.electron.evaluateHandle(({ app: electronApp }) => {
    const state = { isOn: true };
    electronApp.on('before-quit', (event) => state.isOn && event.preventDefault());
    return state;
  });

  // Show Backups must not open a file manager on the tester's desktop.
  await app.electron.evaluate(({ shell }) => (shell.openPath = async () => ''));

  try {
    await dropNetworkLog(app.page);
    await app.page.evaluate(keepWhereabouts);
    await app.resize(960, 520);
    const [statistics] = await Promise.all([
      app.page.context().waitForEvent('page'),
      chooseInMenu(app, 'statistics'),
    ]);
    await statistics.getByRole('main').waitFor();
    await app.resize(760, 520, statistics);

    while (samples.length < MEMORY_SAMPLES) {
      const step = () => visit(app, statistics, visits, seen);
      actions += await test.step(`visit ${visits} of seed ${SEED}`, step, { timeout: HANG_MS });
      visits++;
      expect(app.errors).toEqual([]);
      const log = errorLogOf(app);
      expect(fs.existsSync(log) ? fs.readFileSync(log, 'utf8') : '').toBe('');

      // However few actions are asked for, there is one whole round of outings.
      const progress = Math.min(actions / ACTIONS, visits / OUTING_NAMES.length);
      if (progress * MEMORY_SAMPLES >= samples.length + 1) {
        samples.push(await measureMemory(app, statistics));
        if (process.env.PARLOUR_MONKEY) console.log(`${actions} actions:`, samples.at(-1));
      }
    }
  } finally {
    await veto.evaluate((state) => (state.isOn = false));
  }

  console.log(`${actions} actions in ${visits} visits, to: ${OUTING_NAMES.join('; ')}`);
  console.log(`Places reached: ${[...seen].sort().join(', ')}`);
  expectNoSteadyGrowth(samples);
  const wanted = [...ALWAYS_REACHED, ...(ACTIONS >= LONG_RUN ? REACHED_IN_TIME : [])];
  expect(wanted.filter((place) => !seen.has(place))).toEqual([]);
  expect((await app.request('hello')).trouble).toBeNull();
});
