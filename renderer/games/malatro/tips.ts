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
    id: 'finish',
    text: phrase('malatro.tip.finish'),
    when: ({ view }) => view.phase === 'shop' && [...view.jokers, ...onSale(view)].some(hasFinish),
  },
  {
    id: 'permit',
    text: phrase('malatro.tip.permit'),
    when: ({ view }) => view.phase === 'shop' && onSale(view).some(({ kind }) => kind === 'permit'),
  },
];
