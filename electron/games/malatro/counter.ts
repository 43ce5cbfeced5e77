// How a shop is stocked, from the second edition on.
import { randomFor } from '../random.ts';
import { blindOf, blindsPassed } from './blinds.ts';
import { editionOf, partsOf } from './editions/index.ts';
import { highToLow } from './faces.ts';
import { extra, isGranted } from './in-force.ts';
import type { CampaignState, Shop, Ware } from './state.ts';
import { Supply } from './supply.ts';

function waresFor(state: CampaignState, count: number, rerolls: number): Ware[] {
  const random = randomFor(state.seed, 'wares', blindsPassed(state), rerolls);
  const supply = new Supply(state, random);
  const { wareOdds } = partsOf(state);
  const kinds = (['joker', 'level', 'charm'] as const).flatMap((kind) =>
    Array<typeof kind>(wareOdds[kind]).fill(kind),
  );
  const others = Array.from({ length: count + extra(state, 'shelves') - 1 }, () =>
    random.pick(kinds),
  );
  others.sort((a, b) => kinds.indexOf(a) - kinds.indexOf(b));
  return ['joker' as const, ...others].flatMap((kind) => supply.ware(kind));
}

/** Every shop of an ante offers the same one, until it is bought. */
function permitFor(state: CampaignState): Ware[] {
  const { ante } = blindOf(state);
  if (state.campaign.permitSoldIn === ante && !isGranted(state, 'more-permits')) return [];
  const permits = randomFor(state.seed, 'permit', ante).shuffle([...partsOf(state).permits.keys()]);
  const id = permits.find((permit) => !state.kit.permits.includes(permit));
  return id ? [{ kind: 'permit', id }] : [];
}

/** A reroll leaves the packs, the permit and the cards laid out as they are. */
export function stockCounter(state: CampaignState, rerolls: number): Shop {
  const { counters, packs } = partsOf(state);
  const random = randomFor(state.seed, 'counter', blindsPassed(state));
  const counter = random.pick(counters);
  const wares = waresFor(state, counter.wares, rerolls);
  const { shop } = state;
  if (shop) {
    const kept = shop.wares.filter(
      ({ kind }, place) => (kind === 'pack' || kind === 'permit') && !shop.sold.includes(place),
    );
    return { ...shop, wares: [...wares, ...kept], sold: [], rerolls };
  }

  const sealed = random
    .shuffle([...packs.keys()])
    .slice(0, counter.packs)
    .map((id): Ware => ({ kind: 'pack', id }));
  const cards = random
    .shuffle(state.deck)
    .slice(0, editionOf(state).shop.cardsToPickFrom)
    .sort(highToLow);
  return { wares: [...wares, ...sealed, ...permitFor(state)], sold: [], rerolls, cards };
}
