<script lang="ts" module>
  const PETALS = [0, 30, 60, 90, 120, 150];

  /** A lattice of small lozenges, as one path. */
  const LATTICE = Array.from({ length: 13 * 9 }, (_, index) => {
    const [row, column] = [Math.floor(index / 9), index % 9];
    return `M${41 + column * 21} ${35 + row * 22}l6 8l-6 8l-6-8z`;
  }).join('');
</script>

<script lang="ts">
  import Blank from './Blank.svelte';
</script>

<Blank>
  <rect class="ground" x="12" y="12" width="226" height="326" rx="11" />
  <path class="lattice" d={LATTICE} />
  <g class="gilt">
    <rect x="24" y="24" width="202" height="302" rx="5" />
    <circle class="ground" cx="125" cy="175" r="64" />
    {#each PETALS as turn (turn)}
      <ellipse cx="125" cy="175" rx="52" ry="17" transform="rotate({turn} 125 175)" />
    {/each}
  </g>
</Blank>

<style>
  .ground {
    fill: var(--back);
  }

  .lattice {
    fill: #f7dc96;
    opacity: 0.3;
  }

  .gilt {
    fill: none;
    stroke: #ecc878;
    stroke-width: 3;
  }
</style>
