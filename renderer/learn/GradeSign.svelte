<!-- @component A grade's sign, as chess books write it. The text beside it names the grade. -->
<script lang="ts">
  import type { Grade } from '../../shared/grades.ts';

  const SIGNS = {
    decided: '–',
    best: '!',
    good: '=',
    inaccuracy: '?!',
    mistake: '?',
    blunder: '??',
  };

  const { grade }: { grade: Grade } = $props();
</script>

<span aria-hidden="true" style:background="var(--{grade}-grade)">{SIGNS[grade]}</span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 1.75em;
    border-radius: 0.7em;
    color: var(--brass-ink);
    font-size: 0.85em;
    font-weight: 800;
    line-height: 1.4;
    text-align: center;
  }
</style>
