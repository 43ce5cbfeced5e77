<!-- @component Shows each of a game's tips once, at the moment it matters. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Snapshot } from '../../../shared/table.ts';
  import { say, t } from '../../../shared/words/index.ts';
  import { app, changeSettings } from '../../app/connection.svelte.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { roomOf } from '../../games/index.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import SidePanel from './SidePanel.svelte';

  const { table, busy }: { table: Snapshot; busy: boolean } = $props();

  const keyOf = (id: string) => `${table.game}/${id}`;

  const tip = $derived.by(() => {
    const { tips, seenTips } = app.settings;
    if (!tips || busy || table.demo || table.phase === 'over') return undefined;
    return roomOf(table.game).tips.find(
      (candidate) => !seenTips.includes(keyOf(candidate.id)) && candidate.when(table),
    );
  });

  function markSeen(key: string): void {
    const { seenTips } = app.settings;
    if (!seenTips.includes(key)) changeSettings({ seenTips: [...seenTips, key] });
  }

  // A tip whose moment has passed has been seen, dismissed or not.
  $effect(() => {
    if (!tip) return;
    const key = untrack(() => keyOf(tip.id));
    voice.announce(t('tip.aloud', { tip: tip.text }));
    return () => markSeen(key);
  });
</script>

{#if tip}
  <SidePanel title={t('tip.title')}>
    <p><Sentence text={say(tip.text)} /></p>
    <div>
      <button class="button small" onclick={() => markSeen(keyOf(tip.id))}>
        {t('tip.dismiss')}
      </button>
      <button class="button small quiet" onclick={() => changeSettings({ tips: false })}>
        {t('tip.no-more')}
      </button>
    </div>
  </SidePanel>
{/if}
