import { tick } from 'svelte';
import { changesAmong, nameProblems, namesKnown } from '../../../../shared/people.ts';
import type { NameProblem, Naming, Who } from '../../../../shared/people.ts';
import { reservedNames } from '../../../../shared/reserved-names.ts';
import { app, request } from '../../../app/connection.svelte.ts';

const OWNER = 'owner';

/** Names as they are being typed in a dialog. Nothing is kept until `save`. */
export class NameDrafts {
  private readonly typed = $state<Record<string, string>>({});
  /** An empty box is not shown as a problem until the dialog is submitted. */
  private isHandedIn = $state(false);
  /** Loaded when the names are first handed in. */
  private reserved = $state.raw<readonly string[]>([]);
  private readonly people: () => Who[];

  // Every box asks for its problem at every key, so these are worked out once for all of them.
  private readonly known = $derived(namesKnown(app.settings.name, app.guests));
  private readonly changes = $derived.by(() => {
    const drafts = this.people().map((guest) => ({ guest, name: this.nameOf(guest) }));
    return changesAmong(drafts, this.known);
  });
  private readonly problems = $derived(nameProblems(this.changes, this.known, this.reserved));

  /** `people` gives those whose names the dialog shows. */
  constructor(people: () => Who[]) {
    this.people = people;
  }

  /** Undefined for a guest who is new. */
  savedName(who: Who): string | undefined {
    return this.known.get(who);
  }

  nameOf(who: Who): string {
    return this.typed[who ?? OWNER] ?? this.savedName(who) ?? '';
  }

  type(who: Who, name: string): void {
    this.typed[who ?? OWNER] = name;
  }

  problemOf(who: Who): NameProblem | null {
    const problem = this.problems.get(who) ?? null;
    return problem === 'too-long' || this.isHandedIn ? problem : null;
  }

  /** The names to keep. Null if one cannot be kept, and its box then has the focus. */
  async handIn(): Promise<Naming[] | null> {
    if (this.changes.length === 0) return [];
    this.reserved = await reservedNames();
    this.isHandedIn = true;
    if (this.problems.size === 0) return this.changes;
    await tick();
    document.querySelector<HTMLElement>('dialog [aria-invalid=true]')?.focus();
    return null;
  }

  async save(): Promise<boolean> {
    const names = await this.handIn();
    return names !== null && keepNames(names);
  }
}

/** False if main refuses them. */
export async function keepNames(names: Naming[]): Promise<boolean> {
  return names.length === 0 || (await request('names', names)) === null;
}
