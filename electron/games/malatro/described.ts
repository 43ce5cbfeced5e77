import type { Description } from '../../../shared/games/malatro/pieces.ts';

/** A piece without its hooks, which cannot be sent or stored. */
export function described<Id extends string>({
  id,
  name,
  text,
  art,
}: Description<Id>): Description<Id> {
  return { id, name, text, art };
}
