import type { GameScreen } from '../../../renderer/games/contract.ts';
import { cardLabel, cardName } from '../../../renderer/words/cards.ts';
import { listed, t } from '../../../shared/words/index.ts';
import Board from './Board.svelte';
import type { FiveTricks, View } from './types.ts';

function score({ tricks, seat }: View): string {
  const [own = 0, other = 0] = seat === 1 ? tricks.toReversed() : tricks;
  return t('five-tricks.score', { own, other });
}

export const gameScreen: GameScreen<FiveTricks> = {
  tint: '#2e0d12',
  Board,
  words: {
    status: ({ view, toAct }) =>
      toAct === null ? score(view) : t('five-tricks.status', { isYours: toAct === view.seat }),
    proceed: () => t('common.continue'),
    event: ({ seat, card }, view) =>
      t('five-tricks.played', { isYours: seat === view.seat, card: cardLabel(card) }),
    refusal: ({ code }) => t(`five-tricks.${code}`),
    move: (move, { hand }) =>
      hand
        .filter((card) => card === move)
        .map(cardLabel)
        .join(),
    ending: score,
    readOut: {
      hand: ({ hand }) => listed(hand.map(cardName)),
      table: ({ played }) => listed(played.map(cardName)),
      score,
    },
  },
};
