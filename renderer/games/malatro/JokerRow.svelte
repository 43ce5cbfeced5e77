<!-- @component The player's jokers, in the order in which they score. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Move } from '../../../shared/games/malatro/moves.ts';
  import type { JokerView, Step } from '../../../shared/games/malatro/pieces.ts';
  import type { View } from '../../../shared/games/malatro/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import { shake } from '../../app/motion.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { draggable } from '../../cards/drag.ts';
  import Icon from '../../ui/Icon.svelte';
  import Rich from '../../ui/Rich.svelte';
  import { make } from './act.ts';
  import Beat from './art/Beat.svelte';
  import Effect from './art/Effect.svelte';
  import HintFlag from './art/HintFlag.svelte';
  import Piece from './art/Piece.svelte';
  import { dollars } from './words/names.ts';

  const SLOT = 'slot-';
  const STRIDES: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

  const { view, step, hint }: { view: View; step: Step | null; hint: Move | null } = $props();

  let row: HTMLElement | undefined;
  /** The joker whose text stays up after a tap, as a finger cannot hover. */
  let tapped = $state<string | null>(null);

  const isRun = $derived(view.run !== null);
  const buttonAt = (slot: number) => row?.querySelectorAll<HTMLElement>('.joker')[slot];

  function describe({ name, rarity, text, disabled }: JokerView): string {
    return t('malatro.row.joker', { name, rarity: t(`malatro.rarity.${rarity}`), disabled, text });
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

  function press(joker: JokerView, slot: number): void {
    if (view.phase === 'jokers') return void make({ verb: 'remove', slot });
    tapped = joker.id;
    voice.announce(describe(joker));
  }
</script>

<svelte:window onpointerdown={() => (tapped = null)} />

<div
  class={['row', { classic: !isRun }]}
  role="group"
  aria-label={t('malatro.row.title', { count: view.jokers.length, slots: view.jokerSlots })}
  bind:this={row}
>
  {#each view.jokers as joker, slot (joker.id)}
    <div class="slot" data-drop={isRun ? SLOT + slot : undefined}>
      <button
        class="joker"
        aria-label={describe(joker)}
        aria-keyshortcuts={isRun ? 'Shift+ArrowLeft Shift+ArrowRight' : undefined}
        data-card="joker-{joker.id}"
        data-from="ware-{joker.id}"
        data-to={isRun ? 'purse' : `ware-${joker.id}`}
        onclick={() => press(joker, slot)}
        onblur={() => (tapped = null)}
        onkeydown={(event) => onkeydown(event, slot)}
        {@attach isRun && draggable((target) => drop(slot, target))}
      >
        <Beat step={step?.slot === slot ? step : null} side="below">
          <Piece piece={joker} named />
        </Beat>
        {#if joker.disabled}<span class="off"><span>{t('malatro.row.off')}</span></span>{/if}
        {#if hint?.verb === 'move' && hint.from === slot}
          <HintFlag text={t('malatro.row.to-place', { place: hint.to + 1 })} />
        {/if}
      </button>
      <p class={['text', { plaque: isRun, tapped: tapped === joker.id }]} aria-hidden="true">
        {#if isRun}<span class="label">{t(`malatro.rarity.${joker.rarity}`)}</span>{/if}
        <span><Effect text={joker.text} /></span>
      </p>
      {#if view.phase === 'shop'}
        <button class="key sell arriving" onclick={() => make({ verb: 'sell', slot })}>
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
  {#each { length: view.jokerSlots - view.jokers.length }, free (free)}
    <div class="slot" data-drop={isRun ? SLOT + view.jokerSlots : undefined} aria-hidden="true">
      <span class="empty"><Icon name="game-icons:jester-hat" /></span>
    </div>
  {/each}
</div>

<style>
  .row {
    display: flex;
    flex: 1;
    gap: calc(var(--unit) * 2);
  }

  .slot {
    position: relative;
    display: grid;
    gap: calc(var(--unit) * 0.7);
    align-content: start;
  }

  .classic .slot:has(.joker) {
    flex: 1;
    grid-template-columns: auto 1fr;
    column-gap: calc(var(--unit) * 1.6);
    align-items: center;
  }

  .joker,
  .empty,
  .off {
    border-radius: calc(var(--card-width) * 0.08);
  }

  .joker {
    position: relative;
    touch-action: none;
  }

  .joker:global([data-dragged]) {
    z-index: 45;
    cursor: grabbing;
  }

  .slot:global([data-hovered]) {
    outline: 0.15rem dashed var(--brass-bright);
    outline-offset: 0.2rem;
  }

  .empty {
    display: grid;
    align-content: center;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    padding: calc(var(--card-width) * 0.22);
    border: 1px dashed var(--plum-edge);
    background: rgb(0 0 0 / 0.16);
    color: rgb(255 255 255 / 0.1);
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

  .plaque.text {
    position: absolute;
    top: calc(100% + var(--unit));
    left: 0;
    z-index: 46;
    display: none;
    gap: 0.2em;
    width: calc(var(--unit) * 36);
    padding: 0.6em 0.8em;
    border-color: var(--brass);
    box-shadow: var(--shadow-panel);
    pointer-events: none;
  }

  .joker:is(:hover, :focus-visible):not(:active) + .plaque.text,
  .plaque.text.tapped {
    display: grid;
  }

  .key.sell {
    padding: 0.15em 0;
    font: 700 0.95em var(--text-font);
  }
</style>
