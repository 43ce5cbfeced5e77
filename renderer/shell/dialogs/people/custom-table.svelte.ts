import * as v from 'valibot';
import { infoOf, type AnyGame, type GameId } from '../../../../shared/games/index.ts';
import { presentGuests } from '../../../../shared/people.ts';
import type { Occupant } from '../../../../shared/seats.ts';
import { app, changeSettings } from '../../../app/connection.svelte.ts';
import { NameDrafts } from './name-drafts.svelte.ts';
import { filled, OWNER, seated } from './seating.ts';

/** A guest may have been removed, or gone with a record that was cleared or replaced. */
const isStillKnown = (occupant: Occupant) =>
  occupant.kind === 'computer' ||
  !occupant.guest ||
  presentGuests(app.guests).some(({ id }) => id === occupant.guest);

/** A game's custom table while it is being set, starting from the last that was dealt. */
export class CustomTable {
  options: AnyGame['options'];
  readonly drafts = new NameDrafts(() =>
    this.seats.flatMap((occupant) => (occupant.kind === 'person' ? [occupant.guest ?? null] : [])),
  );
  private readonly game: GameId;
  /** It may be longer than the table, so that those who lose their seats can come back. */
  private chosen: Occupant[];

  constructor(game: GameId, defaultOptions: AnyGame['options']) {
    const last = app.settings.tables[game];
    this.game = game;
    this.options = $state(
      v.parse(v.fallback(infoOf(game).optionsSchema, defaultOptions), last?.options),
    );
    const kept = last?.seats.map((one) => (isStillKnown(one) ? one : null)) ?? [OWNER];
    this.chosen = $state.raw(filled(kept, kept.length));
  }

  get seating() {
    return infoOf(this.game).seating(this.options);
  }

  get seats(): Occupant[] {
    return filled(this.chosen, this.seating.count);
  }

  seat(seat: number, occupant: Occupant): void {
    const everyone = filled(this.chosen, Math.max(this.chosen.length, this.seating.count));
    this.chosen = seated(everyone, seat, occupant);
  }

  /** The next custom table starts from this one. */
  remember(): void {
    const { game, options, seats } = this;
    changeSettings({ tables: { ...app.settings.tables, [game]: { options, seats } } });
  }
}
