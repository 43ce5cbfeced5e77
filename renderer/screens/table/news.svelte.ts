import { untrack } from 'svelte';
import type { GameTypes } from '../../../shared/contract.ts';
import type { Snapshot } from '../../../shared/table.ts';
import { playSound } from '../../app/sound.ts';
import { voice } from '../../app/voice.svelte.ts';
import { roomOf } from '../../games/index.ts';
import { sentence } from '../../words/common.ts';

interface News {
  view: unknown;
  fresh: GameTypes['event'][];
}

const logLength = (table: Snapshot) => (table.log.at(-1)?.number ?? -1) + 1;

function freshEvents(table: Snapshot, before: Snapshot | null) {
  const from = before ? logLength(before) : Infinity;
  return table.log.filter(({ number }) => number >= from).map(({ event }) => event);
}

/** Tells each change once: aloud to screen readers, and with its sound and celebration. */
function tell(table: Snapshot, before: Snapshot | null, fresh: News['fresh']): void {
  const { words, feel } = roomOf(table.game);
  const isUndo = before !== null && logLength(table) < logLength(before);
  const lines = fresh.map((event) => words.event(event, table.view));
  const needsPlayer = table.phase === 'deciding' || table.legalMoves.length > 0;
  const parts = [isUndo && 'Taken back', ...lines, (needsPlayer || !before) && words.status(table)];
  const text = parts.flatMap((part) => (part ? part.split('\n').map(sentence) : [])).join(' ');
  if (text) voice.announce(text);

  const feelings = fresh.map(feel);
  const sound = before ? feelings.findLast((feeling) => feeling.sound)?.sound : 'deal';
  const cheer = feelings.findLast((feeling) => feeling.cheer)?.cheer;
  if (sound || isUndo) void playSound(sound ?? 'draw');
  if (cheer) voice.celebrate(cheer);
}

/** The view and the events that led to it. Both stay the same objects until the position changes. */
export function followTable(table: () => Snapshot): News {
  const revision = $derived(table().revision);
  let latest: Snapshot | null = null;

  const change = $derived.by(() => {
    void revision;
    const [before, now] = [latest, untrack(table)];
    latest = now;
    return { before, now, fresh: freshEvents(now, before) };
  });

  $effect(() => {
    const { before, now, fresh } = change;
    untrack(() => {
      voice.objection = null;
      tell(now, before, fresh);
    });
  });

  return {
    get view() {
      return change.now.view;
    },
    get fresh() {
      return change.fresh;
    },
  };
}
