import { countOf, lowestOf } from '../../search/bits.ts';
import { AVERAGE_LUCK } from './compact/boost.ts';
import { PlayFinder } from './compact/plays.ts';
import { moveOf, type Action, type SeenRound } from './compact/seen-round.ts';

const DISCARDS = 20;
const PLAYS = 10;
/** Moves with the same aim differ only in their spare cards, and must not crowd out the rest. */
const MOST_WITH_ONE_AIM = 4;
/** How much a second thing to draw to, good spare cards and fresh cards add to a draw. */
const SECOND_STRING = 0.3;
const SPARE_WORTH = 0.15;
const FRESH_CARD = 0.02;
/** How much the cards left behind matter beside a play's own score. */
const LEFT_BEHIND = 0.6;

interface Rated {
  places: readonly number[];
  aim: number;
  rating: number;
}

function mostPromising(rated: Rated[], count: number, discards: boolean): Action[] {
  const taken = new Map<number, number>();
  return rated
    .sort((a, b) => b.rating - a.rating)
    .filter(({ aim }) => {
      taken.set(aim, (taken.get(aim) ?? 0) + 1);
      return (taken.get(aim) ?? 0) <= MOST_WITH_ONE_AIM;
    })
    .slice(0, count)
    .map(({ places }) => ({ discards, places }));
}

/** The few dozen plays and discards, of some hundreds, that deserve to be played out. */
export function shortlist(seen: SeenRound): Action[] {
  const obvious = [seen.habitualAction(), seen.highestPlay(AVERAGE_LUCK)];
  const { round, anyWorld } = seen;
  const { survey, draws } = seen.habit;
  const made = new PlayFinder(survey);
  const { pieces } = round.tables;
  const usualWorth = pieces.reduce((sum, { worth }) => sum + worth, 0) / pieces.length;
  const plays: Rated[] = [];
  const discards: Rated[] = [];

  for (const places of seen.selections) {
    const cards = seen.cardsAt(places, anyWorld);
    const kept = round.faceUp & ~cards;
    survey.look(kept);
    draws.find(places.length);
    made.find();

    const isMade = made.score > draws.value;
    const aim = isMade ? made.core : draws.keep;
    let extra = FRESH_CARD * countOf(cards);
    for (let spare = kept & ~aim; spare !== 0; spare &= spare - 1) {
      extra += SPARE_WORTH * ((round.hand[lowestOf(spare)]?.worth ?? 0) - usualWorth);
    }
    const promise =
      (Math.max(made.score, draws.value) + SECOND_STRING * draws.runnerUp) * (1 + extra);
    discards.push({ places, aim, rating: promise });

    const score = cards & round.faceUp ? round.score(cards & round.faceUp, AVERAGE_LUCK) : 0;
    const future = round.playsLeft > 1 ? LEFT_BEHIND * promise : 0;
    plays.push({ places, aim: round.kind, rating: score + future });
  }

  const actions = [
    ...obvious,
    ...mostPromising(plays, PLAYS, false),
    ...mostPromising(discards, round.discardsLeft > 0 ? DISCARDS : 0, true),
  ];
  return [...new Map(actions.map((action) => [moveOf(action), action])).values()];
}
