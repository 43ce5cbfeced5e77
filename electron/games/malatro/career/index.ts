import {
  openStakes,
  type DeckStanding,
  type ChallengeStanding,
  type SetStanding,
} from '../../../../shared/games/malatro/career.ts';
import { STAKES } from '../../../../shared/games/malatro/info.ts';
import type { Malatro } from '../../../../shared/games/malatro/types.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import type { CareerGame, CareerRules, PastGame } from '../../contract.ts';
import { described } from '../described.ts';
import { EDITIONS, partsOf, editionOf } from '../editions/index.ts';
import { sentences } from '../pieces/texts.ts';
import type { State } from '../state.ts';
import { challengeWon, featsIn, nearing, NEWEST, winAt } from './feats.ts';
import { runsAmong, type PastRun } from './runs.ts';
import { shelvesOf } from './shelves.ts';
import { anteOf, isRun, hasDiary } from './stored-run.ts';

const OPEN_CHALLENGES = 5;

type Feats = ReadonlySet<string>;

const featsOf = (games: readonly CareerGame[]): Feats =>
  new Set(games.flatMap(({ feats, endless }) => [...feats, ...(endless?.feats ?? [])]));

function decksAfter(feats: Feats, runs: readonly PastRun[]): DeckStanding[] {
  return [...partsOf(NEWEST).decks.values()].map(({ feat, ...deck }) => {
    const played = runs.filter(({ latest: { kit } }) => kit.deck === deck.id && !kit.challenge);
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

function setsAfter(feats: Feats): SetStanding[] {
  const jokers = [...editionOf(NEWEST).jokers.values()];
  return [...(partsOf(NEWEST).sets?.values() ?? [])].map(({ feat: { text, goal }, ...set }) => {
    const steps = Array.from({ length: goal }, (_, step) => step + 1);
    const reached = steps.findLast((step) => feats.has(nearing(set.id, step))) ?? 0;
    return {
      ...set,
      lock: reached < goal ? { feat: text, reached, goal } : null,
      jokers: jokers.filter((joker) => joker.set === set.id).length,
    };
  });
}

function challengesAfter(feats: Feats): ChallengeStanding[] {
  const all = [...(partsOf(NEWEST).challenges?.values() ?? [])];
  const wins = all.filter(({ id }) => feats.has(challengeWon(id))).length;
  return all.map((challenge, place) => {
    const isWon = feats.has(challengeWon(challenge.id));
    const winsNeeded = isWon ? 0 : Math.max(0, place + 1 - OPEN_CHALLENGES - wins);
    return { ...described(challenge), isWon, winsNeeded };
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
  const line = phrase('career.recap', {
    ante: anteOf(game),
    best: state.bestPlay,
    count: items.length,
    jokers: { items, joiner: 'and' },
  });
  const challenge = hasDiary(state) && state.kit.challenge;
  return challenge ? sentences(phrase(`challenge.${challenge}`), line) : line;
}

export const career: CareerRules<Malatro, State> = {
  variant: 'run',
  featsIn,
  summary(games) {
    const [runs, feats] = [runsAmong(games), featsOf(games)];
    return {
      decks: decksAfter(feats, runs),
      stakes: partsOf(NEWEST).stakes.map(described),
      sets: setsAfter(feats),
      challenges: challengesAfter(feats),
      shelves: shelvesOf(NEWEST, runs),
    };
  },
  unlocks(games) {
    const feats = featsOf(games);
    return [
      ...setsAfter(feats).flatMap(({ name, lock }) =>
        lock ? [] : phrase('career.set-of', { name }),
      ),
      ...decksAfter(feats, []).flatMap(unlocksOf),
      ...challengesAfter(feats).flatMap(({ name, winsNeeded }) =>
        winsNeeded > 0 ? [] : phrase('career.challenge-of', { name }),
      ),
    ];
  },
  nearest(games) {
    const [nearest] = setsAfter(featsOf(games))
      .flatMap(({ name, lock }) => (lock ? { name, ...lock } : []))
      .sort((a, b) => b.reached / b.goal - a.reached / a.goal);
    return nearest ? phrase('career.nearest', nearest) : null;
  },
  recap,
};
