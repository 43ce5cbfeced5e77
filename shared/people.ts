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

/** Far more than any name takes, but it limits accents piled on one letter. */
const MOST_CODE_UNITS = LONGEST_NAME * 20;

/** A name for a guest, new or known. With no guest it is the owner's. */
export const namingSchema = v.strictObject({
  guest: v.nullable(guestIdSchema),
  name: v.string(),
  /** Removes the guest instead. */
  removed: v.optional(v.literal(true)),
});

export type Naming = v.InferOutput<typeof namingSchema>;

/** A guest's id, or null for the owner. */
export type Who = Naming['guest'];

export type NameProblem = 'empty' | 'too-long' | 'doubled' | 'reserved';

/** One line, without the marks that would turn the text around it. */
export function tidyName(typed: string): string {
  const line = typed
    .toWellFormed()
    .replace(/[\s\p{Cc}]/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '');
  return line.replace(/ +/g, ' ').trim().normalize();
}

/** Names that differ only in case, or in what cannot be seen, are the same name. */
export const gistOf = (name: string) =>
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

/** Those who can still be seated and renamed. */
export const presentGuests = (guests: readonly Guest[]): Guest[] =>
  guests.filter(({ removed }) => !removed);

/** The name of the owner, and of each guest who has not been removed. */
export function namesKnown(ownName: string, guests: readonly Guest[]): Map<Who, string> {
  const named = presentGuests(guests).map(({ id, name }) => [id, name] as const);
  return new Map<Who, string>([[null, ownName], ...named]);
}

/** Only these are checked, so a name that an earlier release allowed blocks no other change. */
export function changesAmong(namings: readonly Naming[], known: Map<Who, string>): Naming[] {
  const isKept = ({ guest, name }: Naming) => {
    const saved = known.get(guest);
    return saved !== undefined && tidyName(saved) === tidyName(name);
  };
  return namings.filter((one) => !isKept(one));
}

/** What is wrong with the `changes`, once they have all been made. `reserved` holds gists. */
export function nameProblems(
  changes: readonly Naming[],
  known: Map<Who, string>,
  reserved: readonly string[],
): Map<Who, NameProblem> {
  const after = new Map([...known, ...changes.map(({ guest, name }) => [guest, name] as const)]);
  const bearers = Map.groupBy(after.values(), gistOf);

  function problemOf({ guest, name }: Naming): NameProblem | null {
    const gist = gistOf(name);
    if (isTooLong(name)) return 'too-long';
    // The owner may go without a name.
    if (gist === '') return guest ? 'empty' : null;
    if (reserved.includes(gist)) return 'reserved';
    return bearers.get(gist)?.length === 1 ? null : 'doubled';
  }

  const problems = new Map<Who, NameProblem>();
  for (const change of changes) {
    const problem = problemOf(change);
    if (problem) problems.set(change.guest, problem);
  }
  return problems;
}
