<!-- @component The player's jokers, in the order in which they score. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Move } from '../../../../shared/games/malatro/moves.ts';
  import type { Bonus, JokerView, Step } from '../../../../shared/games/malatro/pieces.ts';
  import type { View } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { phrase } from '../../../../shared/words/messages.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import { shake, tempo } from '../../../app/motion.ts';
  import { voice } from '../../../app/voice.svelte.ts';
  import { draggable } from '../../../cards/drag.ts';
  import Rich from '../../../ui/Rich.svelte';
  import { paragraph, sentence } from '../../../words/common.ts';
  import { make } from '../act.ts';
  import Beat from '../art/Beat.svelte';
  import RuleText from '../art/RuleText.svelte';
  import HintFlag from '../art/HintFlag.svelte';
  import Piece from '../art/Piece.svelte';
  import { dollars } from '../words/figures.ts';
  import { firingNote, jokerNotes } from '../words/jokers.ts';
  import EmptySlot from './EmptySlot.svelte';
  import Note from './Note.svelte';
  import Worth from './Worth.svelte';

  const SLOT = 'slot-';
  const STRIDES: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

  interface Props {
    view: View;
    step: Step | null;
    /** What each joker would add to the selected cards, if any are. */
    firing: readonly (Bonus | null)[] | null;
    hint: Move | null;
  }

  const { view, step, firing, hint }: Props = $props();

  let row: HTMLElement | undefined;
  /** The joker whose text stays up after a tap, as a finger cannot hover. */
  let tapped = $state<string | null>(null);

  const isRun = $derived(view.run !== null);
  const canSell = $derived(view.phase === 'shop' || view.phase === 'pack');
  const freeSlots = $derived(Math.max(0, view.jokerSlots - view.jokers.length));
  const buttonAt = (slot: number) => row?.querySelectorAll<HTMLElement>('.joker')[slot];

  /** With the exact score turned off, a joker only says whether it fires. */
  function firingAt(slot: number): Bonus | null {
    const gift = firing?.[slot] ?? null;
    return gift && !app.settings.preview ? {} : gift;
  }

  function describe(joker: JokerView, slot: number): string {
    const { name, text, disabled } = joker;
    const rarity = t(`malatro.rarity.${joker.rarity}`);
    const parts = [
      t('malatro.row.joker', { name, rarity, disabled, text }),
      ...jokerNotes(joker),
      ...(firing ? [firingNote(firingAt(slot))] : []),
    ];
    return paragraph(...parts.map(sentence));
  }

  async function reorder(from: number, slot: number): Promise<void> {
    const to = Math.max(0, Math.min(slot, view.jokers.length - 1));
    if (to === from || !(await make({ verb: 'move', from, to }))) return shake(buttonAt(from));
    await tick();
    buttonAt(to)?.focus();
  }

  function drop(from: number, target: string): Promise<void> | undefined {
    if (target === SLOT + from || !target.startsWith(SLOT)) return;
    return reorder(from, Number(target.slice(SLOT.length)));
  }

  function onkeydown(event: KeyboardEvent, slot: number): void {
    const stride = STRIDES[event.key];
    if (!stride) return;
    event.preventDefault();
    if (event.shiftKey && isRun) void reorder(slot, slot + stride);
    else buttonAt(slot + stride)?.focus();
  }

  /** From -1 at its left edge to 1 at its right. */
  function lean({ currentTarget, clientX }: PointerEvent & { currentTarget: HTMLElement }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const side = tempo() > 0 ? (2 * (clientX - left)) / width - 1 : 0;
    currentTarget.style.setProperty('--lean', side.toFixed(1));
  }

  function press(joker: JokerView, slot: number): void {
    if (view.phase === 'jokers') return void make({ verb: 'remove', slot });
    tapped = joker.id;
    voice.announce(describe(joker, slot));
  }
</script>

<svelte:window onpointerdown={() => (tapped = null)} />

<div
  class={['row', { classic: !isRun, selling: canSell }]}
  role="group"
  aria-label={t('malatro.row.title', { count: view.jokers.length, slots: view.jokerSlots })}
  style:--count={view.jokers.length + freeSlots}
  bind:this={row}
