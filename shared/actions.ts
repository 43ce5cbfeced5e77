import * as v from 'valibot';
import type { Refusal } from './table.ts';

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const selection = v.pipe(v.array(countSchema), v.maxLength(30));

export const moveSchema = v.pipe(v.string(), v.maxLength(100));
export const storedIdSchema = v.pipe(v.string(), v.maxLength(100));

const actionSchema = v.variant('type', [
  v.strictObject({ type: v.literal('move'), move: moveSchema }),
  v.strictObject({
    type: v.literal('text'),
    text: v.string(),
    selection,
    /** What the screen calls each seat, in a game whose moves can name one. */
    seatNames: v.optional(v.array(v.string())),
  }),
  v.strictObject({ type: v.literal('continue'), selection }),
  v.strictObject({ type: v.picklist(['undo', 'redo', 'random', 'hint', 'concede', 'lift']) }),
  v.strictObject({ type: v.literal('demo'), on: v.boolean() }),
]);

/** All that a player can do to a game, whether by a click, a drop, a key, text or a menu. */
export type Action = v.InferOutput<typeof actionSchema>;

/** An action with the game and the position that it was aimed at. */
export const actRequestSchema = v.strictObject({
  id: storedIdSchema,
  revision: countSchema,
  action: actionSchema,
});

export type ActRequest = v.InferOutput<typeof actRequestSchema>;

export interface ActReply {
  refusal: Refusal | null;
  /** The places of the cards that typed text selects. */
  selection?: number[];
  /** The text asked what can be typed. */
  opensHelp?: boolean;
}
