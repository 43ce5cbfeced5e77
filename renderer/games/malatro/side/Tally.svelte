<!-- @component Chips times multiplier, for the cards selected or the play being scored. -->
<script lang="ts">
  import type { Preview } from '../../../../shared/games/malatro/types.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import { stepOf, type Showing } from '../playback.svelte.ts';
  import { factor, short } from '../words/figures.ts';
  import Figure from './Figure.svelte';

  const SHORT_FROM = 1e5;
  /** The multiplier's box is this much larger once it has grown a hundredfold in one play. */
  const MOST_SWELL = 0.3;

  const { showing, preview }: { showing: Showing | null; preview: Preview | null } = $props();

  const known = $derived(preview?.kind === 'known' ? preview : null);
  const play = $derived(showing?.scored ?? known);
  const figures = $derived.by(() => {
    if (showing) return stepOf(showing) ?? showing.scored;
    return app.settings.preview ? known : known?.base;
  });
  const swell = $derived.by(() => {
    const [base, step] = [showing?.scored.steps[0], stepOf(showing)];
    return base && step ? Math.min(1, Math.log10(Math.max(1, step.mult / base.mult)) / 2) : 0;
  });
  const noPlay = $derived(t(preview ? 'malatro.card.face-down' : 'malatro.side.no-cards'));
  const multiplier = (mult: number) => (mult < SHORT_FROM ? factor(mult) : short(mult, SHORT_FROM));
  const blank = $derived(preview ? '?' : '0');
</script>

<div class="plaque tally">
  <p class={['name', { none: !play }]}>
    {play ? t(`combination.${play.combination}`) : noPlay}
  </p>
  <p class="product">
    <span class="box chips">
      <span class="value">
        <Figure text={figures ? short(figures.chips, SHORT_FROM) : blank} />
      </span>
      <span class="label">{t('malatro.side.chips')}</span>
    </span>
    <span class="times">×</span>
    <span class="box mult" style:scale={1 + MOST_SWELL * swell}>
      <span class="value"><Figure text={figures ? multiplier(figures.mult) : blank} /></span>
      <span class="label">{t('malatro.side.mult')}</span>
    </span>
  </p>
</div>

<style>
  .tally {
    display: grid;
    gap: calc(var(--unit) * 0.4);
    padding: calc(var(--unit) * 1.1);
    text-align: center;
  }

  .name {
    font: 700 1.25em / calc(var(--unit) * 3.8) var(--display-font);
  }

  .none {
    color: var(--plum-soft);
    font-size: 1em;
    font-weight: 500;
  }

  .product {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: calc(var(--unit) * 0.5);
    align-items: center;
  }

  .box {
    display: grid;
    padding-bottom: 0.3em;
    border-radius: calc(var(--unit) * 1.2);
    background: var(--chips);
    box-shadow:
      inset 0 0.12em 0 rgb(255 255 255 / 0.35),
      0 0.22em 0 rgb(0 0 0 / 0.5);
    color: #fff;
  }

  .mult {
    background: var(--mult);
    transition: scale var(--quick) var(--ease);
  }

  .value {
    --room: 13;
    display: grid;
    place-items: center;
    height: calc(var(--unit) * 7.2);
    font-size: calc(var(--type-unit) * 6.2);
  }

  .box .label {
    color: inherit;
  }

  .times {
    font: 700 calc(var(--type-unit) * 4.4) var(--display-font);
  }
</style>
