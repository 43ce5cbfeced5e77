import { formatMove } from '../../../../shared/games/malatro/moves.ts';
import {
  isBetweenRounds,
  type Malatro,
  type Position,
  type View,
} from '../../../../shared/games/malatro/types.ts';
import type { Random } from '../../random.ts';
import type { Playout, RealRules } from '../../search/playout.ts';
import { blindsPassed } from '../blinds.ts';
import { onward } from '../legal-moves.ts';
import { play, toAct } from '../rules.ts';
import { rerollCost } from '../shop.ts';
import type { State } from '../state.ts';
import { view } from '../view.ts';
import { moveOf, SeenRound } from './compact/seen-round.ts';

/** The position alone, out of a view or a state that has more. */
export function positionIn(whole: Position): Position {
  const { edition, kickers, bossId, levels, money, deck, playsLeft, discardsLeft, played } = whole;
  const jokers = whole.jokers.map(({ id, count, finish }) => ({
    id,
    count,
    ...(finish && { finish }),
  }));
  const kit = whole.kit && { kit: whole.kit };
  return {
    edition,
    kickers,
    jokers,
    bossId,
    levels,
    money,
    deck,
    playsLeft,
    discardsLeft,
    played,
    ...kit,
  };
}

function shopIn(seen: View): State['shop'] {
  const shop = seen.run?.shop;
  if (!shop) return null;
  return {
    // An offer is its ware with more said about it.
    wares: shop.offers,
    sold: shop.offers.flatMap(({ sold }, place) => (sold ? [place] : [])),
    rerolls: shop.rerollCost - rerollCost(seen, 0),
    ...(seen.run?.campaign && { cards: seen.run.campaign.cards }),
  };
}

function campaignIn({ run, money }: View): Pick<State, 'campaign'> {
  if (!run?.campaign) return {};
  const { pack, isEndless, resized, dealtWith } = run.campaign;
  return {
    campaign: {
      pack: pack && { id: pack.id, wares: pack.choices },
      // Every ante is taken to have the rewards of this one.
      rewards: run.blinds.flatMap(({ skip }) => skip?.reward.id ?? []),
      permitSoldIn: 0,
      richest: money,
      isEndless,
      resized,
      ...(dealtWith && { dealtWith }),
      diary: {},
    },
  };
}

/** A playout ends with its round, so it needs no other boss than this ante's. */
function guess(seen: View, random: Random): State {
  const { mode, fixedTarget, phase, won, total, handSize, points, bestPlay, roundsWon, run } = seen;
  const pile = isBetweenRounds(phase) && blindsPassed(seen) > 0 ? [] : random.shuffle(seen.unseen);
  const hand = seen.hand.flatMap(({ id, face, faceDown }) => {
    const held = faceDown ? pile.pop() : face;
    return held ? [{ id, face: held, faceDown }] : [];
  });
  const boss = run?.blinds.at(-1)?.boss;
  return {
    ...positionIn(seen),
    mode,
    fixedTarget,
    phase,
    won,
    total,
    handSize,
    points,
    bestPlay,
    roundsWon,
    seed: random.below(2 ** 31),
    hand,
    pile,
    spent: [],
    drawn: Math.max(-1, ...hand.map(({ id }) => id)) + 1,
    bosses: boss ? Array.from({ length: run.antes }, () => boss.id) : [],
    payout: run?.payout ?? null,
    shop: shopIn(seen),
    ...campaignIn(seen),
  };
}

export const playout: Playout<Malatro, State> = {
  guess,
  // The compact engine's rules of thumb serve even where its scores are only near the truth.
  habit: (seen) =>
    seen.phase === 'round'
      ? moveOf(new SeenRound(seen).habitualAction())
      : formatMove(onward(seen)),
  outcome({ phase, roundsWon, total }, from) {
    const isWon = roundsWon > from.roundsWon;
    return isWon || phase === 'over' ? { chance: Number(isWon), score: total } : null;
  },
};

export const realRules: RealRules<Malatro, State> = { play, toAct, view, playout };
