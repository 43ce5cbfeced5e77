import type { DeckId, Stake } from '../../../../shared/games/malatro/info.ts';
import type { Event, Malatro } from '../../../../shared/games/malatro/types.ts';
import { sum } from '../../../../shared/sums.ts';
import type { Passage } from '../../contract.ts';
import { blindOf } from '../blinds.ts';
import { partsOf } from '../editions/index.ts';
import type { Achievements } from '../pieces/feat.ts';
import { madeBy, PLAIN_SHAPES } from '../scoring/combinations.ts';
import { isCampaign, type CampaignState, type State } from '../state.ts';

/** A deck's feat is stored as that deck's id, and a win as this. */
export const winAt = (deck: DeckId, stake: Stake) => `${deck}:${stake}`;

/** Cards make a combination even if they score more as another. */
function combinationsIn(event: Event): string[] {
  if (event.type !== 'scored') return [];
  const faces = event.cards.map(({ face }) => face);
  return madeBy(faces, PLAIN_SHAPES).map(({ combination }) => combination);
}

function achievementsAt(state: CampaignState, events: readonly Event[]): Achievements {
  const { won, levels, bestPlay, kit, campaign } = state;
  const charms = Object.entries(campaign.diary).filter(([key]) => key.startsWith('charm:'));
  return {
    won,
    levels,
    bestPlay,
    kit,
    ante: blindOf(state).ante,
    richest: campaign.richest,
    charmsUsed: sum(charms.map(([, uses]) => uses)),
    played: [...Object.keys(kit.plays), ...events.flatMap(combinationsIn)],
  };
}

/** Each feat whose words were true at any time. A target of one's own choosing proves nothing. */
export function featsIn(passages: readonly Passage<Malatro, State>[]): string[] {
  const last = passages.at(-1)?.state;
  if (!last || !isCampaign(last) || last.fixedTarget !== null) return [];
  const moments = passages.flatMap(({ state, events }) =>
    isCampaign(state) ? achievementsAt(state, events) : [],
  );
  const opened = [...partsOf(last).decks.values()].filter(
    ({ feat }) => feat && moments.some(feat.isMet),
  );
  const win = last.won ? [winAt(last.kit.deck, last.kit.stake)] : [];
  return [...opened.map(({ id }) => id), ...win];
}
