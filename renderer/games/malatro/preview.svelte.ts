import { formatMove, rising } from '../../../shared/games/malatro/moves.ts';
import { COMBINATION_NAMES } from '../../../shared/games/malatro/pieces.ts';
import type { Preview, View } from '../../../shared/games/malatro/types.ts';
import { app, request } from '../../app/connection.svelte.ts';
import { voice } from '../../app/voice.svelte.ts';
import { figure } from '../../words/common.ts';

function aloud(preview: Preview): string {
  if (preview.kind === 'hidden') return 'A face-down card hides the combination.';
  const name = COMBINATION_NAMES[preview.combination];
  if (!app.settings.preview) return `${name}.`;
  return `${name}, scoring ${preview.uncertain ? 'at least ' : ''}${figure(preview.score)}.`;
}

/** What the selected cards would score, as the rules say. Null if they are no play. */
export function followPreview(hand: () => { view: View; selection: readonly number[] }) {
  let preview = $state.raw<Preview | null>(null);

  $effect(() => {
    const { selection } = hand();
    if (selection.length === 0) {
      preview = null;
      return;
    }
    let isCurrent = true;
    void request('preview', formatMove({ verb: 'play', places: rising(selection) })).then(
      (reply) => {
        if (!isCurrent) return;
        preview = reply as Preview | null;
        if (preview) voice.announce(aloud(preview));
      },
    );
    return () => (isCurrent = false);
  });

  return {
    get current() {
      return preview;
    },
  };
}
