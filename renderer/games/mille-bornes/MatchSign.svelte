<!-- @component The match or the race so far, on a road sign that opens View Score. -->
<script lang="ts">
  import { MATCH_TARGET } from '../../../shared/games/mille-bornes/info.ts';
  import { at } from '../../../shared/games/mille-bornes/table.ts';
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { dialogs } from '../../app/dialogs.svelte.ts';
  import { keepFocus } from '../../cards/focus.ts';
  import { figure } from '../../words/common.ts';
  import Name from './Name.svelte';
  import { carsInOrder } from './seats.ts';
  import { carName } from './words/names.ts';

  const { view }: { view: View } = $props();

  const { length } = $derived(view);
  const points = $derived(length === 'race' ? view.sheet.hand : view.totals);
</script>

<section aria-label={t('mille-bornes.match', { length })}>
  <button
    aria-haspopup="dialog"
    onmousedown={keepFocus}
    title={t('command.view-score')}
    onclick={() => dialogs.open({ name: 'view-score' })}
  >
    <span class="heading">
      {t('mille-bornes.match-sign', { hand: view.handNumber, target: MATCH_TARGET, length })}
    </span>
    {#each carsInOrder(view) as car (car)}
      <span class="total">
        <Name name={carName(view, car)} />
        <strong>{figure(at(points, car))}</strong>
      </span>
    {/each}
  </button>
</section>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding-bottom: 0.15em;
    border: calc(var(--u) * 0.3) solid #16264a;
    border-radius: calc(var(--u) * 0.9);
    background: #fffaeb;
    color: #16264a;
    font-weight: 700;
    line-height: 1.15;
  }

  .heading {
    margin-bottom: 0.15em;
    background: #16264a;
    color: #fffaeb;
    font-size: 0.92em;
    line-height: 1.35;
    text-align: center;
  }

  .total {
    display: flex;
    gap: 0.3em;
    justify-content: space-between;
    padding-inline: 0.35em;
  }

  strong {
    font-family: var(--display-font);
    font-weight: 750;
  }
</style>
