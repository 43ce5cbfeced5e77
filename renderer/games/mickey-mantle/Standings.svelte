<!-- @component The running totals of a match, beside the piles. -->
<script lang="ts">
  import type { Match, View } from '../../../shared/games/mickey-mantle/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { figure } from '../../words/common.ts';
  import { standings } from './seats.ts';
  import { dealText, seatName } from './words/table.ts';

  const { view, match }: { view: View; match: Match } = $props();
</script>

<section aria-label={t('mickey-mantle.standings')}>
  <h2>{dealText(view)}</h2>
  <ol>
    {#each standings(view) as seat (seat)}
      {const name = $derived(seatName(seat, view))}
      <li class={{ own: seat === view.seat }}>
        <span title={name}>{name}</span>
        <b>{figure(match.totals[seat] ?? 0)}</b>
      </li>
    {/each}
  </ol>
  <p>{t('mickey-mantle.lowest-wins')}</p>
</section>

<style>
  section {
    width: min(16.5cqw, 12rem);
    padding: 0.35em 0.5em;
    border: 1px solid #b08d45;
    border-radius: 1.8cqh;
    background: #0a2a1c;
    font-size: min(0.92rem, 3cqh);
  }

  h2 {
    color: var(--brass-bright);
    font-size: 1.05em;
    text-align: center;
  }

  ol {
    margin-block: 0.25em;
  }

  li {
    display: flex;
    gap: 0.4em;
    justify-content: space-between;
    padding-block: 0.1em;
    border-top: 1px solid rgb(227 184 95 / 0.25);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .own {
    color: var(--brass-bright);
    font-weight: 750;
  }

  p {
    color: var(--lamp-soft);
    font-size: 0.92em;
    line-height: 1.1;
    text-align: center;
  }
</style>
