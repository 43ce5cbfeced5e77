<!-- @component A large number that shrinks to stay within `--room`, and swells when it changes. -->
<script lang="ts">
  import { EASE, tempo } from '../../../app/motion.ts';

  const { text, swells = true }: { text: string; swells?: boolean } = $props();

  let before: string | undefined;

  function swell(element: HTMLElement): void {
    if (swells && before !== undefined && before !== text) {
      element.animate({ scale: [1.3, 1] }, { duration: 240 * tempo(), easing: EASE });
    }
    before = text;
  }
</script>

<b style:--length={text.length} {@attach swell}>{text}</b>

<style>
  b {
    display: inline-block;
    font-family: var(--display-font);
    font-size: min(1em, var(--unit) * var(--room) * 1.5 / var(--length));
    font-weight: 750;
    white-space: nowrap;
  }
</style>
