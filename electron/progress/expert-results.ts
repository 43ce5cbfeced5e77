import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Result } from '../../shared/contract.ts';
import {
  dailyNumber,
  dailyOptions,
  type DailyDeal,
  type Daily,
  type ExpertResult,
  FIRST_DAY,
} from '../../shared/daily.ts';
import { infoOf, type GameId } from '../../shared/games/index.ts';
import type { Services } from '../play/services.ts';
import { expertGameJob, type Deal } from './expert-game.ts';
import type { GameInPlay } from '../play/game-in-play.ts';

/** A setting holds Expert's latest result at each daily deal, so that it is worked out only once. */
const keptSchema = v.object({
  deal: v.number(),
  /** Left out while they were those of the first day. */
  options: v.optional(v.unknown()),
  expert: v.object({
    won: v.boolean(),
    score: v.number(),
    tallies: v.record(v.string(), v.number()),
  }),
});

interface Work {
  expert: Promise<Result | null>;
  stop(): void;
}

/** A win comes first, then how far the game got, and then the score. */
export function verdictOn(game: GameId, own: Result, expert: Result): ExpertResult['verdict'] {
  const { progress, lowestWins } = infoOf(game);
  const ranksOf = ({ won, tallies, score }: Result) => [
    Number(won),
    (progress && tallies[progress]) ?? 0,
    lowestWins ? -score : score,
  ];
  const theirs = ranksOf(expert);
  const lead = ranksOf(own)
    .map((rank, place) => rank - (theirs[place] ?? 0))
    .find((gap) => gap !== 0);
  if (lead === undefined) return 'matched';
  return lead > 0 ? 'beaten' : 'unbeaten';
}

/** Expert's results on the daily deals. */
export class ExpertResults {
  private readonly services: Services;
  /** Finished or not. */
  private readonly work = new Map<string, Work>();

  constructor(services: Services) {
    this.services = services;
  }

  /** Null if the work was stopped. There is a verdict if `seated` is that deal, and is over. */
  async resultFor(
    { game, daily, day }: DailyDeal,
    seated?: GameInPlay,
  ): Promise<ExpertResult | null> {
    const deal = dailyNumber(daily, day);
    const atTable = seated?.header.game === game && seated.header.deal === deal ? seated : null;
    // A game that an earlier release dealt keeps the options that it had then.
    const options = atTable?.header.daily ? atTable.header.options : dailyOptions(game, daily, day);
    const expert = options && (await this.expertAt(daily, { game, options, deal }));
    if (!expert) return null;
    if (atTable?.toAct !== null) return { daily, expert, verdict: null };

    const own = atTable.rules.result(atTable.state);
    const verdict = atTable.hasFlag('conceded') ? 'unbeaten' : verdictOn(game, own, expert);
    return { daily, expert, verdict };
  }

  stop(): void {
    for (const { stop } of this.work.values()) stop();
  }

  private async expertAt(daily: Daily, job: Deal): Promise<Result | null> {
    const { record, pool, report } = this.services;
    const setting = `expertMark.${job.game}.${daily}`;
    const kept = record.setting(setting);
    const latest = v.is(keptSchema, kept) ? kept : null;
    const options = latest?.options ?? dailyOptions(job.game, daily, FIRST_DAY);
    if (latest?.deal === job.deal && isDeepStrictEqual(options, job.options)) return latest.expert;

    const key = JSON.stringify(job);
    const running = this.work.get(key);
    if (running) return running.expert;

    const tasks = pool.group('soon');
    const { promise, resolve, reject } = Promise.withResolvers<Result | null>();
    const stop = () => {
      tasks.cancel();
      this.work.delete(key);
      resolve(null);
    };
    this.work.set(key, { expert: promise, stop });
    void tasks
      .run(expertGameJob, job)
      .then(({ result: expert, errors }) => {
        errors.forEach((error) => report(error));
        const { deal, options } = job;
        if (deal >= (latest?.deal ?? 0)) record.saveSetting(setting, { deal, options, expert });
        resolve(expert);
      })
      .catch((error: unknown) => {
        reject(error);
        stop();
      });
    return promise;
  }
}
