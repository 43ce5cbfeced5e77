import { openStakes, type DeckStanding } from '../../../../shared/games/malatro/career.ts';
import { NEWEST_EDITION, STAKES } from '../../../../shared/games/malatro/info.ts';
import type { Malatro } from '../../../../shared/games/malatro/types.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import type { CareerGame, CareerRules, PastGame } from '../../contract.ts';
import { EDITIONS, partsOf } from '../editions/index.ts';
import type { State } from '../state.ts';
import { featsIn, winAt } from './feats.ts';
import { runsAmong, type PastRun } from './runs.ts';
import { described, shelvesOf } from './shelves.ts';
import { anteOf, isRun } from './stored-run.ts';

const NEWEST = { edition: NEWEST_EDITION };

function standingsOf(games: readonly CareerGame[], runs: readonly PastRun[]): DeckStanding[] {
  const feats = new Set(
    games.flatMap(({ feats, endless }) => [...feats, ...(endless?.feats ?? [])]),
  );
  return [...partsOf(NEWEST).decks.values()].map(({ feat, ...deck }) => {
    const played = runs.filter(({ latest }) => latest.kit.deck === deck.id);
    const bestStake = STAKES.findLast((stake) => feats.has(winAt(deck.id, stake))) ?? null;
    const isOpen = !feat || bestStake !== null || feats.has(deck.id);
    return {
      ...described(deck),
      lock: isOpen ? null : feat.text,
      bestStake,
      runs: played.length,
      wins: played.filter(({ win }) => win).length,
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

export const career: CareerRules<Malatro, State> = {
  variant: 'run',
  featsIn,
  summary(games) {
    const runs = runsAmong(games);
    const stakes = partsOf(NEWEST).stakes.map(described);
    return { decks: standingsOf(games, runs), stakes, shelves: shelvesOf(NEWEST, runs) };
  },
  unlocks: (games) => standingsOf(games, []).flatMap(unlocksOf),
  recap,
};
