import { untrack } from 'svelte';
import type { Snapshot } from '../../shared/table.ts';
import { t } from '../../shared/words/index.ts';
import { clearRefusal } from '../app/refusal.svelte.ts';
import { playSound, type Sound } from '../app/sound.ts';
import { voice } from '../app/voice.svelte.ts';
import { gameScreenOf } from '../games/index.ts';
import { sentence } from '../words/common.ts';
import { newsFor, statusOf } from './passing.ts';

const SOUNDS: Partial<Record<Snapshot['cause'], Sound>> = { opened: 'deal', undo: 'draw' };

/** Plays the sound of what has just happened, unless another is `given`, and any celebration. */
export function soundOut(
  { game, fresh, view }: Pick<Snapshot, 'game' | 'fresh' | 'view'>,
  given?: Sound,
): void {
  const feelings = fresh.map((event) => gameScreenOf(game).feel?.(event, view) ?? {});
  const sound = given ?? feelings.findLast((feeling) => feeling.sound)?.sound;
  const cheer = feelings.findLast((feeling) => feeling.cheer)?.cheer;
  if (sound) void playSound(sound);
  if (cheer) voice.celebrate(cheer);
}

/** Announces a change: to screen readers, and with its sound and celebration. */
function tell(table: Snapshot): void {
  const { cause, fresh } = table;
  const { words } = gameScreenOf(table.game);
  const isLifted = cause === 'curtain' && table.seat !== null;
  const lines = isLifted ? newsFor(table) : fresh.map((event) => words.event(event, table.view));
  const isNew = cause === 'opened' || cause === 'curtain' || table.phase === 'curtain';
  const needsStatus = (isNew || table.legalMoves.length > 0) && table.phase !== 'over';
  const parts = [
    cause === 'undo' && t('table.taken-back'),
    ...lines,
    needsStatus && statusOf(table),
  ];
  const text = parts.flatMap((part) => (part ? part.split('\n').map(sentence) : [])).join(' ');
  if (text) voice.announce(text);

  soundOut(table, SOUNDS[cause]);
}

/** Tells each change once. Gives the snapshot that brought it, which a hint does not replace. */
export function followTable(table: () => Snapshot): () => Snapshot {
  const revision = $derived(table().revision);
  const change = $derived.by(() => {
    void revision;
    return untrack(table);
  });

  // What was said of one person's cards must not stay on the page for the next.
  const viewer = $derived(table().seat);
  $effect.pre(() => {
    if (viewer === null) untrack(() => table().passing && voice.hush());
  });

  // Before the page is drawn, so that the move is told before any tip or question that follows it.
  $effect.pre(() => {
    const now = change;
    untrack(() => {
      clearRefusal();
      tell(now);
    });
  });

  return () => change;
}
