// What a Run has shown the player and what they have used, for the Collection.
import type { OwnedJoker } from '../../../shared/games/malatro/pieces.ts';
import type { Event } from '../../../shared/games/malatro/types.ts';
import { blindsOf } from './blinds.ts';
import { isCampaign, type CampaignState, type State } from './state.ts';

type Kind = 'joker' | 'finish' | 'charm' | 'pack' | 'permit' | 'reward' | 'boss';

export const usesOf = ({ campaign }: CampaignState, kind: Kind, id: string): number =>
  campaign.diary[`${kind}:${id}`] ?? 0;

function jokerKeys({ id, finish }: Pick<OwnedJoker, 'id' | 'finish'>): string[] {
  return finish ? [`joker:${id}`, `finish:${finish}`] : [`joker:${id}`];
}

function keysInView(state: CampaignState): string[] {
  const wares = [...(state.shop?.wares ?? []), ...(state.campaign.pack?.wares ?? [])];
  const blinds = state.phase === 'round' ? [] : blindsOf(state).blinds;
  return [
    ...state.jokers.flatMap(jokerKeys),
    ...state.kit.charms.map((id) => `charm:${id}`),
    ...wares.flatMap((ware) => {
      if (ware.kind === 'joker') return jokerKeys(ware);
      return ['charm', 'pack', 'permit'].includes(ware.kind) ? `${ware.kind}:${ware.id}` : [];
    }),
    ...blinds.flatMap(({ boss }) => (boss ? `boss:${boss.id}` : [])),
    ...blinds.flatMap(({ skip }) => (skip ? `reward:${skip.reward.id}` : [])),
  ];
}

function keysUsedBy(event: Event, state: CampaignState): string[] {
  switch (event.type) {
    case 'dealt':
      return [
        ...state.jokers.flatMap(jokerKeys),
        ...(state.bossId ? [`boss:${state.bossId}`] : []),
      ];
    case 'used':
      return [`charm:${event.item.id}`];
    case 'opened':
      return [`pack:${event.pack.id}`];
    case 'skipped':
      return [`reward:${event.reward.id}`];
    case 'bought':
      return state.kit.permits
        .filter((id) => event.item.name.key === `permit.${id}`)
        .map((id) => `permit:${id}`);
    default:
      return [];
  }
}

export function withDiary(state: State, events: readonly Event[]): State {
  if (!isCampaign(state)) return state;
  const diary = { ...state.campaign.diary };
  for (const key of keysInView(state)) diary[key] ??= 0;
  for (const key of events.flatMap((event) => keysUsedBy(event, state)))
    diary[key] = (diary[key] ?? 0) + 1;
  const richest = Math.max(state.campaign.richest, state.money);
  return { ...state, campaign: { ...state.campaign, diary, richest } };
}
