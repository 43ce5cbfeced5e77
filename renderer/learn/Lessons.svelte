<!-- @component The guided games, as Help offers them. -->
<script lang="ts">
  import { GAME_IDS, infoOf, type GameId } from '../../shared/games/index.ts';
  import { say, t } from '../../shared/words/index.ts';
  import { currentGame } from '../app/actions.ts';
  import { request } from '../app/connection.svelte.ts';
  import { showRefusal } from '../app/refusal.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  async function open(game: GameId, place: number): Promise<void> {
    onclose();
    showRefusal(await request('lesson', { game, place }));
  }
</script>

<Dialog title={t('command.lessons')} width={44} {onclose}>
  <p>{t('lessons.about')}</p>
  <ul>
    {#each GAME_IDS.filter((game) => infoOf(game).lessons) as game (game)}
      {const title = $derived(t(`${game}.title`))}
      <li>
        <h3>{title}</h3>
        {#each infoOf(game).lessons ?? [] as lesson, place (place)}
          <button
            class={['button', { primary: place === 0 }]}
            aria-label={t('puzzles.of-game', { label: say(lesson), title })}
            data-first-focus={place === 0 && game === currentGame() ? '' : null}
            onclick={() => open(game, place)}
          >
            {say(lesson)}
          </button>
        {/each}
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  li {
    display: grid;
    grid-template-columns: 10rem minmax(0, 1fr) minmax(0, 1.4fr);
    gap: 0.5rem;
    align-items: center;
    padding: 0.5rem 0;
    border-top: 1px solid var(--rule);
  }

  .button {
    white-space: normal;
  }

  h3 {
    font-size: 1.2rem;
  }
</style>
