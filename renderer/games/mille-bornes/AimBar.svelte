<!-- @component Under the hand, while a hazard waits for its car. The arrow keys go round the cars. -->
<script lang="ts">
  import type { Card } from '../../../shared/games/mille-bornes/cards.ts';
  import { t } from '../../../shared/words/index.ts';
  import { isDialogOpen } from '../../app/dialogs.svelte.ts';
  import { isWriting } from '../../app/keys.ts';
  import { voice } from '../../app/voice.svelte.ts';
  import { nameOf } from './words/cards.ts';

  const { card, oncancel }: { card: Card; oncancel: () => void } = $props();

  const STEPS: Partial<Record<string, number>> = {
    ArrowRight: 1,
    ArrowDown: 1,
    ArrowLeft: -1,
    ArrowUp: -1,
  };

  $effect(() => voice.announce(t('mille-bornes.aim.aloud', { card: nameOf(card) })));

  /** The focus starts on the card, so that an extra Enter hits nobody. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (isDialogOpen() || isWriting(event.target)) return;
    if (event.key === 'Escape') return oncancel();
    const step = STEPS[event.key];
    if (!step) return;

    event.preventDefault();
    event.stopPropagation();
    const targets = [...document.querySelectorAll<HTMLElement>('[data-target]')];
    const place = targets.findIndex((target) => target === document.activeElement);
    const next = place < 0 ? Math.min(step, 0) : (place + step) % targets.length;
    targets.at(next)?.focus();
  }
</script>

<svelte:window {onkeydowncapture} />

<div>
  <strong>{t('mille-bornes.aim.choose', { card: nameOf(card) })}</strong>
  <button class="button" onclick={oncancel}>{t('common.cancel')}</button>
</div>

<style>
  div {
    display: flex;
    gap: 0.7em;
    align-items: center;
    justify-content: center;
  }

  .button {
    padding-block: 0.1em;
  }
</style>
