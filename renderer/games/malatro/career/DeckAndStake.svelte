<!-- @component A Run's deck and stake. A locked one can be chosen, to read about, but not dealt. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { openStakes, type Career } from '../../../../shared/games/malatro/career.ts';
  import { STAKES, type Options, type Stake } from '../../../../shared/games/malatro/info.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import TokenChoice from './TokenChoice.svelte';

  interface Props {
    /** Undefined until it has been read. */
    career: Career | undefined;
    options: Options;
    onlock: (reason: string | null) => void;
  }

  let { career, options = $bindable(), onlock }: Props = $props();

  const deckId = $derived(options.deck ?? 'plain');
  const stakeNumber = $derived(options.stake ?? 1);
  const decks = $derived(career?.decks ?? []);
  const deck = $derived(decks.find(({ id }) => id === deckId));
  const open = $derived(deck && !app.settings.unlockAll ? openStakes(deck) : STAKES);

  function lockOn(stake: Stake): Phrase | null {
    const below = career?.stakes[stake - 2];
    return below && !open.includes(stake)
      ? phrase('career.stake-feat', { stake: below.name })
      : null;
  }

  const stakes = $derived(
    STAKES.flatMap((id) => {
      const stake = career?.stakes[id - 1];
      return stake ? [{ ...stake, id, lock: lockOn(id) }] : [];
    }),
  );

  /** The stake comes down to one that this deck has open. */
  function chooseDeck(id: Options['deck']): void {
    options = { ...options, deck: id };
    if (!open.includes(stakeNumber)) options = { ...options, stake: open.at(-1) };
  }

  // What was remembered may be locked again, as after Clear.
  $effect(() => {
    if (career) untrack(() => chooseDeck(deck?.lock ? 'plain' : deckId));
  });

  $effect(() => {
    const shut = [deck, stakes[stakeNumber - 1]].find((choice) => choice?.lock);
    onlock(shut?.lock ? t('career.is-locked', { name: shut.name, feat: say(shut.lock) }) : null);
    return () => onlock(null);
  });
</script>

<div>
  <TokenChoice label={t('career.deck')} tokens={decks} bind:value={() => deckId, chooseDeck} />
  <TokenChoice
    label={t('career.stake')}
    tokens={stakes}
    aside={stakeNumber > 2 ? t('career.and-lower') : undefined}
    bind:value={() => stakeNumber, (stake) => (options = { ...options, stake })}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 6fr) minmax(0, 4fr);
    gap: 1rem;
  }
</style>
