<script lang="ts">
  import { catalogue, type GameId } from '../../../shared/games/index.ts';
  import type { Tile } from '../../../shared/ipc.ts';
  import type { Standing } from '../../../shared/record.ts';
  import { deal } from '../../app/actions.ts';
  import { app, request } from '../../app/connection.svelte.ts';
  import { dialogs, isDialogOpen } from '../../app/dialogs.svelte.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { roomOf } from '../../games/index.ts';
  import { figure } from '../../words/common.ts';

  const DAILY = {
    waiting: { state: '', note: 'Today’s cards, the same for everyone' },
    playing: { state: 'Daily in progress', note: 'Go back to today’s game' },
    tried: {
      state: 'Daily tried',
      note: 'You have tried today’s cards. Only the first attempt counts toward the streak.',
    },
  };

  interface Props {
    game: GameId;
    tile: Tile | undefined;
    showsArt: boolean;
  }

  const { game, tile, showsArt }: Props = $props();

  const { title, defaultOptions } = $derived(catalogue[game]);
  const room = $derived(roomOf(game));

  function standingText({ variant, won, played }: Standing): string {
    return `${variant ? `${variant}: won` : 'Won'} ${figure(won)} of ${figure(played)}`;
  }

  const standings = $derived(tile?.standings.filter(({ played }) => played > 0) ?? []);
  const daily = $derived(DAILY[tile?.daily ?? 'waiting']);

  const setUp = () => dialogs.open({ name: 'new-game', game, cheats: false });
  const enter = async () =>
    tile?.inProgress ? voice.refuse(await request('resume', game)) : setUp();

  function playDaily(): void {
    const order = { game, options: defaultOptions, level: 'normal', cheats: false } as const;
    void deal({ ...order, deal: 'daily' });
  }

  function focusIfLastPlayed(button: HTMLElement): void {
    if (game === app.settings.lastGame && !isDialogOpen()) button.focus();
  }
</script>

<section aria-label={title}>
  <!-- The picture is a larger target for the mouse; the button below serves the keyboard. -->
  <div class="art" aria-hidden="true" onclick={enter}>
    {#if showsArt}<div style:background={room.backdrop}><room.TileArt /></div>{/if}
  </div>
  <div class="about">
    <h2>{title}</h2>
    <p class="tagline">{room.tagline}</p>
    <p class={['standing', { pending: !tile }]}>
      <span>
        {#each standings as standing (standing.variant)}
          <span class="line">{standingText(standing)}</span>
        {:else}
          Not played yet
        {/each}
      </span>
      {#if daily.state}<span class="caption">{daily.state}</span>{/if}
    </p>
    <div class={['actions', { pending: !tile }]}>
      {#if tile}
        <button class="button primary" onclick={enter} {@attach focusIfLastPlayed}>
          <!-- The launch benchmark stops its clock when this is painted. -->
          <span elementtiming="ready">{tile.inProgress ? 'Continue' : 'Play'}</span><span
            class="for-readers"
          >
            {title}
          </span>
        </button>
      {/if}
      {#if tile?.inProgress}
        <button class="button" onclick={setUp}>New<span class="for-readers">{title}</span></button>
      {/if}
      <button class="button" title={daily.note} onclick={playDaily}>
        Daily<span class="for-readers">{title}</span>
      </button>
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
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

  .art > div {
    position: absolute;
    inset: 0;
    animation: light-up var(--steady) var(--ease);
  }

  .about {
    display: grid;
    gap: 0.25rem;
    padding: 0.9rem 1rem 1rem;
  }

  h2 {
    font-size: 1.6rem;
  }

  .tagline {
    min-height: 2lh;
    color: var(--lamp-soft);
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
