import { randomInt, randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { catalogue, type GameId } from '../../shared/games/index.ts';
import { localDay, type Mark } from '../../shared/record.ts';
import type { Order } from '../../shared/table.ts';
import type { Game } from '../games/contract.ts';
import { games } from '../games/index.ts';
import type { ParlourRecord } from '../record/index.ts';
import { resumeSitting, Sitting } from './sitting.ts';
import { Timeline } from './timeline.ts';

/** Random deals stay short enough to read out to a friend. */
const RANDOM_DEALS = 1_000_000_000;

/** The id of the game that ended last, until the player leaves its table. */
export const UNSEEN_ENDING = 'unseenEnding';

/** The daily deal is the same for everyone: its number is the date. */
function termsOf(order: Order, now: number) {
  if (order.deal !== 'daily') {
    return { ...order, deal: order.deal ?? randomInt(1, RANDOM_DEALS), daily: null };
  }
  const daily = localDay(now);
  const options = catalogue[order.game].defaultOptions;
  const deal = Number(daily.replaceAll('-', ''));
  return { ...order, options, level: 'normal' as const, cheats: false, deal, daily };
}

/** Holds the game in progress of each kind, and keeps the record up to date with it. */
export class Shelf {
  private readonly record: ParlourRecord;
  private readonly sittings = new Map<GameId, Sitting>();

  constructor(record: ParlourRecord) {
    this.record = record;
  }

  inProgress(game: GameId): Sitting | null {
    const held = this.sittings.get(game);
    if (held && held.toAct !== null) return held;

    const stored = this.record.inProgress(game);
    if (!stored) return null;
    const sitting = resumeSitting(stored);
    if (sitting) this.sittings.set(game, sitting);
    else this.record.setAside(stored.id);
    return sitting;
  }

  /** Deals a game in place of any in progress, which is kept as abandoned. */
  deal(order: Order): Sitting {
    const startedAt = Date.now();
    const { game, level, cheats, deal, daily, ...terms } = termsOf(order, startedAt);
    const rules: Game = games[game];
    const options = v.parse(catalogue[game].optionsSchema, terms.options);

    const marks: Mark[] = cheats ? ['cheats'] : [];
    if (this.record.hasSeenDeal(game, deal)) marks.push('seen');

    const particulars = {
      id: randomUUID(),
      game,
      rulesVersion: rules.rulesVersion,
      options,
      level: catalogue[game].solo ? null : level,
      deal,
      daily,
      marks,
      credits: [],
      startedAt,
    };
    const sitting = new Sitting(particulars, new Timeline(rules, rules.start(options, deal)));

    const replaced = this.inProgress(game);
    replaced?.end('abandoned');
    this.record.save([...(replaced ? [replaced.toStored()] : []), sitting.toStored()]);
    this.sittings.set(game, sitting);
    return sitting;
  }

  /** Commits the game, and with it any points newly won toward the high score. */
  save(sitting: Sitting, newPoints = 0): void {
    if (sitting.practice) return;
    const { particulars } = sitting;
    if (newPoints > 0) {
      const time = this.record.creditTime(particulars.game, Date.now());
      particulars.credits = [...particulars.credits, [time, newPoints]];
    }
    const settings = sitting.toAct === null ? { [UNSEEN_ENDING]: particulars.id } : {};
    this.record.save([sitting.toStored()], settings);
  }

  /** A game that the player has a stake in is kept as abandoned, or the demo would erase a loss. */
  handToDemo(sitting: Sitting): void {
    if (sitting.atStake) this.record.save([sitting.leaveToDemo(), sitting.toStored()]);
    else sitting.mark('demo');
  }

  /** For when a restore has changed the record. */
  forget(): void {
    this.sittings.clear();
  }
}
