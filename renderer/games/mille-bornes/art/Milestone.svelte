<!-- @component A French milestone, 200 wide and 260 high, with its top left corner on the origin. -->
<script lang="ts">
  import { INK } from './palette.ts';

  const { figure, cap = INK.red }: { figure: string; cap?: string } = $props();
</script>

<g stroke={INK.navy} stroke-width="6" stroke-linejoin="round">
  <path d="M10 100h180v140H10z" fill="#fff" />
  <path d="M10 100V93a90 90 0 01180 0v7z" fill={cap} />
  <path d="M3 236h194v21H3z" fill="#e4dcc6" />
</g>
<text x="100" y="188" fill={INK.navy} font-size={Math.min(104, 243 / figure.length)}>{figure}</text>

<style>
  text {
    font-family: var(--display-font);
    font-weight: 800;
    letter-spacing: -0.03em;
    text-anchor: middle;
  }
</style>
