import { COMBINATIONS } from '../../../shared/games/malatro/pieces.ts';
import type { JokerView, OwnedJoker } from '../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../shared/games/malatro/types.ts';
import { highToLow } from './faces.ts';
import { handCardOf } from './hand.ts';
import { CLASSIC_JOKERS } from './jokers/classic.ts';
import { describeJoker, jokerOf, newJoker, priceOf, sellValueOf } from './jokers/index.ts';
import { allowancesFor, targetOf } from './round.ts';
import { runViewOf } from './run-view.ts';
import { combinationAt } from './scoring/combinations.ts';
import { isDisabled } from './scoring/lineup.ts';
import { ALLOWANCES, type State } from './state.ts';

function jokerViewOf(owned: OwnedJoker, disabled: boolean): JokerView {
  const { id, family, rarity } = jokerOf(owned.id);
  const values = { price: priceOf(id), sellValue: sellValueOf(id) };
  return { ...owned, ...describeJoker(owned), family, rarity, ...values, disabled };
}

function viewOf(state: State, open: boolean): View {
  const { mode, phase, jokers, levels, deck, hand, pile } = state;
  const { playsLeft, discardsLeft, handSize } = state;
  const inShop = phase === 'shop';
  const run = mode === 'run' ? runViewOf(state) : null;
  // Were face-down cards missing from the list, it would give them away.
  const faceDown = hand.filter((card) => card.faceDown).map(({ face }) => face);
  const choices = phase === 'jokers' ? CLASSIC_JOKERS : [];

  return {
    mode,
    phase,
    won: state.won,
    kickers: state.kickers,
    target: targetOf(state),
    fixedTarget: state.fixedTarget,
    total: state.total,
    ...(inShop
      ? allowancesFor(mode, { jokers, bossId: run?.blind.boss?.id ?? null })
      : { playsLeft, discardsLeft, handSize }),
    played: state.played,
    hand: hand.map((card) => handCardOf(state, card, open)),
    jokers: jokers.map((owned, slot) => jokerViewOf(owned, isDisabled(state, slot))),
    jokerSlots: ALLOWANCES[mode].jokerSlots,
    jokerChoices: choices.map(({ id }) => jokerViewOf(newJoker(id), false)),
    bossId: state.bossId,
    levels,
    combinations: COMBINATIONS.toReversed().map((id) => combinationAt(id, levels[id])),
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
