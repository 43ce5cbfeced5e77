import {
  changesAmong,
  gistOf,
  nameProblems,
  namesKnown,
  tidyName,
  type NameProblem,
  type Naming,
} from '../../shared/people.ts';
import { reservedNames } from '../../shared/reserved-names.ts';
import type { ParlourRecord } from '../record/index.ts';
import type { SettingsStore } from './settings.ts';

/** Names the owner, or adds, renames or removes guests: all of them, or none and says why. */
export async function giveNames(
  namings: readonly Naming[],
  record: ParlourRecord,
  settings: SettingsStore,
): Promise<NameProblem | null> {
  const reserved = await reservedNames();
  const guests = record.guests();
  const leaving = guests.filter(({ id }) => namings.some((one) => one.removed && one.guest === id));
  const staying = guests.filter((guest) => !leaving.includes(guest));
  const known = namesKnown(settings.current.name, staying);
  const given = namings.filter(({ removed }) => !removed);
  const changes = changesAmong(given, known);
  const [problem] = nameProblems(changes, known, reserved).values();
  if (problem) return problem;

  // Removals come first, since each also covers whoever has that name at the time.
  for (const guest of leaving) record.saveGuest({ ...guest, removed: true });
  for (const { guest, name } of changes) {
    if (guest) record.saveGuest({ id: guest, name: tidyName(name) });
    else settings.change({ name: gistOf(name) === '' ? '' : tidyName(name) });
  }
  return null;
}
