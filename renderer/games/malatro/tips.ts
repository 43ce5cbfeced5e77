import type { JokerView, Offer } from '../../../shared/games/malatro/pieces.ts';
import type { Malatro, View } from '../../../shared/games/malatro/types.ts';
import { phrase } from '../../../shared/words/messages.ts';
import type { Tip } from '../contract.ts';

const hasFinish = (piece: JokerView | Offer) => 'finishing' in piece && piece.finishing !== null;
const onSale = ({ run }: View) => run?.shop?.offers.filter(({ sold }) => !sold) ?? [];

export const tips: Tip<Malatro>[] = [
  {
    id: 'endless',
    text: phrase('malatro.tip.endless'),
    when: ({ view }) => view.run?.campaign?.isEndless === true,
  },
  {
    id: 'blind',
    text: phrase('malatro.tip.blind'),
    when: ({ view }) => view.phase === 'blind',
  },
  {
    id: 'payout',
    text: phrase('malatro.tip.payout'),
    when: ({ view }) => view.phase === 'payout',
  },
  {
    id: 'pack',
    text: phrase('malatro.tip.pack'),
    when: ({ view }) => view.phase === 'pack',
  },
  {
    id: 'charm',
    text: phrase('malatro.tip.charm'),
    when: ({ view }) =>
      ['round', 'shop'].includes(view.phase) && Boolean(view.run?.campaign?.charms.length),
  },
  {
    id: 'jokers',
    text: phrase('malatro.tip.jokers'),
    when: ({ view }) => view.phase === 'jokers',
  },
  {
    id: 'boss',
    text: phrase('malatro.tip.boss'),
    when: ({ view }) => view.phase === 'round' && view.bossId !== null,
  },
  {
    id: 'select',
    text: phrase('malatro.tip.select'),
    when: ({ view }) => view.phase === 'round' && view.played.length === 0,
  },
  {
    id: 'firing',
    text: phrase('malatro.tip.firing'),
    when: ({ view }) => view.phase === 'round' && view.jokers.length > 0,
  },
  {
    id: 'discard',
    text: phrase('malatro.tip.discard'),
    when: ({ view }) => view.phase === 'round' && view.discardsLeft > 0,
  },
  {
    id: 'shop',
    text: phrase('malatro.tip.shop'),
    when: ({ view }) => view.phase === 'shop',
  },
  {
    id: 'finish',
    text: phrase('malatro.tip.finish'),
    when: ({ view }) => view.phase === 'shop' && [...view.jokers, ...onSale(view)].some(hasFinish),
  },
  {
    id: 'permit',
    text: phrase('malatro.tip.permit'),
    when: ({ view }) => view.phase === 'shop' && onSale(view).some(({ kind }) => kind === 'permit'),
  },
  {
    id: 'order',
    text: phrase('malatro.tip.order'),
    when: ({ view }) => view.run !== null && view.phase !== 'payout' && view.jokers.length > 1,
  },
];
