import * as v from 'valibot';

export const guestIdSchema = v.pipe(v.string(), v.uuid());

/** Games refer to a guest by id, so that a name can change. */
export interface Guest {
  id: string;
  name: string;
}

/** The characters of a text as people count them: an accent or an emoji's parts add none. */
export function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
