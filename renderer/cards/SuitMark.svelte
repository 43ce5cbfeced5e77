<script lang="ts">
  import type { Suit } from '../../shared/cards.ts';
  import { SUIT_OUTLINES } from './suits.ts';

  const { suit }: { suit: Suit } = $props();
</script>

<svg viewBox="-52 -52 104 104" aria-hidden="true">
  <path d={SUIT_OUTLINES[suit]} fill="currentColor" />
</svg>
