import * as v from 'valibot';
import { DECKS } from '../../../../shared/games/malatro/info.ts';
import type { PastGame } from '../../contract.ts';
import type { CampaignState, State } from '../state.ts';

const finite = v.pipe(v.number(), v.finite());
const counts = v.record(v.string(), finite);

const anyRunSchema = v.object({
  edition: v.number(),
  bestPlay: finite,
  jokers: v.array(v.object({ id: v.string() })),
});

const campaignSchema = v.object({
  ...anyRunSchema.entries,
  won: v.boolean(),
  fixedTarget: v.nullable(finite),
  kit: v.object({ deck: v.picklist(DECKS) }),
  campaign: v.object({ diary: counts }),
});

type AnyRun = Pick<State, 'edition' | 'bestPlay' | 'jokers'>;

/** The parts of a stored Run that a career reads. The first edition has no kit or diary. */
export type StoredRun = AnyRun & Pick<CampaignState, 'won' | 'fixedTarget' | 'kit' | 'campaign'>;

export const isRun = (state: unknown): state is AnyRun => v.is(anyRunSchema, state);

export const hasDiary = (state: unknown): state is StoredRun => v.is(campaignSchema, state);

/** The ante in which it ended, or 0 if its result does not say. */
export const anteOf = ({ tallies }: PastGame): number =>
  v.parse(v.fallback(finite, 0), tallies?.ante);
