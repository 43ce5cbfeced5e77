import fs from 'node:fs';
import path from 'node:path';
import { COMMAND_NAMES } from '../../shared/commands.ts';
import { GAME_IDS } from '../../shared/games/index.ts';
import { t } from '../../shared/words/index.ts';
import { forgeries, paws, romp } from './monkey/in-page.ts';
import { KEYS, KIT } from './monkey/junk.ts';
import { expectNoSteadyGrowth, measureMemory } from './monkey/memory.ts';
import { dice } from './support/dice.ts';
import { errorLogOf } from './support/processes.ts';
import { pickFile } from './support/record.ts';
import { expect, test } from './support/test.ts';

const ACTIONS = Number(process.env.PARLOUR_MONKEY ?? 2000);
const SEED = Number(process.env.PARLOUR_SEED ?? 1);
const MEMORY_SAMPLES = 10;
const HANG_MS = 120_000;

/** A visit is a deal, then batches of play and mischief, with a real event or two after each. */
const VISIT = ['play', 'wild', 'play', 'statistics', 'play', 'wild'];
const BATCH = 48;

const WILD = ['click', 'click', 'click', 'clickAnywhere', 'drag', 'key', 'key', 'type', 'type'];
const FORGED = ['junkRequest', 'spoiltRequest', 'junkMove'];
const REPERTOIRES = {
  play: [...Array(6).fill('playOn'), 'clickBoard', 'clickBoard', 'drag', 'type', 'junkMove'],
  wild: [...WILD, ...FORGED],
  statistics: [...WILD, ...FORGED],
};

/** The low target takes the monkey through the shop, and to a Run's end. */
const TABLES = [
  ['mickey-mantle', { computers: 3 }],
  ['mille-bornes', { rules: 'jamb' }],
  ['malatro', { mode: 'run', target: 5 }],
  ['mickey-mantle', { computers: 2 }],
  ['mille-bornes', { rules: 'standard' }],
  ['malatro', { mode: 'classic' }],
  ['mickey-mantle', { computers: 4 }],
];

const chance = dice(SEED);

function runBatch(page, repertoire) {
  return page.evaluate(`{
    const chance = (${dice})(${chance.below(2 ** 32)});
    const kit = ${JSON.stringify(KIT)};
    const actions = { ...(${paws})(chance, kit), ...(${forgeries})(chance, kit) };
    (${romp})(chance, actions, ${JSON.stringify(repertoire)}, ${BATCH});
  }`);
}

/** Input through the browser engine, as a mouse and a keyboard give it. */
async function realEvent(page) {
  const [width, height] = await page.evaluate(() => [innerWidth, innerHeight]);
  const [x, y] = [chance.below(width), chance.below(height)];
  await chance.pick([
    () => page.mouse.click(x, y),
    () => page.mouse.dblclick(x, y),
    () => page.mouse.click(x, y, { button: 'right' }),
    () => page.keyboard.press(chance.pick(KEYS)),
    () => page.keyboard.press(chance.pick(['Enter', 'Space', 'Escape', 'Shift+Tab'])),
    () => page.keyboard.insertText(chance.pick(KIT.texts)),
  ])();
}

async function visit(app, statistics, number, seen) {
  const file = chance.pick(['monkey.db', 'monkey.db', 'parlour.db', 'backups', 'no/such.db', null]);
  await pickFile(app, file && path.join(app.folder, file));
  await app.settings({ speed: chance.pick(['instant', 'instant', 'fast']), pace: 'stepped' });
  const [game, options] = TABLES[number % TABLES.length];
  const level = chance.pick(['easy', 'easy', 'normal', 'expert']);
  await app.deal(game, options, { deal: chance.below(1e6), level, cheats: chance.below(4) === 0 });

  for (const mood of VISIT) {
    const page = mood === 'statistics' ? statistics : app.page;
    for (const screen of await runBatch(page, REPERTOIRES[mood])) seen.add(screen);
    await realEvent(page);
    if (mood === 'play') await realEvent(page);
    else await app.menu(t(`command.${chance.pick(COMMAND_NAMES)}`));
  }
}

test(`${ACTIONS} random actions cause no crash, hang, error or leak`, async ({ app }) => {
  test.setTimeout(0);
  const visits = Math.max(MEMORY_SAMPLES, Math.ceil(ACTIONS / (VISIT.length * (BATCH + 2))));
  const [seen, samples] = [new Set(), []];
  // The monkey may choose Quit as often as it likes. The veto is lifted at the end.
  const veto = await app.electron.evaluateHandle(({ app: electronApp }) => {
    const state = { isOn: true };
    electronApp.on('before-quit', (event) => state.isOn && event.preventDefault());
    return state;
  });

  // Show Backups must not open a file manager on the tester's desktop.
  await app.electron.evaluate(({ shell }) => (shell.openPath = async () => ''));

  try {
    await app.resize(960, 520);
    const statistics = await app.openStatistics();
    await app.resize(760, 520, statistics);

    for (let number = 0; number < visits; number++) {
      const step = () => visit(app, statistics, number, seen);
      await test.step(`visit ${number} of seed ${SEED}`, step, { timeout: HANG_MS });
      expect(app.errors).toEqual([]);
      const log = errorLogOf(app);
      expect(fs.existsSync(log) ? fs.readFileSync(log, 'utf8') : '').toBe('');

      if ((number + 1) * MEMORY_SAMPLES >= (samples.length + 1) * visits) {
        samples.push(await measureMemory(app, statistics));
        if (process.env.PARLOUR_MONKEY) console.log(`Visit ${number + 1}:`, samples.at(-1));
      }
    }
  } finally {
    await veto.evaluate((state) => (state.isOn = false));
  }

  console.log(`Screens reached: ${[...seen].sort().join(', ')}`);
  expectNoSteadyGrowth(samples);
  for (const game of GAME_IDS) expect([...seen].join()).toContain(game);
  expect((await app.request('hello')).trouble).toBeNull();
});
