import type { Offer, PackId } from '../../../shared/games/malatro/pieces.ts';
import { randomFor } from '../random.ts';
import { described } from './described.ts';
import { usesOf } from './diary.ts';
import { packOf } from './editions/index.ts';
import { extra } from './in-force.ts';
import { growJokers } from './joker-row.ts';
import { afterBuying, offerOf, refusalOf } from './offers.ts';
import {
  accept,
  andThen,
  isCampaign,
  refuse,
  refuseInPhase,
  type CampaignState,
  type Outcome,
  type State,
} from './state.ts';
import { Supply } from './supply.ts';

export function openPack(state: State, id: PackId): Outcome {
  if (!isCampaign(state)) return refuseInPhase(state);
  const pack = packOf(state, id);
  const supply = new Supply(state, randomFor(state.seed, 'pack', id, usesOf(state, 'pack', id)));
  const length = pack.choices + extra(state, 'packChoices');
  const wares = Array.from({ length }, () => supply.ware(pack.holds)).flat();
  const opened = accept(
    { ...state, phase: 'pack', campaign: { ...state.campaign, pack: { id, wares } } },
    { type: 'opened', pack: described(pack) },
  );
  return andThen(opened, (next) => growJokers(next, { type: 'pack' }));
}

/** What is in a pack has been paid for. */
export function choicesIn(state: State): Offer[] {
  return (state.campaign?.pack?.wares ?? []).map((ware) =>
    offerOf(state, ware, { sold: false, isFree: true }),
  );
}

function closed(state: CampaignState): State {
  return {
    ...state,
    phase: state.shop ? 'shop' : 'blind',
    campaign: { ...state.campaign, pack: null },
  };
}

export function pick(state: State, place: number): Outcome {
  if (!isCampaign(state) || state.phase !== 'pack') return refuseInPhase(state);
  const choice = choicesIn(state)[place];
  if (!choice) return refuse({ code: 'invalid-choice' });
  const refusal = refusalOf(state, choice);
  if (refusal) return refuse(refusal);

  const cards = choice.kind === 'card' ? [choice.face] : [];
  const picked = accept(closed(afterBuying(state, choice, [])), {
    type: 'picked',
    item: described<string>(choice),
    cards,
  });
  return choice.kind === 'level'
    ? andThen(picked, (next) => growJokers(next, { type: 'level' }))
    : picked;
}

export function pass(state: State): Outcome {
  if (!isCampaign(state) || state.phase !== 'pack') return refuseInPhase(state);
  return accept(closed(state), { type: 'picked', item: null, cards: [] });
}
