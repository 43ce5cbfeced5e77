import * as v from 'valibot';
import { DECK } from '../../../shared/cards.ts';
import { hasKickers, malatroInfo, type Options } from '../../../shared/games/malatro/info.ts';
import { parseMove } from '../../../shared/games/malatro/moves.ts';
import { chanceFor } from '../chance.ts';
import { checkStackedDeck } from '../stacked-deck.ts';
import { chooseBosses } from './blinds.ts';
import { addJoker, removeJoker } from './classic.ts';
import { combinationsIn, editionOf } from './editions/index.ts';
import { plainFace, STARTING_DECK } from './faces.ts';
import { moveJoker } from './joker-row.ts';
import { begin, deal, discardCards, playCards } from './round.ts';
import { buy, reroll, sell } from './shop.ts';
import { refuse, type Outcome, type State } from './state.ts';

export function start(options: Options, seed: number, stackedDeck?: readonly string[]): State {
  const checked = v.parse(malatroInfo.optionsSchema, options);
  const { mode, edition = 1 } = checked;
  const { plays, discards, handSize, money } = editionOf({ edition }).allowances[mode];
  const pile = stackedDeck
    ? checkStackedDeck(stackedDeck, DECK)
    : chanceFor(seed, 'deal').shuffle(DECK);

  const state: State = {
    mode,
    seed,
    fixedTarget: checked.target ?? null,
    kickers: hasKickers(checked),
    phase: 'jokers',
    won: false,
    jokers: [],
    bossId: null,
    levels: Object.fromEntries(combinationsIn({ edition }).map((id) => [id, 1])) as State['levels'],
    money,
    deck: [...STARTING_DECK],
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
  return mode === 'run' ? startRun(state) : state;
}

/** A Run has no jokers to choose, so its first blind is dealt at once. */
function startRun(state: State): State {
  const dealt = deal({ ...state, bosses: chooseBosses(state) });
  if (!dealt.ok) throw new Error(`The first deal was refused: ${dealt.refusal.code}`);
  return dealt.state;
}

export function play(state: State, text: string): Outcome {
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
    case undefined:
      return refuse(phase === 'over' ? { code: 'game-over' } : { code: 'unknown-move', phase });
  }
}

export const toAct = ({ phase }: State): 0 | null => (phase === 'over' ? null : 0);
