import type { JokerView, OwnedJoker } from '../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../shared/games/malatro/types.ts';
import { combinationsIn, editionOf, jokerOf } from './editions/index.ts';
import { highToLow } from './faces.ts';
import { handCardOf } from './hand.ts';
import { describeJoker, newJoker, priceOf, sellValueOf } from './jokers.ts';
import { allowancesFor, targetOf } from './round.ts';
import { runViewOf } from './run-view.ts';
import { combinationAt } from './scoring/levels.ts';
import { isDisabled } from './scoring/lineup.ts';
import type { State } from './state.ts';

function jokerViewOf(state: State, owned: OwnedJoker, disabled: boolean): JokerView {
  const { id, family, rarity } = jokerOf(state, owned.id);
  const values = { price: priceOf(state, id), sellValue: sellValueOf(state, id) };
  return { ...owned, ...describeJoker(state, owned), family, rarity, ...values, disabled };
}

function viewOf(state: State, open: boolean): View {
  const { mode, phase, jokers, levels, deck, hand, pile } = state;
  const { playsLeft, discardsLeft, handSize } = state;
  const inShop = phase === 'shop';
  const run = mode === 'run' ? runViewOf(state) : null;
  // Were face-down cards missing from the list, it would give them away.
  const faceDown = hand.filter((card) => card.faceDown).map(({ face }) => face);
  const { classic, allowances } = editionOf(state);
  const choices = phase === 'jokers' ? classic.jokers : [];

  return {
    edition: state.edition,
    mode,
    phase,
    won: state.won,
    kickers: state.kickers,
    target: targetOf(state),
    fixedTarget: state.fixedTarget,
    total: state.total,
    ...(inShop
      ? allowancesFor(mode, { ...state, bossId: run?.blind.boss?.id ?? null })
      : { playsLeft, discardsLeft, handSize }),
    played: state.played,
    hand: hand.map((card) => handCardOf(state, card, open)),
    jokers: jokers.map((owned, slot) => jokerViewOf(state, owned, isDisabled(state, slot))),
    jokerSlots: allowances[mode].jokerSlots,
    jokerChoices: choices.map((id) => jokerViewOf(state, newJoker(state, id), false)),
    bossId: state.bossId,
    levels,
    combinations: combinationsIn(state)
      .toReversed()
      .map((id) => combinationAt(state, id, levels[id])),
    money: state.money,
    deck,
    unseen: inShop ? deck : [...pile, ...faceDown].sort(highToLow),
    pileCount: inShop ? deck.length : pile.length,
    pile: open && !inShop ? pile : null,
    points: state.points,
    bestPlay: state.bestPlay,
    roundsWon: state.roundsWon,
    run,
  };
}

export const view = (state: State): View => viewOf(state, false);

export const openView = (state: State): View => viewOf(state, true);
