<!-- @component The medals that have come since the player last saw one. Some wait for the coach. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { medalKey, type MedalProgress } from '../../shared/medals.ts';
  import { listed, t } from '../../shared/words/index.ts';
  import { follow } from '../app/follow.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import MedalBadge from '../ui/MedalBadge.svelte';
  import { sentence } from '../words/common.ts';
  import { medalName, medalNote } from '../words/medals.ts';
  import { takeNewMedals } from './seen-medals.ts';

  const MOST_SHOWN = 2;

  const medals = $derived.by(follow('medals', () => null));
  let news = $state.raw<MedalProgress[]>([]);

  function hear(all: MedalProgress[]): void {
    const known = news.map(medalKey);
    const fresh = takeNewMedals(all).filter((medal) => !known.includes(medalKey(medal)));
    if (fresh.length === 0) return;
    news = [...fresh, ...news];
    voice.announce(sentence(t('medals.new', { names: listed(fresh.map(medalName)) })));
  }

  $effect(() => {
    if (medals) untrack(() => hear(medals));
  });
</script>

{#each news.slice(0, MOST_SHOWN) as medal (medalKey(medal))}
  <p class="feat" title={medalNote(medal)}>
    <span><MedalBadge {medal} /></span>{t('medals.new', { names: medalName(medal) })}
  </p>
{/each}
{#if news.length > MOST_SHOWN}
  <p class="feat">{t('medals.more', { count: news.length - MOST_SHOWN })}</p>
{/if}

<style>
  p {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: center;
  }

  span {
    font-size: 2rem;
  }
</style>
