<script lang="ts">
  import type { GameId } from '../../../shared/games/index.ts';
  import type { TileStatus } from '../../../shared/ipc.ts';
  import type { Standing } from '../../../shared/record.ts';
  import { t } from '../../../shared/words/index.ts';
  import { app, request } from '../../app/connection.svelte.ts';
  import { dialogs, isDialogOpen } from '../../app/dialogs.svelte.ts';
  import { showRefusal } from '../../app/refusal.svelte.ts';
  import { later } from '../loading.svelte.ts';
  import TilePath from './TilePath.svelte';

  interface Props {
    game: GameId;
    tile: TileStatus | undefined;
  }

  const { game, tile }: Props = $props();

  const title = $derived(t(`${game}.title`));

  function standingText({ variant, won, played }: Standing): string {
    if (!variant) return t('home.standing', { won, played });
    return t('home.variant-standing', { variant: t(`variant.${variant}`), won, played });
  }

  const standings = $derived(tile?.standings?.filter(({ played }) => played > 0) ?? []);
  const noGamesYet = $derived(tile?.inProgress ? 'home.first-game' : 'home.unplayed');
  const isNewcomer = $derived(
    tile?.standings !== null && standings.length === 0 && !tile?.inProgress,
  );

  const setUp = () => dialogs.open({ name: 'new-game', game, cheats: false });
  const enter = async () =>
    tile?.inProgress ? showRefusal(await request('resume', game)) : setUp();

  function focusIfLastPlayed(button: HTMLElement): void {
    if (game === app.settings.lastGame && !isDialogOpen()) button.focus();
  }
</script>

<section aria-label={title}>
  <!-- The picture is a larger target for the mouse; the button below serves the keyboard. -->
  <div class="art" aria-hidden="true" onclick={enter}>
    {#if later.parts}<later.parts.TilePicture {game} />{/if}
  </div>
  <div class="about">
    <h2>{title}</h2>
    <p class="tagline">{t(`${game}.tagline`)}</p>
    <p class={['standing', { pending: !tile }]}>
      <span>
        {#each standings as standing (standing.variant)}
          <span class="line">{standingText(standing)}</span>
        {:else}
          {t(tile?.standings === null ? 'record.unknown-note' : noGamesYet)}
        {/each}
      </span>
    </p>
    <div class={['actions', { pending: !tile }]}>
      {#if tile}
        <button class="button primary" onclick={enter} {@attach focusIfLastPlayed}>
          <!-- The launch benchmark stops its clock when this is painted. -->
          <span elementtiming="ready">
            {tile.inProgress ? t('common.continue') : t('home.play')}
          </span><span class="for-readers">
            {title}
          </span>
        </button>
      {/if}
      {#if tile?.inProgress}
        <button class="button" onclick={setUp}>
          {t('home.new')}<span class="for-readers">{title}</span>
        </button>
      {/if}
    </div>
    <TilePath {game} {tile} {isNewcomer} />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: subgrid / minmax(0, 1fr);
    grid-row: span 2;
    overflow: clip;
    border: 2px solid #8a6420;
    border-radius: var(--radius-large);
    background: #170e09;
    box-shadow: var(--shadow-panel);
  }

  .art {
    position: relative;
    overflow: clip;
    border-bottom: 2px solid #8a6420;
    container-type: size;
    cursor: pointer;
  }

  .about {
    position: relative;
    display: grid;
    gap: 0.25rem;
    align-content: start;
    padding: 0.9rem 1rem 1rem;
  }

  h2 {
    font-size: 1.6rem;
  }

  .tagline {
    min-height: 2lh;
    color: var(--lamp-soft);
  }

  /* The pictures need the room more. */
  @media (height < 600px) {
    .tagline {
      display: none;
    }
  }

  .standing {
    display: flex;
    align-items: end;
    justify-content: space-between;
    /* Room for two variants, so that the tiles stay level. */
    min-height: 2lh;
    color: var(--brass);
    font-weight: 650;
  }

  .line {
    display: block;
  }

  .pending {
    visibility: hidden;
  }

  .actions {
    display: flex;
    gap: 0.4rem;
    margin-top: 0.4rem;
  }

  .button {
    padding-inline: 0.75em;
  }

  .primary {
    flex: 1;
  }
</style>
