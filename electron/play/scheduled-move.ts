/** A move that the player does not choose. It is made once it is both known and released. */
export class ScheduledMove {
  private readonly make: (move: string) => void;
  private readonly pause: number | null;
  private timer: NodeJS.Timeout | undefined;
  private thinking: NodeJS.Timeout | undefined;
  private move: string | null = null;
  private released = false;
  private spent = false;

  /** With a `pause` of null, only `release` lets the move go. */
  constructor(pause: number | null, make: (move: string) => void) {
    this.make = make;
    this.pause = pause;
    this.hold(false);
  }

  /** Runs a callback after the pause, with no search. */
  static after(pause: number | null, callback: () => void): ScheduledMove {
    const scheduled = new ScheduledMove(pause, callback);
    scheduled.provide('');
    return scheduled;
  }

  /** While it is held the pause does not run. Let go, the pause begins again. */
  hold(isHeld: boolean): void {
    clearTimeout(this.timer);
    if (isHeld || this.spent || this.pause === null) return;
    this.timer = setTimeout(() => this.release(), this.pause);
  }

  get isReleased(): boolean {
    return this.released;
  }

  provide(move: string): void {
    this.move = move;
    this.makeIfReady();
  }

  /** Starts to look for the move after `delay`, unless it is called off by then. */
  seek(find: () => Promise<string>, delay: number): void {
    const start = () => void find().then((move) => this.provide(move));
    if (delay > 0) this.thinking = setTimeout(start, delay);
    else start();
  }

  release(): void {
    this.released = true;
    this.makeIfReady();
  }

  cancel(): void {
    this.spent = true;
    clearTimeout(this.timer);
    clearTimeout(this.thinking);
  }

  private makeIfReady(): void {
    if (this.spent || !this.released || this.move === null) return;
    this.cancel();
    this.make(this.move);
  }
}
