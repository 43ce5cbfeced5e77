import {
  NEWEST_EDITION,
  type ChallengeId,
  type DeckId,
  type SetId,
  type Stake,
} from '../../../../shared/games/malatro/info.ts';
import type { Event, Malatro } from '../../../../shared/games/malatro/types.ts';
import { sum } from '../../../../shared/sums.ts';
import type { Passage } from '../../contract.ts';
import { blindOf } from '../blinds.ts';
import { partsOf, jokerOf } from '../editions/index.ts';
import type { Achievements, Feat } from '../pieces/feat.ts';
import { isGrower } from '../pieces/joker.ts';
import { madeBy, PLAIN_SHAPES } from '../scoring/combinations.ts';
import type { State } from '../state.ts';

// A deck's feat is stored as that deck's id, and the others as these.

export const winAt = (deck: DeckId, stake: Stake) => `${deck}:${stake}`;
export const challengeWon = (id: ChallengeId) => `challenge:${id}`;
/** How far a Run got toward a set's feat. */
export const nearing = (id: SetId, reached: number) => `set:${id}:${reached}`;

/** Every Run counts toward what the newest edition has to unlock. */
export const NEWEST = { edition: NEWEST_EDITION };

/** Cards make a combination even if they score more as another. */
function combinationsIn(event: Event): string[] {
  if (event.type !== 'scored') return [];
  const faces = event.cards.map(({ face }) => face);
  return madeBy(faces, PLAIN_SHAPES).map(({ combination }) => combination);
}

function achievementsAt({ state, events }: Passage<Malatro, State>): Achievements {
  const { won, levels, deck, jokers, bestPlay, kit, campaign } = state;
  const charms = Object.entries(campaign?.diary ?? {}).filter(([key]) => key.startsWith('charm:'));
  const growers = jokers.filter(({ id }) => isGrower(jokerOf(state, id)));
  return {
    won,
    levels,
    deck,
    jokers,
    bestPlay,
    kit,
    ante: blindOf(state).ante,
    richest: campaign?.richest ?? 0,
    charmsUsed: sum(charms.map(([, uses]) => uses)),
    growth: Math.max(0, ...growers.map(({ count }) => count)),
    played: [...Object.keys(kit?.plays ?? {}), ...events.flatMap(combinationsIn)],
  };
}

/**
 * Each feat whose words were true at any time. A target of one's own choosing proves nothing, a
 * challenge earns only its win, and the first edition opens no deck.
 */
export function featsIn(passages: readonly Passage<Malatro, State>[]): string[] {
  const last = passages.at(-1)?.state;
  if (last?.mode !== 'run' || last.fixedTarget !== null) return [];
  const { won, kit } = last;
  if (kit?.challenge) return won ? [challengeWon(kit.challenge)] : [];

  const moments = passages.map(achievementsAt);
  const bestAt = ({ goal, reached }: Feat) => Math.min(goal, Math.max(...moments.map(reached)));
  const { decks, sets = [] } = partsOf(NEWEST);
  const opened = [...decks.values()].filter(
    ({ feat }) => kit && feat && bestAt(feat) === feat.goal,
  );
  return [
    ...opened.map(({ id }) => id),
    ...(won && kit ? [winAt(kit.deck, kit.stake)] : []),
    ...[...sets.values()].flatMap(({ id, feat }) =>
      bestAt(feat) > 0 ? nearing(id, bestAt(feat)) : [],
    ),
  ];
}
