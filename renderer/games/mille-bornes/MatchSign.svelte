<!-- @component The match so far, on a road sign. -->
<script lang="ts">
  import { MATCH_TARGET } from '../../../shared/games/mille-bornes/info.ts';
  import type { View } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { figure } from '../../words/common.ts';
  import { nearSeat, seatsFromViewer } from './seats.ts';

  const { view }: { view: View } = $props();
</script>

<section aria-label={t('mille-bornes.match')}>
  <h2>{t('mille-bornes.match-sign', { hand: view.handNumber, target: MATCH_TARGET })}</h2>
  {#each seatsFromViewer(view) as seat (seat)}
    <p>
      {t('mille-bornes.seat', { you: seat === nearSeat(view) })}
      <strong>{figure(view.totals[seat])}</strong>
    </p>
  {/each}
</section>

<style>
  section {
    width: calc(var(--u) * 23);
    padding-bottom: 0.15em;
    border: calc(var(--u) * 0.3) solid #16264a;
    border-radius: calc(var(--u) * 0.9);
    background: #fffaeb;
    color: #16264a;
    font-weight: 700;
    line-height: 1.15;
  }

  h2 {
    margin-bottom: 0.15em;
    background: #16264a;
    color: #fffaeb;
    font-size: calc(var(--u) * 2);
    line-height: 1.35;
    text-align: center;
  }

  p {
    display: flex;
    justify-content: space-between;
    padding-inline: 0.5em;
  }

  strong {
    font-family: var(--display-font);
    font-weight: 750;
  }
</style>
