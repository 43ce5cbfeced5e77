<!-- @component A chart with its key, and the same numbers as a table for whoever prefers one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../shared/words/index.ts';
  import Block from './Block.svelte';
  import Columns from './Columns.svelte';
  import type { Drawing } from './columns.ts';
  import { amount } from './words.ts';

  interface Props extends Omit<Drawing, 'label'> {
    title: string;
    caption: string;
    /** What a column is, such as "Day". */
    heading: string;
    /** What it leaves out. */
    note?: string;
    /** Draws it otherwise than as columns. */
    plot?: Snippet<[Drawing]>;
  }

  const { title, caption, heading, series, columns, tickWidth, note, plot }: Props = $props();
  const drawing = $derived({ label: t('chart.label', { caption }), series, columns, tickWidth });
  let open = $state(false);
</script>

<section class="paper" aria-label={title}>
  <div class="top">
    <h2>{title}</h2>
    {#if series.length > 1}
      <ul class="caption" aria-label={t('chart.key')}>
        {#each series as { name, fill } (name)}
          <li>
            <svg viewBox="0 0 14 14" aria-hidden="true">
              <Block look={fill} x="1" y="1" width="12" height="12" />
            </svg>
            {name}
          </li>
        {/each}
      </ul>
    {/if}
  </div>
  <p class="caption">{caption}</p>
  {#if plot}{@render plot(drawing)}{:else}<Columns {...drawing} />{/if}
  {#if note}<p class="caption">{note}</p>{/if}
  <details bind:open>
    <summary class="caption">{t('chart.numbers')}</summary>
    {#if open}
      <table>
        <thead>
          <tr>
            <th>{heading}</th>
            {#each series as { name } (name)}<th class="number">{name}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each columns as { name, counts }, place (place)}
            <tr>
              <th scope="row">{name}</th>
              {#each counts as count, index (index)}<td class="number">{amount(count)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </details>
</section>

<style>
  section {
    display: grid;
    gap: 0.3rem;
    align-content: start;
    padding: 0.9rem 1.2rem;
  }

  .top,
  ul,
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7rem;
    align-items: center;
    justify-content: space-between;
  }

  li {
    gap: 0.25rem;
  }

  svg {
    width: 1.1em;
  }

  summary {
    width: fit-content;
    cursor: pointer;
  }
</style>
