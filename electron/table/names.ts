import {
  nameProblem,
  namesKnown,
  tidyName,
  type NameProblem,
  type Naming,
} from '../../shared/people.ts';
import type { ParlourRecord } from '../record/index.ts';
import type { SettingsStore } from './settings.ts';

/** Names the owner, or adds or renames guests: all of them, or none and says why. */
export function giveNames(
  namings: readonly Naming[],
  record: ParlourRecord,
  settings: SettingsStore,
): NameProblem | null {
  const known = namesKnown(settings.current.name, record.guests());
  const problem = namings.map((one) => nameProblem(one, namings, known)).find(Boolean);
  if (problem) return problem;

  for (const { guest, name } of namings) {
    if (guest) record.saveGuest({ id: guest, name: tidyName(name) });
    else settings.change({ name: tidyName(name) });
  }
  return null;
}
