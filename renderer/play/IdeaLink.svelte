<!-- @component The name of an idea, which opens its page. -->
<script lang="ts">
  import type { Idea } from '../../shared/contract.ts';
  import type { GameId } from '../../shared/games/index.ts';
  import { t } from '../../shared/words/index.ts';
  import { request } from '../app/connection.svelte.ts';

  const { game, idea }: { game: GameId; idea: Idea } = $props();

  const name = $derived(t(`idea.${idea}`));
</script>

<button
  aria-label={t('habit.page', { idea: name })}
  onclick={() => request('idea', { game, idea })}
>
  {name}
</button>

<style>
  button {
    min-height: 24px;
    color: var(--accent);
    font-weight: 700;
    text-align: left;
    text-decoration: underline;
    text-underline-offset: 0.15em;
    cursor: pointer;
  }
</style>
