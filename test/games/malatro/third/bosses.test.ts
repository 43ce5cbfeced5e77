import { expect, test } from 'vitest';
import { SeenRound } from '../../../../electron/games/malatro/bots/compact/seen-round.ts';
import { NO_LUCK } from '../../../../electron/games/malatro/bots/compact/boost.ts';
import { THIRD_EDITION } from '../../../../electron/games/malatro/editions/third/index.ts';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { beaten } from '../second/runs.ts';
import { after, eventOf } from '../tables.ts';
import { atBlind } from './runs.ts';

const JOKERS = [...THIRD_EDITION.jokers.keys()];

test.each([...THIRD_EDITION.bosses.keys()])('every joker plays a round against %s', (boss) => {
  for (const [seed, id] of JOKERS.entries()) {
    // Twins gives a copier a neighbour, and the Bouncer another joker.
    const row = [...new Set(seed % 2 ? [id, 'twins'] : ['twins', id])];
    const round = after(
      atBlind({ edition: 3, seed, boss, jokers: row.join(' '), target: 1e9 }),
      'begin',
    );
    const view = malatro.view(round);
    const { places, score } = new SeenRound(view).highestPlay(NO_LUCK);
    const move = `play ${places.join(' ')}`;
    const preview = malatro.preview(view, move);
    expect(preview.score, id).toBe(score);
    if (!preview.uncertain) expect(eventOf(round, move, 'scored').score, id).toBe(score);

    const shop = after(beaten(after(round, move)), 'collect');
    const figures = [shop.money, shop.points, ...shop.jokers.map(({ count }) => count)];
    expect(
      figures.every((figure) => Number.isSafeInteger(figure) && figure >= 0),
      id,
    ).toBe(true);
    expect(malatro.legalMoves(shop), id).toContain('begin');
  }
});
