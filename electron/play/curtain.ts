import { isShared, peopleIn, personIn } from '../../shared/seats.ts';
import type { Passing, Phase } from '../../shared/table.ts';
import type { GameInPlay } from './game-in-play.ts';
import { NO_HANDOVER } from './handover.ts';
import { openToAct } from './out-of-turn.ts';

/**
 * Says whose cards may be on screen. With several people that is nobody's, until the one who is
 * due asks for them. Every table starts with it down. With one person it never comes down.
 */
export class Curtain {
  /** Whether a person has asked for their cards, and they have not been put away. */
  isUp = false;
  private readonly inPlay: GameInPlay;
  private readonly isHung: boolean;

  constructor(inPlay: GameInPlay) {
    this.inPlay = inPlay;
    this.isHung = isShared(inPlay.header.seats);
  }

  /** The seat that is looking. Null shows only what everyone may know. */
  get viewer(): number | null {
    const { header, handover, toAct } = this.inPlay;
    if (!this.isHung) return personIn(header.seats);
    return this.isUp && toAct !== null ? handover.holder : null;
  }

  /** The person whom Undo and Redo would serve, whether their cards are on show or not. */
  get holder(): number | null {
    return this.isHung ? this.inPlay.handover.holder : this.viewer;
  }

  /** Whether a person's cards are still shown after their turn has ended. */
  get isFalling(): boolean {
    return this.isHung && this.viewer !== null && this.viewer !== this.due;
  }

  /** Whether the viewer is having a look out of turn, and has nothing to answer with. */
  get isLooking(): boolean {
    const { viewer } = this;
    return viewer !== null && viewer === this.lookers[0] && viewer !== this.inPlay.toAct;
  }

  /** The phase that the curtain forces, whatever the pace. Null if it forces none. */
  get phase(): Phase | null {
    if (!this.isHung) return null;
    if (this.viewer === null) return this.due === null ? null : 'curtain';
    if (this.isFalling) return 'automatic';
    return this.isLooking || this.mustSkip ? 'waiting' : null;
  }

  get allowsUndo(): boolean {
    const { timeline, handover } = this.inPlay;
    if (!this.isHung) return timeline.canUndo;
    const place = timeline.lastChoice;
    const isHolders = place >= handover.floor && timeline.steps[place]?.seat === handover.holder;
    return timeline.canUndo && isHolders;
  }

  /** The public facts about whose turn it is to take the computer. */
  passing(isDemo: boolean): Passing | null {
    if (!this.isHung) return null;
    const { timeline, handover } = this.inPlay;
    const due = isDemo ? null : this.due;
    return {
      due,
      isOutOfTurn: due !== null && due === this.lookers[0],
      newsFrom: due === null ? null : timeline.logAfterTurnOf(due),
      concededBy: handover.concededBy,
    };
  }

  /** Shows the due person's cards. The previous person loses their Undo and Redo. */
  lift(): void {
    const { inPlay, due } = this;
    if (due !== inPlay.handover.holder) this.handTo(due);
    this.isUp = true;
  }

  /** Ends a turn or a look. Having no answer and passing one up must leave the same state. */
  putAway(): void {
    const { inPlay, viewer } = this;
    if (viewer !== null && this.isLooking) {
      const looks = { after: inPlay.timeline.openSteps.length, seats: [...this.looked, viewer] };
      this.handTo(viewer);
      inPlay.handover = { ...inPlay.handover, looks };
    }
    this.isUp = false;
  }

  /** Called when a demo starts or stops, since nobody may undo its moves. */
  reset(): void {
    this.inPlay.handover = NO_HANDOVER;
    this.isUp = false;
  }

  private handTo(holder: number | null): void {
    const { inPlay } = this;
    inPlay.handover = { ...inPlay.handover, holder, floor: inPlay.timeline.steps.length };
    inPlay.timeline.undone = [];
  }

  /** The person who should have the computer now. Null if what comes next is for all to see. */
  private get due(): number | null {
    const { toAct, rules, state, header } = this.inPlay;
    if (toAct === null || rules.isAnyonesMove?.(state)) return null;
    return this.lookers[0] ?? (peopleIn(header.seats).includes(toAct) ? toAct : null);
  }

  private get looked(): number[] {
    const { handover, timeline } = this.inPlay;
    return handover.looks.after === timeline.openSteps.length ? handover.looks.seats : [];
  }

  /** The people who might answer the last move out of turn, and have yet to see their cards. */
  private get lookers(): number[] {
    const { rules, state, header } = this.inPlay;
    const suspects = (this.isHung && rules.outOfTurn?.suspects(state)) || [];
    return peopleIn(header.seats).filter(
      (seat) =>
        suspects.includes(seat) && !this.looked.includes(seat) && seat !== openToAct(this.inPlay),
    );
  }

  /** An automatic skip would hide the cards at once, so the person skips by hand. */
  private get mustSkip(): boolean {
    const { rules, state, toAct } = this.inPlay;
    const routine = rules.routineMove(state);
    const played = routine === null ? null : rules.play(state, routine);
    return played?.ok === true && rules.toAct(played.state) !== toAct;
  }
}
