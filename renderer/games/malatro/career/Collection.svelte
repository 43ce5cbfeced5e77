<!-- @component The decks, and every piece that the player has met, a shelf at a time. -->
<script lang="ts">
  import { SHELVES, type Career, type ShelfKind } from '../../../../shared/games/malatro/career.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Piece from '../art/Piece.svelte';
  import Exhibit from './Exhibit.svelte';
  import Medal from './Medal.svelte';

  const KINDS = ['deck', ...SHELVES] as const;

  const { career }: { career: Career } = $props();

  let kind = $state<'deck' | ShelfKind>('deck');

  const decks = $derived(
    career.decks.map((deck) => (app.settings.unlockAll ? { ...deck, lock: null } : deck)),
  );
  const shelf = $derived(career.shelves.find((one) => one.kind === kind));
  const note = $derived(
    shelf
      ? t('collection.unmet', { count: shelf.unmet })
      : t('collection.locked', { count: decks.filter(({ lock }) => lock).length }),
  );

  function tally(of: (typeof KINDS)[number]): string {
    const { met, unmet } = career.shelves.find((one) => one.kind === of) ?? {};
    return met && unmet !== undefined
      ? t('collection.tally', { count: met.length, total: met.length + unmet })
      : t('collection.tally', {
          count: decks.filter(({ lock }) => !lock).length,
          total: decks.length,
        });
  }
</script>

<div class="collection">
  <Choice
    label={t('collection.shelf')}
    hideLabel
    options={KINDS.map((value) => ({
      value,
      label: t(`collection.shelf.${value}`),
      detail: tally(value),
    }))}
    {note}
    bind:value={kind}
  />
  {#key kind}
    <!-- It scrolls, so the keyboard must be able to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul aria-label={t(`collection.shelf.${kind}`)} tabindex="0">
      {#if shelf}
        {#each shelf.met as piece (piece.id)}
          <Exhibit
            {piece}
            figures={[t(`collection.uses.${shelf.kind}`, { uses: piece.uses, wins: piece.wins })]}
          >
            {#if piece.breed}
              <Piece piece={{ ...piece, ...piece.breed }} />
            {:else if shelf.kind === 'joker' || shelf.kind === 'boss' || shelf.kind === 'finish'}
              <Medal art={piece.art} look={shelf.kind === 'boss' ? 'boss' : 'plain'} />
            {:else}
              <Piece piece={{ ...piece, kind: shelf.kind }} />
            {/if}
          </Exhibit>
        {/each}
      {:else}
        {#each decks as deck (deck.id)}
          {const best = $derived(deck.bestStake && career.stakes[deck.bestStake - 1])}
          <Exhibit
            piece={deck}
            figures={deck.lock
              ? [t('collection.lock', { feat: deck.lock })]
              : [
                  t('collection.deck-runs', { runs: deck.runs, wins: deck.wins }),
                  best && t('collection.best', { stake: best.name }),
                ]}
          >
            <Medal art={deck.art} look={deck.lock ? 'locked' : 'plain'} />
          </Exhibit>
        {/each}
      {/if}
    </ul>
  {/key}
</div>

<style>
  .collection {
    --card-width: 4.2rem;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
  }

  ul {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: 0.5rem;
    overflow-y: auto;
    outline-offset: -0.2rem;
  }
</style>
