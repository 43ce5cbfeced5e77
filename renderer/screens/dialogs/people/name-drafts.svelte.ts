import { tick } from 'svelte';
import { nameProblem, namesKnown, type NameProblem } from '../../../../shared/people.ts';
import type { Naming } from '../../../../shared/people.ts';
import { app, request } from '../../../app/connection.svelte.ts';

/** A guest's id, or null for the owner. */
type Who = Naming['guest'];

const OWNER = 'owner';

/** Names as they are being typed in a dialog. Nothing is kept until `save`. */
export class NameDrafts {
  private readonly typed = $state<Record<string, string>>({});
  /** An empty box is no fault until it is handed in. */
  private isHandedIn = $state(false);
  private readonly people: () => Who[];

  /** `people` gives those whose names the dialog shows. */
  constructor(people: () => Who[]) {
    this.people = people;
  }

  /** Undefined for a guest who is new. */
  savedName(who: Who): string | undefined {
    return this.known.find(({ guest }) => guest === who)?.name;
  }

  nameOf(who: Who): string {
    return this.typed[who ?? OWNER] ?? this.savedName(who) ?? '';
  }

  type(who: Who, name: string): void {
    this.typed[who ?? OWNER] = name;
  }

  problemOf(who: Who): NameProblem | null {
    const change = this.changes.find(({ guest }) => guest === who);
    const problem = change ? nameProblem(change, this.changes, this.known) : null;
    return problem === 'too-long' || this.isHandedIn ? problem : null;
  }

  /** The names to keep. Null if one cannot be kept, and its box then has the focus. */
  async handIn(): Promise<Naming[] | null> {
    this.isHandedIn = true;
    if (!this.changes.some(({ guest }) => this.problemOf(guest))) return this.changes;
    await tick();
    document.querySelector<HTMLElement>('dialog [aria-invalid=true]')?.focus();
    return null;
  }

  async save(): Promise<boolean> {
    const names = await this.handIn();
    return names !== null && keepNames(names);
  }

  private get known(): Naming[] {
    return namesKnown(app.settings.name, app.guests);
  }

  private get changes(): Naming[] {
    return this.people()
      .map((guest) => ({ guest, name: this.nameOf(guest) }))
      .filter(({ guest, name }) => name !== this.savedName(guest));
  }
}

/** False if main refuses them. */
export async function keepNames(names: Naming[]): Promise<boolean> {
  return names.length === 0 || (await request('names', names)) === null;
}
