import * as v from 'valibot';
import { DECK } from '../../../shared/cards.ts';
import { hasKickers, malatroInfo, type Options } from '../../../shared/games/malatro/info.ts';
import { parseMove } from '../../../shared/games/malatro/moves.ts';
import type { Kit } from '../../../shared/games/malatro/types.ts';
import { randomFor } from '../random.ts';
import { checkStackedDeck } from '../stacked-deck.ts';
import { chooseBosses, chooseRewards } from './blinds.ts';
import { collect, goOn } from './cash-out.ts';
import { pawn, useCharm } from './charms.ts';
import { addJoker, removeJoker } from './classic.ts';
import { withDiary } from './diary.ts';
import { combinationsIn, deckOf, editionOf, challengeOf } from './editions/index.ts';
import { highToLow, plainFace } from './faces.ts';
import { moveJoker } from './joker-row.ts';
import { newJoker } from './jokers.ts';
import { pass, pick } from './packs.ts';
import { begin, deal, discardCards, playCards } from './round.ts';
import { buy, reroll, sell } from './shop.ts';
import { skip } from './skips.ts';
import { refuse, type Outcome, type State } from './state.ts';

/** What later editions add is all for the Run, so Classic stays the first edition's. */
function editionFor({ mode, edition = 1 }: Options): number {
  return mode === 'classic' && editionOf({ edition }).parts ? 1 : edition;
}

function kitFor(options: Options, edition: number): Kit | null {
  const { mode, deck, stake = 1, sets, challenge } = options;
  if (mode === 'classic') return null;
  const { parts } = editionOf({ edition });
  const lacks = (what: string) => new RangeError(`Edition ${edition} has no ${what}`);
  if (!parts?.sets && (sets ?? challenge)) throw lacks('sets or challenges');
  if (!parts) {
    if (deck ?? options.stake) throw lacks('decks or stakes');
    return null;
  }
  if (stake > parts.stakes.length) throw lacks(`stake ${stake}`);
  return {
    ...(challenge
      ? { challenge, deck: challengeOf({ edition }, challenge).deck, stake: 1 }
      : { deck: deck ?? 'plain', stake, ...(sets && { sets }) }),
    permits: [],
    charms: [],
    lasting: [],
    passing: [],
    skipped: [],
    plays: {},
  };
}

export function start(options: Options, seed: number, stackedDeck?: readonly string[]): State {
  const checked = v.parse(malatroInfo.optionsSchema, options);
  const { mode } = checked;
  const edition = editionFor(checked);
  const kit = kitFor(checked, edition);
  const cards = kit ? deckOf({ edition }, kit.deck).cards : DECK;
  const { plays, discards, handSize, money } = editionOf({ edition }).allowances[mode];
  const pile = stackedDeck
    ? checkStackedDeck(stackedDeck, cards)
    : randomFor(seed, 'deal').shuffle(cards);

  const state: State = {
    mode,
    seed,
    fixedTarget: checked.target ?? null,
    kickers: hasKickers(checked),
    phase: 'jokers',
    won: false,
    jokers: [],
    bossId: null,
    levels: Object.fromEntries(combinationsIn({ edition }).map((id) => [id, 1])),
    money,
    deck: cards.map(plainFace).sort(highToLow),
    playsLeft: plays,
    discardsLeft: discards,
    played: [],
    total: 0,
    hand: [],
    handSize,
    pile: pile.map(plainFace),
    spent: [],
    drawn: 0,
    points: 0,
    bestPlay: 0,
    roundsWon: 0,
    bosses: [],
    payout: null,
    shop: null,
    edition,
  };
  if (kit) return startCampaign({ ...state, kit });
  return mode === 'run' ? startRun(state) : state;
}

function startCampaign(state: State): State {
  const campaign = {
    pack: null,
    rewards: chooseRewards(state),
    permitSoldIn: 0,
    richest: 0,
    isEndless: false,
    diary: {},
  };
  const challenge = state.kit?.challenge && challengeOf(state, state.kit.challenge);
  const jokers = (challenge?.jokers ?? []).map((id) => newJoker(state, id));
  return withDiary({ ...state, jokers, phase: 'blind', bosses: chooseBosses(state), campaign }, []);
}

/** The first edition has nothing to choose, so its first blind is dealt at once. */
function startRun(state: State): State {
  const dealt = deal({ ...state, bosses: chooseBosses(state) });
  if (!dealt.ok) throw new Error(`The first deal was refused: ${dealt.refusal.code}`);
  return dealt.state;
}

function apply(state: State, text: string): Outcome {
  const { phase } = state;
  const move = parseMove(text);
  switch (move?.verb) {
    case 'play':
      return playCards(state, move.places);
    case 'discard':
      return discardCards(state, move.places);
    case 'add':
      return addJoker(state, move.joker);
    case 'remove':
      return removeJoker(state, move.slot);
    case 'buy':
      return buy(state, move.offer, move.picks);
    case 'sell':
      return sell(state, move.slot);
    case 'move':
      return moveJoker(state, move.from, move.to);
    case 'reroll':
      return reroll(state);
    case 'begin':
      return begin(state);
    case 'skip':
      return skip(state);
    case 'collect':
      return collect(state);
    case 'pick':
      return pick(state, move.choice);
    case 'pass':
      return pass(state);
    case 'use':
      return useCharm(state, move.slot, move.picks);
    case 'pawn':
      return pawn(state, move.slot);
    case 'endless':
      return goOn(state);
    case undefined:
      return refuse(phase === 'over' ? { code: 'game-over' } : { code: 'unknown-move', phase });
  }
}

export function play(state: State, text: string): Outcome {
  const outcome = apply(state, text);
  return outcome.ok ? { ...outcome, state: withDiary(outcome.state, outcome.events) } : outcome;
}

export const toAct = ({ phase }: State): 0 | null => (phase === 'over' ? null : 0);
