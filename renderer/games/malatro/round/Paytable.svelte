<!-- @component The combinations and their values, printed on the cloth. -->
<script lang="ts">
  import type { Combination } from '../../../../shared/games/malatro/pieces.ts';
  import type { View } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { figure } from '../../../words/common.ts';

  const { view, chosen = null }: { view: View; chosen?: Combination | null } = $props();
</script>

<ul aria-label={t('malatro.round.combinations')}>
  {#each view.combinations as { id, level, chips, mult } (id)}
    <li aria-current={id === chosen}>
      <span class="name">{t(`combination.${id}`)}</span>
      <span class="values">
        {#if view.run}<span class={['level', { raised: level > 1 }]}>
            {t('malatro.round.level', { level })}
          </span>{/if}
        <b class="chips">{figure(chips)}</b> × <b class="mult">{figure(mult)}</b>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template: repeat(3, 1fr) / repeat(3, minmax(0, 1fr));
    grid-auto-flow: column;
    gap: 0.25em 0.4em;
  }

  li {
    display: grid;
    align-content: center;
    padding: 0.1em 0.5em;
    border: 1px solid transparent;
    border-radius: 0.5em;
    background: rgb(20 6 32 / 0.42);
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }

  li[aria-current='true'] {
    border-color: var(--brass-bright);
    background: var(--plum);
    box-shadow: 0 0 0 1px var(--brass-bright);
    color: var(--brass-bright);
  }

  .name {
    font-weight: 650;
  }

  .values {
    font-family: var(--display-font);
  }

  .level {
    margin-right: 0.3em;
    color: var(--plum-soft);
    font: 0.85em var(--text-font);
  }

  .raised {
    color: var(--money);
    font-weight: 800;
  }

  .chips {
    color: #96caff;
  }

  .mult {
    color: #ffa3ae;
  }
</style>
