<script lang="ts">
  import { untrack } from 'svelte';
  import { parseMove } from '../../../shared/games/malatro/moves.ts';
  import type { Malatro } from '../../../shared/games/malatro/types.ts';
  import { app, changeSettings } from '../../app/connection.svelte.ts';
  import { isPress, isWriting } from '../../app/keys.ts';
  import { trailing } from '../../app/trailing.svelte.ts';
  import Travel from '../../cards/Travel.svelte';
  import type { BoardProps } from '../contract.ts';
  import BlindChoice from './campaign/BlindChoice.svelte';
  import CashOut from './campaign/CashOut.svelte';
  import Pack from './campaign/Pack.svelte';
  import Deck from './Deck.svelte';
  import { followNovelty } from './career/novelty.svelte.ts';
  import { playBack, stepOf, viewDuring } from './playback.svelte.ts';
  import { followPreview } from './preview.svelte.ts';
  import Entrance from './round/Entrance.svelte';
  import Round from './round/Round.svelte';
  import CharmRack from './shelf/CharmRack.svelte';
  import JokerRow from './shelf/JokerRow.svelte';
  import JokerChoice from './shop/JokerChoice.svelte';
  import Shop from './shop/Shop.svelte';
  import Scoreboard from './side/Scoreboard.svelte';
  import { bulletinsOf } from './words/events.ts';

  let {
    view,
    phase,
    fresh,
    hinted,
    named,
    selection = $bindable([]),
    busy = $bindable(false),
  }: BoardProps<Malatro> = $props();

  followNovelty(untrack(() => view.kit !== undefined));

  const order = $derived(app.settings.handOrder);

  const playback = playBack(
    () => ({ view, fresh }),
    (isBusy) => (busy = isBusy),
  );
  const preview = followPreview(() => ({ view, selection }));

  const showing = $derived(playback.showing);
  const shown = $derived(showing ? viewDuring(showing) : view);
  const news = $derived(showing ? [] : bulletinsOf(fresh));
  const told = $derived.by(
    trailing(() => ({ view: shown, showing, preview: preview.current, news })),
  );
  const firing = $derived(!showing && told.preview?.kind === 'known' ? told.preview.firing : null);
  const run = $derived(shown.run);
  const isOver = $derived(phase === 'over' && !busy);
  const hint = $derived(busy ? null : parseMove(hinted));

  /** Any key skips. Enter does no more than that, or it would leave a shop not yet seen. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (!busy) return;
    playback.skip();
    const { target, key } = event;
    const isSelecting =
      key === ' ' && target instanceof Element && target.matches('[data-hand-card]');
    if (!isPress(event) || isWriting(target) || isSelecting) return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window {onkeydowncapture} onclick={playback.skip} />

<Travel watch={[view, busy, order]}>
  <div class="casino lamplit">
    <Scoreboard {...told} />
    <div class="top">
      <JokerRow view={shown} step={stepOf(showing)} {firing} {hint} />
      {#if run?.campaign}
        <CharmRack campaign={run.campaign} view={shown} {hint} {isOver} bind:selection />
      {/if}
      <Deck view={shown} />
    </div>
    <fieldset
      role="presentation"
      disabled={isOver && shown.phase !== 'round' && shown.phase !== 'over'}
    >
      {#if shown.phase === 'jokers'}
        <JokerChoice view={shown} {hint} {isOver} />
      {:else if run && shown.phase === 'blind'}
        <BlindChoice {run} {hint} />
      {:else if run?.payout && shown.phase === 'payout'}
        <CashOut payout={run.payout} total={shown.total} />
      {:else if run?.campaign?.pack}
        <Pack pack={run.campaign.pack} {run} {hint} />
      {:else if run?.shop}
        <Shop shop={run.shop} view={shown} {hint} />
      {:else}
        <Round
          {view}
          {shown}
          {showing}
          {hint}
          {named}
          {news}
          preview={told.preview}
          isOpen={phase === 'deciding'}
          {isOver}
          bind:selection
          bind:order={() => order, (handOrder) => changeSettings({ handOrder })}
        />
      {/if}
    </fieldset>
    <Entrance {view} {fresh} />
  </div>
</Travel>

<style>
  .casino {
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(var(--unit) * 35, 21cqw, var(--unit) * 44) minmax(
        0,
        1fr
      );
    gap: calc(var(--unit) * 1.5) calc(var(--unit) * 2.2);
    max-width: calc(var(--unit) * 205);
    height: 100%;
    margin-inline: auto;
    padding: calc(var(--unit) * 1.6) calc(var(--unit) * 2) calc(var(--unit) * 1.6)
      calc(var(--unit) * 1.6);
  }

  /* A game that is given up between rounds leaves its buttons on show, but dead. */
  fieldset {
    display: contents;
  }

  .top {
    display: flex;
    gap: calc(var(--unit) * 2);
    align-items: start;
    justify-content: space-between;
  }
</style>
