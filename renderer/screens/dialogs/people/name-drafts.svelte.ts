import { tick } from 'svelte';
import { changesAmong, nameProblems, namesKnown } from '../../../../shared/people.ts';
import type { NameProblem, Who } from '../../../../shared/people.ts';
import { reservedNames } from '../../../../shared/reserved-names.ts';
import { app, request } from '../../../app/connection.svelte.ts';

const OWNER = 'owner';

/** Names as they are being typed in a dialog. Nothing is kept until `save`. */
export class NameDrafts {
  private readonly typed = $state<Record<string, string>>({});
  /** An empty box is no fault until it is handed in. */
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

  /** False if a name cannot be kept. Its box then has the focus. */
  async save(): Promise<boolean> {
    if (this.changes.length === 0) return true;
    this.reserved = await reservedNames();
    this.isHandedIn = true;
    if (this.problems.size === 0) return (await request('names', this.changes)) === null;
    await tick();
    document.querySelector<HTMLElement>('dialog [aria-invalid=true]')?.focus();
    return false;
  }
}
