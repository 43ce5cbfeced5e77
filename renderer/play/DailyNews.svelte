<!-- @component How a daily deal that has just ended compares with Expert's. -->
<script lang="ts">
  import type { Snapshot } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import { follow } from '../app/follow.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { paragraph, sentence } from '../words/common.ts';
  import { expertText, followExpertResult } from './expert-result.svelte.ts';
  import { helpIn } from './heading.ts';

  const { table }: { table: Snapshot } = $props();

  const toBeat = $derived.by(followExpertResult(() => table));
  const helped = $derived(helpIn(table).length > 0);
  const verdict = $derived(
    toBeat?.verdict &&
      t(`daily.verdict.${toBeat.verdict}`, { helped, expert: expertText(table.game, toBeat) }),
  );
  const calendar = $derived.by(follow('calendar', () => null));
  const streak = $derived(calendar?.streak.current ?? 0);
  const days = $derived(
    table.flags.includes('late')
      ? t('mark.late')
      : streak > 1 && t('today.streak', { days: streak }),
  );

  $effect(() => {
    if (verdict) voice.announce(paragraph(sentence(verdict), days && sentence(days)));
  });
</script>

<div>
  <p class={{ feat: toBeat?.verdict === 'beaten' }}>{verdict ?? t('daily.thinking')}</p>
  {#if days}<p>{days}</p>{/if}
</div>

<style>
  p {
    line-height: 1.25;
    text-align: center;
  }
</style>
