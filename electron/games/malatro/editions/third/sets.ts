// The first edition's jokers are open from the start. Every other belongs to a set.

import type { SetId } from '../../../../../shared/games/malatro/info.ts';
import type { JokerId } from '../../../../../shared/games/malatro/pieces.ts';
import { phrase } from '../../../../../shared/words/messages.ts';
import {
  enhancing,
  finishingRun,
  gatheringSuit,
  growing,
  mastering,
  owningPermits,
  payingCosts,
  skipping,
  winningAt,
  type Feat,
} from '../../pieces/feat.ts';
import type { Joker } from '../../pieces/joker.ts';
import type { JokerSet } from '../../pieces/terms.ts';
import { BARGAIN_JOKERS } from '../second/bargain-jokers.ts';
import { GROWING_JOKERS } from '../second/growing-jokers.ts';
import { OTHER_JOKERS } from '../second/other-jokers.ts';
import { TRADE_JOKERS } from '../second/trade-jokers.ts';
import { PACESETTERS, PARDONERS, SHAPERS, SHOPPERS, SWITCHBOARD } from './benders.ts';
import { BEAVER, FARMERS, SHARPERS, SMITHS, TEACHERS, UNDERTAKER } from './engines.ts';
import { LEGENDS } from './legends.ts';
import { revised } from './revised.ts';

function jokerSet(id: SetId, art: JokerSet['art'], feat: Feat, members: readonly Joker[]) {
  const set: JokerSet = {
    id,
    name: phrase(`set.${id}`),
    text: phrase(`set-note.${id}`),
    art,
    feat,
  };
  return { set, jokers: members.map((joker) => ({ ...revised(joker), set: id })) };
}

const traders = (...ids: JokerId[]) => TRADE_JOKERS.filter(({ id }) => ids.includes(id));

const ALL = [
  jokerSet('tricksters', 'game-icons:card-joker', finishingRun, [...OTHER_JOKERS, ...SHAPERS]),
  jokerSet('gardeners', 'game-icons:sprout', growing(40), [...GROWING_JOKERS, ...FARMERS]),
  jokerSet('bargainers', 'game-icons:imp-laugh', payingCosts(3), [
    ...BARGAIN_JOKERS,
    ...traders('martyr'),
    ...PARDONERS,
    UNDERTAKER,
  ]),
  jokerSet('traders', 'game-icons:trade', owningPermits(5), [
    ...traders('pedlar', 'shaman', 'notary', 'porter'),
    ...SHOPPERS,
  ]),
  jokerSet('smiths', 'game-icons:anvil-impact', enhancing(20), [
    ...traders('blacksmith', 'glassblower', 'connoisseur', 'french-polisher'),
    ...SMITHS,
    SWITCHBOARD,
  ]),
  jokerSet('sharpers', 'game-icons:card-exchange', gatheringSuit(24), [
    ...traders('whittler', 'quartermaster', 'decorator'),
    ...SHARPERS,
  ]),
  jokerSet('scholars', 'game-icons:classical-knowledge', mastering(4, 4), [
    ...traders('tutor', 'polymath'),
    ...TEACHERS,
  ]),
  jokerSet('travellers', 'game-icons:treasure-map', skipping(6), [
    ...traders('truant', 'giant-killer'),
    ...PACESETTERS,
    BEAVER,
  ]),
  jokerSet('legends', 'game-icons:greek-temple', winningAt(2), LEGENDS),
];

export const SETS = ALL.map(({ set }) => set);
export const JOKERS_IN_SETS = ALL.flatMap(({ jokers }) => jokers);
