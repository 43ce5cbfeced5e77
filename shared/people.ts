import * as v from 'valibot';

export const guestIdSchema = v.pipe(v.string(), v.uuid());

/** Games refer to a guest by id, so that a name can change. */
export interface Guest {
  id: string;
  name: string;
}
