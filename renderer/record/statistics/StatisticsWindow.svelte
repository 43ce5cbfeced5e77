<script lang="ts">
  import { actsOnGame, type Command } from '../../../shared/commands.ts';
  import { hasOpponents, infoOf } from '../../../shared/games/index.ts';
  import type { Filter } from '../../../shared/record.ts';
  import { t } from '../../../shared/words/index.ts';
  import Appearance from '../../app/Appearance.svelte';
  import { app, request } from '../../app/connection.svelte.ts';
  import Guards from '../../app/Guards.svelte';
  import Announcer from '../../ui/Announcer.svelte';
  import GameChoice from '../../ui/GameChoice.svelte';
  import Notices from '../../ui/Notices.svelte';
  import Habits from './Habits.svelte';
  import { keepAsking } from '../../app/follow.svelte.ts';
  import ByVariant from './ByVariant.svelte';
  import Charts from './Charts.svelte';
  import Figures from './Figures.svelte';
  import Filters from './Filters.svelte';
  import Form from './Form.svelte';
  import History from './History.svelte';
  import Invitation from './Invitation.svelte';
  import Keeping from './Keeping.svelte';
  import Unknown from './Unknown.svelte';
  import Variant from './Variant.svelte';

  const UNFILTERED: Required<Omit<Filter, 'game' | 'variant'>> = {
    period: 'all',
    level: null,
    unassisted: false,
    withoutGuests: false,
  };

  // The window follows the player to another game, but no other setting disturbs the choice.
  const lastGame = $derived(app.settings.lastGame);
  let game = $derived(lastGame);
  let narrowing = $state({ ...UNFILTERED });
  // Each game has variants of its own.
  let variant = $derived.by((): Filter['variant'] => void game);

  const filter = $derived({
    ...narrowing,
    ...(!hasOpponents(game) && { level: null, withoutGuests: false }),
    ...(variant && { variant }),
    game,
  });
  const answer = $derived.by(keepAsking('statistics', () => filter));

  function widen(): void {
    narrowing = { ...UNFILTERED };
    variant = undefined;
  }

  /** A key pressed here never moves a game that may be out of sight. */
  function oncommand(command: Command): void {
    if (!actsOnGame(command)) void request('command', command);
  }
</script>

<svelte:head>
  <title>{t('app.window', { title: t('command.statistics') })}</title>
</svelte:head>

<Appearance />
<Guards {oncommand} />
<Notices />
<Announcer />

<header>
  <h1>{t('command.statistics')}</h1>
  <div class="games"><GameChoice bind:game /></div>
</header>

{#if answer?.reply}
  {const statistics = $derived(answer.reply)}
  {const shown = $derived(answer.question)}
  {const isEmpty = $derived(statistics.played + statistics.abandoned === 0)}
  {const playedApart = $derived(
    infoOf(shown.game).separateVariants?.filter((one) =>
      statistics.byVariant.some((row) => row.variant === one),
    ),
  )}
  <main>
    <Filters bind:narrowing bind:variant game={shown.game} choices={statistics.choices} />
    <Figures {statistics} filter={shown} />
    {#if isEmpty}<Invitation filter={shown} onwiden={widen} />{/if}
    <Habits game={shown.game} />
    {#if !isEmpty && playedApart}
      {#each playedApart as one (one)}<Variant filter={shown} variant={one} />{/each}
      <ByVariant {statistics} game={shown.game} />
    {:else if !isEmpty}
      <Form {statistics} label={t('stats.form')} hasDaily />
      <Charts {statistics} filter={shown} />
    {/if}
    <Keeping />
    <History {filter} />
  </main>
{:else if answer}
  <main>
    <Unknown />
    <Keeping />
  </main>
{/if}

<style>
  /* This window is read like a page, so its text keeps one size. */
  :global(:root:root) {
    font-size: calc(15px * var(--text-scale));
  }

  header,
  main {
    padding-inline: max(1.2rem, 50% - 38rem);
  }

  header {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.6rem;
    border-bottom: 2px solid #8a6420;
  }

  h1 {
    color: var(--brass);
    font-size: 1.7rem;
  }

  .games {
    color-scheme: dark;
    color: var(--ink);
  }

  main {
    position: relative;
    display: grid;
    flex: 1;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    padding-block: 0.9rem 1.5rem;
    overflow-y: auto;
    background: var(--paper-sunk);
  }

  main :global(h2) {
    font-size: 1.2rem;
  }

  main :global(table) {
    width: 100%;
    border-collapse: collapse;
  }

  main :global(:is(th, td)) {
    padding: 0.3rem 0.5rem;
    text-align: left;
  }

  main :global(thead th) {
    color: var(--ink-soft);
    font-size: 0.82rem;
    white-space: nowrap;
  }

  main :global(tbody tr) {
    border-top: 1px solid var(--rule);
  }

  main :global(.number) {
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
</style>
