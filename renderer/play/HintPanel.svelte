<script lang="ts">
  import type { Advice } from '../../shared/contract.ts';
  import type { AnyGame } from '../../shared/games/index.ts';
  import type { Snapshot } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { gameScreenOf } from '../games/index.ts';
  import Sentence from '../ui/Sentence.svelte';
  import { paragraph } from '../words/common.ts';
  import IdeaLink from './IdeaLink.svelte';
  import { equalsNote, measureOf, worthOf, reasonOf } from './advice.ts';
  import Choices from './Choices.svelte';
  import SidePanel from './SidePanel.svelte';

  interface Props {
    table: Snapshot;
    advice: Advice<AnyGame['reason']> | null;
    onclose: () => void;
  }

  const { table, advice, onclose }: Props = $props();

  const { words } = $derived(gameScreenOf(table.game));
  const best = $derived(advice?.choices[0]);
  const move = $derived(best ? words.move(best.move, table.view) : '');
  const reason = $derived(advice ? reasonOf(advice, table.view, words) : '');
  const aloud = $derived.by(() => {
    if (!advice || !best) return null;
    const [measure, worth] = [measureOf(advice, table.game, words).name, worthOf(best, advice)];
    return paragraph(t('hint.aloud', { move, reason, measure, worth }), equalsNote(advice));
  });

  $effect(() => {
    if (aloud) voice.announce(aloud);
  });
</script>

<SidePanel title={t('common.hint')} {onclose}>
  {#if advice}
    <p><strong><Sentence text={move} /></strong></p>
    <p><Sentence text={reason} /></p>
    {#if advice.idea}<p>{t('habit.idea')} <IdeaLink game={table.game} idea={advice.idea} /></p>{/if}
    <Choices game={table.game} {advice} view={table.view} />
  {:else}
    <p>{t('hint.thinking')}</p>
  {/if}
</SidePanel>
