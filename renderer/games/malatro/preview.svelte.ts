import { formatMove, rising } from '../../../shared/games/malatro/moves.ts';
import type { Preview, View } from '../../../shared/games/malatro/types.ts';
import { t } from '../../../shared/words/index.ts';
import { app, request } from '../../app/connection.svelte.ts';
import { voice } from '../../app/voice.svelte.ts';
import { sentence } from '../../words/common.ts';

function aloud(preview: Preview): string {
  if (preview.kind === 'hidden') return t('malatro.preview.aloud-hidden');
  const combination = t(`combination.${preview.combination}`);
  if (!app.settings.preview) return sentence(combination);
  return t('malatro.preview.aloud', {
    combination,
    uncertain: preview.uncertain,
    score: preview.score,
  });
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
        preview = reply;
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