>
  {#each view.jokers as joker, slot (joker.id)}
    {const fires = $derived(firingAt(slot))}
    <div class="slot" data-drop={isRun ? SLOT + slot : undefined}>
      <button
        class={['joker', { fires }]}
        aria-keyshortcuts={isRun ? 'Shift+ArrowLeft Shift+ArrowRight' : undefined}
        data-card="joker-{joker.id}"
        data-from="ware-{joker.id}"
        data-to={isRun ? 'purse' : `ware-${joker.id}`}
        onclick={() => press(joker, slot)}
        onblur={() => (tapped = null)}
        onpointermove={lean}
        onkeydown={(event) => onkeydown(event, slot)}
        {@attach isRun && draggable((target) => drop(slot, target))}
      >
        <span class="for-readers">{describe(joker, slot)}</span>
        <Beat step={step?.slot === slot ? step : null} side="below">
          <Piece piece={joker} named><Worth now={joker.now} firing={fires} /></Piece>
        </Beat>
        {#if joker.disabled}<span class="off" aria-hidden="true">
            <span>{t('malatro.row.off')}</span>
          </span>{/if}
        {#if hint?.verb === 'move' && hint.from === slot}
          <HintFlag text={t('malatro.row.to-place', { place: hint.to + 1 })} />
        {/if}
      </button>
      {#if isRun}
        <Note
          piece={joker}
          kind={t(`malatro.rarity.${joker.rarity}`)}
          isPinned={tapped === joker.id}
          opensLeft={slot > 3}
        />
      {:else}
        <p aria-hidden="true"><RuleText text={joker.text} /></p>
      {/if}
      {#if canSell && joker.isBound}
        <span class="label bound">{t('malatro.row.bound')}</span>
      {:else if canSell}
        <button class="key slim arriving" onclick={() => make({ verb: 'sell', slot })}>
          <Rich
            words={phrase('malatro.row.sell', {
              name: joker.name,
              price: dollars(joker.sellValue),
            })}
          />
          {#if hint?.verb === 'sell' && hint.slot === slot}<HintFlag />{/if}
        </button>
      {/if}
    </div>
  {/each}
  {#each { length: freeSlots }, free (free)}
    <div class="slot" data-drop={isRun ? SLOT + view.jokerSlots : undefined} aria-hidden="true">
      <EmptySlot art="game-icons:jester-hat" />
    </div>
  {/each}
</div>

<style>
  .row {
    display: flex;
    --gap: calc(var(--unit) * 1.3);
    flex: 1;
    gap: var(--gap);
    min-height: calc(var(--unit) * 21.7);
    container-type: inline-size;
    /* A container stacks by itself, and its notes must lie over the table. */
    z-index: 43;
  }

  .slot {
    --card-width: min(var(--unit) * 15.5, (100cqw + var(--gap)) / var(--count) - var(--gap));
    position: relative;
    display: grid;
    gap: calc(var(--unit) * 0.7);
    align-content: start;
  }

  .row:not(.classic) .slot {
    width: var(--card-width);
  }

  /* Room for the Sell button, so that the counter does not move when the first appears. */
  .selling .slot {
    min-height: calc(var(--card-width) * 1.4 + var(--unit) * 1.3 + 1.5em);
  }

  .classic .slot:has(.joker) {
    flex: 1;
    grid-template-columns: auto 1fr;
    column-gap: calc(var(--unit) * 1.6);
    align-items: center;
  }

  .joker,
  .off {
    border-radius: calc(var(--card-width) * 0.08);
  }

  .joker {
    position: relative;
    touch-action: none;
  }

  .joker :global(.piece) {
    transition: rotate var(--quick) var(--ease);
  }

  .joker:hover :global(.piece) {
    rotate: calc(var(--lean, 0) * 6deg);
  }

  .fires {
    box-shadow:
      0 0 0 calc(var(--unit) * 0.5) var(--brass-bright),
      0 0 calc(var(--unit) * 2.6) var(--brass-bright);
  }

  .joker:global([data-dragged]) {
    z-index: 45;
    cursor: grabbing;
  }

  .slot:global([data-hovered]) {
    outline: 0.15rem dashed var(--brass-bright);
    outline-offset: 0.2rem;
  }

  .off {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: center;
    background: rgb(20 8 30 / 0.55);
    font-size: 0.85em;
    font-weight: 800;
  }

  .off span {
    background: var(--mult);
    color: #fff;
  }

  .bound {
    text-align: center;
  }
</style>
