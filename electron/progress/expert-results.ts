import * as v from 'valibot';
import type { Result } from '../../shared/contract.ts';
import { LONG_DAILY_BASE, type Daily, type ExpertResult } from '../../shared/daily.ts';
import { infoOf, type GameId } from '../../shared/games/index.ts';
import type { Services } from '../play/services.ts';
import { expertGameJob, type Deal } from './expert-game.ts';
import type { GameInPlay } from '../play/game-in-play.ts';

/** A setting holds Expert's latest result at each daily deal, so that it is worked out only once. */
const keptSchema = v.object({
  deal: v.number(),
  expert: v.object({
    won: v.boolean(),
    score: v.number(),
    tallies: v.record(v.string(), v.number()),
  }),
});

interface Pending {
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
  private readonly pending = new Map<string, Pending>();

  constructor(services: Services) {
    this.services = services;
  }

  /** Null if the game is no daily deal, or the work was stopped. */
  async resultFor(inPlay: GameInPlay): Promise<ExpertResult | null> {
    const { game, options, deal } = inPlay.header;
    if (inPlay.header.daily === null) return null;
    const daily = deal >= LONG_DAILY_BASE ? 'long-daily' : 'daily';
    const expert = await this.expertAt(daily, { game, options, deal });
    if (!expert) return null;

    const own = inPlay.rules.result(inPlay.state);
    const verdict = inPlay.hasFlag('conceded') ? 'unbeaten' : verdictOn(game, own, expert);
    const daysPlayed = this.services.record.dailyForm(game, Date.now(), daily).daysPlayed.current;
    return { daily, expert, verdict: inPlay.toAct === null ? verdict : null, daysPlayed };
  }

  stop(): void {
    for (const { stop } of this.pending.values()) stop();
  }

  private async expertAt(daily: Daily, job: Deal): Promise<Result | null> {
    const { record, pool, report } = this.services;
    const setting = `expertMark.${job.game}.${daily}`;
    const kept = record.setting(setting);
    if (v.is(keptSchema, kept) && kept.deal === job.deal) return kept.expert;

    const key = `${job.game} ${job.deal}`;
    const running = this.pending.get(key);
    if (running) return running.expert;

    const tasks = pool.group('soon');
    const { promise, resolve, reject } = Promise.withResolvers<Result | null>();
    const stop = () => {
      tasks.cancel();
      this.pending.delete(key);
      resolve(null);
    };
    this.pending.set(key, { expert: promise, stop });
    void tasks
      .run(expertGameJob, job)
      .then(({ result: expert, errors }) => {
        errors.forEach((error) => report(error));
        record.saveSetting(setting, { deal: job.deal, expert });
        resolve(expert);
      }, reject)
      .finally(stop);
    return promise;
  }
}
