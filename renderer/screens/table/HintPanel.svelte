<script lang="ts">
  import type { Advice } from '../../../shared/contract.ts';
  import type { AnyGame } from '../../../shared/games/index.ts';
  import type { Snapshot } from '../../../shared/table.ts';
  import { t } from '../../../shared/words/index.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { roomOf } from '../../games/index.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { percent, sentence } from '../../words/common.ts';
  import Choices from './Choices.svelte';
  import SidePanel from './SidePanel.svelte';

  interface Props {
    table: Snapshot;
    advice: Advice<AnyGame['reason']> | null;
    onclose: () => void;
  }

  const { table, advice, onclose }: Props = $props();

  const { words } = $derived(roomOf(table.game));
  const best = $derived(advice?.choices[0]);
  const move = $derived(best ? words.move(best.move, table.view) : '');
  const reason = $derived(advice ? sentence(words.reason(advice.reason, table.view)) : '');
  const aloud = $derived(best && t('hint.aloud', { move, reason, chance: percent(best.chance) }));

  $effect(() => {
    if (aloud) voice.announce(aloud);
  });
</script>

<SidePanel title={t('common.hint')} {onclose}>
  {#if advice}
    <p><strong><Sentence text={move} /></strong></p>
    <p><Sentence text={reason} /></p>
    <Choices {advice} {words} view={table.view} />
    <p class="caption">{words.chances(advice.reason)}</p>
  {:else}
    <p>{t('hint.thinking')}</p>
  {/if}
</SidePanel>
