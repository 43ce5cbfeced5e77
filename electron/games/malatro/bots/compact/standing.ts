import { COMBINATIONS, type Face } from '../../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../../shared/games/malatro/types.ts';
import { extra } from '../../in-force.ts';
import { grownRow } from '../../joker-row.ts';
import type { Happening } from '../../pieces/joker.ts';
import type { Play } from '../../scoring/gains.ts';
import { levelsPlayedIn } from '../../scoring/levels.ts';
import { beatsFor, playOf, type Beat } from '../../scoring/score.ts';
import { AVERAGE_LUCK, boostOf, type Boost, type Fortune } from './boost.ts';

/** How far a round has gone. `played` has a bit for each combination. */
export interface Progress {
  playsLeft: number;
  discardsLeft: number;
  played: number;
}

/** In place of a kind of combination. */
export const A_DISCARD = COMBINATIONS.length;

const combinationOf = (kind: number) => COMBINATIONS[kind] ?? 'high-card';

/** The jokers and the money at one point of a round. Each is worked out once, when first reached. */
export class Standing {
  /** What each face brings, played and held. It changes only when a joker leaves the row. */
  readonly cards: { counting: Boost; held: Boost }[];

  private readonly position: Position;
  private readonly faces: readonly Face[];
  private readonly beats: ReturnType<typeof beatsFor>;
  private readonly play: Play;
  private readonly closings = new Map<number, { average: Boost; chancy: Beat[] | null }>();
  private readonly next = new Map<number, Standing>();
  /** Every standing reached from the same start, so that two ways to one share their work. */
  private readonly reached: Map<string, Standing>;

  constructor(position: Position, faces: readonly Face[], before?: Standing) {
    this.position = position;
    this.faces = faces;
    this.beats = beatsFor(position);
    this.play = playOf(position, 'high-card', 1);
    this.reached = (before?.reached ?? new Map()).set(keyOf(position), this);
    const isSameRow = before?.position.jokers.length === position.jokers.length;
    this.cards = isSameRow
      ? before.cards
      : faces.map((face) => ({
          counting: boostOf(this.beats.counting({ id: 0, face })),
          held: boostOf(this.beats.held({ id: 0, face })),
        }));
  }

  /** What the jokers and the boss do once the cards have scored. */
  closing(kind: number, size: number, progress: Progress, luck: Fortune): Boost {
    const { playsLeft, discardsLeft, played } = progress;
    const isFirst = played === 0;
    const isLast = playsLeft === 1;
    const isRepeat = (played & (1 << kind)) !== 0;
    const flags = Number(isFirst) | (Number(isLast) << 1) | (Number(isRepeat) << 2);
    const key = kind | (size << 4) | (flags << 7) | (discardsLeft << 10);

    let known = this.closings.get(key);
    if (!known) {
      const combination = combinationOf(kind);
      const level = levelsPlayedIn(this.position)(combination);
      const beats = this.beats.closing({
        ...this.play,
        combination,
        level,
        size,
        isFirst,
        isLast,
        isRepeat,
        discardsLeft,
      });
      known = {
        average: boostOf(beats),
        chancy: beats.some(({ gain }) => gain.odds) ? beats : null,
      };
      this.closings.set(key, known);
    }
    return known.chancy && luck !== AVERAGE_LUCK ? boostOf(known.chancy, luck) : known.average;
  }

  /** The standing after a play of this kind that earned so much, or after a discard. */
  after(kind: number, size: number, isRepeat: boolean, earned: number): Standing {
    const step = kind | (size << 4) | (Number(isRepeat) << 7) | (earned << 8);
    const known = this.next.get(step);
    if (known) return known;

    const isDiscard = kind === A_DISCARD;
    const happening: Happening = isDiscard
      ? { type: 'discard', size }
      : { type: 'play', combination: combinationOf(kind), size, isRepeat };
    const { jokers } = grownRow(this.position, happening);
    const fee = isDiscard ? extra(this.position, 'discardFee') : 0;
    const position = {
      ...this.position,
      jokers,
      money: Math.max(0, this.position.money + earned - fee),
    };
    const next = this.reached.get(keyOf(position)) ?? new Standing(position, this.faces, this);
    this.next.set(step, next);
    return next;
  }
}

function keyOf({ money, jokers }: Position): string {
  return [money, ...jokers.map(({ id, count }) => id + count)].join();
}
