import { malatro } from '../../../electron/games/malatro/index.ts';
import { forge } from './record.ts';

const OPTIONS = { mode: 'run', edition: 2, deck: 'masquerade', stake: 3 };

const JOKERS = [
  { id: 'window-shopper', count: 12, finish: 'weightless' },
  { id: 'leveller', count: 0, finish: 'weightless' },
  { id: 'beanstalk', count: 30, finish: 'echoing' },
  { id: 'octopus', count: 0, finish: 'minted' },
  { id: 'quartermaster', count: 0, finish: 'lacquered' },
  { id: 'trophy-hunter', count: 9 },
  { id: 'loan-shark', count: 0, finish: 'weightless' },
  { id: 'porter', count: 0 },
];

const WARES = [
  { kind: 'joker', id: 'sandcastle', finish: 'echoing' },
  { kind: 'joker', id: 'firebug' },
  { kind: 'charm', id: 'black-mirror' },
  { kind: 'level', id: 'three-of-a-kind' },
  { kind: 'pack', id: 'troupe' },
  { kind: 'pack', id: 'cards' },
  { kind: 'permit', id: 'library-card' },
];

/** A shop deep in Endless, with more of everything than a Run is likely to gather. */
export function crowdedShop() {
  const start = malatro.start({ ...OPTIONS, target: 1 }, 1);
  const moves = ['begin', 'play 0', 'collect'];
  const state = moves.reduce((before, move) => malatro.play(before, move).state, start);
  return {
    ...state,
    fixedTarget: null,
    won: true,
    roundsWon: 49,
    money: 128,
    jokers: JOKERS,
    levels: Object.fromEntries(Object.keys(state.levels).map((id) => [id, 14])),
    shop: { ...state.shop, wares: WARES },
    campaign: { ...state.campaign, isEndless: true },
    kit: {
      ...state.kit,
      permits: ['extra-chair', 'wide-sleeves', 'satchel', 'market-stall', 'wholesale', 'vault'],
      lasting: ['midas-touch'],
      charms: ['deep-frost', 'horseshoe', 'devils-bargain', 'anvil'],
      plays: { 'five-of-a-kind': 2, 'suited-house': 1, 'suited-five': 1, pair: 31 },
    },
  };
}

/** Puts a hand-made state on the table, by way of the record. */
export async function resumeAt(app, state) {
  await app.deal('malatro', OPTIONS, { cheats: true });
  await app.move('begin');
  const { id } = await app.table();
  await app.quit();
  forge(app, id, { state: JSON.stringify(state) });
  await app.launch();
  // It says that the moves do not lead here.
  await app.page.getByRole('region', { name: 'Notices' }).getByRole('button').last().click();
}
