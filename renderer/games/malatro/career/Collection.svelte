<!-- @component What there is to unlock, and every piece that the player has met, a shelf at a time. -->
<script lang="ts">
  import { SHELVES, type Career } from '../../../../shared/games/malatro/career.ts';
  import { t } from '../../../../shared/words/index.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Piece from '../art/Piece.svelte';
  import Exhibit from './Exhibit.svelte';
  import Medal from './Medal.svelte';
  import { unlockablesIn } from './unlockables.ts';
  import { asOpened } from './unlocked.ts';

  const KINDS = ['set', 'challenge', 'deck', ...SHELVES] as const;
  type Kind = (typeof KINDS)[number];

  const { career }: { career: Career } = $props();

  let kind = $state<Kind>('set');

  const unlockables = $derived(unlockablesIn(asOpened(career)));
  const shelf = $derived(career.shelves.find((one) => one.kind === kind));
  const isUnlockable = (of: Kind) => of === 'set' || of === 'challenge' || of === 'deck';

  /** How many the player has, and how many are still to come. */
  function countsOf(of: Kind): [had: number, left: number] {
    if (isUnlockable(of)) {
      const left = unlockables[of].filter(({ isLocked }) => isLocked).length;
      return [unlockables[of].length - left, left];
    }
    const { met = [], unmet = 0 } = career.shelves.find((one) => one.kind === of) ?? {};
    return [met.length, unmet];
  }

  function tally(of: Kind): string {
    const [count, left] = countsOf(of);
    return t('collection.tally', { count, total: count + left });
  }

  const note = $derived(
    isUnlockable(kind)
      ? t(`collection.locked.${kind}`, { count: countsOf(kind)[1] })
      : t('collection.unmet', { count: countsOf(kind)[1] }),
  );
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
      {:else if isUnlockable(kind)}
        {#each unlockables[kind] as { piece, isLocked, figures } (piece.id)}
          <Exhibit {piece} {figures}>
            <Medal art={piece.art} look={isLocked ? 'locked' : 'plain'} />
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
