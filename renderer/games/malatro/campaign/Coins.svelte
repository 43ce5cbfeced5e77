<!-- @component A sum of money as stacks of coins, which drop one after another. -->
<script lang="ts">
  const MOST_COINS = 40;
  const STACKS = [0, -1, 1];
  /** Of every six coins, the middle stack takes three. */
  const DEALING = [0, 0, 1, 0, 2, 1];
  const THICKNESS = 4.6;
  const STRIDE = 37;

  const { count }: { count: number } = $props();

  const coins = $derived.by(() => {
    const heights = STACKS.map(() => 0);
    return Array.from({ length: Math.min(count, MOST_COINS) }, (_, coin) => {
      const stack = DEALING[coin % DEALING.length] ?? 0;
      const height = heights[stack] ?? 0;
      heights[stack] = height + 1;
      const slip = ((coin * 7) % 5) - 2;
      return { x: (STACKS[stack] ?? 0) * STRIDE + slip * 0.6, y: -height * THICKNESS };
    });
  });
  const top = $derived(Math.min(0, ...coins.map(({ y }) => y)) - 12);
</script>

<svg viewBox="-60 {top} 120 {16 - top}" aria-hidden="true">
  {#each coins as { x, y }, coin (coin)}
    <g transform="translate({x} {y})">
      <g class="coin" style:--turn={coin / coins.length}>
        <path class="edge" d="M-17 0v4.6a17 7 0 0 0 34 0V0z" />
        <ellipse class="top" rx="17" ry="7" />
        <ellipse class="ring" rx="11.5" ry="4.3" />
      </g>
    </g>
  {/each}
</svg>

<style>
  svg {
    width: calc(var(--unit) * 46);
    max-height: calc(var(--unit) * 44);
    overflow: visible;
    stroke: #6e4406;
    stroke-width: 0.6;
  }

  .coin {
    animation: drop var(--steady) var(--ease) calc(var(--turn) * var(--steady) * 3) backwards;
  }

  .edge {
    fill: #cf9220;
  }

  .top {
    fill: #ffd969;
  }

  .ring {
    fill: #f5c451;
    stroke: #c48a1c;
  }

  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-30px);
    }
  }
</style>
