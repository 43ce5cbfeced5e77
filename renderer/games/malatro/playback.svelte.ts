import { untrack } from 'svelte';
import { COMBINATIONS, type HandCard, type Step } from '../../../shared/games/malatro/pieces.ts';
import type { Event, Scored, View } from '../../../shared/games/malatro/types.ts';
import { t } from '../../../shared/words/index.ts';
import { tempo } from '../../app/motion.ts';
import { playSound, type Sound } from '../../app/sound.ts';
import { voice } from '../../app/voice.svelte.ts';

const LANDING_MS = 480;
const FIRST_STEP_MS = 340;
const FASTEST_STEP_MS = 110;
/** Each step is this much shorter than the last, so that a long score gathers speed. */
const QUICKENING = 0.94;
const TOTAL_MS = 1200;
const SEMITONE = 2 ** (1 / 12);
const MOST_SEMITONES = 19;

/** A play whose scoring is being shown. */
export interface Showing {
  before: View;
  scored: Scored;
  /** The place of the step on show. One past the last, the total is. */
  beat: number;
}

export const stepOf = (showing: Showing | null) => showing?.scored.steps[showing.beat] ?? null;

/** The table as it stands part way through the scoring. */
export function viewDuring(showing: Showing): View {
  const { before, scored, beat } = showing;
  const earned = scored.steps.slice(0, beat + 1).map(({ effect }) => effect.money ?? 0);
  return {
    ...before,
    playsLeft: before.playsLeft - 1,
    money: earned.reduce((sum, amount) => sum + amount, before.money),
    total: stepOf(showing) ? before.total : scored.total,
  };
}

/** Where and how a card of the hand lies while it is scored. Null if it was not played. */
export function laidIn({ cards, counting, steps }: Scored, { id }: HandCard) {
  const played = cards.find((card) => card.id === id);
  if (!played) return null;
  const silencing = steps.find(({ card, note }) => card?.id === id && note === 'silenced');
  return {
    laidAt: cards.indexOf(played) - (cards.length - 1) / 2,
    faint: !counting.includes(id),
    held: { ...played, faceDown: false, silencedBy: silencing?.name ?? null },
  };
}

function soundOf({ effect, note }: Step): Sound {
  if (note === 'silenced' || note === 'missed') return 'knock';
  if (effect.money) return 'coins';
  return effect.mult || effect.times ? 'boost' : 'chip';
}

function greetTotal({ combination, score, total, target }: Scored): void {
  const isRare = COMBINATIONS.indexOf(combination) >= COMBINATIONS.indexOf('four-of-a-kind');
  const isBig = isRare || score >= target;
  void playSound(isBig || total >= target ? 'fanfare' : 'coins');
  if (isBig)
    voice.celebrate(t('malatro.round.cheer', { combination: t(`combination.${combination}`) }));
}

/** Plays out each new score step by step. `onbusy` hears when that starts and ends. */
export function playBack(
  news: () => { view: View; fresh: readonly Event[] },
  onbusy: (busy: boolean) => void,
) {
  let showing = $state.raw<Showing | null>(null);
  /** The play that ended the game stays on the table. */
  let last = $state.raw<Showing | null>(null);
  let latest: View | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(next: Showing | null): void {
    clearTimeout(timer);
    showing = next;
    onbusy(next !== null);
    if (!next) return;

    const { beat, scored } = next;
    const step = stepOf(next);
    const after = (length: number, then: Showing | null) =>
      (timer = setTimeout(() => show(then), length * tempo()));

    if (step) {
      const length = Math.max(FASTEST_STEP_MS, FIRST_STEP_MS * QUICKENING ** beat);
      const rise = SEMITONE ** Math.min(beat, MOST_SEMITONES);
      void playSound(beat === 0 ? 'card' : soundOf(step), rise);
      after(beat === 0 ? LANDING_MS : length, { ...next, beat: beat + 1 });
    } else {
      greetTotal(scored);
      after(TOTAL_MS, null);
    }
  }

  function skip(): void {
    if (showing && stepOf(showing)) greetTotal(showing.scored);
    show(null);
  }

  $effect.pre(() => {
    const { view, fresh } = news();
    const [before, scored] = [latest, fresh.find((event) => event.type === 'scored')];
    latest = view;
    last =
      before && scored && view.phase === 'over'
        ? { before, scored, beat: scored.steps.length }
        : null;
    untrack(() => {
      if (scored && tempo() === 0) greetTotal(scored);
      show(before && scored && tempo() > 0 ? { before, scored, beat: 0 } : null);
    });
    return () => clearTimeout(timer);
  });

  return {
    skip,
    get showing() {
      return showing ?? last;
    },
  };
}
