<!-- @component Every medal, with the progress toward it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isEarned } from '../../shared/medals.ts';
  import { t } from '../../shared/words/index.ts';
  import { follow } from '../app/follow.svelte.ts';
  import { takeNewMedals } from '../play/seen-medals.ts';
  import Dialog from '../ui/Dialog.svelte';
  import MedalBadge from '../ui/MedalBadge.svelte';
  import { medalName, medalNote } from '../words/medals.ts';

  const { onclose }: { onclose: () => void } = $props();

  const medals = $derived.by(follow('medals', () => null));
  const shelves = $derived(Map.groupBy(medals ?? [], ({ game }) => game));

  $effect(() => {
    if (medals) untrack(() => takeNewMedals(medals));
  });
</script>

<Dialog title={t('command.medals')} width={64} {onclose}>
  {#if medals}
    <p>{t('medals.count', { earned: medals.filter(isEarned).length, count: medals.length })}</p>
  {:else if medals === null}
    <p>{t('record.unknown-note')}</p>
  {/if}
  {#each shelves as [game, shelf] (game)}
    <h3 class="eyebrow">{game ? t(`${game}.title`) : t('medals.any-game')}</h3>
    <ul>
      {#each shelf as medal (medal.id)}
        <li>
          <span class="medal"><MedalBadge {medal} /></span>
          <div>
            <strong>{medalName(medal)}</strong>
            <p class="caption">{medalNote(medal)}</p>
            {#if isEarned(medal)}
              <p class="feat">{t('medals.earned')}</p>
            {:else}
              <p class="progress caption">
                <progress aria-hidden="true" value={medal.reached} max={medal.goal}></progress>
                {t('medals.progress', { reached: medal.reached, goal: medal.goal })}
              </p>
            {/if}
          </div>
        </li>
      {/each}
    </ul>
  {/each}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: 0.8rem 1.2rem;
  }

  li,
  .progress {
    display: flex;
    gap: 0.6rem;
    line-height: 1.25;
  }

  .progress {
    align-items: center;
    white-space: nowrap;
  }

  .medal {
    font-size: 3.2rem;
  }

  div {
    flex: 1;
    min-width: 0;
  }

  progress {
    width: 5rem;
    accent-color: var(--accent);
  }
</style>
