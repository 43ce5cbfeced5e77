<!-- @component The player's charms in their slots, to be used or sold. -->
<script lang="ts">
  import { rising, type Move } from '../../../../shared/games/malatro/moves.ts';
  import type { CharmView } from '../../../../shared/games/malatro/pieces.ts';
  import type { CampaignView, View } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { phrase } from '../../../../shared/words/messages.ts';
  import { keepFocus } from '../../../cards/focus.ts';
  import Rich from '../../../ui/Rich.svelte';
  import { make } from '../act.ts';
  import HintFlag from '../art/HintFlag.svelte';
  import Medal from '../art/Medal.svelte';
  import Piece from '../art/Piece.svelte';
  import CardPicker from '../shop/CardPicker.svelte';
  import { dollars } from '../words/figures.ts';
  import { refusalText } from '../words/refusals.ts';
  import EmptySlot from './EmptySlot.svelte';
  import Note from './Note.svelte';

  /** More slots than this are drawn as medals, in two rows. */
  const MOST_CARDS = 2;

  interface Props {
    campaign: CampaignView;
    view: View;
    hint: Move | null;
    isOver: boolean;
    selection: number[];
  }

  let { campaign, view, hint, isOver, selection = $bindable() }: Props = $props();

  /** The slot of the charm that is being looked at. Any move puts it back. */
  let opened = $derived.by((): number | null => {
    void campaign;
    return null;
  });

  const { charms, charmSlots } = $derived(campaign);
  const freeSlots = $derived(Math.max(0, charmSlots - charms.length));
  const isCrowded = $derived(charms.length + freeSlots > MOST_CARDS);
  const isRound = $derived(view.phase === 'round');
  const canUse = $derived(!isOver && (isRound || view.phase === 'shop'));
  const canSell = $derived(view.phase === 'shop' || view.phase === 'pack');
  const reach = $derived(
    isRound
      ? view.hand.map(({ face, faceDown }) => ({ face: faceDown ? null : face }))
      : campaign.cards.map((face) => ({ face })),
  );

  const isHinted = (verb: 'use' | 'pawn', slot: number) =>
    hint?.verb === verb && hint.slot === slot;
  const sell = (slot: number) => make({ verb: 'pawn', slot });

  async function use(slot: number, places: readonly number[]): Promise<boolean> {
    const isUsed = await make({ verb: 'use', slot, picks: rising(places) });
    if (isUsed && places.length > 0) selection = [];
    return isUsed;
  }

  /** A charm that still lacks its cards asks for them. */
  function useAtOnce({ picks, obstacle }: CharmView, slot: number): void {
    if (picks === 0 || obstacle) void use(slot, []);
    else if (selection.length > 0 && selection.length <= picks) void use(slot, selection);
    else opened = slot;
  }
</script>

<div
  class={['rack', { crowded: isCrowded }]}
  role="group"
  aria-label={t('malatro.charms.title', { count: charms.length, slots: charmSlots })}
>
  <!-- Each button is new when a charm leaves, so that a second press cannot spend the next. -->
  {#each charms as charm, slot (`${slot} of ${charms.length}`)}
    {const { name, text } = $derived(charm)}
    <div class="slot">
      <button class="charm" aria-haspopup="dialog" onclick={() => (opened = slot)}>
        <span class="for-readers">{t('malatro.charms.charm', { name, text })}</span>
        {#if isCrowded}
          <Medal art={charm.art} />
          {#if isHinted('use', slot) || isHinted('pawn', slot)}<HintFlag />{/if}
        {:else}
          <Piece piece={{ ...charm, kind: 'charm' }} named />
        {/if}
      </button>
      <Note piece={charm} kind={t('malatro.shop.kind.charm')} opensLeft />
      {#if !isCrowded && canUse}
        <button
          class={['key slim use', { idle: charm.obstacle }]}
          onmousedown={keepFocus}
          onclick={() => useAtOnce(charm, slot)}
        >
          <Rich words={phrase('malatro.charms.use', { name })} />
          {#if isHinted('use', slot)}<HintFlag />{/if}
        </button>
      {/if}
      {#if !isCrowded && canSell}
        <button class="key slim arriving" onclick={() => sell(slot)}>
          <Rich words={phrase('malatro.row.sell', { name, price: dollars(charm.sellValue) })} />
          {#if isHinted('pawn', slot)}<HintFlag />{/if}
        </button>
      {/if}
    </div>
  {/each}
  {#each { length: freeSlots }, free (free)}
    <div class="slot" aria-hidden="true"><EmptySlot art="game-icons:gem-pendant" /></div>
  {/each}
</div>

{#if opened !== null && charms[opened]}
  {const slot = $derived(opened)}
  {const charm = $derived(charms[opened] as CharmView)}
  {const { name, picks, obstacle } = $derived(charm)}
  <CardPicker
    piece={charm}
    cards={reach}
    run={view.run}
    chosen={selection}
    hinted={hint?.verb === 'use' && hint.slot === slot ? hint.picks : []}
    demand={refusalText({ code: 'invalid-charm-cards', name, picks })}
    obstacle={obstacle ? refusalText({ code: 'idle-charm', name, obstacle }) : undefined}
    label={t('malatro.charms.use-it')}
    onconfirm={(places) => use(slot, places)}
    onclose={() => (opened = null)}
  >
    {#if canSell}
      <button class="button" onclick={() => sell(slot)}>
        {t('malatro.charms.sell-it', { price: dollars(charm.sellValue) })}
      </button>
    {/if}
  </CardPicker>
{/if}

<style>
  .rack {
    --card-width: calc(var(--unit) * 12);
    --slot-corners: calc(var(--unit) * 6) calc(var(--unit) * 6) var(--unit) var(--unit);
    --enamel: #0b6670;
    display: grid;
    grid-auto-flow: column;
    gap: var(--unit);
  }

  .crowded {
    --card-width: calc(var(--unit) * 10.3);
    --slot-height: var(--card-width);
    --slot-corners: 50%;
    grid-template-rows: auto auto;
  }

  .slot {
    position: relative;
    display: grid;
    gap: calc(var(--unit) * 0.6);
    align-content: start;
    width: var(--card-width);
  }

  .charm {
    position: relative;
    border-radius: var(--slot-corners);
    animation: arrive var(--steady) var(--ease);
  }

  .use {
    --key: #0b6670;
  }
</style>
