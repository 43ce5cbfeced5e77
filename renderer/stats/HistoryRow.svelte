<script lang="ts">
  import { wasPlayed, type HistoryEntry } from '../../shared/record.ts';
  import { request } from '../app/connection.svelte.ts';
  import { figure } from '../words/common.ts';
  import { LEVEL_NAMES, MARK_NAMES } from '../words/table.ts';
  import { moment, OUTCOME_NAMES } from './words.ts';

  const { entry }: { entry: HistoryEntry } = $props();
  const { id, outcome, level, variant, daily, marks } = $derived(entry);

  const heading = $props.id();
</script>

<tr>
  <th scope="row" id={heading}>{moment(entry.endedAt)}</th>
  <td class={['outcome', outcome]}>{OUTCOME_NAMES[outcome]}</td>
  <td class="number">{wasPlayed(outcome) ? figure(entry.score) : ''}</td>
  <td>{level ? `${variant}, ${LEVEL_NAMES[level]}` : variant}</td>
  <td class="number deal">{entry.deal}</td>
  <td>
    <ul>
      {#if daily}<li class="badge">Daily deal</li>{/if}
      {#if entry.watched}<li class="badge">Watched</li>{/if}
      {#each marks as mark (mark)}<li class="badge">{MARK_NAMES[mark]}</li>{/each}
    </ul>
  </td>
  <td>
    <div>
      <button class="button small" aria-describedby={heading} onclick={() => request('review', id)}>
        Review
      </button>
      <button
        class="button small"
        aria-describedby={heading}
        onclick={() => request('deal-again', id)}
      >
        Play this deal again
      </button>
    </div>
  </td>
</tr>

<style>
  th {
    font-weight: inherit;
  }

  @media (width >= 960px) {
    th,
    td {
      white-space: nowrap;
    }
  }

  .outcome {
    color: var(--ink-soft);
    font-weight: 700;
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  .deal {
    cursor: text;
    user-select: all;
  }

  ul,
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  div {
    justify-content: end;
  }
</style>
