<!-- @component A share as a bar and a percentage. -->
<script lang="ts">
  import { rate } from './words.ts';

  const { share }: { share: number | null } = $props();
</script>

<div>
  <svg aria-hidden="true">
    <rect width="100%" height="100%" rx="3" />
    <rect class="share" width="{(share ?? 0) * 100}%" height="100%" rx="3" />
  </svg>
  <span class="number">{rate(share)}</span>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.3em;
    align-items: center;
  }

  svg {
    width: 100%;
    height: 0.8rem;
    overflow: visible;
    fill: var(--paper-sunk);
    stroke: var(--rule);
  }

  .share {
    fill: var(--good);
    stroke: var(--good);
  }
</style>
