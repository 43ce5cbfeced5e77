<!-- @component The cashier's slip for a beaten blind. -->
<script lang="ts">
  import type { Payout } from '../../../../shared/games/malatro/pieces.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { phrase } from '../../../../shared/words/messages.ts';
  import Rich from '../../../ui/Rich.svelte';
  import { make } from '../act.ts';
  import { dollars, short } from '../words/figures.ts';
  import { payoutLabel } from '../words/names.ts';
  import Coins from './Coins.svelte';

  /** A longer slip is printed in two columns. */
  const MOST_ROWS = 7;

  const { payout, total }: { payout: Payout; total: number } = $props();
</script>

<section aria-label={t('malatro.cash.title')} tabindex="-1" data-rest>
  <header>
    <h2 class="neon">{t('malatro.cash.heading')}</h2>
    <p><Rich words={phrase('malatro.cash.scored', { total: short(total, 1e10) })} /></p>
    <Coins count={payout.total} />
  </header>
  <div class="till">
    <div class="slip">
      <ul class={{ long: payout.lines.length > MOST_ROWS }}>
        {#each payout.lines as paid, line (line)}
          <li style:--line={line}>{payoutLabel(paid)} <i></i> <b>{dollars(paid.amount)}</b></li>
        {/each}
      </ul>
      <p class="sum" style:--line={payout.lines.length}>
        {t('malatro.side.payout')} <b>{dollars(payout.total)}</b>
      </p>
    </div>
    <button class="key" onclick={() => make({ verb: 'collect' })}>
      {t('malatro.cash.collect', { total: dollars(payout.total) })}
    </button>
  </div>
</section>

<style>
  section {
    display: flex;
    gap: calc(var(--unit) * 7);
    align-items: center;
    justify-content: center;
  }

  header {
    display: grid;
    gap: calc(var(--unit) * 2);
    justify-items: center;
  }

  header p {
    font-size: 1.2em;
  }

  header :global(b) {
    color: var(--brass-bright);
    font: 750 1.4em var(--display-font);
  }

  .till {
    display: grid;
    gap: calc(var(--unit) * 2.4);
    min-width: calc(var(--unit) * 50);
  }

  .slip {
    --tooth: calc(var(--unit) * 2.5);
    padding: calc(var(--unit) * 3) calc(var(--unit) * 3) calc(var(--unit) * 4);
    border-radius: var(--unit) var(--unit) 0 0;
    background: #fbf3df;
    color: #2c1a10;
    font-size: 1.2em;
    mask: conic-gradient(from -45deg at bottom, #000 90deg, transparent 0) 50% / var(--tooth) 100%;
  }

  ul {
    display: grid;
    gap: 0.35em 1em;
  }

  .long {
    grid-template-columns: 1fr 1fr;
    font-size: 0.75em;
  }

  li,
  .sum {
    display: flex;
    gap: 0.3em;
    align-items: baseline;
    justify-content: space-between;
    animation: arrive var(--steady) var(--ease) calc(var(--line) * var(--quick)) backwards;
  }

  i {
    flex: 1;
    border-bottom: 0.12em dotted #a08d68;
  }

  .sum {
    margin-top: 0.4em;
    padding-top: 0.3em;
    border-top: 0.2em double;
    font: 750 1.45em var(--display-font);
  }

  .till .key {
    --key: var(--money);
    font-size: 1.45em;
  }

  .till .key:enabled {
    color: var(--brass-ink);
  }
</style>
