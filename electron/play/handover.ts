import * as v from 'valibot';
import { countSchema } from '../../shared/actions.ts';

const handoverSchema = v.object({
  /** The person for whom the curtain last lifted. Undo and Redo are theirs. */
  holder: v.nullable(countSchema),
  /** The earliest position to which they can go back. */
  floor: countSchema,
  /** Those who have had their look out of turn, and the number of public moves at the time. */
  looks: v.object({ after: countSchema, seats: v.array(countSchema) }),
  concededBy: v.nullable(countSchema),
});

/** The state of a game between several people that its moves do not record. It is saved with each move. */
export type Handover = v.InferOutput<typeof handoverSchema>;

export const NO_HANDOVER: Handover = {
  holder: null,
  floor: 0,
  looks: { after: 0, seats: [] },
  concededBy: null,
};

/** The game and the position that a saved handover belongs to. */
interface Place {
  id: string;
  position: number;
}

export const savedHandover = (handover: Handover, place: Place) => ({ ...handover, ...place });

/** If it is for another game or position, as after a Merge, nobody may undo. */
export function readHandover(saved: unknown, { id, position }: Place): Handover {
  const isOfHere = v.is(v.object({ id: v.literal(id), position: v.literal(position) }), saved);
  return isOfHere ? v.parse(v.fallback(handoverSchema, NO_HANDOVER), saved) : NO_HANDOVER;
}
