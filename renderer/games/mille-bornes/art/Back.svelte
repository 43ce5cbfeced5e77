<script lang="ts" module>
  import { rays } from './shapes.ts';

  const RAYS = rays(18, 220);
</script>

<script lang="ts">
  import Blank from '../../../cards/Blank.svelte';
  import Milestone from './Milestone.svelte';
  import { INK } from './palette.ts';
</script>

<Blank>
  <rect x="10" y="10" width="230" height="330" rx="11" fill="var(--back)" />
  <svg x="23" y="23" width="204" height="304" viewBox="-102 -152 204 304">
    <path d={RAYS} fill={INK.cream} opacity="0.16" />
    <circle r="80" fill="var(--back)" stroke={INK.gold} stroke-width="4" />
    <g transform="translate(-45 -62) scale(0.45)"><Milestone figure="1000" /></g>
  </svg>
  <rect
    x="23"
    y="23"
    width="204"
    height="304"
    rx="4"
    fill="none"
    stroke={INK.gold}
    stroke-width="4"
  />
</Blank>
