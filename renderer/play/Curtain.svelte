<!-- @component Hangs over the table until the person who is due asks for their cards. -->
<script lang="ts">
  import type { Snapshot } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import { act } from '../app/actions.ts';
  import { takeFocus } from '../cards/focus.ts';
  import Face from '../ui/Face.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { dueName, newsFor } from './passing.ts';

  interface Props {
    table: Snapshot;
    /** Whether the move that brought it down is to be seen first. */
    waits: boolean;
    onfallen: () => void;
  }

  const { table, waits, onfallen }: Props = $props();
  const id = $props.id();

  const name = $derived(dueName(table));
  const news = $derived(newsFor(table));
</script>

<!-- It takes the focus, and not its button, so that no number of Enters can lift it. -->
<section
  class={['curtain lamplit', { waits }]}
  aria-label={t('curtain.pass', { name })}
  tabindex="-1"
  {@attach takeFocus}
>
  <div class="drape left" onanimationend={onfallen}></div>
  <div class="drape right"></div>
  <div class="valance"></div>

  {#key table.passing?.due}
    <div class="stage">
      <div class="call">
        <div class="face"><Face seat={table.passing?.due ?? 0} /></div>
        <h2>{t('curtain.pass', { name })}</h2>
        <p>{t(table.passing?.isOutOfTurn ? 'curtain.out-of-turn' : 'curtain.look-away')}</p>
        <button class="button primary arriving" onclick={() => act({ type: 'lift' })}>
          {t('curtain.lift')}
        </button>
      </div>

      {#if news.length > 0}
        <div class="news">
          <h3 class="eyebrow" id="{id}-news">{t('curtain.news')}</h3>
          <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
          <div class="scroller" role="group" aria-labelledby="{id}-news" tabindex="0">
            <ol>
              {#each news as line, place (place)}<li><Sentence text={line} /></li>{/each}
            </ol>
          </div>
        </div>
      {/if}
    </div>
  {/key}
</section>

<style>
  .curtain {
    --wait: 0ms;
    --velvet: var(--plain-felt, #6d1220);
    position: absolute;
    inset: 0;
    z-index: 2;
    container-type: size;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: clip;
    outline: none;
  }

  .waits {
    --wait: calc(700ms * var(--tempo));
  }

  .drape {
    position: absolute;
    inset-block: 0;
    width: 50.2%;
    border-bottom: 1.4cqh solid #b98a34;
    background:
      linear-gradient(rgb(0 0 0 / 0.5), transparent 35%, rgb(0 0 0 / 0.3)),
      repeating-linear-gradient(
        90deg,
        rgb(0 0 0 / 0.42) 0,
        rgb(255 90 90 / 0.14) 2.6cqw,
        rgb(0 0 0 / 0.42) 5.6cqw
      ),
      repeating-linear-gradient(90deg, transparent 0, rgb(0 0 0 / 0.2) 6cqw, transparent 8.7cqw),
      var(--velvet);
    animation: close var(--steady) var(--ease) var(--wait) backwards;
  }

  .left {
    --wing: -100%;
    left: 0;
  }

  .right {
    --wing: 100%;
    right: 0;
    scale: -1 1;
  }

  .valance {
    position: absolute;
    inset: 0 0 auto;
    height: 9cqh;
    background: radial-gradient(
        ellipse 56% 100% at 50% 0,
        #38060e,
        var(--velvet) 86%,
        #b98a34 88% 97%,
        transparent 99%
      )
      0 0 / 12.5% 100%;
  }

  .valance,
  .stage {
    animation: light-up var(--steady) var(--ease) var(--wait) backwards;
  }

  .stage {
    position: relative;
    display: flex;
    gap: 5cqw;
    align-items: center;
    justify-content: center;
    padding: 11cqh 4cqw 5cqh;
    background: radial-gradient(ellipse 45% 60% at 50% 52%, rgb(255 190 120 / 0.14), transparent);
  }

  .call {
    display: grid;
    flex: 0 1 27rem;
    gap: 2.6cqh;
    justify-items: center;
    min-width: 0;
    text-align: center;
  }

  .face {
    display: flex;
    border-radius: 50%;
    font-size: min(23cqh, 9rem);
    box-shadow: var(--shadow-panel);
  }

  h2 {
    max-width: 100%;
    color: var(--brass-bright);
    font-size: 1.9rem;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  button {
    padding: 0.6em 1.6em;
    font-size: 1.15rem;
    /* Longer than the slowest double click, from the moment that it can be seen. */
    animation-duration: calc(var(--wait) + 900ms);
  }

  .news {
    display: flex;
    flex: 0 1 20rem;
    flex-direction: column;
    gap: 0.4rem;
    min-width: 0;
    max-height: 100%;
    padding: 0.8rem 1rem;
    border: 1px solid var(--brass);
    border-radius: var(--radius-large);
    background: var(--wood);
    box-shadow: var(--shadow-panel);
  }

  h3 {
    color: var(--brass);
  }

  /* Laid out from the bottom, so that a long list shows its latest lines. */
  .scroller {
    display: flex;
    flex-direction: column-reverse;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  li {
    padding: 0.2rem 0.1rem;
    overflow-wrap: anywhere;
  }

  @keyframes close {
    from {
      translate: var(--wing) 0;
    }
  }
</style>
