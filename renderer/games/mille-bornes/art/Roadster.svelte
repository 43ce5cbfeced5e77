<!-- @component A car seen from the side, heading right, in a field of 130 by 52. -->
<script lang="ts">
  import { INK } from './palette.ts';

  const { colour }: { colour: string } = $props();

  const BODY =
    'M2 33C5 24 20 19 38 19h5c2 6 16 6 20-1l46 2c9 1 13 6 13 13 0 5-2 8-6 8H14C7 41 2 38 2 33z';
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  <path d="M47 16C40 10 35 17 26 10c3 9 11 6 20 9z" fill={INK.gold} />
  <path d="M44 26c0-13 15-13 15 0z" fill={INK.navy} />
  <circle cx="52" cy="9.5" r="6" fill="#f3c9a0" />
  <path d="M45.5 11a6.5 6.5 0 0112.5-4l-6 1-2 6z" fill="#6b3f22" />
  <path d="M68 18l-4-10" stroke={INK.cream} stroke-width="2.5" />
  <path d={BODY} fill={colour} stroke={INK.cream} stroke-width="1.5" />
  <path d="M78 25v6m5-6v6m5-6v6M70 22l38 1.5" stroke={INK.cream} stroke-width="1.2" opacity="0.7" />
  <circle cx="60" cy="32.5" r="5.5" fill={INK.cream} />
  <path d="M121 20a5 5 0 100 9z" fill={INK.gold} />
  <path
    d="M12 41a17 15 0 0134-3l3 3h22c10 0 14-15 30-15 9 0 15 6 17 15z"
    fill={INK.navy}
    stroke={INK.cream}
    stroke-width="0.8"
  />
  {#each [29, 102] as x (x)}
    <circle cx={x} cy="41" r="10.5" fill="#14141c" />
    <circle cx={x} cy="41" r="6" fill={colour} stroke={INK.cream} stroke-width="2.5" />
    <circle cx={x} cy="41" r="1.8" fill={INK.cream} />
  {/each}
</g>
