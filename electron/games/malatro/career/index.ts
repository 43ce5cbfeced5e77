import { openStakes, type DeckStanding } from '../../../../shared/games/malatro/career.ts';
import { NEWEST_EDITION, STAKES } from '../../../../shared/games/malatro/info.ts';
import type { Malatro } from '../../../../shared/games/malatro/types.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import type { Chronicler, PastGame } from '../../contract.ts';
import { EDITIONS, partsOf } from '../editions/index.ts';
import { runsAmong, type PastRun } from './runs.ts';
import { described, shelvesOf } from './shelves.ts';
import { anteOf, isRun } from './stored-run.ts';

const NEWEST = { edition: NEWEST_EDITION };

function standingsOf(runs: readonly PastRun[]): DeckStanding[] {
  const achievements = runs.flatMap((run) => run.achievements);
  return [...partsOf(NEWEST).decks.values()].map(({ feat, ...deck }) => {
    const played = runs.filter(({ latest }) => latest.kit.deck === deck.id);
    const wonAt = played.flatMap(({ win }) => win?.kit.stake ?? []);
    const isOpen = !feat || wonAt.length > 0 || achievements.some((run) => feat.isMet(run));
    return {
      ...described(deck),
      lock: isOpen ? null : feat.text,
      bestStake: STAKES.findLast((stake) => wonAt.includes(stake)) ?? null,
      runs: played.length,
      wins: wonAt.length,
    };
  });
}

function unlocksOf(deck: DeckStanding): Phrase[] {
  if (deck.lock) return [];
  const stakes = openStakes(deck)
    .slice(1)
    .map((stake) =>
      phrase('career.stake-of', { stake: phrase(`stake.${stake}`), deck: deck.name }),
    );
  return [deck.name, ...stakes];
}

function recap(game: PastGame): Phrase | undefined {
  const { state } = game;
  if (!isRun(state)) return undefined;
  const known = EDITIONS.get(state.edition)?.jokers;
  const items = state.jokers.flatMap(({ id }) => known?.get(id)?.name ?? []);
  return phrase('career.recap', {
    ante: anteOf(game),
    best: state.bestPlay,
    count: items.length,
    jokers: { items, joiner: 'and' },
  });
}

export const chronicler: Chronicler<Malatro> = {
  variant: 'run',
  career(games) {
    const runs = runsAmong(games);
    const stakes = partsOf(NEWEST).stakes.map(described);
    return { decks: standingsOf(runs), stakes, shelves: shelvesOf(NEWEST, runs) };
  },
  unlocks: (games) => standingsOf(runsAmong(games)).flatMap(unlocksOf),
  recap,
};
