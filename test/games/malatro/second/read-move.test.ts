import { expect, test } from 'vitest';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { after, facesOf, holding, shop } from '../tables.ts';
import { atBlind, beaten, inRound, inShop } from './runs.ts';

const OWNED = { jokers: 'greedy host', charms: 'torch horseshoe' };
const WARES = 'joker:twins charm:devils-bargain level:flush level:flush pack:cards permit:vault';

const counter = inShop({ ...OWNED, wares: WARES, laidOut: 'AS KS 4D' });

function opening(wares) {
  const state = after(counter, 'buy 4');
  return { ...state, campaign: { ...state.campaign, pack: { id: 'cards', wares } } };
}

const STATES = {
  blind: atBlind(OWNED),
  round: inRound('AS KS 2D 4D', OWNED),
  payout: beaten(inRound('AS', OWNED)),
  shop: after(counter, 'buy 2'),
  pack: opening([
    { kind: 'joker', id: 'hydra' },
    { kind: 'joker', id: 'twins' },
    { kind: 'level', id: 'two-pair' },
  ]),
  'card pack': opening(
    facesOf('KS:fiery 4D:wild 4D:heavy').map((face) => ({ kind: 'card', id: face.card, face })),
  ),
};

const read = (state, text, selection = []) =>
  malatro.readMove(malatro.view(state), text, selection);

test.each([
  ['blind', '', 'begin'],
  ['blind', 'Skip', 'skip'],
  ['blind', 'skip the small blind', 'skip'],
  ['blind', 'move host first', 'move 1 0'],
  ['round', '', 'play 0 2'],
  ['round', 'use torch ks 4d', 'use 0 1 3'],
  ['round', 'Use the Torch on 4♦', 'use 0 3'],
  ['round', 'use torch', 'use 0 0 2'],
  ['round', 'use horse', 'use 1'],
  ['round', 'use 0, 1 3.', 'use 0 1 3'],
  ['payout', '', 'collect'],
  ['payout', 'Cash out', 'collect'],
  ['payout', 'collect', 'collect'],
  ['shop', '', 'begin'],
  ['shop', 'buy flush', 'buy 3'],
  ['shop', 'buy card pack', 'buy 4'],
  ['shop', 'buy vault', 'buy 5'],
  ['shop', 'use torch 4d as', 'use 0 0 2'],
  ['shop', 'sell horseshoe', 'pawn 1'],
  ['shop', 'pawn torch', 'pawn 0'],
  ['shop', 'pawn 1', 'pawn 1'],
  ['shop', 'sell host', 'sell 1'],
  ['shop', 'sell 1', 'sell 1'],
  ['pack', 'pick twins', 'pick 1'],
  ['pack', 'take twins', 'pick 1'],
  ['pack', 'take two pair', 'pick 2'],
  ['pack', 'take 0', 'pick 0'],
  ['pack', 'sell torch', 'pawn 0'],
  ['pack', 'pass', 'pass'],
  ['pack', 'take nothing', 'pass'],
  ['card pack', 'take ks', 'pick 0'],
  ['card pack', 'king of spades', 'pick 0'],
  ['card pack', 'pick heavy 4d', 'pick 2'],
])('in the %s, "%s" is "%s"', (phase, text, move) => {
  expect(read(STATES[phase], text, [2, 0])).toEqual({ kind: 'move', move });
  expect(malatro.legalMoves(STATES[phase])).toContain(move);
});

test.each([
  ['blind', 'use torch ks', 'idle-charm'],
  ['blind', 'take twins', 'wrong-phase'],
  ['blind', 'endless', 'wrong-phase'],
  ['round', 'skip', 'wrong-phase'],
  ['round', 'use', 'invalid-charm'],
  ['round', 'use anvil', 'invalid-charm'],
  ['round', 'use torch', 'invalid-charm-cards'],
  ['round', 'use torch nicely', 'invalid-charm-cards'],
  ['round', 'use torch qh', 'not-in-hand'],
  ['round', 'use horseshoe as', 'invalid-charm-cards'],
  ['round', 'use -1', 'invalid-charm'],
  ['shop', 'use torch qh', 'invalid-charm-cards'],
  ['shop', 'buy devil’s bargain', 'too-many-charms'],
  ['shop', 'buy devils bargain as', 'invalid-pick'],
  ['shop', 'sell ho', 'invalid-joker-index'],
  ['shop', 'pawn host', 'invalid-charm'],
  ['pack', '', 'unknown-move'],
  ['pack', 'play', 'unknown-move'],
  ['pack', 'buy twins', 'wrong-phase'],
  ['pack', 'take', 'invalid-choice'],
  ['pack', 'take maestro', 'invalid-choice'],
  ['card pack', 'take qh', 'invalid-choice'],
  ['card pack', 'take 4d', 'like-cards'],
  ['card pack', 'take ks 4d wild', 'invalid-choice'],
])('in the %s, "%s" ends in %s', (phase, text, code) => {
  const reading = read(STATES[phase], text);
  const { refusal } = reading.kind === 'move' ? malatro.play(STATES[phase], reading.move) : reading;
  expect(refusal.code).toBe(code);
});

test('a charm cannot find a face-down card by name, even with cheats on', () => {
  const state = after(atBlind({ boss: 'fog', charms: 'torch' }), 'begin');
  const text = `use torch ${state.hand[4].face.card}`;
  expect(malatro.readMove(malatro.openView(state), text, []).refusal.code).toBe('not-in-hand');
});

test.each(['skip', 'cash out', 'pass', 'endless', 'use 0', 'pick 0', 'pawn 0', 'use torch'])(
  '"%s" is still no move in the first edition',
  (text) => {
    expect(read(shop(), text).refusal.code).toBe('unknown-move');
    expect(read(holding('AS'), text).refusal.code).toBe('unknown-move');
  },
);
