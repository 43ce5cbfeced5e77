<script lang="ts">
  import { dailyOptions, type Daily } from '../../../shared/daily.ts';
  import { infoOf, type GameId } from '../../../shared/games/index.ts';
  import type { Tile } from '../../../shared/ipc.ts';
  import type { Standing } from '../../../shared/record.ts';
  import { variantName } from '../../../shared/variants.ts';
  import { t } from '../../../shared/words/index.ts';
  import { deal } from '../../app/actions.ts';
  import { app, request } from '../../app/connection.svelte.ts';
  import { dialogs, isDialogOpen } from '../../app/dialogs.svelte.ts';
  import { showRefusal } from '../../app/refusal.svelte.ts';
  import { later } from '../loading.svelte.ts';

  interface Props {
    game: GameId;
    tile: Tile | undefined;
  }

  const { game, tile }: Props = $props();

  const title = $derived(t(`${game}.title`));

  function standingText({ variant, won, played }: Standing): string {
    if (!variant) return t('home.standing', { won, played });
    return t('home.variant-standing', { variant: t(`variant.${variant}`), won, played });
  }

  const standings = $derived(tile?.standings.filter(({ played }) => played > 0) ?? []);
  const daily = $derived(tile?.daily ?? 'waiting');
  const longDaily = $derived(tile?.longDaily ?? 'waiting');
  const longVariant = $derived.by(() => {
    const { longDaily: options, variant } = infoOf(game);
    return options && variantName(variant(options));
  });

  const setUp = () => dialogs.open({ name: 'new-game', game, cheats: false });
  const enter = async () =>
    tile?.inProgress ? showRefusal(await request('resume', game)) : setUp();

  function playDaily(kind: Daily): void {
    const options = dailyOptions(game, kind);
    void deal({ game, options, level: 'normal', cheats: false, deal: kind });
  }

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
          {t('home.unplayed')}
        {/each}
      </span>
      {#if daily !== 'waiting'}<span class="caption">{t(`home.daily-state.${daily}`)}</span>{/if}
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
      <button
        class="button"
        title={t(`home.daily-note.${daily}`)}
        onclick={() => playDaily('daily')}
      >
        {t('home.daily')}<span class="for-readers">{title}</span>
      </button>
      {#if longVariant}
        <button
          class="button long"
          title={t(`home.daily-note.${longDaily}`)}
          onclick={() => playDaily('long-daily')}
        >
          {t('home.long-daily', { variant: longVariant })}<span class="for-readers">{title}</span>
          {#if longDaily !== 'waiting'}<small>{t(`home.long-daily-state.${longDaily}`)}</small>{/if}
        </button>
      {/if}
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

  .about {
    position: relative;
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

  /* The row has no room for a fourth button, so it stands beside the title. */
  .long {
    position: absolute;
    top: 0.55rem;
    right: 1rem;
    flex-direction: column;
    gap: 0;
    height: 2.3rem;
    padding-block: 0;
    line-height: 1;
  }

  small {
    color: var(--lamp-soft);
    font-size: 0.8rem;
  }

  .primary {
    flex: 1;
  }
</style>
