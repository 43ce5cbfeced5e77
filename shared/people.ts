import * as v from 'valibot';

export const guestIdSchema = v.pipe(v.string(), v.uuid());

/** Games refer to a guest by id, so that a name can change. */
export interface Guest {
  id: string;
  name: string;
  /** Old games still show the name, but no new table offers it. */
  removed?: true;
}

/** The characters of a text as people count them: an accent or an emoji's parts add none. */
export function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** In characters as people count them. */
export const LONGEST_NAME = 24;

/** Far more than any name takes, but an end to accents piled on one letter. */
const MOST_CODE_UNITS = LONGEST_NAME * 20;

/** A name for a guest, new or known. With no guest it is the owner's. */
export const namingSchema = v.strictObject({ guest: v.nullable(guestIdSchema), name: v.string() });

export type Naming = v.InferOutput<typeof namingSchema>;

export type NameProblem = 'empty' | 'too-long' | 'doubled';

/** One line, without the marks that would turn the text around it. */
export function tidyName(typed: string): string {
  const line = typed
    .toWellFormed()
    .replace(/[\s\p{Cc}]/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '');
  return line.replace(/ +/g, ' ').trim().normalize();
}

/** Names that differ only in case, or in what cannot be seen, are the same name. */
const gistOf = (name: string) =>
  tidyName(name.replace(/\p{Default_Ignorable_Code_Point}/gu, '')).toLowerCase();

/** A guest made on each of two computers has two ids after a merge. Both lead to the first. */
export function namesakes(guests: readonly Guest[]): Map<string, string> {
  const firstNamed = new Map(guests.toReversed().map(({ id, name }) => [gistOf(name), id]));
  return new Map(guests.map(({ id, name }) => [id, firstNamed.get(gistOf(name)) ?? id]));
}

export function isTooLong(typed: string): boolean {
  const name = tidyName(typed);
  return name.length > MOST_CODE_UNITS || lettersOf(name).length > LONGEST_NAME;
}

/** What is wrong with one of the `changes`, once they have all been made to the names `known`. */
export function nameProblem(
  { guest, name }: Naming,
  changes: readonly Naming[],
  known: readonly Naming[],
): NameProblem | null {
  if (gistOf(name) === '') return 'empty';
  if (isTooLong(name)) return 'too-long';
  const kept = known.filter((one) => !changes.some((change) => change.guest === one.guest));
  const others = [...kept, ...changes].filter((other) => other.guest !== guest);
  return others.some((other) => gistOf(other.name) === gistOf(name)) ? 'doubled' : null;
}

/** Everyone who has a name on the record. */
export function namesKnown(ownName: string, guests: readonly Guest[]): Naming[] {
  return [{ guest: null, name: ownName }, ...guests.map(({ id, name }) => ({ guest: id, name }))];
}
