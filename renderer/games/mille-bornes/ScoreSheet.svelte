<!-- @component The score of the hand, line by line, and the match with it. -->
<script lang="ts">
  import { MATCH_TARGET } from '../../../shared/games/mille-bornes/info.ts';
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { isHandOver } from './seats.ts';
  import Sheet, { type Row } from './Sheet.svelte';

  interface Props {
    view: View;
    /** For when play has stopped. It leaves out the bonuses that nobody has earned. */
    isBrief?: boolean;
  }

  const { view, isBrief = false }: Props = $props();

  const rows = $derived.by((): Row[] => {
    const { lines, hand, before, match } = view.sheet;
    const isEnded = isBrief || isHandOver(view);
    const earned = lines
      .filter(({ points }) => !isBrief || points.some(Boolean))
      .map(({ line, points }) => ({ name: t(`mille-bornes.line.${line}`), points }));
    if (view.length === 'race') {
      const total: Row = {
        name: t('mille-bornes.sheet.race', { ended: isEnded }),
        points: hand,
        kind: 'match',
      };
      // At the end the total comes first, where it cannot scroll out of sight.
      return isBrief ? [total, ...earned] : [...earned, total];
    }
    return [
      ...earned,
      {
        name: t(isEnded ? 'mille-bornes.sheet.hand' : 'mille-bornes.sheet.so-far'),
        points: hand,
        kind: 'sum',
      },
      { name: t('mille-bornes.sheet.earlier'), points: before },
      {
        name: t('mille-bornes.sheet.match', { target: MATCH_TARGET }),
        points: match,
        kind: 'match',
      },
    ];
  });
  const rules = $derived(t(`variant.${view.rules}`));
</script>

<Sheet
  {view}
  {rows}
  heading={t('mille-bornes.sheet.heading', { hand: view.handNumber, rules, length: view.length })}
/>
